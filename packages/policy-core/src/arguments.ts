// Reading a program's arguments. An entry of its own, so that it can be loaded without the shell analysis.
import type { RunEffect } from "./effects/public.js";
import { fromNative } from "./paths/names.js";
import { asGit, type GitCommand } from "./programs/git.js";

export { parseArguments, type Arguments, type Grammar } from "./programs/arguments.js";
export { isAmong, lookUp, withoutVersion } from "./words.js";
export type { GitCommand };

/** A run of git, past its global options. Undefined for any other program, and for a call that only shows help. */
export function gitCommandOf({ text, program, args, cwd }: RunEffect): GitCommand | undefined {
  return asGit({ text, program, invokedAs: program, args, cwd: fromNative(cwd), variables: new Map(), stdin: "" });
}
