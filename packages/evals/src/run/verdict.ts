import { count, listSome } from "@checkrein/contracts";
import { lostToInfrastructure } from "../records/summary.js";
import { type SuiteRecord, type SuiteSummary, type Thresholds } from "../types/records.js";

export interface SuiteVerdict {
  verdict: "passed" | "failed" | "too-little-evidence" | "interrupted";
  /** Why, unless it passed. */
  reason?: string;
}

const percent = (rate: number): string => `${Number((rate * 100).toFixed(1))}%`;

export function judgeSuite(
  summary: SuiteSummary,
  { minPassRate, minCasePassRate, maxInfraRate }: Thresholds,
): SuiteVerdict {
  const { totals, cases } = summary;
  const lost =
    totals.pending > 0
      ? `${totals.pending} of ${count(totals.attempts, "attempt")} did not run.`
      : lostToInfrastructure(summary, maxInfraRate);
  if (lost) return { verdict: "too-little-evidence", reason: lost };

  if (minPassRate !== undefined && totals.passRate !== null && totals.passRate < minPassRate) {
    return {
      verdict: "failed",
      reason: `${percent(totals.passRate)} of the attempts passed, and ${percent(minPassRate)} must.`,
    };
  }
  const floor = minCasePassRate ?? (minPassRate === undefined ? 1 : 0);
  const short = cases
    .filter(({ passRate }) => passRate !== null && passRate < floor)
    .map(({ canonicalCaseId }) => canonicalCaseId);
  if (short.length === 0) return { verdict: "passed" };
  return {
    verdict: "failed",
    reason: `${floor === 1 ? "Not every attempt" : `Under ${percent(floor)}`} passed in ${listSome(short)}.`,
  };
}

/** A resumed or merged suite is held to what it began with, unless it is told otherwise. */
export function thresholdsFor(given: Thresholds, { settings: { thresholds: earlier } }: SuiteRecord): Thresholds {
  const {
    minPassRate = earlier?.minPassRate,
    minCasePassRate = earlier?.minCasePassRate,
    maxInfraRate = earlier?.maxInfraRate,
  } = given;
  return { minPassRate, minCasePassRate, maxInfraRate };
}

export function statusOf({ verdict }: SuiteVerdict, { totals }: SuiteSummary): "passed" | "aborted" | "failed" {
  return verdict === "passed" ? "passed" : totals.pending > 0 ? "aborted" : "failed";
}
