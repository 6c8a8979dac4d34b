import fs from "node:fs";
import path from "node:path";
import { startInBackground, startTemporal, waitUntil, type Background, type Scratch } from "@checkrein/testkit";
import { Option } from "commander";
import { toCount, toNumber, type Benchmark } from "../benchmark.js";
import { CLI } from "../checkout.js";
import { projectOf } from "../evals/measure.js";
import { brief, failure } from "../project.js";

const WORKERS = 4;

export const temporal: Benchmark<{ attempts: number; minSpeedup?: number }> = {
  name: "temporal",
  summary: "do more workers get more done? It needs `temporal` on the PATH",
  options: [
    new Option("--attempts <n>", "of an agent that sleeps one second").argParser(toCount).default(120),
    new Option("--min-speedup <ratio>", "exit 1 if four workers gain less over one").argParser(toNumber),
  ],

  async run({ attempts, minSpeedup = 0 }) {
    const scratch = projectOf(1, "checkrein/evals", "sleep 1");
    const server = await startTemporal(scratch.folder);
    Object.assign(scratch.env, {
      TEMPORAL_ADDRESS: server.address,
      CHECKREIN_STORE: path.join(scratch.folder, "store"),
    });
    const workers: Background[] = [];
    try {
      const seconds: number[] = [];
      for (const amount of [1, WORKERS]) {
        while (workers.length < amount) workers.push(await startWorker(scratch, workers.length));
        seconds.push(await timeSuite(scratch, attempts));
        console.log(`${amount} of ${WORKERS} workers: ${attempts} attempts in ${seconds.at(-1)?.toFixed(1) ?? ""} s`);
      }
      const [one = NaN, many = NaN] = seconds;
      console.log(
        `Throughput: ${(one / many).toFixed(2)} times that of one worker, with the submitter's start and end.`,
      );
      return one / many >= minSpeedup;
    } finally {
      await Promise.all([...workers.map(({ end }) => end()), server.stop()]);
    }
  },
};

async function startWorker({ folder, env }: Scratch, index: number): Promise<Background> {
  const cwd = path.join(folder, `worker-${index}`);
  fs.mkdirSync(cwd);
  const worker = startInBackground(process.execPath, [CLI, "worker"], { cwd, env });
  await waitUntil(
    () => `a worker: ${worker.output.stderr}`,
    () => worker.output.stdout.includes("Waiting for work"),
  );
  return worker;
}

async function timeSuite({ root, env }: Scratch, attempts: number): Promise<number> {
  const started = performance.now();
  const args = [CLI, "eval", "run", "--engine", "temporal", "--loop", String(attempts)];
  const { exit, output } = startInBackground(process.execPath, args, { cwd: root, env });
  if ((await exit) !== 0) throw failure(`The suite failed: ${brief(output.stdout.slice(-300) + output.stderr)}`);
  return (performance.now() - started) / 1000;
}
