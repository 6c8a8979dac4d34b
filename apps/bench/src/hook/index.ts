import os from "node:os";
import path from "node:path";
import { createScratch, linkTools } from "@checkrein/testkit";
import { Option } from "commander";
import { toCount, toNumber, type Benchmark } from "../benchmark.js";
import { lineUp, type Contender, type Heat } from "./contenders.js";
import { HARMLESS, interleaved, peakMiB, requireRealVerdicts, wallMs, type Samples } from "./measure.js";

interface HookOptions {
  rounds: number;
  maxRatio?: number;
}

type Metric = Samples<Contender>;

/** Enough to fill the disk cache, and any code cache that a contender keeps. */
const WARM_UP_ROUNDS = 3;

/** Memory hardly varies. */
const MEMORY_ROUNDS = 5;

export const hook: Benchmark<HookOptions> = {
  name: "hook",
  summary: "what does a harmless PreToolUse call cost?",
  options: [
    new Option("--rounds <n>", "timed calls of each contender").argParser(toCount).default(81),
    new Option("--max-ratio <ratio>", "exit 1 if a checkrein row is slower than this many bare Nodes").argParser(
      toNumber,
    ),
  ],

  async run({ rounds, maxRatio = Infinity }) {
    // The scratch environment lacks NODE_EXTRA_CA_CERTS, which slows Node's start and so flatters every ratio.
    const scratch = createScratch({ files: { "package.json": '{ "scripts": { "test": "node --test" } }\n' } });
    process.on("exit", () => {
      scratch.remove();
    });
    scratch.env.PATH = linkTools(path.join(scratch.folder, "bin"));

    const heats = await lineUp(scratch);
    const contenders = heats.flatMap((heat) => heat.contenders);
    for (const contender of contenders) if (contender.role !== "floor") requireRealVerdicts(scratch, contender);

    interleaved(contenders, WARM_UP_ROUNDS, (contender) => wallMs(scratch, contender));
    const time = interleaved(contenders, rounds, (contender) => wallMs(scratch, contender));
    const memory = interleaved(contenders, MEMORY_ROUNDS, (contender) => peakMiB(scratch, contender));

    console.log(`\`${HARMLESS}\`, medians of ${rounds} interleaved rounds, on ${describeMachine()}`);
    for (const heat of heats) printHeat(heat, time, memory);

    const limitOf = ({ allowance = 0 }: Contender): number => Number((maxRatio + allowance).toFixed(3));
    const tooSlow = heats.flatMap((heat) =>
      heat.contenders.filter((one) => one.role === "ours" && ratio(heat, time, one, "floor") > limitOf(one)),
    );
    for (const one of tooSlow) console.log(`Too slow: ${one.name} takes over ${limitOf(one)} times bare Node.`);
    return tooSlow.length === 0;
  },
};

function ratio({ contenders }: Heat, metric: Metric, contender: Contender, to: Contender["role"]): number {
  const reference = contenders.find(({ role }) => role === to);
  return reference ? metric((of) => of(contender) / of(reference)) : NaN;
}

function printHeat(heat: Heat, time: Metric, memory: Metric): void {
  const printRow = (name: string, cells: string[]): void => {
    console.log(name.padEnd(38) + cells.map((cell) => cell.padStart(8)).join(""));
  };
  printRow(`\n${heat.title.padEnd(38)}`, ["ms", "÷ node", "÷ peer", "MiB", "÷ node", "÷ peer"]);
  for (const contender of heat.contenders) {
    const cells = [time, memory].flatMap((metric) => [
      metric((of) => of(contender)).toFixed(1),
      ratio(heat, metric, contender, "floor").toFixed(2),
      ratio(heat, metric, contender, "peer").toFixed(2),
    ]);
    printRow(`  ${contender.name}`, cells);
  }
}

export function describeMachine(): string {
  const cores = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model ?? process.arch}`;
  return `Node ${process.versions.node}, ${process.platform}, ${cores}, load ${os.loadavg()[0]?.toFixed(1) ?? "unknown"}`;
}
