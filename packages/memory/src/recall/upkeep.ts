// Building the index, and saying what is in it.
import type { EmbedderSettings, Environment } from "@checkrein/contracts";
import { freshIndex, readStoredIndex, type IndexState } from "./cache.js";
import type { IndexSummary } from "./search-index.js";

export interface BuildOptions {
  /** Given a provider, the items that have no vector yet are sent to it. */
  embedder?: EmbedderSettings;
  /** Holds the embedder's key. The default is this process's. */
  env?: Environment;
  onProgress?: (step: string) => void;
}

export interface MemoryStats {
  /** How many results of each kind the index holds, and how many runs it has read. */
  counts: IndexSummary["counts"];
  terms: number;
  links: number;
  /** Set if there is an embedder. */
  embedding?: { provider: string; model: string; dimensions: number; embedded: number; waiting: number };
  notices: string[];
}

/** Changes nothing. */
export function indexState(root: string): IndexState {
  const { state, sources } = readStoredIndex(root);
  return state === "missing" && sources.size + sources.runIds.length === 0 ? "current" : state;
}

/** Brings the index up to date. If the embedder fails, what it has answered is kept, and the rest is `waiting`. */
export function buildIndex(root: string, options: BuildOptions = {}): Promise<MemoryStats> {
  return describe(root, options, true);
}

/** Brings the index up to date, and makes no call. */
export function memoryStats(root: string, options: Pick<BuildOptions, "embedder"> = {}): Promise<MemoryStats> {
  return describe(root, options, false);
}

async function describe(root: string, { embedder, ...options }: BuildOptions, embeds: boolean): Promise<MemoryStats> {
  const { index, notices } = await freshIndex(readStoredIndex(root));
  const stats = {
    counts: index.summary.counts,
    terms: index.terms.starts.length - 1,
    links: index.links.targets.length / 2,
    notices,
  };
  if (!embedder || embedder.provider === "none") return stats;
  const { embedItems, embeddingOf } = await import("../embedding/dense.js");
  const failures = embeds ? await embedItems(index, { ...options, root, embedder }) : [];
  return { ...stats, embedding: embeddingOf(index, root, embedder), notices: [...notices, ...failures] };
}
