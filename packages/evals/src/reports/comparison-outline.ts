// What a comparison's report says, apart from the format that it is written in.
import type { Table } from "@checkrein/page";
import type {
  AssertionComparison,
  CaseComparison,
  CaseStatus,
  Comparison,
  RunComparison,
  SuiteComparison,
} from "../compare/types.js";
import { ABSENT, amount, metricChange, metricValue, pValue, passesOutOf, points, range } from "./figures.js";
import { describeRate, describeTally, type Outline } from "./outline.js";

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

export function comparisonHeadline(comparison: Comparison): string {
  if (comparison.verdict === "regression") return "Regression";
  if (comparison.verdict === "too-little-evidence") return "Too little evidence";
  return comparison.kind === "suite-comparison" && comparison.rerun.length > 0
    ? "Regression not shown"
    : "No regression";
}

export function describeGate({ gate }: SuiteComparison): string {
  const setting = gate.name === "paired" ? `alpha ${gate.alpha}` : `tolerance ${gate.passRateTolerance}`;
  return `Gate: ${gate.name} (${setting}), because ${gate.chosenBecause}.`;
}

export function worstFirst(cases: readonly CaseComparison[]): CaseComparison[] {
  const order = Object.keys(CASE_STATUSES);
  return cases.toSorted(
    (x, y) => order.indexOf(x.status) - order.indexOf(y.status) || (x.difference ?? 0) - (y.difference ?? 0),
  );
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
