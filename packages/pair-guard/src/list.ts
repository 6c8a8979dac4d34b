import { sideMatcher } from "./globs.js";
import type { Pair } from "./manifest.js";
import { comparisonsOf } from "./tiers.js";
import { standingOf, type Standing } from "./verified.js";

export interface ListedPair extends Pair {
  tiers: ("co-change" | "parity" | "differential")[];
  /** How many files each side matches. */
  files: { source: number; mirror: number };
  /** How far it has been shown that the pair can fail. `unproven` is a comparison with no bite. */
  standing: Standing | "co-change only" | "unproven";
}

/** Says how much each pair proves. `paths` are the project's files. It runs nothing. */
export function listPairs(pairs: readonly Pair[], root: string, paths: readonly string[]): Promise<ListedPair[]> {
  const describe = async (pair: Pair): Promise<ListedPair> => {
    const comparisons = comparisonsOf(pair);
    const unbitten = comparisons.length === 0 ? "co-change only" : "unproven";
    return {
      ...pair,
      tiers: ["co-change", ...comparisons],
      files: {
        source: paths.filter(sideMatcher(pair.source)).length,
        mirror: paths.filter(sideMatcher(pair.mirror)).length,
      },
      standing: pair.bites.length > 0 ? await standingOf(pair, root, paths) : unbitten,
    };
  };
  return Promise.all(pairs.map(describe));
}
