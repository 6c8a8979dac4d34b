import type { Usage } from "../types/events.js";
import type { StoredRun } from "../types/records.js";

const within = (group: string, names: string): string[] => names.split(" ").map((name) => `${group}.${name}`);

/** All that `metricsOf` can give. */
export const METRIC_NAMES: readonly string[] = [
  ...["score", "durationMs", "cost.usd", "toolCalls"],
  ...["agent", "harness"].flatMap((who) => within(who, "input output cacheRead cacheCreation total cacheHitRate")),
  ...within("interrupts", "ask approve custom"),
  ...within("toolCalls", "reported succeeded failed unresolved unmatchedResults malformedEvents failureRate"),
  ...within("artifacts", "count bytes"),
  ...within("phase", "agentMs collectMs gradingMs"),
  ...within("governed", "denials stopBlocks stopPasses stopsLetGo"),
];

/** One attempt's figures, by name. What nobody reported is absent. */
export function metricsOf({ record, grading }: StoredRun): Record<string, number> {
  const { usage, toolOutcomes: tools, interruptCounts: interrupts, phaseDurationMs: phases, governance } = record;
  const harness = [usage.answerer, usage.grading].filter((part) => part !== undefined);
  const resolved = tools.succeeded + tools.failed;
  const all: Record<string, number | null | undefined> = {
    score: grading?.caseScore,
    durationMs: Date.parse(record.endedAt) - Date.parse(record.startedAt),
    "cost.usd": record.cost?.usd,
    ...tokenMetrics("agent", usage.agent ? [usage.agent] : []),
    ...tokenMetrics("harness", harness),
    "interrupts.ask": interrupts.ask,
    "interrupts.approve": interrupts.approve,
    "interrupts.custom": interrupts.custom,
    toolCalls: tools.total,
    "toolCalls.reported": tools.reportedCalls,
    "toolCalls.succeeded": tools.succeeded,
    "toolCalls.failed": tools.failed,
    "toolCalls.unresolved": tools.unresolved,
    "toolCalls.unmatchedResults": tools.unmatchedResults,
    "toolCalls.malformedEvents": tools.malformedEvents,
    "toolCalls.failureRate": resolved > 0 ? tools.failed / resolved : undefined,
    "artifacts.count": record.artifacts.count,
    "artifacts.bytes": record.artifacts.bytes,
    "phase.agentMs": phases.agent,
    "phase.collectMs": phases.collect,
    "phase.gradingMs": phases.grading,
    "governed.denials": governance?.denials,
    "governed.stopBlocks": governance?.stopBlocks,
    "governed.stopPasses": governance?.stopPasses,
    "governed.stopsLetGo": governance?.stopsLetGo,
  };
  return Object.fromEntries(
    Object.entries(all).filter((entry): entry is [string, number] => typeof entry[1] === "number"),
  );
}

export function tokenMetrics(who: string, parts: readonly Usage[]): Record<string, number> {
  if (parts.length === 0) return {};
  const sum = (kind: keyof Usage): number => parts.reduce((total, part) => total + part[kind], 0);
  const read = sum("input") + sum("cacheRead") + sum("cacheCreation");
  return {
    [`${who}.input`]: sum("input"),
    [`${who}.output`]: sum("output"),
    [`${who}.cacheRead`]: sum("cacheRead"),
    [`${who}.cacheCreation`]: sum("cacheCreation"),
    [`${who}.total`]: read + sum("output"),
    ...(read > 0 && { [`${who}.cacheHitRate`]: sum("cacheRead") / read }),
  };
}
