// Reading the attempts that a report shows.
import path from "node:path";
import { isExpectedError } from "@checkrein/contracts";
import { readRun, type ReadOptions } from "../records/index.js";
import type { StoredRun, SuiteItem } from "../types/records.js";

/** Those that the suite was read with, so that its attempts are read in the same way. */
export type ReportOptions = ReadOptions;

export type Attempt = Pick<SuiteItem, "attempt" | "outcome" | "runDir" | "errorMessage">;

/** One damaged or deleted run must not cost the report of all the others, so its fault is shown in its place. */
export function orFault<Value>(read: () => Value): Value | Error {
  try {
    return read();
  } catch (error) {
    if (isExpectedError(error) || (error instanceof Error && "syscall" in error)) return error;
    throw error;
  }
}

/** Undefined for an attempt that never started. */
export function runOf(suiteDir: string, { runDir }: Attempt, options: ReportOptions): StoredRun | Error | undefined {
  return runDir === undefined ? undefined : orFault(() => readRun(path.resolve(suiteDir, runDir), options));
}

/** Why an attempt did not pass, the weightiest reason first. */
export function problemsOf(attempt: Attempt, run: StoredRun | Error | undefined): string[] {
  if (attempt.outcome === undefined) return ["It has not finished."];
  const noted = attempt.errorMessage === undefined ? [] : [attempt.errorMessage];
  if (run === undefined) return noted;
  if (run instanceof Error) return [...noted, run.message];
  const { exitReason, problem, operationalFailure } = run.record;
  const problems = [
    ...(operationalFailure ? [`${operationalFailure.phase}: ${operationalFailure.reason}`] : []),
    ...(exitReason === "done" || operationalFailure ? [] : [`${exitReason}: ${problem ?? "the agent did not finish"}`]),
    ...(run.grading?.assertions ?? [])
      .filter(({ passed }) => !passed)
      .map(({ id, errorMessage, comment }) => `${id}: ${errorMessage ?? comment ?? "failed"}`),
  ];
  if (problems.length > 0) return problems;
  return attempt.outcome === "ungraded" ? ["The case has no assertions."] : noted;
}
