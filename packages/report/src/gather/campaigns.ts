// Campaigns' runs, as their graphs and their costs.
import { RUNS_FOLDER } from "@checkrein/contracts";
import { caveatsOf, type RunRecord } from "@checkrein/graph-runner";
import { maskPlainSecrets, maskSecrets } from "@checkrein/workspace";
import * as z from "zod/mini";
import type { Campaign, CampaignRun, RunNode } from "../types.js";
import type { Problems } from "./problems.js";
import type { Sources } from "./sources.js";

const LONGEST_DETAIL = 600;

/** The best first. One that is not here is worse than all of them. */
const STATUSES = [
  "OK",
  "REPLAYED",
  "RELEASED",
  "SKIPPED",
  "INCOMPLETE",
  "BLOCKED",
  "REFUSED",
  "UNPROVEN",
  "DEAD",
  "HALTED",
];

/** The parts of a summary that the runner stores without reading. */
const extrasSchema = z.object({
  edges: z.optional(
    z.array(z.object({ from: z.string(), to: z.string(), carriesResult: z.boolean(), label: z.optional(z.string()) })),
  ),
  profile: z.optional(z.record(z.string(), z.object({ estimatedTokens: z.optional(z.number()) }))),
  durationsMs: z.optional(z.record(z.string(), z.number())),
  costUsd: z.nullish(z.number()),
});
type Extras = z.infer<typeof extrasSchema>;

export function campaignsOf({ runs, problems }: Sources): Campaign[] {
  const campaigns = new Map<string, Campaign>();
  for (const record of runs.toReversed()) {
    const { campaign: name } = record.summary;
    const campaign = campaigns.get(name) ?? { name: maskSecrets(name), runs: [] };
    campaigns.set(name, campaign);
    campaign.runs.push(runOf(record, extrasOf(record, problems)));
  }
  return [...campaigns.values()];
}

function extrasOf({ runId, summary }: RunRecord, problems: Problems): Extras {
  const { data, error } = extrasSchema.safeParse(summary);
  if (!error) return data;
  problems.add(
    `${RUNS_FOLDER}/${runId}.json has a damaged "${String(error.issues[0]?.path[0])}", so only part of that run is shown.`,
  );
  return {};
}

function runOf(record: RunRecord, extras: Extras): CampaignRun {
  const { runId, when, outcome, executor, doneGate = {}, summary } = record;
  return {
    runId,
    at: Date.parse(when),
    outcome,
    isGateRed: Object.values(doneGate).includes("fail"),
    caveats: caveatsOf(record).map(maskPlainSecrets),
    cost: {
      tokens: summary.spent ?? null,
      estimatedTokens: summary.estimate?.total ?? null,
      isComparable: executor === "checkrein",
      usd: extras.costUsd ?? null,
      calls: summary.spawned ?? null,
      plannedCalls: summary.planned ?? null,
    },
    nodes: nodesOf(record, extras),
    edges: extras.edges ?? null,
  };
}

function nodesOf({ summary, attestation }: RunRecord, { profile = {}, durationsMs = {} }: Extras): RunNode[] {
  const { contracts = {}, results = {}, provenance = [] } = summary;
  const [estimates, durations] = [new Map(Object.entries(profile)), new Map(Object.entries(durationsMs))];
  const ids = new Set([...Object.keys(contracts), ...Object.keys(results), ...provenance.map(({ node }) => node)]);
  const mismatches = (attestation?.checks ?? []).flatMap(({ node, status, reason }) =>
    status === "MISMATCH" ? { node, status, detail: reason } : [],
  );
  const rank = (status: string): number => (STATUSES.includes(status) ? STATUSES.indexOf(status) : STATUSES.length);
  return [...ids].map((id) => {
    const rows = [...mismatches, ...provenance]
      .filter(({ node }) => node === id)
      .sort((a, b) => rank(b.status) - rank(a.status));
    return {
      id,
      status: rows[0]?.status ?? "NOT-REACHED",
      detail: maskSecrets(rows.map(({ detail }) => detail).join(" "), LONGEST_DETAIL),
      estimatedTokens: estimates.get(id)?.estimatedTokens,
      durationMs: durations.get(id),
    };
  });
}
