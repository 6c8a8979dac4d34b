// What a suite's report says, apart from the format that it is written in. All of it is plain text.
import { count } from "@checkrein/contracts";
import type { Table } from "@checkrein/page";
import type { CaseSummary, Rate, StoredSuite, SuiteSummary, Tally } from "../types/records.js";
import { problemsOf, runOf, type ReportOptions } from "./attempts.js";
import { dollars, metricValue, passesOutOf, percent, range } from "./figures.js";

export interface Outline {
  headline: string;
  /** Each is a sentence or two. */
  lines: string[];
  tables: Table[];
}

const SUITE_HEADLINES = {
  passed: "Suite passed",
  failed: "Suite failed",
  aborted: "Suite interrupted",
  running: "Suite unfinished",
};

export function outlineSuite(suite: StoredSuite, options: ReportOptions): Outline {
  const { summary } = suite;
  const lines = [
    `Suite ${summary.suiteId}: ${count(summary.cases.length, "case")}, ${describeTally(summary.totals)}.`,
    ...(summary.rate ? [`Pass rate ${describeRate(summary.rate)}.`] : []),
    ...(summary.spentUsd > 0 ? [`Spent ${dollars(summary.spentUsd)}.`] : []),
    ...suiteNotes(summary),
  ];
  const cases = troubledFirst(summary.cases);
  const tables = [
    caseTable(cases),
    problemTable(suite.dir, cases, options),
    reliabilityTable(summary),
    metricTable(summary),
  ];
  return { headline: suiteHeadline(suite, options), lines, tables };
}

/** The stored status is the verdict of the run's own grading, and says nothing of a regrade. */
export function suiteHeadline({ record }: StoredSuite, { grading }: ReportOptions): string {
  return grading === "latest" ? "Suite regraded" : SUITE_HEADLINES[record.status];
}

export function describeTally({ attempts, passed, failed, ungraded, infraErrors, pending }: Tally): string {
  const others = Object.entries({ failed, ungraded, "lost to infrastructure": infraErrors, pending });
  const parts = others.filter(([, many]) => many > 0).map(([what, many]) => `${many} ${what}`);
  return [`${passed} of ${count(attempts, "attempt")} passed`, ...parts].join(", ");
}

export function describeSample({ n, standardError }: Rate): string {
  return `n = ${n}${standardError === null ? "" : `, standard error ${percent(standardError)}`}`;
}

export function suiteNotes({ notMeasured, totals }: SuiteSummary): string[] {
  return [
    ...(notMeasured > 0 ? [`Not measured: ${count(notMeasured, "assertion")} passed with nothing to measure.`] : []),
    ...(totals.infraErrors > 0 ? ["Attempts lost to infrastructure are left out of every rate."] : []),
  ];
}

export function troubledFirst(cases: readonly CaseSummary[]): CaseSummary[] {
  return cases.toSorted((x, y) => (x.passRate ?? -1) - (y.passRate ?? -1));
}

export function reliabilityTable({ passAt, passAll }: SuiteSummary): Table {
  const rows = passAt.map((chance, index) => [String(index + 1), percent(chance), percent(passAll[index] ?? NaN)]);
  const isShown = (k: number): boolean => k <= 5 || k === 10 || k === rows.length;
  return {
    title: "Reliability",
    header: ["k", "pass@k (any passes)", "pass^k (all pass)"],
    figures: [1, 2],
    rows: rows.length > 1 ? rows.filter((_, index) => isShown(index + 1)) : [],
  };
}

export function metricTable({ metrics }: SuiteSummary): Table {
  const rows = Object.entries(metrics)
    .filter(([, { min, max }]) => min !== 0 || max !== 0)
    .map(([name, { n, mean, median, p90, max }]) => [
      name,
      ...[mean, median, p90, max].map((value) => metricValue(name, value)),
      String(n),
    ]);
  return { title: "Metrics", header: ["Metric", "Mean", "Median", "p90", "Max", "n"], figures: [1, 2, 3, 4, 5], rows };
}

export function describeRate(rate: Rate): string {
  return `${percent(rate.value)} (95% interval ${range(rate.interval, percent)}, ${describeSample(rate)})`;
}

function caseTable(cases: readonly CaseSummary[]): Table {
  const rows = cases.map((one) => {
    const remarks = [
      ...(one.isFlaky ? ["flaky"] : []),
      ...(one.infraErrors > 0 ? [`${one.infraErrors} lost`] : []),
      ...(one.pending > 0 ? [`${one.pending} pending`] : []),
    ];
    return [one.canonicalCaseId, passesOutOf(one), metricValue("passRate", one.passRate), remarks.join(", ")];
  });
  return { title: "Cases", header: ["Case", "Passed", "Rate", "Note"], figures: [1, 2], rows };
}

function problemTable(suiteDir: string, cases: readonly CaseSummary[], options: ReportOptions): Table {
  const rows = cases.flatMap(({ samples }) => {
    const first = samples.find(({ outcome }) => outcome !== undefined && outcome !== "passed");
    if (!first) return [];
    const problems = problemsOf(first, runOf(suiteDir, first, options));
    return [[first.canonicalCaseId, String(first.attempt), problems.join("; ")]];
  });
  return { title: "Each case's first problem", header: ["Case", "Attempt", "Problem"], figures: [1], rows };
}
