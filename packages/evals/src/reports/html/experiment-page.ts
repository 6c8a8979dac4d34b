// A campaign's page.
import { count } from "@checkrein/contracts";
import { card, intervalBar, markup, notice, section, tableSection, type Content, type Page } from "@checkrein/page";
import type { Evaluation, StoredExperiment } from "../../types/experiment-records.js";
import {
  budgetTable,
  commandsFor,
  decidingEvaluations,
  evidenceTable,
  experimentHeadline,
  experimentNotes,
  gateTable,
  rankingTable,
  troubleTable,
} from "../experiment-outline.js";
import { dollars, pValue, points, range } from "../figures.js";
import { renderDiff } from "./file-diffs.js";
import { Grid } from "./grid.js";
import { rateCard } from "./rate-card.js";

const DIFF_ROOM = 300_000;
/** They would be coloured as a removed and an added line. */
const FILE_HEADERS = /^--- a\/(.*)\n\+\+\+ b\/\1$/gm;

export function experimentPage(experiment: StoredExperiment): Page {
  const { record, diff } = experiment;
  const { outcome, selection, campaign, candidates } = record;
  const tone = (
    {
      promote: selection?.isImprovementShown ? "good" : "warn",
      retain: "plain",
      reject: "bad",
      error: "bad",
      incomplete: "warn",
    } as const
  )[outcome];
  return {
    topic: "eval campaign",
    headline: experimentHeadline(record),
    tone,
    subtitle: [campaign.id, count(candidates.length, "candidate"), campaign.profiles.join(", ")].join(" · "),
    body: [
      markup`<div class="cards">${cardsOf(experiment)}</div>`,
      notice(tone, experimentNotes(experiment)),
      [rankingTable(experiment), gateTable(record)].map(tableSection),
      diff !== "" &&
        section("The leader's changes", renderDiff(diff.replace(FILE_HEADERS, "$1").trimEnd().split("\n"), DIFF_ROOM)),
      [evidenceTable(record), troubleTable(record)].map(tableSection),
      gridOf(experiment),
      tableSection(budgetTable(record)),
      section("Next", markup`<pre>${commandsFor(experiment).join("\n")}</pre>`),
    ],
  };
}

function cardsOf({ record }: StoredExperiment): Content {
  const [{ baseline, leader } = { baseline: undefined }] = decidingEvaluations(record);
  const { costUsd, metricCalls, unpricedModelCalls } = record.budgetUsage;
  const test = record.selection?.tests.find(({ profileId }) => profileId === baseline?.profileId);
  return [
    baseline && rateCard(`Baseline on ${baseline.split}`, baseline.rate),
    leader && rateCard(`Leader on ${leader.split}`, leader.rate),
    test &&
      card(
        `Difference under ${test.profileId}`,
        `${points(test.difference.value)} points`,
        intervalBar(test.difference.value, test.difference.interval, -1),
        `95% interval ${range(test.difference.interval, points)}`,
        `One-sided p for a gain: ${pValue(test.p)}`,
      ),
    card(
      "Spent",
      dollars(costUsd),
      count(metricCalls, "attempt"),
      unpricedModelCalls > 0 && count(unpricedModelCalls, "unpriced call"),
    ),
  ];
}

function gridOf({ dir, record }: StoredExperiment): Content {
  const pairs = decidingEvaluations(record);
  if (pairs.length === 0) return undefined;
  const attemptsIn = (one?: Evaluation): number =>
    one?.items.reduce((sum, { attempts }) => sum + attempts.length, 0) ?? 0;
  const grid = new Grid(
    pairs.reduce((sum, { baseline, leader }) => sum + attemptsIn(baseline) + attemptsIn(leader), 0),
    {},
  );
  const rows = pairs.flatMap(({ baseline: { split, profileId, items }, leader }) =>
    items.map(({ id, attempts }, index) =>
      grid.row(id, `${split} ${profileId}`, [
        markup`<td>${split}, ${profileId}</td>`,
        grid.cell(dir, id, attempts, "the baseline"),
        grid.cell(dir, id, leader?.items[index]?.attempts ?? [], "the leader"),
      ]),
    ),
  );
  return grid.render({ header: ["Case", "On", "Baseline", "Leader"], figures: [] }, rows);
}
