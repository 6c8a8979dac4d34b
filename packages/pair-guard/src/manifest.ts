// The declared pairs. A pair that is half understood would look like coverage, so anything doubtful is an error.
import path from "node:path";
import { PROJECT_FOLDER, badUsage, nearest } from "@checkrein/contracts";
import { faultAtPath, parseJsonc } from "@checkrein/contracts/schema";
import { readExactFile, resolveInside } from "@checkrein/workspace";
import { normalizePath, sideMatcher } from "./globs.js";
import { manifestSchema, type TypedPair } from "./schema.js";

export const PAIRS_FILE = `${PROJECT_FOLDER}/pairs.json`;

export type Side = "source" | "mirror";
export const SIDES = ["source", "mirror"] as const;
export const otherSide = (side: Side): Side => (side === "source" ? "mirror" : "source");

export interface Differential {
  generator: string;
  sourceRun: string;
  mirrorRun: string;
  cases: number;
  seed: number;
  /** Seconds, for each run of a side. */
  timeout: number;
}

/** An edit of the reader that the parity or the differential must notice. */
export interface Bite {
  file: string;
  find: string;
  replace: string;
  compile?: string;
}

/** An entry of the manifest, with its defaults filled in. */
export interface Pair {
  id: string;
  source: string[];
  mirror: string[];
  symmetric: boolean;
  why?: string;
  parity?: string;
  differential?: Differential;
  bites: Bite[];
  /** The side that decides. The other is the reader. */
  authority?: Side;
}

/** Undefined if the project has no manifest. Throws, with the line, for one that is wrong. */
export function readPairs(root: string): Pair[] | undefined {
  const text = readExactFile(path.join(root, PAIRS_FILE));
  return text === undefined ? undefined : parsePairs(text, root);
}

export function parsePairs(text: string, root: string): Pair[] {
  const file = { name: PAIRS_FILE, text };
  const manifest = parseJsonc(file, manifestSchema());
  const [entries, prefix] = Array.isArray(manifest) ? [manifest, []] : [manifest.pairs, ["pairs"]];
  return entries.map((entry, index) => {
    const pair = withDefaults(entry);
    const isRepeated = entries.findIndex(({ id }) => id === entry.id) < index;
    const [steps, problem] = isRepeated
      ? [["id"], "is declared twice. Give each pair its own id."]
      : (faultIn(pair, root) ?? []);
    if (steps) throw faultAtPath(file, [...prefix, index, ...steps], `the pair "${pair.id}" ${problem}`);
    return pair;
  });
}

/** Those with these ids, or all if none is given. */
export function choosePairs(pairs: readonly Pair[], ids: readonly string[] = []): Pair[] {
  const known = pairs.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown === undefined) return pairs.filter(({ id }) => ids.length === 0 || ids.includes(id));
  const meant = nearest(unknown, known);
  const hint = meant === undefined ? "Declare it there." : `Did you mean "${meant}"?`;
  throw badUsage(`${PAIRS_FILE} has no pair "${unknown}". ${hint}`);
}

function withDefaults({
  id,
  source,
  mirror,
  symmetric = false,
  why,
  parity,
  differential,
  bite,
  authority,
}: TypedPair): Pair {
  return {
    id,
    source: [source].flat().map(normalizePath),
    mirror: [mirror].flat().map(normalizePath),
    symmetric,
    why,
    parity,
    differential: differential && { cases: 200, seed: 1, timeout: 30, ...differential },
    bites: [bite ?? []]
      .flat()
      .map(({ file, find, replace, compile }) => ({ file: normalizePath(file), find, replace, compile })),
    authority,
  };
}

type Fault = [steps: (string | number)[], problem: string];

function faultIn(pair: Pair, root: string): Fault | undefined {
  const { parity, differential, bites } = pair;
  for (const side of SIDES) {
    const outside = pair[side].find((glob) => path.win32.isAbsolute(glob) || glob.split("/").includes(".."));
    if (outside !== undefined) return [[side], `has the glob "${outside}". Write it from the project's root.`];
  }
  if (differential && differential.sourceRun.trim() === differential.mirrorRun.trim())
    return [["differential", "mirrorRun"], "runs the same command for both sides, which compares nothing."];
  if (bites.length > 0 && parity === undefined && !differential)
    return [["bite"], 'has a bite and nothing that could notice it. Add a "parity" or a "differential".'];
  for (const [index, bite] of bites.entries()) {
    const problem = faultInBite(bite, pair, root);
    if (problem) return [["bite", index], problem];
  }
  return undefined;
}

function faultInBite({ file, find, replace }: Bite, pair: Pair, root: string): string | undefined {
  if (find === replace) return 'has a bite whose "find" and "replace" are the same, so nothing would change.';
  if (resolveInside(root, file) === undefined) return `has a bite on "${file}". It must be a path inside the project.`;
  const sides = SIDES.filter((side) => sideMatcher(pair[side])(path.posix.normalize(file)));
  if (sides.length === 0) return `has a bite on "${file}", which belongs to neither side.`;
  if (!pair.authority || !sides.includes(pair.authority)) return undefined;
  return `has a bite on its authority. Put it on the ${otherSide(pair.authority)}, to show that a wrong reader is noticed.`;
}
