// What a comparison takes and gives. A is the baseline, and B is what is judged. A result is plain JSON.
import type { Difference } from "../stats/difference.js";
import type { ExitReason } from "../types/events.js";
import type { Identity, Outcome, Rate, SuiteItem, Tally } from "../types/records.js";

export type Gate = "strict" | "paired";
export type Variable = "driver" | "profile" | "answerer" | "harness";
export type ComparisonVerdict = "ok" | "regression" | "too-little-evidence";

export interface CompareOptions {
  /** The default is `strict` if there is a tolerance or no case has mixed outcomes, and else `paired`. */
  gate?: Gate;
  /** The paired gate's rate of false alarms, at most. The default is 0.05. */
  alpha?: number;
  /** How far a case's pass rate may fall under the strict gate. The default is 0. */
  passRateTolerance?: number;
  /** What is under test, and so may differ: `driver`, `profile`, `answerer` or `harness`. */
  vary?: readonly string[];
  /** The share of a suite's attempts that may be lost to infrastructure. The default is 0.1. */
  maxInfraRate?: number;
}

export interface IdentityDifference {
  field: keyof Identity;
  a: string | null;
  b: string | null;
}

/** A figure that one side did not report is null, and so is its difference. */
export interface MetricDifference {
  name: string;
  a: number | null;
  b: number | null;
  difference: number | null;
}

interface Judgement {
  verdict: ComparisonVerdict;
  /** Why the verdict is not `ok`. */
  reasons: string[];
  /** What a reader should know, though it does not decide the verdict. */
  notes: string[];
  /** The differences that were allowed. */
  varied: IdentityDifference[];
  metrics: MetricDifference[];
}

export interface ComparedRun {
  dir: string;
  exitReason: ExitReason;
  outcome: Outcome | null;
}

export interface AssertionComparison {
  id: string;
  type: string;
  status: "added" | "removed" | "improved" | "regressed" | "unchanged";
  /** It makes the verdict a regression. A rubric that still passes with a lower score does not. */
  isFailure: boolean;
  a: { passed: boolean; score: number } | null;
  b: { passed: boolean; score: number } | null;
  /** What B's grading said. */
  comment?: string;
}

export interface RunComparison extends Judgement {
  kind: "run-comparison";
  caseId: string;
  a: ComparedRun;
  b: ComparedRun;
  assertions: AssertionComparison[];
  artifacts: Record<"added" | "removed" | "changed", string[]>;
}

export interface ComparedSuite {
  dir: string;
  suiteId: string;
  totals: Tally;
  spentUsd: number;
}

export interface ComparedCase extends Tally {
  items: Pick<SuiteItem, "attempt" | "outcome" | "runDir" | "errorMessage">[];
}

/** `not-shown` and `tolerated` are falls that the paired and the strict gate let through. */
export type CaseStatus = "missing" | "regressed" | "no-evidence" | "not-shown" | "tolerated" | "rose" | "same" | "new";

export interface CaseComparison {
  caseId: string;
  status: CaseStatus;
  a: ComparedCase | null;
  b: ComparedCase | null;
  /** B's pass rate less A's. */
  difference: number | null;
  /** Of the exact test, with Holm's correction. */
  adjustedP: number | null;
  metrics: MetricDifference[];
}

export interface SuiteComparison extends Judgement {
  kind: "suite-comparison";
  a: ComparedSuite;
  b: ComparedSuite;
  gate: { name: Gate; chosenBecause: string; alpha: number; passRateTolerance: number };
  /** Over the cases that both suites have results for. Null if there are none. */
  overall: { a: Rate; b: Rate; difference: Difference; p: number } | null;
  cases: CaseComparison[];
  /** The cases whose fall more attempts could settle, the largest fall first. */
  rerun: string[];
}

export type Comparison = RunComparison | SuiteComparison;
