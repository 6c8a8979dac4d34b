// A check whose program is not installed would send every agent back for a fault that is none of its own.
import { CONFIG_FILE, type Environment } from "@checkrein/contracts";
import { findProgram } from "@checkrein/workspace";

const SHELL_WORDS = `. alias call case cd command echo eval exec exit export false for if printf read set source
  test time trap true type ulimit umask unset until wait while`.split(/\s+/);

/** Looks only at the program that a command starts with, and only where that is a plain word. */
export function missingPrograms(
  root: string,
  checks: readonly { name: string; run: string }[],
  env: Environment,
): { what: string; fix: string }[] {
  return checks.flatMap(({ name, run }) => {
    const [, program] = /^\s*(?:(?!PATH=)\w+=[\w./:-]*\s+)*([\w./-]+)(?:\s|$)/.exec(run) ?? [];
    if (program === undefined || SHELL_WORDS.includes(program) || findProgram(program, root, env)) return [];
    return {
      what: `The check "${name}" starts \`${program}\`, which is not found from this shell, so it would fail at every stop.`,
      fix: `Install that, or change the command in ${CONFIG_FILE}.`,
    };
  });
}
