import type { EmbedderSettings, Environment } from "@checkrein/contracts";
import { toLessonMap, type LessonMap } from "../filed/map.js";
import { freshIndex, readStoredIndex } from "./cache.js";
import { Graph } from "./graph.js";
import type { Ranking } from "./ranking.js";
import { itemAt, type SearchIndex } from "./search-index.js";
import { search, type Found, type RecallRequest } from "./search.js";
import { readSources } from "./sources.js";
import { markStale } from "./staleness.js";
import { byText } from "../collections.js";
import type { MemoryItem } from "./entries.js";

export interface RecallOptions {
  /** Nothing is sent anywhere unless this names a provider. */
  embedder?: EmbedderSettings;
  /** Holds the embedder's key. The default is this process's. */
  env?: Environment;
  /** Makes no call to the embedder. A query that was embedded before still has its dense leg. */
  offline?: boolean;
  /** Lessons and decisions as they stood then, in epoch milliseconds. */
  asOf?: number;
  /** Epoch milliseconds. */
  now?: number;
  /** In place of `DEFAULT_RANKING`. */
  ranking?: Ranking;
}

export interface Recall extends Found {
  /** What the reader should know, such as a leg that was lost. */
  notices: string[];
}

const MAP_LIMITS = { keys: 40, kills: 10 };

/** Searches lessons, decisions and counterexamples. It builds the index first if that lags its sources. */
export async function recall(root: string, request: RecallRequest, options: RecallOptions = {}): Promise<Recall> {
  return recallFrom(await indexFor(root, options), root, request, options);
}

/** The filed lessons of `request.tags`, for a finder's prompt: the most relevant first, then the newest. */
export async function recallMap(
  root: string,
  request: RecallRequest,
  options: RecallOptions = {},
): Promise<{ map: LessonMap; notices: string[] }> {
  const opened = await indexFor(root, options);
  const { tags = [], includeSuperseded } = request;
  const { results, notices } = await recallFrom(opened, root, { ...request, k: 4 * MAP_LIMITS.keys }, options);
  const graph = new Graph(opened.index, root);
  const tagged = tags.flatMap((tag) => graph.node(`tag:${tag}`) ?? []).flatMap((node) => [...graph.neighbours(node)]);
  const newest = tagged.map((item) => itemAt(opened.index, item)).sort((a, b) => byText(b.when ?? "", a.when ?? ""));
  // The tag alone ranks its lessons by nothing.
  const relevant = results.filter(
    ({ ranks }) => tags.length === 0 || (request.center ?? ranks.lexical ?? ranks.identifier ?? ranks.dense),
  );
  const items = new Map<string, MemoryItem>([...relevant, ...newest].map((item) => [item.id, item]));
  const rows = [...items.values()].flatMap(({ tag, dedupeKey, text: claim, status = "", objection }) =>
    tag !== undefined && dedupeKey !== undefined && (includeSuperseded || status !== "superseded")
      ? { tag, dedupeKey, claim, status, objection }
      : [],
  );
  return { map: toLessonMap(rows, tags, MAP_LIMITS), notices };
}

interface Opened {
  index: SearchIndex;
  notices: string[];
}

async function indexFor(root: string, { asOf }: RecallOptions): Promise<Opened> {
  if (asOf === undefined) return freshIndex(readStoredIndex(root));
  const index = (await import("./indexing.js")).indexSources(readSources(root), asOf);
  return { index, notices: index.summary.notices };
}

async function recallFrom(
  { index, notices }: Opened,
  root: string,
  request: RecallRequest,
  options: RecallOptions,
): Promise<Recall> {
  const { embedder, asOf, now = asOf ?? Date.now(), ranking } = options;
  const dense =
    embedder && embedder.provider !== "none"
      ? await (
          await import("../embedding/dense.js")
        ).denseLeg(index, request.query ?? "", { ...options, root, embedder })
      : undefined;
  const found = search(index, request, { root, now, ranking, dense: dense?.scores });
  const results = asOf === undefined ? await markStale(found.results, root) : found.results;
  return { ...found, results, notices: [...notices, ...(dense?.notices ?? [])] };
}
