import { HOUR_MS } from "@checkrein/contracts";

/** The constants of ranking. A change to one must show no loss in `pnpm bench relevance`. */
export interface Ranking {
  /** BM25's. */
  k1: number;
  b: number;
  /** A leg with weight 0 is left out. */
  weights: Record<Leg, number>;
  /**
   * A leg adds `weight * share ** sharpness / (60 + rank)`, where `share` is the result's score over the leg's best.
   * With 0 only the rank counts, so that a leg's poorest matches weigh almost as much as its best.
   */
  sharpness: number;
}

export type Leg = "lexical" | "identifier" | "dense" | "graph";

export const DEFAULT_RANKING: Ranking = {
  k1: 1.2,
  b: 0.75,
  weights: { lexical: 1, identifier: 1, dense: 1, graph: 0.7 },
  sharpness: 1,
};

/** An item, by its number in the index, with a score that is above zero. */
export type Hit = [item: number, score: number];

const LEG_LENGTH = 50;
const RANK_OFFSET = 60;

/** A leg's best fifty, or `k` if that is more, with ties in the order of the items' ids. */
export function bestHits(scores: ArrayLike<number>, isWanted: (item: number) => boolean, k: number): Hit[] {
  const most = Math.max(LEG_LENGTH, k);
  let hits: Hit[] = [];
  let least = 0;
  const trim = (): Hit[] => hits.sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, most);
  for (let item = 0; item < scores.length; item++) {
    const score = scores[item] ?? 0;
    if (score <= least || !isWanted(item) || hits.push([item, score]) < 4 * most) continue;
    hits = trim();
    least = hits.at(-1)?.[1] ?? 0;
  }
  return trim();
}

export interface Fused {
  item: number;
  score: number;
  /** From 1, in each leg that found it. */
  ranks: Partial<Record<Leg, number>>;
}

/** Best first. */
export function fuse(legs: ReadonlyMap<Leg, readonly Hit[]>, { weights, sharpness }: Ranking): Fused[] {
  const fused = new Map<number, Fused>();
  for (const [leg, hits] of legs) {
    const best = hits[0]?.[1] ?? 1;
    for (const [index, [item, score]] of hits.entries()) {
      const result = fused.get(item) ?? { item, score: 0, ranks: {} };
      result.score += (weights[leg] * (score / best) ** sharpness) / (RANK_OFFSET + index + 1);
      result.ranks[leg] = index + 1;
      fused.set(item, result);
    }
  }
  return [...fused.values()].sort(byScore);
}

export function byScore(a: Fused, b: Fused): number {
  return b.score - a.score || a.item - b.item;
}

/** For a lesson's age and repetition. Both are bounded, so that they order near equals and bury no match. */
export function nudgeFor({ when, runs }: { when?: string; runs: number }, now: number): number {
  const hours = when === undefined ? Infinity : Math.max(0, now - Date.parse(when)) / HOUR_MS;
  return Math.max(0.9, 0.999 ** hours) * Math.min(1.3, 1 + 0.1 * Math.log2(runs));
}
