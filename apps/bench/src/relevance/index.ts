import path from "node:path";
import { LESSONS_FILE } from "@checkrein/contracts";
import { DEFAULT_RANKING, recall, type Ranking } from "@checkrein/memory";
import { createScratch } from "@checkrein/testkit";
import { Option } from "commander";
import { toNumber, type Benchmark } from "../benchmark.js";
import { FIXTURES } from "../checkout.js";
import { readCollection, type Collection, type Query } from "./collections.js";
import { plainBm25 } from "./plain-bm25.js";

const OWN_SET = path.join(FIXTURES, "memory/code-lessons.json");
const DEPTH = 10;

const without = (weights: Partial<Ranking["weights"]>): Ranking => ({
  ...DEFAULT_RANKING,
  weights: { ...DEFAULT_RANKING.weights, ...weights },
});

const VARIANTS: Record<string, Ranking> = {
  recall: DEFAULT_RANKING,
  "without the identifier leg": without({ identifier: 0 }),
  "without the graph leg": without({ graph: 0 }),
  "with the lexical leg alone": without({ identifier: 0, graph: 0 }),
  "fused by rank alone": { ...DEFAULT_RANKING, sharpness: 0 },
  "with b 0.4": { ...DEFAULT_RANKING, b: 0.4 },
};

export const relevance: Benchmark<{ collection?: string[]; minNdcg?: number }> = {
  name: "relevance",
  summary: "does recall return what was judged relevant?",
  options: [
    new Option("--collection <path...>", "test collections, such as Cranfield's folder (default: our code lessons)"),
    new Option("--min-ndcg <score>", "fail if recall scores less on one of them").argParser(toNumber),
  ],
  async run({ collection: places = [OWN_SET], minNdcg = 0 }) {
    let isMet = true;
    for (const collection of places.map(readCollection)) {
      const { name, lessons, queries } = collection;
      console.log(
        `${name}: nDCG@${DEPTH} over ${queries.length} queries and ${lessons.length} lessons, with no embedder`,
      );
      const scores = await scoresOn(collection);
      for (const [variant, score] of scores) console.log(`  ${variant.padEnd(28)}${score.toFixed(3)}`);
      isMet &&= (scores.get("recall") ?? 0) >= minNdcg;
    }
    return isMet;
  },
};

/** Each document is one written lesson, in a real project. */
async function scoresOn({ files, lessons, queries }: Collection): Promise<Map<string, number>> {
  const bullets = lessons.map(({ text, tag }) => `- ${text}${tag ? ` [TRIGGERS ${tag}]` : ""}\n`);
  const project = createScratch({
    files: { ...Object.fromEntries(files.map((file) => [file, ""])), [LESSONS_FILE]: bullets.join("") },
  });
  const idAt = new Map(lessons.map(({ id }, index) => [`${LESSONS_FILE}:${index + 1}`, id]));
  const meanOf = async (search: (query: Query) => string[] | Promise<string[]>): Promise<number> => {
    let sum = 0;
    for (const query of queries) sum += ndcg(await search(query), query.relevant);
    return sum / queries.length;
  };
  try {
    const scores = new Map<string, number>();
    for (const [variant, ranking] of Object.entries(VARIANTS)) {
      const score = await meanOf(async ({ query, files: inHand }) => {
        const { results } = await recall(project.root, { query, files: inHand, k: DEPTH }, { ranking });
        return results.map(({ source = "" }) => idAt.get(source) ?? "");
      });
      scores.set(variant, score);
    }
    const plain = plainBm25(lessons);
    return scores.set("plain BM25", await meanOf(({ query, files: inHand }) => plain([query, ...inHand].join(" "))));
  } finally {
    project.remove();
  }
}

function ndcg(found: readonly string[], relevant: readonly string[]): number {
  const gain = (ids: readonly string[]): number =>
    ids.slice(0, DEPTH).reduce((sum, id, index) => sum + Number(relevant.includes(id)) / Math.log2(index + 2), 0);
  return gain(found) / gain(relevant);
}
