// The generator, and its cases: one a line, as opaque bytes.
import { count, tailOf, type ProjectContext } from "@checkrein/contracts";
import { whyInconclusive } from "@checkrein/workspace";
import type { Differential } from "../manifest.js";
import { runForBytes } from "./run.js";

const LEAST_TIMEOUT_S = 600;
const NEWLINE = 0x0a;

export type Generated = { cases: Buffer[] } | { problem: string; detail?: string };

export async function generateCases(
  { generator, seed, cases: wanted, timeout }: Differential,
  context: ProjectContext,
): Promise<Generated> {
  const [seedText, casesText] = [String(seed), String(wanted)];
  // The FPL_ names are those that generators written for fluxpoint read.
  const names = {
    CHECKREIN_PAIR_SEED: seedText,
    CHECKREIN_PAIR_CASES: casesText,
    FPL_PAIR_SEED: seedText,
    FPL_PAIR_CASES: casesText,
  };
  const result = await runForBytes(
    generator,
    { ...context, env: { ...context.env, ...names } },
    Math.max(timeout, LEAST_TIMEOUT_S),
  );
  const { exit, stdout, stderr, isFlood } = result;
  if (exit !== 0 && !isFlood)
    return {
      problem: `the generator ${whyInconclusive(exit) ?? `failed (exit ${String(exit)})`}`,
      detail: tailOf(stderr.toString()),
    };

  const cases: Buffer[] = [];
  // A generator that never ends was cut off in the middle of a line.
  const end = isFlood ? stdout.lastIndexOf(NEWLINE) : stdout.length;
  for (let start = 0; start < end && cases.length < wanted;) {
    const next = stdout.indexOf(NEWLINE, start);
    cases.push(stdout.subarray(start, next === -1 ? end : next));
    start = next === -1 ? end : next + 1;
  }
  if (cases.length < wanted)
    return {
      problem: `the generator printed ${count(cases.length, "case")}, of the ${wanted} asked for`,
      detail: tailOf(stderr.toString()),
    };
  const isVaried = cases.some((input) => !cases[0]?.equals(input));
  const cause = wanted === 1 ? ", since only one was asked for" : "";
  return isVaried ? { cases } : { problem: `the generator printed fewer than two distinct cases${cause}` };
}
