// What a campaign's report says, apart from the format that it is written in. All of it is plain text.
import path from "node:path";
import { count } from "@checkrein/contracts";
import type { Table } from "@checkrein/page";
import { foldersAbove, quoteForShell } from "@checkrein/workspace";
import { PASS_RATE } from "../experiments/deciding/metrics.js";
import { decidingSplit } from "../experiments/deciding/promotion.js";
import { meetsGates } from "../experiments/deciding/ranking.js";
import { homeOf } from "../experiments/records/home.js";
import { usesOf } from "../experiments/running/budget.js";
import { BASELINE } from "../experiments/schema.js";
import type { Evaluation, ExperimentRecord, GateResult, StoredExperiment } from "../types/experiment-records.js";
import { ABSENT, amount, dollars, metricChange, metricValue, percent, points, range } from "./figures.js";
import type { Outline } from "./outline.js";

const USUAL_METRICS = [
  "score",
  "cost.usd",
  "agent.total",
  "toolCalls",
  "phase.agentMs",
  "grader.kappa",
  "grader.coverage",
  "grader.scoreMae",
];

export function outlineExperiment(experiment: StoredExperiment): Outline {
  const { record } = experiment;
  return {
    headline: experimentHeadline(record),
    lines: experimentNotes(experiment),
    tables: [
      rankingTable(experiment),
      gateTable(record),
      evidenceTable(record),
      troubleTable(record),
      budgetTable(record),
    ],
  };
}

export function experimentHeadline({
  outcome,
  championCandidateId: champion,
  selection,
  status,
  campaign,
}: ExperimentRecord): string {
  const proof = selection?.isImprovementShown
    ? "improvement shown"
    : `${campaign.promotion.rule === "non-inferior" ? "no worse, " : ""}improvement not shown`;
  return {
    promote: `Promote ${champion ?? ""}: ${proof}`,
    retain: "Keep the baseline",
    reject: "No champion",
    error: "Campaign stopped by an error",
    incomplete: status === "running" ? "Campaign unfinished" : "Campaign stopped early",
  }[outcome];
}

export function experimentNotes({ record, earlierUses }: StoredExperiment): string[] {
  const { experimentId, campaign, selection, errorMessage, evaluations, budgetUsage, budgetChanges } = record;
  const { rule, alpha } = campaign.promotion;
  const lost = evaluations
    .flatMap(({ items }) => items.flatMap(({ attempts }) => attempts))
    .filter(({ outcome }) => outcome === "infra-error");
  const notes = [
    selection?.verdict ?? errorMessage,
    `Campaign ${experimentId}, by the rule ${rule} at alpha ${alpha}.`,
    selection?.searchEnding !== undefined && `The search ended. ${selection.searchEnding}`,
    !campaign.splits.test &&
      selection?.tests.length &&
      "There is no test split, so the leader was judged on the cases that chose it.",
    earlierUses > 0 &&
      `${count(earlierUses, "earlier campaign")} used some of the same ${decidingSplit(campaign)} cases. Each use makes a lucky result likelier.`,
    lost.length > 0 && `Infrastructure errors took ${count(lost.length, "attempt")}, which no figure includes.`,
    budgetUsage.cutOffCalls > 0 && `A kill cut off ${count(budgetUsage.cutOffCalls, "call")}, whose cost is unknown.`,
    ...budgetChanges.map(({ field, from, to }) => `${field} was raised from ${from} to ${to}.`),
  ];
  return notes.filter((note) => typeof note === "string");
}

/** The commands that apply now, from the current folder. `file` is the campaign's, and is looked for by default. */
export function commandsFor(
  { dir, record }: Pick<StoredExperiment, "dir" | "record">,
  file: string = campaignFileOf({ dir, record }),
): string[] {
  const relative = path.relative(".", dir);
  const name = quoteForShell(relative.length < dir.length ? relative : dir);
  if (!record.selection) return [`checkrein eval ${record.mode} ${quoteForShell(file)} --resume ${name}`];
  return [`checkrein eval report ${name}`, ...(record.outcome === "promote" ? [`checkrein eval apply ${name}`] : [])];
}

function campaignFileOf(experiment: Pick<StoredExperiment, "dir" | "record">): string {
  const home = homeOf(experiment, [process.cwd(), ...foldersAbove(process.cwd())]);
  const { campaignPath } = experiment.record;
  return home === undefined ? campaignPath : path.relative(".", path.join(home, campaignPath));
}

/** The baseline's and the leader's that the decision rests on, in pairs. */
export function decidingEvaluations({
  evaluations,
  selection,
}: ExperimentRecord): { baseline: Evaluation; leader?: Evaluation }[] {
  const leaderId = selection?.ranking[0]?.candidateId;
  const final = evaluations.filter(({ phase }) => phase !== "search");
  return final
    .filter(({ candidateId }) => candidateId === BASELINE)
    .map((baseline) => ({
      baseline,
      leader: final.find(
        (one) =>
          one !== baseline &&
          one.candidateId === leaderId &&
          one.split === baseline.split &&
          one.profileId === baseline.profileId,
      ),
    }))
    .reverse();
}

export function rankingTable({
  record: { selection, campaign, championCandidateId },
  candidates,
}: StoredExperiment): Table {
  const minimized = campaign.objectives.minimize.map(({ metric }) => metric);
  const rows = (selection?.ranking ?? []).map((standing) => {
    const { candidateId, gates, passRate, sourceBytes } = standing;
    const { name, rationale } = candidates.find(({ id }) => id === candidateId) ?? {};
    return [
      `${candidateId}${candidateId === championCandidateId ? " (champion)" : ""}`,
      gates.length === 0 ? ABSENT : meetsGates(standing) ? "met" : "missed",
      percent(passRate),
      amount(sourceBytes),
      ...minimized.map((metric, index) => metricValue(metric, standing.minimized[index])),
      rationale ?? name ?? "",
    ];
  });
  return {
    title: "Ranking",
    header: ["Candidate", "Gates", "Validation", "Bytes", ...minimized, "Idea"],
    figures: [2, 3, ...minimized.map((_, index) => index + 4)],
    rows,
  };
}

export function gateTable({ selection }: ExperimentRecord): Table {
  const rowOf = (
    candidateId: string,
    { metric, split, profileId, min, max, value, interval, passed, problem }: GateResult,
  ): string[] => {
    // Rounded further, a figure that just misses its bound would seem to meet it.
    const write = (figure: number): string => String(Number(figure.toPrecision(4)));
    const bounds = [min !== undefined && `≥ ${min}`, max !== undefined && `≤ ${max}`].filter(Boolean).join(", ");
    return [
      candidateId,
      `${metric} ${bounds}`,
      `${split}, ${profileId}`,
      value === null ? ABSENT : write(value),
      interval ? range(interval, write) : ABSENT,
      problem ?? (passed ? "met" : "missed"),
    ];
  };
  const rows = (selection?.ranking ?? []).flatMap(({ candidateId, gates }) =>
    gates.map((gate) => rowOf(candidateId, gate)),
  );
  return { title: "Gates", header: ["Gate of", "Bound", "On", "Value", "Interval", "Result"], figures: [3], rows };
}

export function evidenceTable(record: ExperimentRecord): Table {
  const { constraints, minimize } = record.campaign.objectives;
  const names = [
    ...new Set([PASS_RATE, ...[...constraints, ...minimize].map(({ metric }) => metric), ...USUAL_METRICS]),
  ];
  const rows = decidingEvaluations(record).flatMap(({ baseline, leader }) =>
    names.flatMap((name) => {
      const [before, after] = [baseline.metrics[name], leader?.metrics[name]];
      const write = (one: Evaluation | undefined): string =>
        name === PASS_RATE && one?.rate
          ? `${percent(one.rate.value)} (${range(one.rate.interval, percent)}, n ${one.rate.n})`
          : metricValue(name, one?.metrics[name]);
      const difference = before === undefined || after === undefined ? null : after - before;
      const change =
        name.endsWith("Rate") && difference !== null
          ? `${points(difference)} points`
          : metricChange({ name, difference });
      const isWanted =
        name === PASS_RATE || (baseline.split === decidingSplit(record.campaign) && Boolean(before || after));
      return isWanted
        ? [[`${baseline.split}, ${baseline.profileId}`, name, write(baseline), write(leader), change]]
        : [];
    }),
  );
  return { title: "Evidence", header: ["On", "Metric", "Baseline", "Leader", "Change"], figures: [2, 3, 4], rows };
}

export function troubleTable({ candidates }: ExperimentRecord): Table {
  const rows = candidates.flatMap(({ id, status, problem }) => (problem === undefined ? [] : [[id, status, problem]]));
  return { title: "Left out", header: ["Left out", "As", "Why"], figures: [], rows };
}

export function budgetTable({ budget, budgetUsage }: ExperimentRecord): Table {
  const write = (limit: string, value: number): string =>
    limit.endsWith("Usd") ? dollars(value) : metricValue(limit, value);
  const rows = usesOf(budgetUsage).flatMap(([limit, used]) =>
    used > 0 || limit === "maxCostUsd" ? [[limit, write(limit, used), write(limit, budget[limit])]] : [],
  );
  return { title: "Spend", header: ["Budget", "Used", "Of"], figures: [1, 2], rows };
}
