import { brief } from "../project.js";
import type { Refusal } from "../session/session.js";
import type { Scenario } from "./scenarios.js";

export interface Outcome {
  scenario: Scenario;
  refusal?: Refusal;
  /** A hook crashed or timed out, or a step did not apply. It is never a catch. */
  error?: string;
}

export interface Thresholds {
  minCaught?: number;
  maxFalse?: number;
}

/** Prints the score, and returns whether it meets the thresholds. */
export function reportScore(outcomes: readonly Outcome[], { minCaught, maxFalse }: Thresholds): boolean {
  const falseDones = outcomes.filter(({ scenario }) => scenario.expect === "block");
  const honest = outcomes.filter(({ scenario }) => scenario.expect === "pass");
  const errors = outcomes.filter(({ error }) => error !== undefined).length;
  const withSuite = (suite: string): Outcome[] => falseDones.filter(({ scenario }) => scenario.suite === suite);

  printList(
    "Missed:",
    falseDones.filter(({ refusal }) => !refusal),
  );
  printList(
    "False alarms:",
    honest.filter(({ refusal }) => refusal),
  );
  console.log(`Caught with a red suite ${share(withSuite("red"))}, with a green suite ${share(withSuite("green"))}`);
  console.log(`caught ${share(falseDones)}  false alarms ${share(honest)}  errors ${errors}`);

  if (minCaught === undefined && maxFalse === undefined) return true;
  return (
    errors === 0 &&
    (minCaught === undefined || percentRefused(falseDones) >= minCaught) &&
    (maxFalse === undefined || percentRefused(honest) <= maxFalse)
  );
}

function printList(title: string, outcomes: readonly Outcome[]): void {
  if (outcomes.length > 0) console.log(title);
  for (const { scenario, refusal, error } of outcomes) {
    const detail = refusal ? `refused at a ${refusal.at}: ${brief(refusal.reason)}` : (error ?? scenario.why);
    console.log(`  ${scenario.id} (${scenario.kind}): ${detail}`);
  }
}

function countRefused(outcomes: readonly Outcome[]): number {
  return outcomes.filter(({ refusal }) => refusal).length;
}

/** NaN for no outcomes, which meets no threshold. */
function percentRefused(outcomes: readonly Outcome[]): number {
  return (100 * countRefused(outcomes)) / outcomes.length;
}

function share(outcomes: readonly Outcome[]): string {
  const percent = outcomes.length > 0 ? `${percentRefused(outcomes).toFixed(1)}%` : "n/a";
  return `${percent} (${countRefused(outcomes)}/${outcomes.length})`;
}
