import { createGitFacts, evaluate } from "@checkrein/policy-core";
import { commandIn, type Row } from "./corpus.js";
import type { World } from "./world.js";

const WARM_UP_ROUNDS = 10;
const ROUNDS = 21;

/** What `evaluate` takes in process, in milliseconds, over each command's own median. */
export function timeEvaluate(rows: readonly Row[], { home, project, env }: World): { median: number; p99: number } {
  const samples = rows.map((row) => ({
    ctx: { tool: "Bash", command: commandIn(home, row), cwd: project },
    // These remember git's answers from the first round, which leaves git out of the time.
    options: { env, git: createGitFacts({ env }) },
    times: [] as number[],
  }));
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { ctx, options, times } of samples) {
      const start = performance.now();
      evaluate(ctx, options);
      if (round >= 0) times.push(performance.now() - start);
    }
  }
  const medians = samples.map(({ times }) => percentile(times, 50));
  return { median: percentile(medians, 50), p99: percentile(medians, 99) };
}

function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}
