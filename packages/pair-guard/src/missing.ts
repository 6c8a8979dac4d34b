// An interpreter whose script is missing exits 1 or 2, as a wrong answer does, and a pipe hides even a 127.
// Only its words tell the two apart.
import fs from "node:fs";
import path from "node:path";

/** How a shell starts a message of its own: with its name, or with a script's name and a line. */
const SHELL = /^(?:(?:\S*\/)?(?:ba|da|z)?sh:(?: ?\d+:| line \d+:)?|\S+\.sh: (?:line )?\d+:) /;

/** The last words of a shell, an interpreter or a task runner that could not start what it was asked to. */
const CANNOT_START = [
  new RegExp(`${SHELL.source}.*(?:: not found|command not found|can't cd to|No such file)`),
  /is not recognized as an internal or external command/,
  /^Error(?: \[\w+\])?: Cannot find (?:module|package)/,
  /^(?:E +)?ModuleNotFoundError: /,
  /^\S*python[\w.]*: (?:No module named|can't open file|Error while finding module)/,
  /^npm (?:error|ERR!) Missing script|ERR_PNPM_NO_SCRIPT/,
  /^make\S*: \*\*\* No rule to make target/,
  /^Error: (?:Could not find or load main class|Unable to access jarfile)/,
];
/** Any program may say this, of its own input too. */
const NO_FILE = /No such file|file or directory not found/i;

const cannotStart = (line: string): boolean => CANNOT_START.some((pattern) => pattern.test(line));
const wordsOf = (text: string): string[] => text.split(/[\s"'`;&|()<>:,]+/).map((word) => word.replace(/^\.\//, ""));

/** The first line that says that something is missing. */
export function lineOnMissing(output: string): string | undefined {
  return output.split(/\r?\n/).find((line) => cannotStart(line) || NO_FILE.test(line));
}

/** The line of a command's output which shows that a part of it never ran. */
export function lineOnMissingPart(
  command: string,
  { exit, output }: { exit: number | null; output: string },
  root: string,
): string | undefined {
  const absent = wordsOf(command).filter((word) => /^[^-]/.test(word) && !fs.existsSync(path.resolve(root, word)));
  const paths = absent.filter((word) => /\w[./]\w/.test(word));
  const names = (line: string, words: string[]): boolean =>
    wordsOf(line).some((said) => words.some((word) => `/${said}`.endsWith(`/${word}`)));
  // `[ "$(a)" = "$(b)" ]` passes when both are missing. Noise from deeper down does not undo a pass.
  return output.split(/\r?\n/).find((line) => {
    if (exit === 0) return cannotStart(line) && names(line.replace(SHELL, ""), absent);
    return cannotStart(line) || (NO_FILE.test(line) && names(line, paths));
  });
}
