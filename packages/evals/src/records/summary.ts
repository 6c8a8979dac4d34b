// A suite's attempts, added up.
import { count, listSome } from "@checkrein/contracts";
import { sha256 } from "@checkrein/workspace";
import { distributionOf, mean, passAll, passAt, rateOver } from "../stats/rates.js";
import type { CaseSummary, Distribution, Identity, Sample, StoredRun, SuiteItem } from "../types/records.js";
import type { SuiteRecord, SuiteSummary, Tally } from "../types/records.js";
import { identityOf } from "./identity.js";
import { metricsOf } from "./metrics.js";

const LARGEST_K = 100;

/** `runOf` gives undefined for an attempt that has no folder. */
export function summarise(suite: SuiteRecord, runOf: (item: SuiteItem) => StoredRun | undefined): SuiteSummary {
  const identities: Record<string, Identity> = {};
  let notMeasured = 0;
  const samples = suite.items.map((item): Sample => {
    const run = item.status === "completed" ? runOf(item) : undefined;
    if (!run) return { ...item, metrics: {} };
    const { outcome } = run.record;
    const sample = { ...item, outcome, casePassed: run.grading?.casePassed ?? null };
    if (outcome === "infra-error") return { ...sample, metrics: {} };
    const identity = identityOf(run.record);
    const identityHash = sha256(JSON.stringify(identity)).slice(0, 16);
    identities[identityHash] = identity;
    notMeasured += run.grading?.assertions.filter(({ isNotMeasured }) => isNotMeasured).length ?? 0;
    return { ...sample, identityHash, metrics: metricsOf(run) };
  });

  const cases = groupsOf(samples, (sample) => sample.canonicalCaseId).map(summariseCase);
  const rated = cases.filter(({ passRate }) => passRate !== null);
  const units = groupsOf(rated, ({ cluster, canonicalCaseId }) =>
    cluster ? `cluster ${cluster}` : `case ${canonicalCaseId}`,
  );
  const reach = rated.reduce((least, one) => Math.min(least, one.passAt.length), rated.length > 0 ? LARGEST_K : 0);
  const averaged = (kind: "passAt" | "passAll"): number[] =>
    Array.from({ length: reach }, (_, index) => mean(rated.map((one) => one[kind][index] ?? NaN)));
  return {
    schemaVersion: 1,
    suiteId: suite.suiteId,
    totals: tally(samples),
    rate: units.length > 0 ? rateOver(units.map((unit) => mean(unit.map(({ passRate }) => passRate ?? NaN)))) : null,
    passAt: averaged("passAt"),
    passAll: averaged("passAll"),
    metrics: distributionsOf(samples),
    notMeasured,
    spentUsd: samples.reduce((sum, { spentUsd = 0 }) => sum + spentUsd, 0),
    cases,
    identities,
  };
}

function summariseCase(samples: [Sample, ...Sample[]]): CaseSummary {
  const [{ canonicalCaseId, cluster }] = samples;
  const totals = tally(samples);
  const judged = totals.completed - totals.infraErrors;
  const ks = Array.from({ length: Math.min(judged, LARGEST_K) }, (_, index) => index + 1);
  return {
    canonicalCaseId,
    cluster,
    ...totals,
    isFlaky: totals.passed > 0 && totals.passed < judged,
    passAt: ks.map((k) => passAt(judged, totals.passed, k)),
    passAll: ks.map((k) => passAll(judged, totals.passed, k)),
    metrics: distributionsOf(samples),
    samples,
  };
}

function tally(samples: readonly Sample[]): Tally {
  const thatAre = (outcome: Sample["outcome"]): number =>
    samples.filter((sample) => sample.status === "completed" && sample.outcome === outcome).length;
  const [passed, failed, ungraded, infraErrors] = [
    thatAre("passed"),
    thatAre("failed"),
    thatAre("ungraded"),
    thatAre("infra-error"),
  ];
  const judged = passed + failed + ungraded;
  const completed = judged + infraErrors;
  const passRate = judged > 0 ? passed / judged : null;
  return {
    attempts: samples.length,
    completed,
    passed,
    failed,
    ungraded,
    infraErrors,
    pending: samples.length - completed,
    passRate,
  };
}

function distributionsOf(samples: readonly Sample[]): Record<string, Distribution> {
  const names = new Set(samples.flatMap(({ metrics }) => Object.keys(metrics)));
  return Object.fromEntries(
    [...names].sort().map((name) => [name, distributionOf(samples.flatMap(({ metrics }) => metrics[name] ?? []))]),
  );
}

export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** Why too little is left to judge by, if that is so. */
export function lostToInfrastructure({ totals, cases }: SuiteSummary, maxInfraRate = 0.1): string | undefined {
  const lost = cases.filter(({ infraErrors, completed }) => infraErrors > 0 && infraErrors === completed);
  if (lost.length > 0) {
    return `Infrastructure errors took every attempt of ${listSome(lost.map(({ canonicalCaseId }) => canonicalCaseId))}.`;
  }
  if (totals.infraErrors <= maxInfraRate * totals.attempts) return undefined;
  return `Infrastructure errors took ${totals.infraErrors} of ${count(totals.attempts, "attempt")}, more than the ${maxInfraRate * 100}% allowed.`;
}
