// The leg that matches by meaning. It only ever affects ranking.
import { count, type EmbedderSettings, type Environment } from "@checkrein/contracts";
import { tolerateFileErrors } from "@checkrein/workspace";
import { itemAt, type SearchIndex } from "../recall/search-index.js";
import { batchesOf, embed, embeddable, keyFor } from "./client.js";
import { embedderFor, type Embedder } from "./providers.js";
import { hashOf, readVectors, writeVectors } from "./vectors.js";

interface Options {
  root: string;
  embedder: EmbedderSettings;
  env?: Environment;
  offline?: boolean;
  onProgress?: (step: string) => void;
}

const LEAST_COSINE = 0.6;
const QUERIES_KEPT = 200;
/** So that a kill loses little of what has been paid for. */
const SAVE_EVERY_MS = 10_000;
const EMBED = "`checkrein memory build --embed`";

/** Each item's cosine to the query, or 0 where that is low. It sends only the query, and throws only for bad settings. */
export async function denseLeg(
  index: SearchIndex,
  query: string,
  options: Options,
): Promise<{ scores?: Float64Array; notices: string[] }> {
  const { root, env = process.env, offline } = options;
  const embedder = embedderFor(options.embedder);
  const key = offline ? undefined : keyFor(embedder, env);
  if (query.trim() === "") return { notices: [] };

  const { vectors, isDamaged } = readVectors(root, embedder, "document");
  const own = textsOf(index).map((text) => vectors.get(hashOf(text)));
  const waiting = own.filter((vector) => !vector).length;
  const lack = isDamaged ? "The vectors are damaged" : `No vector yet for ${count(waiting, "item")}`;
  const notices = waiting > 0 ? [`${lack}. Run ${EMBED}.`] : [];
  if (waiting === own.length) return { notices };

  const asked = await queryVector(embeddable(query.trim()), root, embedder, key);
  if (typeof asked === "string") return { notices: [...notices, `${asked} This search has no dense leg.`] };
  const scores = Float64Array.from(
    own,
    (vector) => vector?.reduce((sum, part, at) => sum + part * (asked[at] ?? 0), 0) ?? 0,
  );
  return { scores: scores.map((cosine) => (cosine >= LEAST_COSINE ? cosine : 0)), notices };
}

async function queryVector(
  query: string,
  root: string,
  embedder: Embedder,
  key: string | undefined,
): Promise<Float32Array | string> {
  const { vectors } = readVectors(root, embedder, "query");
  const known = vectors.get(hashOf(query));
  if (known || key === undefined) return known ?? "Offline, a new query cannot be embedded.";
  const answer = await embed([query], "query", embedder, key);
  if (typeof answer === "string") return answer;
  const [vector = new Float32Array()] = answer;
  tolerateFileErrors(() => {
    writeVectors(root, embedder, "query", new Map([...vectors.set(hashOf(query), vector)].slice(-QUERIES_KEPT)));
  });
  return vector;
}

/** Sends the items that have no vector. Returns why it stopped early, if it did. */
export async function embedItems(
  index: SearchIndex,
  { root, env = process.env, onProgress, ...options }: Options,
): Promise<string[]> {
  const embedder = embedderFor(options.embedder);
  const key = keyFor(embedder, env);
  const { vectors } = readVectors(root, embedder, "document");
  const waiting = [...new Set(textsOf(index))].filter((text) => !vectors.has(hashOf(text)));
  let [done, savedAt] = [0, Date.now()];
  try {
    for (const batch of batchesOf(waiting, embedder)) {
      const answer = await embed(batch, "document", embedder, key);
      if (typeof answer === "string") return [answer];
      answer.forEach((vector, at) => vectors.set(hashOf(batch[at] ?? ""), vector));
      done += batch.length;
      onProgress?.(`Embedded ${done} of ${waiting.length}.`);
      if (Date.now() - savedAt < SAVE_EVERY_MS) continue;
      writeVectors(root, embedder, "document", vectors);
      savedAt = Date.now();
    }
    return [];
  } finally {
    if (done > 0) writeVectors(root, embedder, "document", vectors);
  }
}

export function embeddingOf(
  index: SearchIndex,
  root: string,
  settings: EmbedderSettings,
): { provider: string; model: string; dimensions: number; embedded: number; waiting: number } {
  const embedder = embedderFor(settings);
  const { vectors } = readVectors(root, embedder, "document");
  const embedded = textsOf(index).filter((text) => vectors.has(hashOf(text))).length;
  const { provider, model, dimensions } = embedder;
  return { provider, model, dimensions, embedded, waiting: index.lengths.length - embedded };
}

function textsOf(index: SearchIndex): string[] {
  return Array.from(index.lengths, (_, number) => {
    const { text, objection } = itemAt(index, number);
    return embeddable(objection ? `${text} ${objection}` : text);
  });
}
