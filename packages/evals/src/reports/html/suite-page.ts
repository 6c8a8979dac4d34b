// A suite's page.
import { count, formatDuration } from "@checkrein/contracts";
import {
  badge,
  card,
  figureCell,
  intervalBar,
  markup,
  notice,
  tableSection,
  type Content,
  type Markup,
  type Page,
} from "@checkrein/page";
import { passesOf } from "../../stats/passes.js";
import { wilsonInterval } from "../../stats/rates.js";
import type { CaseSummary, StoredSuite } from "../../types/records.js";
import type { ReportOptions } from "../attempts.js";
import { ABSENT, dollars, metricValue, passesOutOf, percent, range } from "../figures.js";
import { describeTally, metricTable, reliabilityTable, suiteHeadline, suiteNotes, troubledFirst } from "../outline.js";
import { Grid } from "./grid.js";
import { rateCard } from "./rate-card.js";

const TONES = { passed: "good", failed: "bad", aborted: "warn", running: "warn" } as const;
const COLUMNS = {
  header: ["Case", "Attempts", "Passed", "95% interval", "Note", "Mean time", "Mean cost"],
  figures: [2, 5, 6],
};

export function suitePage(suite: StoredSuite, options: ReportOptions): Page {
  const { record, summary } = suite;
  const grid = new Grid(summary.totals.attempts, options);
  const rows = troubledFirst(summary.cases).map((one) => caseRow(grid, suite.dir, one));
  const subtitle = [
    record.suiteId,
    count(summary.cases.length, "case"),
    record.profileId && `profile ${record.profileId}`,
  ];
  return {
    topic: "eval suite",
    headline: suiteHeadline(suite, options),
    tone: options.grading === "latest" ? "plain" : TONES[record.status],
    subtitle: subtitle.filter(Boolean).join(" · "),
    body: [
      markup`<div class="cards">${cardsOf(suite)}</div>`,
      notice("plain", suiteNotes(summary)),
      grid.render(COLUMNS, rows),
      markup`<div class="columns">${[metricTable(summary), reliabilityTable(summary)].map(tableSection)}</div>`,
    ],
  };
}

function cardsOf({ record, summary }: StoredSuite): Content {
  const { totals, rate, metrics, spentUsd, cases } = summary;
  const flaky = cases.filter(({ isFlaky }) => isFlaky).length;
  const [cost, time] = [metrics["cost.usd"], metrics.durationMs];
  const elapsed = record.endedAt && formatDuration(Date.parse(record.endedAt) - Date.parse(record.startedAt));
  return [
    rateCard("Pass rate", rate),
    card("Attempts", String(totals.attempts), describeTally(totals), flaky > 0 && count(flaky, "flaky case")),
    cost || spentUsd > 0
      ? card(
          "Spent",
          dollars(spentUsd),
          "Agent, answerer and judge",
          cost && `${dollars(cost.mean)} an attempt for the agent`,
        )
      : card("Spent", ABSENT, "No cost was reported."),
    card(
      "Time",
      elapsed ?? ABSENT,
      `Started ${record.startedAt.slice(0, 16).replace("T", " ")} UTC`,
      time && `${formatDuration(time.median)} for the median attempt`,
    ),
  ];
}

function caseRow(grid: Grid, suiteDir: string, one: CaseSummary): Markup {
  const { canonicalCaseId: caseId, samples, metrics, isFlaky, passRate } = one;
  const interval = passRate === null ? undefined : wilsonInterval(passRate, passesOf(one).attempts);
  const words = [...new Set(samples.map(({ outcome }) => outcome ?? "pending")), isFlaky ? "flaky" : ""].join(" ");
  return grid.row(caseId, words, [
    grid.cell(suiteDir, caseId, samples),
    figureCell(passesOutOf(one)),
    interval
      ? markup`<td title="${range(interval, percent)}">${intervalBar(passRate ?? 0, interval)}</td>`
      : markup`<td></td>`,
    markup`<td>${isFlaky && badge("warn", "flaky")}</td>`,
    ["durationMs", "cost.usd"].map((name) => figureCell(metricValue(name, metrics[name]?.mean))),
  ]);
}
