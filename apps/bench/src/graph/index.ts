import path from "node:path";
import { WORK_FILE } from "@checkrein/contracts";
import type { Scratch } from "@checkrein/testkit";
import { Option } from "commander";
import { toNumber, type Benchmark } from "../benchmark.js";
import { CLI } from "../checkout.js";
import { interleaved, measurePeakMiB, timeRun } from "../hook/measure.js";
import { brief, failure, projectWith } from "../project.js";

const TEMPLATES = ["review", "feature", "discovery", "consolidate", "verified"];
const SIZES = [1000, 10_000];
const CHECK_ROUNDS = 21;
const RUN_ROUNDS = 3;

const ask = { prompt: "Look.", contract: "FindingsV1" };
const fanOut = (workers: number, more: object = {}): object => ({
  lists: { all: Array.from({ length: workers }, (_, key) => ({ key })) },
  nodes: [{ id: "find", foreach: "all", ...ask, ...more }],
});
const SHAPES: Record<string, (calls: number) => object> = {
  "one fan-out": fanOut,
  "a fan-out with panels of three": (calls) =>
    fanOut(calls / 4, { verify: "panel:3", verifyOver: "findings", expectItems: 1 }),
  "a chain of single calls": (calls) => ({
    nodes: Array.from({ length: calls }, (_, index) => ({
      id: `n${index}`,
      ...ask,
      ...(index > 0 && { after: `n${index - 1}`, prompt: "Use {{prev}}." }),
    })),
  }),
};

export const graph: Benchmark<{ maxGraphCheck?: number; maxPerCall?: number }> = {
  name: "graph",
  summary: "how long does checking a campaign take, and what does the runner add to each call?",
  options: [
    new Option("--max-graph-check <ratio>", "fail if checking a template takes longer").argParser(toNumber),
    new Option("--max-per-call <ratio>", "fail if the runner adds more to a call").argParser(toNumber),
  ],
  run({ maxGraphCheck = Infinity, maxPerCall = Infinity }) {
    const [check, perCall] = [measureChecks(), measureRuns()];
    return Promise.resolve(check <= maxGraphCheck && perCall <= maxPerCall);
  },
};

/** Returns the worst, in units of `node -e 0`. */
function measureChecks(): number {
  const project = projectWith({ "checkrein.config.json": '{ "checks": { "harness": "true" } }' });
  const floor = (): number => timeRun(project, ["node", "-e", "0"], "");
  const checks = TEMPLATES.map((name) => {
    timeRun(project, ["node", CLI, "graph", "new", name, `${name}.md`], "Wrote");
    return () => timeRun(project, ["node", CLI, "graph", "check", `${name}.md`], "0 errors");
  });
  const samples = interleaved([floor, ...checks], CHECK_ROUNDS, (task) => task());
  const ratios = checks.map((check) => samples((of) => of(check) / of(floor)));
  console.log(`\`graph check\` ÷ \`node -e 0\`, medians of ${CHECK_ROUNDS} interleaved rounds`);
  for (const [index, ratio] of ratios.entries())
    console.log(`  ${(TEMPLATES[index] ?? "").padEnd(14)}${ratio.toFixed(1)}×`);
  return Math.max(...ratios);
}

/** Returns the worst cost of a call, in units of `node -e 0`. */
function measureRuns(): number {
  console.log(`\nThe runner's time for each call ÷ \`node -e 0\` and peak memory, medians of ${RUN_ROUNDS} rounds`);
  console.log(`${"".padEnd(34)}${SIZES.map((size) => `${size} calls`.padStart(20)).join("")}`);
  const ratios = Object.entries(SHAPES).flatMap(([name, shape]) => {
    const cells = SIZES.map((calls) => {
      const ir = { version: 1, campaign: name, budget: { maxNodes: calls }, ...shape(calls) };
      return measureRun(projectWith({ [WORK_FILE]: `\`\`\`json graph-ir\n${JSON.stringify(ir)}\n\`\`\`\n` }));
    });
    const shown = cells.map(({ ratio, mib }) => `${ratio.toFixed(4)}×, ${mib.toFixed(0)} MiB`.padStart(20));
    console.log(`  ${name.padEnd(32)}${shown.join("")}`);
    return cells.map(({ ratio }) => ratio);
  });
  return Math.max(...ratios);
}

function measureRun(project: Scratch): { ratio: number; mib: number } {
  const peaks: number[] = [];
  const floor = (): number => timeRun(project, ["node", "-e", "0"], "");
  const run = (): number => {
    const argv = ["node", path.join(import.meta.dirname, "graph/campaign.js")];
    const { mib, result } = measurePeakMiB(project, { argv, input: "" });
    if (result.exit !== 0) throw failure(`The campaign failed: ${brief(result.stderr)}`);
    peaks.push(mib);
    return Number(result.stdout);
  };
  const samples = interleaved([floor, run], RUN_ROUNDS, (task) => task());
  return { ratio: samples((of) => of(run) / of(floor)), mib: Math.max(...peaks) };
}
