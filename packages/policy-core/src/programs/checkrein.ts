import type { Run } from "../effects/effects.js";
import { isAmong } from "../words.js";
import { parseArguments } from "./arguments.js";

export interface CheckreinCommand {
  /** The program or script that was run, as it was named. */
  entry: string;
  verb: string | undefined;
  /** Those after the verb. */
  operands: string[];
  isHelp: boolean;
  isList: boolean;
  /** It records something weaker than a ratchet holds. */
  accepts: boolean;
  /** It confirms an irreversible node of a campaign. */
  confirms: boolean;
}

const ENTRY = /(^|\/)(checkrein(\.cmd)?|bin\.cjs|\.checkrein\/(hook|serve)\.cjs|checkrein\/dist\/[\w.]+)$/;

/** The flags of the guarded verbs that take no value. Any other is assumed to. */
const SWITCHES = "--json -y --yes --work --home --resident --accept --list";

/** Most calls end at the first test, and so never compile the pattern. */
const isEntry = (arg: string): boolean => (arg.includes("checkrein") || arg.endsWith(".cjs")) && ENTRY.test(arg);

/** Recognises our own CLI, run directly or as a script. Package runners have already been seen through. */
export function asCheckrein({ program, invokedAs, args, cwd }: Run): CheckreinCommand | undefined {
  const argv = [invokedAs, ...args];
  const at = argv
    .slice(0, isAmong(program, "node nodejs bun deno tsx") ? undefined : 1)
    .map((arg) => arg.toLowerCase())
    .findIndex((arg) => isEntry(arg) || (cwd.endsWith("/.checkrein") && /^(\.\/)?(hook|serve)\.cjs$/.test(arg)));
  const entry = argv[at];
  if (entry === undefined) return undefined;
  const words = argv.slice(at + 1);
  const { operands, has } = parseArguments(words, { valued: "-C" });
  return {
    entry,
    verb: operands[0],
    operands: operands.slice(1),
    isHelp: isSurelyGiven("-h --help", words),
    isList: isSurelyGiven("--list", words),
    accepts: has("--accept"),
    confirms: words.some((arg) => /^(?:--confirm(?:=|$)|(?:--arg=)?confirm=)|"confirm"/.test(arg)),
  };
}

/** For a flag that makes a command harmless. In `--reason --help` it is only text, and so is all that follows `--`. */
function isSurelyGiven(flags: string, words: readonly string[]): boolean {
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const mayTakeValue = (word = ""): boolean => word.startsWith("-") && !word.includes("=") && !isAmong(word, SWITCHES);
  return words.slice(0, end).some((word, at) => isAmong(word, flags) && !mayTakeValue(words[at - 1]));
}
