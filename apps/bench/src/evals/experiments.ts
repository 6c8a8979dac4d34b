import type { Scratch } from "@checkrein/testkit";
import { Option } from "commander";
import { toNumber, type Benchmark } from "../benchmark.js";
import { CLI } from "../checkout.js";
import { interleaved } from "../hook/measure.js";
import { measure, projectOf, type Cost } from "./measure.js";

const [CASES, SUBJECT_FILES, ROUNDS] = [100, 10, 5];
const [SOME, MANY] = [1000, 5000];

export const experiments: Benchmark<{ maxOverRun?: number }> = {
  name: "experiments",
  summary: "what does an attempt cost in an eval campaign, over one in a plain run?",
  options: [new Option("--max-over-run <ratio>", "fail if it takes more CPU time than that").argParser(toNumber)],
  run({ maxOverRun = Infinity }) {
    const project = projectOf(CASES, "checkrein/evals");
    const files = Array.from({ length: SUBJECT_FILES }, (_, index): [string, string] => [
      `subject/skills/${index}.md`,
      "A rule.\n".repeat(250),
    ]);
    project.write(Object.fromEntries(files));
    const pair = [
      (): Cost => measure(project, ["node", CLI, "eval", "run", "--loop", String(SOME / CASES)]),
      (): Cost => runCampaign(project, SOME),
    ] as const;
    const ratio = interleaved(pair, ROUNDS, (run) => run().cpuSeconds)((of) => of(pair[1]) / of(pair[0]));
    console.log(
      `${SOME} no-op attempts, with a subject of ${SUBJECT_FILES} files: ${ratio.toFixed(2)} of a plain run's CPU time`,
    );
    console.log(`${MANY} attempts, and verifying their record: ${runCampaign(project, MANY).peakMiB.toFixed(0)} MiB`);
    return Promise.resolve(ratio <= maxOverRun);
  },
};

/** Of the baseline and one variant. It exits 0 only if all its attempts have passed. */
function runCampaign(project: Scratch, attempts: number): Cost {
  const campaign = {
    id: "bench",
    profiles: ["own"],
    subject: { root: "subject", mutable: ["skills/0.md"] },
    splits: { validation: {} },
    repetitions: { promotion: attempts / CASES / 2 },
    variants: [{ id: "other", components: { "skills/0.md": "Another rule.\n" } }],
    objectives: { constraints: [{ metric: "quality.passRate", min: 1 }] },
  };
  project.write({ "bench.experiment.ts": `export default ${JSON.stringify(campaign)};` });
  return measure(project, ["node", CLI, "eval", "experiment", "bench.experiment.ts"]);
}
