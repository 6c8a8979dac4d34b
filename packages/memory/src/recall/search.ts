// One search of an index: the legs, their fusion, and the choice of what to return.
import { existsInside } from "../cited-paths.js";
import { jaccard } from "../collections.js";
import type { MemoryItem } from "./entries.js";
import { Graph } from "./graph.js";
import { scoreTerms } from "./lexical.js";
import {
  DEFAULT_RANKING,
  bestHits,
  byScore,
  fuse,
  nudgeFor,
  type Fused,
  type Hit,
  type Leg,
  type Ranking,
} from "./ranking.js";
import { itemAt, type SearchIndex } from "./search-index.js";
import { termsOf, termsOfPath } from "./tokens.js";

export interface RecallRequest {
  query?: string;
  /** Relative to the project root. */
  files?: readonly string[];
  /** Favours results under these tags, and lifts the limit of three for each tag. */
  tags?: readonly string[];
  /** Favours what is near a file, a tag, a run, a campaign, a graph node or a result's id. */
  center?: string;
  /** How many results. The default is 12. */
  k?: number;
  includeSuperseded?: boolean;
}

export interface Recalled extends MemoryItem {
  score: number;
  /** From 1, in each leg that found it. */
  ranks: Partial<Record<Leg, number>>;
  /** It was killed, and one of its files has changed since. */
  isStale?: boolean;
}

export interface Found {
  results: Recalled[];
  /** How many more were found: too like a better one, beyond three of one tag, or beyond `k`. */
  leftOut: { similar: number; sameTag: number; beyondK: number };
  /** The legs that had nothing to go on. */
  absentLegs: Leg[];
}

interface Circumstances {
  root: string;
  now: number;
  ranking?: Ranking;
  /** Each item's likeness to the query, if there is an embedder. */
  dense?: ArrayLike<number>;
  /** Results that fail this are neither returned nor counted. */
  isWanted?: (result: Recalled, number: number) => boolean;
}

const LEGS: readonly Leg[] = ["lexical", "identifier", "dense", "graph"];
const SEEDING_HITS = 5;
const MOST_OVERLAP = 0.85;
const MOST_PER_TAG = 3;
/** What lies beyond six hops from the center counts as seven away. */
const BEYOND_REACH = 7;
const OUTSIDE_THE_TAGS = 0.25;

export function search(index: SearchIndex, request: RecallRequest, circumstances: Circumstances): Found {
  const { root, now, ranking = DEFAULT_RANKING, isWanted = () => true } = circumstances;
  const { tags = [], k = 12 } = request;
  const graph = new Graph(index, root);
  const center = request.center === undefined ? undefined : graph.center(request.center);
  const legs = runLegs(index, request, { ...circumstances, ranking }, { graph, center });

  const hops = center === undefined ? undefined : graph.hopsFrom(center);
  const ranked = fuse(legs, ranking).map((fused) => {
    const memory = itemAt(index, fused.item);
    const distance = hops?.get(fused.item);
    const nudge =
      memory.kind === "written" || memory.kind === "filed" ? nudgeFor(memory, now) : nudgeFor({ runs: 1 }, now);
    const nearness = !hops ? 1 : 1 / (1 + (distance ?? BEYOND_REACH));
    const focus = tags.length === 0 || tags.includes(memory.tag ?? "") ? 1 : OUTSIDE_THE_TAGS;
    return { ...fused, memory, score: fused.score * nudge * nearness * focus };
  });
  const candidates = ranked.sort(byScore).flatMap(({ item, memory, score, ranks }) => {
    const result = { ...memory, score, ranks };
    return isWanted(result, item) ? result : [];
  });
  const { results, leftOut } = choose(candidates, k, tags.length > 0 ? Infinity : MOST_PER_TAG);
  return {
    results: results.map((result) => ({ ...result, files: result.files.filter((file) => existsInside(root, file)) })),
    leftOut,
    absentLegs: LEGS.filter((leg) => !legs.has(leg)),
  };
}

function runLegs(
  index: SearchIndex,
  { query = "", files = [], tags = [], k = 0, includeSuperseded }: RecallRequest,
  { ranking, dense }: Circumstances & { ranking: Ranking },
  { graph, center }: { graph: Graph; center: number | undefined },
): Map<Leg, Hit[]> {
  const hidden = new Set(includeSuperseded ? [] : index.superseded);
  const legs = new Map<Leg, Hit[]>();
  const add = (leg: Leg, scores: () => ArrayLike<number>): void => {
    if (ranking.weights[leg] > 0)
      legs.set(
        leg,
        bestHits(scores(), (item) => !hidden.has(item), k),
      );
  };
  const [terms, pathTerms] = [termsOf(query), [...new Set(files.flatMap(termsOfPath))]];
  if (terms.length > 0) add("lexical", () => scoreTerms(index, terms, ranking));
  if (pathTerms.length > 0) add("identifier", () => scoreTerms(index, pathTerms, ranking));
  if (dense) add("dense", () => dense);

  const hubs = [...graph.nodesOfFiles(files), ...tags.flatMap((tag) => graph.node(`tag:${tag}`) ?? [])];
  const seeds = seedsFor(graph, hubs, center, fuse(legs, ranking).slice(0, SEEDING_HITS));
  if ([...seeds.keys()].some((seed) => seed === center || graph.neighbours(seed).length > 0))
    add("graph", () => graph.walk(seeds));
  return legs;
}

/** A file or a tag that many items share starts with less, and a hit with as much as it matched. */
function seedsFor(
  graph: Graph,
  hubs: readonly number[],
  center: number | undefined,
  hits: readonly Fused[],
): Map<number, number> {
  return new Map([
    ...hits.map(({ item, score }): [number, number] => [item, (0.5 * score) / (hits[0]?.score ?? 1)]),
    ...hubs.map((hub): [number, number] => [hub, 1 / graph.neighbours(hub).length]),
    ...(center === undefined ? [] : [[center, 1] as const]),
  ]);
}

function choose(candidates: readonly Recalled[], k: number, mostPerTag: number): Omit<Found, "absentLegs"> {
  const leftOut = { similar: 0, sameTag: 0, beyondK: 0 };
  const chosen: { result: Recalled; terms: Set<string> }[] = [];
  for (const result of candidates) {
    if (chosen.length === k) {
      leftOut.beyondK++;
      continue;
    }
    const terms = new Set(termsOf(`${result.text} ${result.dedupeKey ?? ""} ${result.objection ?? ""}`));
    const isFull =
      result.tag !== undefined && chosen.filter((other) => other.result.tag === result.tag).length >= mostPerTag;
    if (chosen.some((other) => jaccard(other.terms, terms) > MOST_OVERLAP)) leftOut.similar++;
    else if (isFull) leftOut.sameTag++;
    else chosen.push({ result, terms });
  }
  return { results: chosen.map(({ result }) => result), leftOut };
}
