import type http from "node:http";
import { describe, expect, it } from "vitest";
import { addLesson, buildIndex, memoryStats } from "../src/index.js";
import { KEY, embeddingServer, type Provider } from "./embedding-server.js";
import { LESSONS, project } from "./project.js";

const env = { VOYAGE_API_KEY: KEY, OPENAI_API_KEY: KEY, GEMINI_API_KEY: KEY };
const CAR = "The car would not start";

async function setUp(provider: Provider, others = ["Engine trouble"]) {
  const server = await embeddingServer(provider);
  const made = project({ [LESSONS]: [CAR, ...others].map((text) => `- ${text}\n`).join("") });
  return { ...made, ...server, options: { env, embedder: { provider, baseUrl: server.baseUrl } } };
}

const many = (amount: number, padding = "") => Array.from({ length: amount }, (_, n) => `Note ${n}${padding}`);

describe.each([
  ["voyage", { model: "voyage-code-3", size: 256 }, ["document", "query"], [128, 128, 45]],
  ["openai", { model: "text-embedding-3-small", size: 512 }, [undefined, undefined], [128, 128, 45]],
  [
    "gemini",
    { model: "models/gemini-embedding-001", size: 768 },
    ["RETRIEVAL_DOCUMENT", "RETRIEVAL_QUERY"],
    [100, 100, 100, 1],
  ],
] as const)("%s", (provider, usual, purposes, batches) => {
  it("finds by meaning, and leaves out what is below a cosine of 0.6", async () => {
    const { root, search, state, options } = await setUp(provider);
    await buildIndex(root, options);
    expect((await search("automobile", options)).results).toMatchObject([{ text: CAR, ranks: { dense: 1 } }]);
    expect(state.asked).toMatchObject(purposes.map((purpose) => ({ ...usual, ...(purpose && { purpose }) })));
  });

  it("sends batches of the provider's size, and later only what is new", async () => {
    const { root, state, options } = await setUp(provider, many(300));
    await buildIndex(root, options);
    await addLesson(root, { text: "One more" });
    expect((await memoryStats(root, options)).embedding).toMatchObject({ embedded: 301, waiting: 1 });
    await buildIndex(root, options);
    expect(state.asked.map(({ texts }) => texts.length)).toEqual([...batches, 1]);
  });

  it("stays within the limits on tokens", async () => {
    const { root, options } = await setUp(provider, many(130, " 語".repeat(4000)));
    expect(await buildIndex(root, options)).toMatchObject({ embedding: { waiting: 0 }, notices: [] });
  });

  it("never repeats a key that was refused", async () => {
    const { root, options } = await setUp(provider);
    const wrong = Object.fromEntries(Object.keys(env).map((name) => [name, "wrong-secret"]));
    expect((await buildIndex(root, { ...options, env: wrong })).notices).toEqual([
      expect.stringMatching(/^The embedder \w+ refused \w+_API_KEY \(401\)\.$/),
    ]);
  });
});

it("sends no document from a search, and nothing when offline or with no provider named", async () => {
  const { root, search, found, state, options } = await setUp("voyage");
  expect((await search("automobile", options)).notices).toEqual([expect.stringContaining("memory build --embed")]);
  await buildIndex(root, { env, embedder: { ...options.embedder, provider: "none" } });
  expect(state.asked).toEqual([]);

  await buildIndex(root, options);
  await search("automobile", options);
  const offline = { embedder: options.embedder, env: {}, offline: true };
  expect([
    await found("automobile", offline),
    await found("an automobile", offline),
    await found("automobile", { env }),
  ]).toEqual([[CAR], [], []]);
  expect(state.asked).toHaveLength(2);
});

it("keeps the vectors of each model apart", async () => {
  const { root, state, options } = await setUp("openai");
  await buildIndex(root, options);
  await buildIndex(root, { env, embedder: { ...options.embedder, model: "local", dimensions: 8 } });
  expect(state.asked[1]).toMatchObject({ model: "local", size: 8, texts: { length: 2 } });
});

it("is an error to name a provider without its key, or one that there is not", async () => {
  const { search, options } = await setUp("gemini");
  await expect(search("x", { ...options, env: {} })).rejects.toThrow(/GEMINI_API_KEY is not set/);
  await expect(search("x", { env, embedder: { ...options.embedder, provider: "other" as Provider } })).rejects.toThrow(
    /not an embedder/,
  );
});

it.each<[string, (response: http.ServerResponse) => void, RegExp]>([
  [
    "is over its rate",
    (response) => response.writeHead(429).end(`Slow down, ${KEY}`),
    /answered 429: Slow down, <key>/,
  ],
  ["answers in HTML", (response) => response.end("<html>"), /not answer in JSON/],
  ["leaves a vector out", (response) => response.end('{"data":[]}'), /one vector for each text/],
  [
    "gives the wrong size",
    (response) => response.end('{"data":[{"index":0,"embedding":[1]}]}'),
    /1 dimensions, not 256/,
  ],
  ["redirects", (response) => response.writeHead(307, { location: "/v1/embeddings" }).end(), /redirect/],
  ["hangs up", (response) => response.destroy(), /could not be reached/],
  ["never answers", () => undefined, /timeout/],
])("loses only the dense leg when the embedder %s", async (_, fault, notice) => {
  const { root, search, state, options } = await setUp("voyage");
  await buildIndex(root, options);
  state.fault = fault;
  expect(await search("engine", options)).toMatchObject({
    results: [{ text: "Engine trouble" }],
    absentLegs: expect.arrayContaining(["dense"]),
    notices: [expect.stringMatching(notice)],
  });
});

it("keeps what was embedded before a failure", async () => {
  const { root, state, options } = await setUp("gemini", many(150));
  Object.assign(state, { after: 1, fault: (response: http.ServerResponse) => response.writeHead(500).end() });
  expect(await buildIndex(root, options)).toMatchObject({
    embedding: { embedded: 100, waiting: 51 },
    notices: [expect.stringContaining("500")],
  });
});
