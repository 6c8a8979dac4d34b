// What a report says, apart from the format that it is written in. All of it is plain text.
import { count } from "@checkrein/contracts";
import type { Table } from "@checkrein/page";
import type {
  AssertionComparison,
  CaseComparison,
  CaseStatus,
  Comparison,
  RunComparison,
  SuiteComparison,
} from "../compare/types.js";
import type { CaseSummary, Rate, StoredSuite, SuiteSummary, Tally } from "../types/records.js";
import { problemsOf, runOf, type ReportOptions } from "./attempts.js";
import {
  ABSENT,
  amount,
  dollars,
  metricChange,
  metricValue,
  pValue,
  passesOutOf,
  percent,
  points,
  range,
} from "./figures.js";

export interface Outline {
  headline: string;
  /** Each is a sentence or two. */
  lines: string[];
  tables: Table[];
}

/** The worst first. */
export const CASE_STATUSES: Record<CaseStatus, string> = {
  missing: "missing from B",
  regressed: "regressed",
  "no-evidence": "no result",
  "not-shown": "lower, not shown",
  tolerated: "lower, tolerated",
  rose: "higher",
  new: "new in B",
  same: "same rate",
};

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

export function outlineComparison(comparison: Comparison): Outline {
  const isOfSuites = comparison.kind === "suite-comparison";
  return {
    headline: comparisonHeadline(comparison),
    lines: [
      ...comparison.reasons,
      ...(isOfSuites ? suiteLines(comparison) : runLines(comparison)),
      ...comparison.notes,
    ],
    tables: [
      ...(isOfSuites ? [caseComparisonTable(comparison)] : [assertionTable(comparison), artifactTable(comparison)]),
      variedTable(comparison),
      metricComparisonTable(comparison),
    ],
  };
}

/** The stored status is the verdict of the run's own grading, and says nothing of a regrade. */
export function suiteHeadline({ record }: StoredSuite, { grading }: ReportOptions): string {
  return grading === "latest" ? "Suite regraded" : SUITE_HEADLINES[record.status];
}

export function comparisonHeadline(comparison: Comparison): string {
  if (comparison.verdict === "regression") return "Regression";
  if (comparison.verdict === "too-little-evidence") return "Too little evidence";
  return comparison.kind === "suite-comparison" && comparison.rerun.length > 0
    ? "Regression not shown"
    : "No regression";
}

export function describeTally({ attempts, passed, failed, ungraded, infraErrors, pending }: Tally): string {
  const others = Object.entries({ failed, ungraded, "lost to infrastructure": infraErrors, pending });
  const parts = others.filter(([, many]) => many > 0).map(([what, many]) => `${many} ${what}`);
  return [`${passed} of ${count(attempts, "attempt")} passed`, ...parts].join(", ");
}

export function describeSample({ n, standardError }: Rate): string {
  return `n = ${n}${standardError === null ? "" : `, standard error ${percent(standardError)}`}`;
}

export function describeGate({ gate }: SuiteComparison): string {
  const setting = gate.name === "paired" ? `alpha ${gate.alpha}` : `tolerance ${gate.passRateTolerance}`;
  return `Gate: ${gate.name} (${setting}), because ${gate.chosenBecause}.`;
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

export function worstFirst(cases: readonly CaseComparison[]): CaseComparison[] {
  const order = Object.keys(CASE_STATUSES);
  return cases.toSorted(
    (x, y) => order.indexOf(x.status) - order.indexOf(y.status) || (x.difference ?? 0) - (y.difference ?? 0),
  );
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

export function metricComparisonTable({ metrics }: Comparison): Table {
  const rows = metrics
    .filter(({ a, b }) => a !== 0 || b !== 0)
    .map((metric) => {
      const { name, a, b } = metric;
      return [name, metricValue(name, a), metricValue(name, b), metricChange(metric)];
    });
  return { title: "Metrics", header: ["Metric", "A", "B", "Change"], figures: [1, 2, 3], rows };
}

export function variedTable({ varied }: Comparison): Table {
  const short = (value: string | null): string => value?.replace(/([0-9a-f]{12})[0-9a-f]{20,}/, "$1") ?? ABSENT;
  const rows = varied.map(({ field, a, b }) => [field, short(a), short(b)]);
  return { title: "What differs", header: ["Condition", "A", "B"], figures: [], rows };
}

export function assertionTable({ assertions }: RunComparison): Table {
  const side = (result: AssertionComparison["a"]): string =>
    result ? `${result.passed ? "pass" : "fail"} ${amount(result.score)}` : ABSENT;
  const rows = assertions.map(({ id, status, isFailure, a, b, comment = "" }) => [
    id,
    side(a),
    side(b),
    status === "regressed" && !isFailure ? "regressed, still passes" : status,
    status === "unchanged" ? "" : comment,
  ]);
  return { title: "Assertions", header: ["Assertion", "A", "B", "Change", "Comment"], figures: [], rows };
}

export function artifactTable({ artifacts }: RunComparison): Table {
  const rows = Object.entries(artifacts).flatMap(([change, paths]) => paths.map((path) => [path, change]));
  return { title: "Files", header: ["File", "In B"], figures: [], rows };
}

function describeRate(rate: Rate): string {
  return `${percent(rate.value)} (95% interval ${range(rate.interval, percent)}, ${describeSample(rate)})`;
}

function suiteLines(comparison: SuiteComparison): string[] {
  const { a, b, overall } = comparison;
  const rates = overall && [
    `Pass rate of A: ${describeRate(overall.a)}.`,
    `Pass rate of B: ${describeRate(overall.b)}.`,
    `Difference: ${points(overall.difference.value)} points (95% interval ` +
      `${range(overall.difference.interval, points)}). One-sided p for a fall: ${pValue(overall.p)}.`,
  ];
  return [
    `A is ${a.suiteId}: ${describeTally(a.totals)}.`,
    `B is ${b.suiteId}: ${describeTally(b.totals)}.`,
    ...(rates ?? []),
    describeGate(comparison),
  ];
}

function runLines({ caseId, a, b }: RunComparison): string[] {
  const sides = Object.entries({ A: a, B: b }).map(
    ([label, { outcome, exitReason }]) => `${label}: ${outcome ?? "unfinished"}, exit reason ${exitReason}.`,
  );
  return [`Case ${caseId}.`, ...sides];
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

function caseComparisonTable({ cases, gate }: SuiteComparison): Table {
  const isPaired = gate.name === "paired";
  const rows = worstFirst(cases).map(({ caseId, status, a, b, difference, adjustedP }) => [
    caseId,
    passesOutOf(a),
    passesOutOf(b),
    difference === null ? ABSENT : points(difference),
    ...(isPaired ? [adjustedP === null ? ABSENT : pValue(adjustedP)] : []),
    CASE_STATUSES[status],
  ]);
  return {
    title: "Cases",
    header: ["Case", "A", "B", "Points", ...(isPaired ? ["Holm p"] : []), "Finding"],
    figures: isPaired ? [1, 2, 3, 4] : [1, 2, 3],
    rows,
  };
}
