// A comparison's page.
import {
  badge,
  card,
  figureCell,
  intervalBar,
  markup,
  notice,
  tableSection,
  type Content,
  type Page,
  type Tone,
} from "@checkrein/page";
import type { CaseStatus, Comparison, RunComparison, SuiteComparison } from "../../compare/types.js";
import type { ReportOptions } from "../attempts.js";
import {
  CASE_STATUSES,
  artifactTable,
  assertionTable,
  comparisonHeadline,
  describeGate,
  metricComparisonTable,
  variedTable,
  worstFirst,
} from "../comparison-outline.js";
import { ABSENT, dollars, pValue, passesOutOf, points, range } from "../figures.js";
import { Grid } from "./grid.js";
import { rateCard } from "./rate-card.js";

const VERDICT_TONES = { ok: "good", regression: "bad", "too-little-evidence": "warn" } as const;
const STATUS_TONES: Record<CaseStatus, Tone> = {
  missing: "bad",
  regressed: "bad",
  "no-evidence": "warn",
  "not-shown": "warn",
  tolerated: "warn",
  rose: "good",
  new: "plain",
  same: "plain",
};

export function comparisonPage(comparison: Comparison, options: ReportOptions): Page {
  const isOfSuites = comparison.kind === "suite-comparison";
  const isUnsettled = comparison.verdict === "ok" && isOfSuites && comparison.rerun.length > 0;
  const tone = isUnsettled ? "warn" : VERDICT_TONES[comparison.verdict];
  return {
    topic: "eval comparison",
    headline: comparisonHeadline(comparison),
    tone,
    subtitle: isOfSuites ? `A: ${comparison.a.suiteId} → B: ${comparison.b.suiteId}` : comparison.caseId,
    body: [
      isOfSuites && markup`<div class="cards">${cardsOf(comparison)}</div>`,
      notice(tone, comparison.reasons),
      notice("plain", [...(isOfSuites ? [describeGate(comparison)] : []), ...comparison.notes]),
      isOfSuites ? suiteGrid(comparison, options) : runSections(comparison, options),
      markup`<div class="columns">${[metricComparisonTable(comparison), variedTable(comparison)].map(tableSection)}</div>`,
    ],
  };
}

function cardsOf({ a, b, overall }: SuiteComparison): Content {
  const spentBy = (usd: number): string => (usd > 0 ? dollars(usd) : ABSENT);
  return [
    rateCard("Pass rate of A", overall?.a),
    rateCard("Pass rate of B", overall?.b),
    overall !== null &&
      card(
        "Difference",
        `${points(overall.difference.value)} points`,
        intervalBar(overall.difference.value, overall.difference.interval, -1),
        `95% interval ${range(overall.difference.interval, points)}`,
        `One-sided p for a fall: ${pValue(overall.p)}`,
      ),
    a.spentUsd + b.spentUsd > 0 && card("Spent on B", spentBy(b.spentUsd), `On A: ${spentBy(a.spentUsd)}`),
  ];
}

function suiteGrid({ a, b, cases, gate }: SuiteComparison, options: ReportOptions): Content {
  const grid = new Grid(a.totals.attempts + b.totals.attempts, options);
  const isPaired = gate.name === "paired";
  const rows = worstFirst(cases).map((one) =>
    grid.row(one.caseId, CASE_STATUSES[one.status], [
      grid.cell(a.dir, one.caseId, one.a?.items ?? [], "A"),
      grid.cell(b.dir, one.caseId, one.b?.items ?? [], "B"),
      figureCell(`${passesOutOf(one.a)} → ${passesOutOf(one.b)}`),
      figureCell(one.difference === null ? ABSENT : points(one.difference)),
      isPaired && figureCell(one.adjustedP === null ? ABSENT : pValue(one.adjustedP)),
      markup`<td>${badge(STATUS_TONES[one.status], CASE_STATUSES[one.status])}</td>`,
    ]),
  );
  const header = ["Case", "A", "B", "Passed", "Points", ...(isPaired ? ["Holm p"] : []), "Finding"];
  return grid.render({ header, figures: isPaired ? [3, 4, 5] : [3, 4] }, rows);
}

function runSections(comparison: RunComparison, options: ReportOptions): Content {
  const { caseId, a, b } = comparison;
  const grid = new Grid(2, options);
  const cellOf = ({ dir, outcome }: typeof a, side: "A" | "B"): Content =>
    grid.cell(dir, caseId, [{ attempt: 1, outcome: outcome ?? undefined, runDir: "." }], side);
  const row = grid.row(caseId, "", [
    cellOf(a, "A"),
    cellOf(b, "B"),
    markup`<td>${a.exitReason} → ${b.exitReason}</td>`,
  ]);
  return [
    grid.render({ header: ["Case", "A", "B", "Exit reason"], figures: [] }, row),
    [assertionTable(comparison), artifactTable(comparison)].map(tableSection),
  ];
}
