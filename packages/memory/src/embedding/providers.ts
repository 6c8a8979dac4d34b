// What each embedding service is asked, and how it answers.
import { CheckreinError, type EmbedderSettings } from "@checkrein/contracts";
import * as z from "zod/mini";

export type Purpose = "document" | "query";

/** A provider with the config's overrides. */
export interface Embedder {
  provider: string;
  model: string;
  dimensions: number;
  baseUrl: string;
  keyVariable: string;
  /** The most texts in one request. */
  batch: number;
  request: (
    texts: readonly string[],
    purpose: Purpose,
    embedder: Embedder,
    key: string,
  ) => { path: string; headers: Record<string, string>; body: object };
  /** In the order of the texts. Undefined for an answer of another shape. */
  vectorsIn: (answer: unknown) => number[][] | undefined;
}

const bearer = (key: string): Record<string, string> => ({ authorization: `Bearer ${key}` });

function indexedVectors(answer: unknown): number[][] | undefined {
  const shape = z.object({ data: z.array(z.object({ index: z.number(), embedding: z.array(z.number()) })) });
  return shape
    .safeParse(answer)
    .data?.data.sort((a, b) => a.index - b.index)
    .map(({ embedding }) => embedding);
}

const PROVIDERS: Record<string, Omit<Embedder, "provider">> = {
  voyage: {
    model: "voyage-code-3",
    dimensions: 256,
    baseUrl: "https://api.voyageai.com/v1",
    keyVariable: "VOYAGE_API_KEY",
    batch: 128,
    request: (input, purpose, { model, dimensions }, key) => ({
      path: "/embeddings",
      headers: bearer(key),
      body: { input, model, input_type: purpose, output_dimension: dimensions },
    }),
    vectorsIn: indexedVectors,
  },
  openai: {
    model: "text-embedding-3-small",
    dimensions: 512,
    baseUrl: "https://api.openai.com/v1",
    keyVariable: "OPENAI_API_KEY",
    batch: 128,
    request: (input, _, { model, dimensions }, key) => ({
      path: "/embeddings",
      headers: bearer(key),
      body: { input, model, dimensions, encoding_format: "float" },
    }),
    vectorsIn: indexedVectors,
  },
  gemini: {
    model: "gemini-embedding-001",
    dimensions: 768,
    baseUrl: "https://generativelanguage.googleapis.com/v1beta",
    keyVariable: "GEMINI_API_KEY",
    batch: 100,
    request(texts, purpose, { model, dimensions }, key) {
      const name = `models/${model.replace(/^models\//, "")}`;
      const taskType = purpose === "query" ? "RETRIEVAL_QUERY" : "RETRIEVAL_DOCUMENT";
      const requests = texts.map((text) => ({
        model: name,
        content: { parts: [{ text }] },
        taskType,
        outputDimensionality: dimensions,
      }));
      return { path: `/${name}:batchEmbedContents`, headers: { "x-goog-api-key": key }, body: { requests } };
    },
    vectorsIn: (answer) =>
      z
        .object({ embeddings: z.array(z.object({ values: z.array(z.number()) })) })
        .safeParse(answer)
        .data?.embeddings.map(({ values }) => values),
  },
};

export function embedderFor({ provider, model, dimensions, baseUrl }: EmbedderSettings): Embedder {
  const usual = Object.hasOwn(PROVIDERS, provider) ? PROVIDERS[provider] : undefined;
  if (!usual)
    throw new CheckreinError(
      "CHECKREIN_BAD_EMBEDDER",
      `"${provider}" is not an embedder. Use one of: none, ${Object.keys(PROVIDERS).join(", ")}.`,
    );
  return {
    ...usual,
    provider,
    model: model ?? usual.model,
    dimensions: dimensions ?? usual.dimensions,
    baseUrl: (baseUrl ?? usual.baseUrl).replace(/\/+$/, ""),
  };
}
