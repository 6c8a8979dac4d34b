import { isExpectedError } from "@checkrein/contracts";
import { Argument, Command } from "commander";
import type { Benchmark } from "./benchmark.js";
import { done } from "./done/index.js";
import { experiments } from "./evals/experiments.js";
import { evals } from "./evals/index.js";
import { graph } from "./graph/index.js";
import { guards } from "./guards/index.js";
import { history } from "./history/index.js";
import { hook } from "./hook/index.js";
import { memory } from "./memory/index.js";
import { pairs } from "./pairs/index.js";
import { ratchets } from "./ratchets/index.js";
import { relevance } from "./relevance/index.js";
import { report } from "./report/index.js";
import { resident } from "./resident/index.js";
import { stop } from "./stop/index.js";
import { temporal } from "./temporal/index.js";
import { work } from "./work/index.js";

const BENCHMARKS: Benchmark[] = [
  hook,
  resident,
  history,
  guards,
  stop,
  ratchets,
  pairs,
  memory,
  relevance,
  work,
  report,
  graph,
  evals,
  experiments,
  temporal,
  done,
];
const BAD_USAGE = 2;

const names = BENCHMARKS.map(({ name }) => name);
const command = new Command("pnpm bench")
  .addArgument(new Argument("[name...]", "the benchmarks to run; all of them if none is named").choices(names))
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE));
for (const { name, summary, options } of BENCHMARKS) {
  for (const option of options) command.addOption(option.helpGroup(`${name}: ${summary}`));
}
command.parse();

// Exiting, unlike dying of the signal, runs the handlers that end child processes and remove scratch folders.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(130));

try {
  for (const benchmark of BENCHMARKS) {
    if (command.args.length > 0 && !command.args.includes(benchmark.name)) continue;
    console.log(`\n${benchmark.name}: ${benchmark.summary}\n`);
    if (!(await benchmark.run(command.opts()))) process.exitCode = 1;
  }
} catch (error) {
  if (!isExpectedError(error)) throw error;
  console.error(error.message);
  process.exitCode = BAD_USAGE;
}
