// The command that runs a guard's proof.
import fs from "node:fs";
import path, { posix } from "node:path";
import type { RatchetContext } from "@checkrein/contracts";
import { packageOf, quoteForShell, runCommand } from "@checkrein/workspace";
import { jsRunnerOf, type JsRunner } from "../core/js-runner.js";
import type { Guard } from "./files.js";

export interface ProofCommand {
  line: string;
  /** Where it runs, from the root. */
  folder: string;
}

const VIRTUAL_PYTHONS = [".venv/bin/python", "venv/bin/python", ".venv/Scripts/python.exe"];

/** Each takes a pattern, then the file. */
const JS_COMMANDS: Record<JsRunner, string> = {
  "node:test": "node --test --test-name-pattern",
  vitest: "vitest run -t",
  playwright: "playwright test -g",
  bun: "bun test -t",
  jest: "jest --runTestsByPath -t",
  mocha: "mocha -g",
};

const quote = (word: string): string => quoteForShell(word);

/** `titles` are the test's own and its suites', as the proof file has them. */
export async function commandFor(
  { run, proof }: Guard,
  titles: string[],
  context: RatchetContext,
): Promise<ProofCommand> {
  if (run === undefined) return defaultCommand(proof.file, titles, context);
  const values: Record<string, string> = {
    ...proof,
    py: [run].flat().join().includes("{py}") ? await findPython(context) : "",
  };
  const fill = (text: string, write: (value: string, at: number) => string): string =>
    text.replace(/\{(file|test|py)\}/g, (_, name: string, at: number) => write(values[name] ?? "", at));
  if (Array.isArray(run))
    return { line: run.map((word) => quote(fill(word, (value) => value))).join(" "), folder: "." };
  const line = fill(run, (value, at) => {
    // Inside the template's own quotes, those are closed around the value.
    const open = /["']/.exec(run.slice(0, at).replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/g, ""))?.[0] ?? "";
    return open + quote(value) + open;
  });
  return { line, folder: "." };
}

async function defaultCommand(file: string, titles: string[], context: RatchetContext): Promise<ProofCommand> {
  const name = titles.at(-1) ?? "";
  const at = (folder: string, line: string): ProofCommand => ({ line, folder });
  switch (posix.extname(file)) {
    case ".py":
      return at(".", `${quote(await findPython(context))} -m pytest -q ${quote([file, ...titles].join("::"))}`);
    case ".rs":
      return at(packageOf(context.root, file, ["Cargo.toml"]), `cargo test ${quote(titles.join("::"))}`);
    case ".go":
      return at(posix.dirname(file), `go test -count=1 -run ${quote(`^${name}$`)}`);
    case ".ak":
      return at(
        packageOf(context.root, file, ["aiken.toml"]),
        `aiken check --exact-match --match-tests ${quote(name)}`,
      );
  }

  const { runner, folder } = /\.[cm]?[jt]sx?$/.test(file) ? jsRunnerOf(file, context) : { folder: "." };
  const pattern = name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replace(/%[sdifjop#]|\\\$\w+/g, ".*");
  const target = `${quote(pattern)} ${quote(posix.relative(folder, file))}`;
  // TypeScript may need a loader, which only the project's own command knows.
  if (runner && (runner !== "node:test" || /\.[cm]?js$/.test(file)))
    return at(folder, `${JS_COMMANDS[runner]} ${target}`);
  const check = context.config.checks.find((each) => each.name === "test" || each.kind === "test");
  return check ? at(".", check.run) : at(folder, "npm test");
}

/** Each is tried, since Windows has a `python3` that only opens its store. */
async function findPython({ root: cwd, env }: RatchetContext): Promise<string> {
  const virtual = VIRTUAL_PYTHONS.map((file) => path.join(cwd, file)).filter((file) => fs.existsSync(file));
  for (const python of [...virtual, "python3", "python", "py"]) {
    if ((await runCommand(`${quote(python)} -c pass`, { cwd, env, timeoutMs: 30_000 })).exit === 0) return python;
  }
  return "python3";
}
