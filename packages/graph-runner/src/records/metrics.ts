// How campaigns have gone, from their records alone.
import { fieldOf } from "@checkrein/graph-compiler/engine";
import { readInbox } from "@checkrein/inbox";
import { readRuns, type RunRecord } from "./store.js";
import { rowsWith } from "./summary.js";

type Counts = Record<string, number>;

/** A ratio is null where there is nothing to divide by. */
export interface CampaignMetrics {
  campaign: string;
  runs: number;
  outcomes: Counts;
  /** Of provenance rows. */
  nodes: Record<"ok" | "dead" | "skipped" | "blocked", number>;
  deathRate: number | null;
  spawnedOverPlanned: number | null;
  /** Over the runs that know what they spent. */
  spentOverEstimated: number | null;
  runsWithoutSpend: number;
  /** What to multiply the config's `graph.estimate.scale` by, for the calls that were made to be priced as they were spent. */
  fittedScale: number | null;
  callsByEffort: Counts;
  rounds: Record<"rounds" | "found" | "fresh" | "kept", number>;
  /** How each sweep ended: `ceiling`, `budget`, `halted` or `dry`. */
  sweepEndings: Counts;
  /** What reducers kept over what they were given. */
  compression: number | null;
  /** Killed over filed lessons. Near 0 suggests idle panels, and near 1 badly scoped finders. */
  killRate: number | null;
  attestations: Counts;
  /** Open inbox items, by kind. */
  inbox: Counts;
}

/** `unreadable` names the records that are left out. */
export function campaignMetrics(root: string): { campaigns: CampaignMetrics[]; unreadable: string[] } {
  const [{ records, unreadable }, { open }] = [readRuns(root), readInbox(root)];
  const campaigns = [...new Set(records.map(({ summary }) => summary.campaign))].map((campaign) => ({
    campaign,
    ...metricsOf(records.filter(({ summary }) => summary.campaign === campaign)),
    inbox: tally(open.filter((item) => item.campaign === campaign).map(({ kind }) => [kind, 1])),
  }));
  return { campaigns, unreadable };
}

function metricsOf(records: readonly RunRecord[]): Omit<CampaignMetrics, "campaign" | "inbox"> {
  const summaries = records.map(({ summary }) => summary);
  const rows = (status: string): number => sum(summaries, (summary) => rowsWith(summary, status).length);
  const data = summaries.flatMap(({ provenance = [] }) => provenance.map((row) => row.data ?? {}));
  const total = (field: string): number => sum(data, (numbers) => numbers[field]);
  const lessons = summaries.flatMap(({ memory = [] }) => memory);
  const priced = records.filter(({ summary }) => typeof summary.spent === "number" && summary.estimate);
  // The Workflow tool counts only output tokens.
  const comparable = priced
    .filter(({ executor, summary }) => executor === "checkrein" && summary.planned)
    .map(({ summary }) => summary);
  return {
    runs: records.length,
    outcomes: tally(records.map(({ outcome }) => [outcome, 1])),
    nodes: { ok: rows("OK"), dead: rows("DEAD"), skipped: rows("SKIPPED"), blocked: rows("BLOCKED") },
    deathRate: ratio(rows("DEAD"), rows("OK") + rows("DEAD")),
    spawnedOverPlanned: ratio(
      sum(summaries, ({ spawned }) => spawned),
      sum(summaries, ({ planned }) => planned),
    ),
    spentOverEstimated: ratio(
      sum(priced, ({ summary }) => summary.spent),
      sum(priced, ({ summary }) => summary.estimate?.total),
    ),
    runsWithoutSpend: records.length - priced.length,
    fittedScale: ratio(
      sum(comparable, ({ spent }) => spent),
      sum(comparable, ({ estimate, spawned = 0, planned = 1 }) => ((estimate?.total ?? 0) * spawned) / planned),
    ),
    callsByEffort: tally(summaries.flatMap(({ efforts = {} }) => Object.entries(efforts))),
    rounds: {
      rounds: data.filter((numbers) => "round" in numbers).length,
      found: total("found"),
      fresh: total("fresh"),
      kept: total("kept"),
    },
    sweepEndings: tally(records.flatMap(sweepEndings).map((ending) => [ending, 1])),
    compression: ratio(total("after"), total("before")),
    killRate: ratio(lessons.filter((lesson) => fieldOf(lesson, "status") === "killed").length, lessons.length),
    attestations: tally(records.flatMap(({ attestation }) => Object.entries(attestation?.tally ?? {}))),
  };
}

function sweepEndings({ summary: { provenance = [], outcome } }: RunRecord): string[] {
  const sweeps = new Set(provenance.flatMap(({ node, data = {} }) => ("round" in data ? node : [])));
  return [...sweeps].map((node) => {
    const rows = provenance.filter((row) => row.node === node);
    if (rows.some(({ data = {} }) => "maxRounds" in data)) return "ceiling";
    if (rows.some(({ status }) => status === "SKIPPED")) return "budget";
    const isCutShort = outcome === "NODE-DEAD" && provenance.at(-1)?.node === node;
    return isCutShort || rows.some(({ status }) => status === "HALTED") ? "halted" : "dry";
  });
}

function sum<Item>(items: readonly Item[], amountOf: (item: Item) => unknown): number {
  return items.map(amountOf).reduce((all: number, amount) => all + (typeof amount === "number" ? amount : 0), 0);
}

function ratio(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}

function tally(entries: readonly (readonly [string, number])[]): Counts {
  const counts = new Map<string, number>();
  for (const [name, amount] of entries) counts.set(name, (counts.get(name) ?? 0) + amount);
  return Object.fromEntries(counts);
}
