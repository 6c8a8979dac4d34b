// Running the project's own install of a mutation tool.
import path from "node:path";
import { CheckreinError, type RatchetContext, tailOf } from "@checkrein/contracts";
import { quoteForShell, runCommand, statIfPresent, whyInconclusive } from "@checkrein/workspace";
import { withLocalTools } from "../core/local-tools.js";
import type { Manifest } from "./files.js";

interface Invocation {
  words: string[];
  /** From the root. */
  report: string;
  /** The folders that the tool writes, from the root. */
  outputs: string[];
  install: string;
}

export function invocationOf({ tool, args, workDir }: Manifest): Invocation {
  const within = (...steps: string[]): string => path.posix.join(workDir, ...steps);
  if (tool === "stryker") {
    const reporters = args.some((arg) => arg.startsWith("--reporters"))
      ? []
      : ["--reporters", "json,progress-append-only"];
    return {
      words: ["stryker", "run", ...args, ...reporters],
      report: within("reports/mutation/mutation.json"),
      outputs: ["reports/mutation", "reports/stryker-incremental.json", ".stryker-tmp", "stryker.log"].map((name) =>
        within(name),
      ),
      install: "npm install --save-dev @stryker-mutator/core",
    };
  }
  const parent = /(?:^|\0)(?:-o|--output)[\0=]([^\0]+)/.exec(args.join("\0"))?.[1] ?? ".";
  const folder = path.isAbsolute(parent) ? path.join(parent, "mutants.out") : within(parent, "mutants.out");
  return {
    words: ["cargo", "mutants", ...args],
    report: `${folder}/outcomes.json`,
    outputs: [folder, `${folder}.old`],
    install: "cargo install --locked cargo-mutants",
  };
}

/** The exit code is not asked, as both tools fail when mutants survive. What counts is that the report is new. */
export async function runTool(manifest: Manifest, { root, env, signal, onProgress }: RatchetContext): Promise<void> {
  const { words, report, install } = invocationOf(manifest);
  const cwd = path.join(root, manifest.workDir);
  if (!statIfPresent(cwd)?.isDirectory())
    throw new CheckreinError("CHECKREIN_BAD_FILE", `There is no folder ${manifest.workDir}. Correct "workDir".`);
  const writtenAt = (): number | undefined => statIfPresent(path.resolve(root, report))?.mtimeMs;
  const before = writtenAt();

  const command = words.map((word) => quoteForShell(word)).join(" ");
  onProgress?.(`Running ${command}`);
  const { exit, output } = await runCommand(command, {
    cwd,
    env: withLocalTools(env, root, manifest.workDir),
    signal,
    onOutput(chunk) {
      for (const line of chunk.toString().split("\n")) if (line.trim() !== "") onProgress?.(line);
    },
  });
  if (![before, undefined].includes(writtenAt())) return;

  const isMissing = whyInconclusive(exit)?.includes("started") === true || output.includes("no such command");
  const fix = isMissing ? `Install it with \`${install}\`.` : "If it writes its report elsewhere, give that to --from.";
  const lines = [
    `\`${command}\` wrote no new ${report} (exit ${String(exit)}). ${fix}`,
    onProgress ? undefined : tailOf(output),
  ];
  throw new CheckreinError("CHECKREIN_NO_REPORT", lines.filter(Boolean).join("\n"));
}
