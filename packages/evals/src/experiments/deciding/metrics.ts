// The figures that gates and rankings go by. The sample is the unit: repetitions are averaged first.
import { GRADER_SHARES, GRADER_TOTALS, graderTotals } from "../../alignment/agreement.js";
import { METRIC_NAMES } from "../../records/metrics.js";
import { groupsOf } from "../../records/summary.js";
import { mean, passAll, passAt } from "../../stats/rates.js";
import type { Evaluation, SplitItem } from "../../types/experiment-records.js";
import type { Outcome } from "../../types/records.js";
import type { Campaign } from "../schema.js";

/** What one attempt came to. */
export interface Observation {
  outcome: Outcome;
  metrics: Record<string, number>;
  /** What went wrong, for the optimizer. Only train attempts have it. */
  feedback?: string;
  errorMessage?: string;
  /** From the experiment's folder, with a hash of the verdict that is stored there. */
  run?: { dir: string; hash: string };
}

export interface Scores extends Pick<Evaluation, "phase" | "split" | "candidateId" | "profileId"> {
  items: { item: SplitItem; observations: Observation[] }[];
}

export const PASS_RATE = "quality.passRate";
export const REGRESSIONS = "quality.caseRegressions";
export const BYTES = "subject.bytes";
const RELIABILITY = /^quality\.(passAt|passAll)\.([1-9]\d*)$/;

export function metricNames(kind: Campaign["evaluation"]["kind"]): string[] {
  const ofJudges = (name: string): boolean =>
    /^(?:score|durationMs|harness\..*|phase\.gradingMs|cost\.usd)$/.test(name);
  const own = kind === "agent" ? METRIC_NAMES : [...GRADER_SHARES, ...GRADER_TOTALS, ...METRIC_NAMES.filter(ofJudges)];
  return [PASS_RATE, REGRESSIONS, BYTES, ...own];
}

/** The k of pass@k or pass^k. */
export function drawsOf(metric: string): number | undefined {
  const [, , k] = RELIABILITY.exec(metric) ?? [];
  return k === undefined ? undefined : Number(k);
}

/** It lies between 0 and 1. */
export function isShare(metric: string): boolean {
  return (
    /^score$|Rate$|^grader\.(?:micro|kappa)/.test(metric) || GRADER_SHARES.includes(metric) || RELIABILITY.test(metric)
  );
}

/** It is a mean over units, and so can have an interval. */
export function isSampled(metric: string): boolean {
  return ![REGRESSIONS, BYTES, ...GRADER_TOTALS].includes(metric);
}

/** Undefined if no attempt reported it. Those lost to infrastructure are left out. */
export function itemValue(metric: string, all: readonly Observation[]): number | undefined {
  const observations = all.filter(({ outcome }) => outcome !== "infra-error");
  const passes = observations.filter(({ outcome }) => outcome === "passed").length;
  const wanted = drawsOf(metric);
  if (wanted !== undefined) {
    // A search makes fewer attempts than the decision will.
    const k = Math.min(wanted, all.length);
    const chance = metric.includes("passAll") ? passAll : passAt;
    return observations.length < k ? undefined : chance(observations.length, passes, k);
  }
  const values = observations.flatMap(({ outcome, metrics }) =>
    metric === PASS_RATE ? (metrics["grader.agreement"] ?? Number(outcome === "passed")) : (metrics[metric] ?? []),
  );
  return values.length > 0 ? mean(values) : undefined;
}

/** By unit. */
export function samplesOf(metric: string, { items }: Scores): Map<string, number> {
  const valued = items.flatMap(({ item, observations }) => {
    const value = itemValue(metric, observations);
    return value === undefined ? [] : { unit: item.unit, value };
  });
  return new Map(
    groupsOf(valued, ({ unit }) => unit).map((group) => [group[0].unit, mean(group.map(({ value }) => value))]),
  );
}

/** For any metric but the two that need another candidate or no attempt. Undefined without data. */
export function valueOf(metric: string, scores: Scores): number | undefined {
  if (GRADER_TOTALS.includes(metric)) {
    const sumOf = (name: string): number =>
      scores.items.reduce((sum, { observations }) => sum + (itemValue(name, observations) ?? 0), 0);
    return graderTotals(sumOf)[metric];
  }
  const samples = [...samplesOf(metric, scores).values()];
  return samples.length > 0 ? mean(samples) : undefined;
}

export function regressionsOf(scores: Scores, baseline: Scores): number {
  const before = new Map(baseline.items.map(({ item, observations }) => [item.id, itemValue(PASS_RATE, observations)]));
  const isLower = (now = 1, then = 0): boolean => now < then - 1e-9;
  return scores.items.filter(({ item, observations }) =>
    isLower(itemValue(PASS_RATE, observations), before.get(item.id)),
  ).length;
}
