// Each campaign's last run as its graph, with what it cost.
import { clip, formatDuration } from "@checkrein/contracts";
import {
  ABSENT,
  amount,
  badge,
  disclosure,
  dollars,
  figureCell,
  mark,
  markup,
  percent,
  section,
  tablePanel,
} from "@checkrein/page";
import type { Content, Markup, Tone } from "@checkrein/page";
import type { Campaign, CampaignRun, Report, RunCost } from "../types.js";
import { bar } from "./bar.js";
import { graphOf, signOf } from "./graph.js";
import { counted, emptyState, leftOut, minuteOf, quoted } from "./words.js";

const MOST = { campaigns: 30, runs: 20, nodes: 100 };
const UNFINISHED = ["INCOMPLETE", "BUDGET-EXHAUSTED", "CONFIRM-REQUIRED", "UNKNOWN"];

export function campaignsSection(report: Report): Content {
  const { campaigns } = report;
  if (campaigns.length === 0)
    return section(
      "Campaigns",
      emptyState(report, "No run has been recorded. `checkrein graph new` drafts a campaign."),
    );
  return section("Campaigns", [
    campaigns.slice(0, MOST.campaigns).map(panelOf),
    leftOut(campaigns.length, MOST.campaigns, "campaign"),
  ]);
}

function panelOf({ name, runs: [last, ...earlier] }: Campaign): Content {
  if (!last) return undefined;
  const title = markup`<h3>${quoted(name, 200)} ${outcomeOf(last)}</h3><small>${clip(last.runId, 100)} · ${minuteOf(last.at)}</small>`;
  return markup`<div class="panel campaign">${[
    markup`<header><div>${title}</div>${costOf(last.cost)}</header>`,
    graphOf(last),
    last.caveats.length > 0 &&
      markup`<p>${quoted(last.caveats.join("; ").replace(/^./, (first) => first.toUpperCase()))}.</p>`,
    disclosure(counted(last.nodes.length, "node"), nodeTable(last)),
    earlier.length > 0 && disclosure(counted(earlier.length, "earlier run"), runTable(earlier)),
  ]}</div>`;
}

function outcomeOf({ outcome, isGateRed }: CampaignRun): Content {
  const tone: Tone = outcome === "COMPLETE" ? "good" : UNFINISHED.includes(outcome) ? "warn" : "bad";
  return isGateRed ? badge("bad", `${clip(outcome, 30)}, but NOT DONE`) : badge(tone, clip(outcome, 30));
}

function costOf({ tokens, estimatedTokens: estimate, isComparable, usd, calls, plannedCalls }: RunCost): Markup {
  const estimated = estimate === null ? "no estimate" : `an estimated ${amount(estimate)}`;
  const others = [
    usd !== null && dollars(usd),
    calls !== null &&
      (plannedCalls === null ? counted(calls, "call") : `${amount(calls)} of ${counted(plannedCalls, "planned call")}`),
  ];
  const rest = markup`<small>${others.filter(Boolean).join(" · ")}</small>`;
  if (tokens === null)
    return markup`<div class="cost"><p>Tokens were not reported, against ${estimated}</p>${rest}</div>`;
  const spent = markup`<b>${counted(tokens, isComparable ? "token" : "output token")}</b>, against ${estimated}`;
  if (!isComparable || !estimate)
    return markup`<div class="cost"><p>${spent}${estimate !== null && " of every kind"}</p>${rest}</div>`;
  const isOver = tokens > estimate;
  const share = isOver ? badge("bad", `${percent(tokens / estimate - 1)} over`) : `(${percent(tokens / estimate)})`;
  return markup`<div class="cost ${isOver ? "bad" : "accent"}"><p>${spent} ${share}</p>${bar(tokens, estimate, Math.max(tokens, estimate))}${rest}</div>`;
}

function figure(value: number | null | undefined, write: (value: number) => string = amount): Markup {
  return figureCell(typeof value === "number" ? write(value) : ABSENT);
}

function nodeTable({ nodes }: CampaignRun): Content {
  const rows = nodes.slice(0, MOST.nodes).map(({ id, status, detail, estimatedTokens, durationMs }) => {
    const sign = signOf(status);
    return markup`<tr><th scope="row">${quoted(id, 100)}</th><td class="time">${mark(sign)} ${sign.label}</td><td class="wide">${quoted(detail)}</td>${figure(estimatedTokens)}${figure(durationMs, formatDuration)}</tr>`;
  });
  const columns = { header: ["Node", "Outcome", "Detail", "Estimated tokens", "Time"], figures: [3, 4] };
  return [tablePanel(columns, rows), leftOut(nodes.length, MOST.nodes, "node")];
}

function runTable(runs: readonly CampaignRun[]): Content {
  const rows = runs.slice(0, MOST.runs).map((run) => {
    const { tokens, estimatedTokens, isComparable, usd } = run.cost;
    const spent = figure(tokens, (value) => `${amount(value)}${isComparable ? "" : " output"}`);
    return markup`<tr><th scope="row">${clip(run.runId, 100)}</th><td class="time">${minuteOf(run.at)}</td><td>${outcomeOf(run)}</td>${spent}${figure(estimatedTokens)}${figure(usd, dollars)}</tr>`;
  });
  const columns = { header: ["Run", "When", "Outcome", "Tokens", "Estimate", "Cost"], figures: [3, 4, 5] };
  return [tablePanel(columns, rows), leftOut(runs.length, MOST.runs, "run")];
}
