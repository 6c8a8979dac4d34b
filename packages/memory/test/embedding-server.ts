// A loopback stand-in for each provider, which refuses what the provider's documentation says that it refuses.
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const KEY = "dummy-key-0123456789";

interface Asked {
  texts: string[];
  size: number;
  model: string;
  purpose?: string;
}

interface Body {
  input: string[];
  model: string;
  input_type: string;
  output_dimension: number;
  dimensions: number;
  requests: { model: string; content: { parts: { text: string }[] }; taskType: string; outputDimensionality: number }[];
}

const listed = (vectors: number[][]) => ({ data: vectors.map((embedding, index) => ({ embedding, index })).reverse() });

const PROVIDERS = {
  voyage: {
    path: /^\/v1\/embeddings$/,
    header: ["authorization", `Bearer ${KEY}`],
    fields: ["input", "model", "input_type", "output_dimension"],
    limits: { texts: 128, tokens: 120_000, tokensEach: 32_000 },
    read: (body: Body): Asked => ({
      texts: body.input,
      size: body.output_dimension,
      model: body.model,
      purpose: body.input_type,
    }),
    answer: listed,
  },
  openai: {
    path: /^\/v1\/embeddings$/,
    header: ["authorization", `Bearer ${KEY}`],
    fields: ["input", "model", "dimensions", "encoding_format"],
    limits: { texts: 2048, tokens: 300_000, tokensEach: 8192 },
    read: (body: Body): Asked => ({ texts: body.input, size: body.dimensions, model: body.model }),
    answer: listed,
  },
  gemini: {
    path: /^\/v1\/models\/[\w.-]+:batchEmbedContents$/,
    header: ["x-goog-api-key", KEY],
    fields: ["requests"],
    limits: { texts: 100, tokens: Infinity, tokensEach: 2048 },
    read: ({ requests }: Body): Asked => ({
      texts: requests.map(({ content }) => content.parts[0]?.text ?? ""),
      size: requests[0]?.outputDimensionality ?? 0,
      model: requests[0]?.model ?? "",
      purpose: requests[0]?.taskType,
    }),
    answer: (vectors: number[][]) => ({ embeddings: vectors.map((values) => ({ values })) }),
  },
} as const;

export type Provider = keyof typeof PROVIDERS;

/** Texts about cars point one way, and all others nearly at right angles. No vector has length 1. */
const vectorOf = (text: string, size: number) =>
  Array.from({ length: size }, (_, at) => (/car|automobile/.test(text) ? [7, 0] : [2, 5])[at] ?? 0);

export async function embeddingServer(provider: Provider) {
  const { path, header, fields, limits, read, answer } = PROVIDERS[provider];
  const state: { asked: Asked[]; fault?: (response: http.ServerResponse) => void; after: number } = {
    asked: [],
    after: 0,
  };
  const server = http.createServer((request, response) => {
    void json(request).then((body) => {
      const refuse = (status: number, message: string) =>
        response.writeHead(status).end(JSON.stringify({ error: { message } }));
      if (request.method !== "POST" || !path.test(request.url ?? "")) return refuse(404, "No such route");
      if (request.headers[header[0]] !== header[1])
        return refuse(401, `Incorrect key ${String(request.headers[header[0]])}`);
      if (Object.keys(body as Body).some((field) => !(fields as readonly string[]).includes(field)))
        return refuse(400, "Unknown field");
      const asked = read(body as Body);
      // At worst, each byte is a token.
      const tokens = asked.texts.map((text) => Buffer.byteLength(text));
      const isTooMuch = tokens.length > limits.texts || tokens.reduce((a, b) => a + b) > limits.tokens;
      if (isTooMuch || tokens.some((each) => each === 0 || each > limits.tokensEach))
        return refuse(400, "Over the limit");
      if (state.asked.push(asked) > state.after && state.fault) state.fault(response);
      else response.end(JSON.stringify(answer(asked.texts.map((text) => vectorOf(text, asked.size)))));
      return undefined;
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { state, baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` };
}
