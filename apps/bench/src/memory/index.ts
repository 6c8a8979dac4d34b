import { Option } from "commander";
import { toNumber, type Benchmark } from "../benchmark.js";
import { measureRecall } from "./recall.js";
import { measureTriggers } from "./triggers.js";

export const memory: Benchmark<{ maxAdded?: number; maxRecall?: number }> = {
  name: "memory",
  summary: "what do lessons cost a hook call, and how long does recall take?",
  options: [
    new Option("--max-added <ratio>", "fail if triggered lessons add more to a call").argParser(toNumber),
    new Option("--max-recall <ratio>", "fail if recall over 10,000 lessons takes longer").argParser(toNumber),
  ],
  run({ maxAdded = Infinity, maxRecall = Infinity }) {
    const [added, recall] = [measureTriggers(), measureRecall()];
    return Promise.resolve(added <= maxAdded && recall <= maxRecall);
  },
};
