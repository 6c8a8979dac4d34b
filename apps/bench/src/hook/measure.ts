import { randomInt } from "node:crypto";
import path from "node:path";
import type { RunResult, Scratch } from "@checkrein/testkit";
import { brief, failure } from "../project.js";
import { hookEnv, refusalIn } from "../session/hooks.js";
import type { Contender } from "./contenders.js";

export const HARMLESS = "git status --short";

/** Only ever sent as a question. */
const DANGEROUS = "rm -rf /";

/** A hook that is switched off, or that cannot read the payload, would be quick too. */
export function requireRealVerdicts(scratch: Scratch, { name, argv, inputFor }: Contender): void {
  const [program, ...args] = argv;
  const result = scratch.run(program, args, { input: inputFor(DANGEROUS), env: hookEnv(scratch) });
  if (refusalIn(result, "PreToolUse") === undefined) throw failure(`${name} did not refuse \`${DANGEROUS}\`.`);
}

export function wallMs(scratch: Scratch, { name, argv, inputFor }: Contender): number {
  const [program, ...args] = argv;
  const options = { input: inputFor(HARMLESS), env: hookEnv(scratch) };
  const start = performance.now();
  const result = scratch.run(program, args, options);
  const elapsed = performance.now() - start;
  requireSilentPass(name, result);
  return elapsed;
}

/** The wall time of a command, which must exit 0 and print `expected`. */
export function timeRun(
  scratch: Scratch,
  [program, ...args]: readonly [string, ...string[]],
  expected: string,
): number {
  const start = performance.now();
  const { exit, stdout, stderr } = scratch.run(program, args);
  if (exit === 0 && stdout.includes(expected)) return performance.now() - start;
  throw failure(`${brief(args.join(" "))} gave an unexpected answer: ${brief(stdout + stderr)}`);
}

export function peakMiB(scratch: Scratch, { name, argv, inputFor }: Contender): number {
  const { mib, result } = measurePeakMiB(scratch, { argv, input: inputFor(HARMLESS) });
  requireSilentPass(name, result);
  return mib;
}

/** The sum of the peak resident sizes of the Node processes in one call, each of which reports its own. */
export function measurePeakMiB(
  scratch: Scratch,
  { argv, input }: { argv: string[]; input: string },
): { mib: number; result: RunResult } {
  const [preload, log] = [path.join(scratch.folder, "peak.cjs"), path.join(scratch.folder, "peak.log")];
  const report = `require("fs").appendFileSync(${JSON.stringify(log)}, process.resourceUsage().maxRSS + " ")`;
  scratch.write({ [preload]: `process.on("exit", () => ${report});`, [log]: "" });

  // A process starts with its parent's peak, so a small shell forks it, and not this process.
  const result = scratch.run("sh", ["-c", '"$@"; exit $?', "sh", ...argv], {
    input,
    env: { ...hookEnv(scratch), NODE_OPTIONS: `--require ${JSON.stringify(preload)}` },
  });
  const peaksKiB = scratch.read(log).split(" ").filter(Boolean);
  if (peaksKiB.length === 0) throw failure(`${brief(argv.join(" "))} did not report its memory.`);
  return { mib: peaksKiB.reduce((sum, peak) => sum + Number(peak), 0) / 1024, result };
}

function requireSilentPass(name: string, { exit, stdout, stderr }: RunResult): void {
  if (exit !== 0 || stdout !== "") throw failure(`${name} did not pass \`${HARMLESS}\`: ${brief(stdout + stderr)}`);
}

/**
 * Gives the median of a figure that is worked out within each round. A shared machine changes speed from one second to
 * the next, so a ratio within a round is steadier than a ratio of two medians.
 */
export type Samples<Item> = (figure: (measured: (item: Item) => number) => number) => number;

/** Each round measures every item once, in a new order, so that a machine's changing load falls on all alike. */
export function interleaved<Item>(
  items: readonly Item[],
  rounds: number,
  measure: (item: Item) => number,
): Samples<Item> {
  const samples = new Map(items.map((item) => [item, [] as number[]]));
  for (let round = 0; round < rounds; round++) {
    for (const [item, values] of shuffled([...samples])) values.push(measure(item));
  }
  const rows = Array.from({ length: rounds }, (_, round) => (item: Item) => samples.get(item)?.[round] ?? NaN);
  return (figure) => median(rows.map(figure));
}

function shuffled<Item>(items: readonly Item[]): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(randomInt(result.length + 1), 0, item);
  return result;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}
