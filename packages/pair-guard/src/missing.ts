// An interpreter whose script is missing exits 1 or 2, as a wrong answer does. Only its words tell the two apart.
import fs from "node:fs";
import path from "node:path";

const SAYS_MISSING =
  /No such file|file or directory not found|Cannot find (?:module|package)|No module named|Missing script|Could not find or load main class|Unable to access jarfile/i;

/** The first line that says so. */
export function lineOnMissing(output: string): string | undefined {
  return output.split("\n").find((line) => SAYS_MISSING.test(line));
}

/** A path that the command names, that is not there, and that its output says is missing. */
export function missingOperand(command: string, output: string, root: string): string | undefined {
  const line = lineOnMissing(output) ?? "";
  return command
    .split(/[\s"';&|()<>]+/)
    .filter((word) => /\w[./]\w/.test(word))
    .find((word) => line.includes(word.replace(/^\.\//, "")) && !fs.existsSync(path.resolve(root, word)));
}
