import { Option } from "commander";
import { toCount, toNumber, type Benchmark } from "../benchmark.js";
import { PEER_NAME } from "../hook/contenders.js";
import { describeMachine } from "../hook/index.js";
import { median } from "../hook/measure.js";
import { failure } from "../project.js";
import { measureMemory } from "./memory.js";
import { NO_HOOK, RESIDENT, timeRuns } from "./timing.js";

interface ResidentOptions {
  part?: "time" | "memory";
  hostCalls: number;
  hostRounds: number;
  serverCalls: number;
  maxShare?: number;
  maxServerMb?: number;
}

/** Between the second quarter of the run, when the code is warm, and the last. */
const MOST_GROWTH = 1.05;

export const resident: Benchmark<ResidentOptions> = {
  name: "resident",
  summary: "what does the resident hook add to a real session, and does its memory stay flat?",
  options: [
    new Option("--part <name>", "only this half").choices(["time", "memory"]),
    new Option("--host-calls <n>", "shell calls in each run of Claude Code").argParser(toCount).default(200),
    new Option("--host-rounds <n>", "runs of each contender").argParser(toCount).default(12),
    new Option("--server-calls <n>", "calls, of two events each, for memory").argParser(toCount).default(100_000),
    new Option("--max-share <ratio>", `exit 1 if it adds more than this share of what ${PEER_NAME} adds`).argParser(
      toNumber,
    ),
    new Option("--max-server-mb <n>", "exit 1 if the server's memory passes this, or grows").argParser(toNumber),
  ],

  async run(options) {
    console.log(describeMachine());
    const isQuick = options.part === "memory" || (await reportTime(options));
    const isSmall = options.part === "time" || (await reportMemory(options));
    return isQuick && isSmall;
  },
};

async function reportTime({ hostCalls, hostRounds, maxShare }: ResidentOptions): Promise<boolean> {
  const times = await timeRuns(hostCalls, hostRounds);
  const runsOf = (name: string): number[] => times.get(name) ?? [];
  // Within each round, since the machine's speed changes by more than the resident hook adds.
  const added = (name: string): number[] => runsOf(name).map((ms, round) => ms - (runsOf(NO_HOOK)[round] ?? NaN));
  const shares = (name: string): number[] => added(name).map((ms, round) => ms / (added(PEER_NAME)[round] ?? NaN));
  if (added(PEER_NAME).some((ms) => ms <= 0))
    throw failure(`In one round ${PEER_NAME} added no time, so there is no share. Raise --host-calls.`);
  const printRow = (name: string, cells: string[]): void => {
    console.log(name.padEnd(26) + cells.map((cell) => cell.padStart(14)).join(""));
  };

  console.log(`\n${hostCalls} shell calls through Claude Code, whole runs, medians of ${hostRounds}`);
  printRow("", ["s", "added ms/call", "÷ peer", "its range"]);
  for (const [name, runs] of times) {
    printRow(name, [
      (median(runs) / 1000).toFixed(1),
      (median(added(name)) / hostCalls).toFixed(1),
      median(shares(name)).toFixed(3),
      `${Math.min(...shares(name)).toFixed(2)} to ${Math.max(...shares(name)).toFixed(2)}`,
    ]);
  }
  const isMet = maxShare === undefined || median(shares(RESIDENT)) <= maxShare;
  if (!isMet) console.log("Missed: --max-share.");
  return isMet;
}

async function reportMemory({ serverCalls, maxServerMb }: ResidentOptions): Promise<boolean> {
  const { samples, msPerCall } = await measureMemory(serverCalls);
  const quarter = (index: number): number =>
    median(samples.slice(Math.floor((samples.length * index) / 4), Math.ceil((samples.length * (index + 1)) / 4)));
  const peak = Math.max(...samples);
  const quarters = [0, 1, 2, 3].map((index) => quarter(index).toFixed(1)).join(", ");

  console.log(`\n${serverCalls} calls to one server, at ${msPerCall.toFixed(2)} ms for both events`);
  console.log(`Memory by quarter: ${quarters} MB. Highest sample: ${peak.toFixed(1)} MB.`);
  const isMet = maxServerMb === undefined || (peak <= maxServerMb && quarter(3) <= quarter(1) * MOST_GROWTH);
  if (!isMet) console.log("Missed: --max-server-mb.");
  return isMet;
}
