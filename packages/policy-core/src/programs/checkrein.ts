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
  const { operands, has } = parseArguments(argv.slice(at + 1), { valued: "-C" });
  return {
    entry,
    verb: operands[0],
    operands: operands.slice(1),
    isHelp: has("-h --help"),
    isList: has("--list"),
    accepts: has("--accept"),
    confirms: argv.slice(at + 1).some((arg) => /^(?:--confirm(?:=|$)|(?:--arg=)?confirm=)|"confirm"/.test(arg)),
  };
}
