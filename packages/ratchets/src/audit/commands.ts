// The commands that a check comes down to, through package scripts, recipes and shell scripts. Nothing is run.
import { posix } from "node:path";
import type { RatchetContext } from "@checkrein/contracts";
import { formatOf } from "../settings/entries.js";

const DEEPEST = 8;
const SOFT_FAIL = /\|\|\s*(true|:|exit 0|echo)(?![\w-])/;

/** What a harness runs only for one edited file: a function, a `case` arm or the first branch of an `if`. */
const PER_EDIT = [
  /^(?:function +)?\w*changed\w* *(?:\(\))? *\{(?:.*\}\s*$|[^]*?^\})/gm,
  /^[^\n()]*--changed[^\n()]*\)[^]*?;;/gm,
  /\b(?:el)?if [^\n!]*--changed[^]*?\b(?=else|elif|fi)\b/g,
];

/** One simple command each, less those whose failure is ignored. */
export async function commandsBehind(
  line: string,
  context: RatchetContext,
  folder = ".",
  depth = 0,
): Promise<string[]> {
  const lines = line
    .replaceAll("\\\n", " ")
    .split("\n")
    .map((each) => each.replace(/(^|\s)#.*/, "").trim());
  const commands = lines
    .filter((each) => !SOFT_FAIL.test(each) && !each.startsWith("-"))
    .flatMap((each) => each.replace(/^@/, "").split(/&&|\|\||[;|]/))
    .map((command) => command.trim())
    .filter((command) => command !== "" && !/^(echo|printf)\b|\b(command -v|which) /.test(command));
  const all = [...commands];
  let cwd = folder;
  for (const command of depth < DEEPEST ? commands : []) {
    const target = /^\(?cd ([\w./-]+)$/.exec(command)?.[1];
    if (target) cwd = posix.join(cwd, target);
    for (const called of await calledBy(command, cwd, context))
      all.push(...(await commandsBehind(called, context, cwd, depth + 1)));
  }
  return all;
}

async function calledBy(command: string, folder: string, context: RatchetContext): Promise<string[]> {
  const recipes = async (names: string[], targets: string[]): Promise<string[]> => {
    for (const path of names.map((name) => posix.join(folder, name))) {
      const text = context.read(path);
      const entries = text === undefined ? undefined : await formatOf(path)?.(text, path);
      if (!entries) continue;
      const wanted =
        targets.length > 0
          ? targets.map((name) => `scripts/${name}`)
          : [entries.find(({ key }) => !key.startsWith("scripts/."))?.key];
      return entries.flatMap(({ key, value }) => (wanted.includes(key) ? value : []));
    }
    return [];
  };
  const [program = "", ...rest] = command.split(/\s+/).filter((word) => !word.startsWith("-") && !word.includes("="));
  if (/^(npm|pnpm|yarn|bun)$/.test(program))
    return recipes(["package.json"], [rest.find((word) => word !== "run") ?? ""]);
  if (/^(make|just|\$\(MAKE\))$/.test(program))
    return recipes(["Makefile", "makefile", "GNUmakefile", "justfile", "Justfile"], rest);
  const script = [program, ...rest]
    .map((word) => word.replace(/["']/g, ""))
    .find((word) => /^[\w./-]+\.(ba)?sh$/.test(word));
  const text = script && context.read(posix.join(folder, script));
  return text ? [PER_EDIT.reduce((kept, part) => kept.replace(part, ""), text)] : [];
}
