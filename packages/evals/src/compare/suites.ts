// Comparing two suites, case by case and overall.
import { count, listSome } from "@checkrein/contracts";
import { groupsOf, lostToInfrastructure } from "../records/summary.js";
import { differenceOver } from "../stats/difference.js";
import { testForDrop, type DropTest, type PairedPasses } from "../stats/exact-tests.js";
import { passesOf, type Passes } from "../stats/passes.js";
import { mean, rateOver } from "../stats/rates.js";
import type { CaseSummary, StoredSuite } from "../types/records.js";
import { checkIdentities, pooledIdentity } from "./identity.js";
import { averageMetrics, compareMetrics, meansOf } from "./metrics.js";
import type {
  CaseComparison,
  CaseStatus,
  ComparedCase,
  ComparedSuite,
  CompareOptions,
  IdentityDifference,
  SuiteComparison,
} from "./types.js";

type ChosenGate = SuiteComparison["gate"];

/** A case that has results in both suites. */
interface SharedCase extends PairedPasses {
  caseId: string;
  cluster: string | undefined;
}

/** A fall of exactly the tolerance is tolerated, though 0.8 - 0.7 is above 0.1 in floating point. */
const ROUNDING = 1e-9;

export function compareSuites(a: StoredSuite, b: StoredSuite, options: CompareOptions): SuiteComparison {
  const varied = checkConditions(a, b, options.vary ?? []);
  const [inA, inB] = [casesOf(a), casesOf(b)];
  const shared = [...inA].flatMap(([caseId, before]): SharedCase[] => {
    const after = inB.get(caseId);
    if (!after || before.passRate === null || after.passRate === null) return [];
    return [{ caseId, cluster: before.cluster, a: passesOf(before), b: passesOf(after) }];
  });
  const gate = chooseGate(shared, options);
  const test = testForDrop(shared, gate.alpha);
  const testOf = new Map(shared.map(({ caseId }, index) => [caseId, test.cases[index]]));
  const cases = [...new Set([...inA.keys(), ...inB.keys()])].map((caseId) =>
    compareCase(caseId, inA.get(caseId), inB.get(caseId), gate, testOf.get(caseId)),
  );

  const gaps = gapsInEvidence(a, b, cases, options.maxInfraRate);
  const regressions = regressionsOf(cases, gate, test);
  const rerun = cases
    .filter(({ status }) => status === "not-shown")
    .sort((x, y) => (x.difference ?? 0) - (y.difference ?? 0))
    .map(({ caseId }) => caseId);
  return {
    kind: "suite-comparison",
    verdict: gaps.length > 0 ? "too-little-evidence" : regressions.length > 0 ? "regression" : "ok",
    reasons: [...gaps, ...regressions],
    notes: notesOn(a, b, cases, rerun),
    a: sideOf(a),
    b: sideOf(b),
    varied,
    gate,
    overall: shared.length > 0 ? { ...ratesOverUnits(shared), p: test.overall.p } : null,
    cases,
    rerun,
    metrics: averageMetrics(cases.map(({ metrics }) => metrics)),
  };
}

function casesOf({ summary }: StoredSuite): Map<string, CaseSummary> {
  return new Map(summary.cases.map((one) => [one.canonicalCaseId, one]));
}

function checkConditions(a: StoredSuite, b: StoredSuite, vary: readonly string[]): IdentityDifference[] {
  const inB = casesOf(b);
  const pairs = [...casesOf(a)].flatMap(([caseId, before]) => {
    const after = inB.get(caseId);
    const [ofA, ofB] = [after && pooledIdentity(a, before), after && pooledIdentity(b, after)];
    return ofA && ofB ? [{ caseId, a: ofA, b: ofB }] : [];
  });
  return checkIdentities(pairs, vary);
}

function chooseGate(shared: readonly SharedCase[], options: CompareOptions): ChosenGate {
  const settings = { alpha: options.alpha ?? 0.05, passRateTolerance: options.passRateTolerance ?? 0 };
  const isMixed = ({ passes, attempts }: Passes): boolean => passes > 0 && passes < attempts;
  if (options.gate) return { name: options.gate, chosenBecause: "it was asked for", ...settings };
  if (options.passRateTolerance !== undefined) {
    return { name: "strict", chosenBecause: "a tolerance was given", ...settings };
  }
  return shared.some(({ a, b }) => isMixed(a) || isMixed(b))
    ? { name: "paired", chosenBecause: "some cases have mixed outcomes", ...settings }
    : { name: "strict", chosenBecause: "no case has mixed outcomes", ...settings };
}

function compareCase(
  caseId: string,
  a: CaseSummary | undefined,
  b: CaseSummary | undefined,
  gate: ChosenGate,
  test: DropTest["cases"][number] | undefined,
): CaseComparison {
  const sides = { a: a ? caseSideOf(a) : null, b: b ? caseSideOf(b) : null };
  if (!a || !b || !test) {
    const status = !a ? "new" : !b ? "missing" : "no-evidence";
    return { caseId, status, ...sides, difference: null, adjustedP: null, metrics: [] };
  }
  const difference = rateOf(passesOf(b)) - rateOf(passesOf(a));
  return {
    caseId,
    status: statusOf(difference, gate, test.isSignificant),
    ...sides,
    difference,
    adjustedP: test.adjustedP,
    metrics: compareMetrics(meansOf(a.metrics), meansOf(b.metrics)),
  };
}

function statusOf(difference: number, gate: ChosenGate, isSignificant: boolean): CaseStatus {
  if (difference >= 0) return difference > 0 ? "rose" : "same";
  if (gate.name === "paired") return isSignificant ? "regressed" : "not-shown";
  return -difference > gate.passRateTolerance + ROUNDING ? "regressed" : "tolerated";
}

function ratesOverUnits(shared: readonly SharedCase[]): Omit<NonNullable<SuiteComparison["overall"]>, "p"> {
  const units = groupsOf(shared, ({ cluster, caseId }) => (cluster ? `cluster ${cluster}` : `case ${caseId}`));
  const perUnit = (valueOf: (one: SharedCase) => number): number[] =>
    units.map((members) => mean(members.map(valueOf)));
  return {
    a: rateOver(perUnit(({ a }) => rateOf(a))),
    b: rateOver(perUnit(({ b }) => rateOf(b))),
    difference: differenceOver(perUnit(({ a, b }) => rateOf(b) - rateOf(a))),
  };
}

function gapsInEvidence(a: StoredSuite, b: StoredSuite, cases: CaseComparison[], maxInfraRate?: number): string[] {
  const gaps = Object.entries({ A: a, B: b }).flatMap(([label, { summary }]) => {
    const loss = lostToInfrastructure(summary, maxInfraRate);
    return loss === undefined ? [] : [`In ${label}: ${loss}`];
  });
  const without = idsOf(cases, "no-evidence");
  if (without.length > 0) {
    gaps.push(`One side has no result for ${listSome(without)}. Finish it with checkrein eval run --resume.`);
  }
  if (a.summary.cases.length === 0) gaps.push("A has no cases.");
  return gaps;
}

function regressionsOf(cases: CaseComparison[], gate: ChosenGate, test: DropTest): string[] {
  const [missing, regressed] = [idsOf(cases, "missing"), idsOf(cases, "regressed")];
  const reasons: string[] = [];
  if (missing.length > 0) reasons.push(`B lacks ${count(missing.length, "case")} of A: ${listSome(missing)}.`);
  if (gate.name === "paired" && test.overall.isSignificant) {
    reasons.push("Over all the cases, B passes less often than chance explains.");
  }
  if (regressed.length > 0) {
    const margin = gate.name === "paired" ? "chance explains" : `the tolerance of ${gate.passRateTolerance}`;
    reasons.push(`The pass rate fell by more than ${margin} in ${listSome(regressed)}.`);
  }
  return reasons;
}

function notesOn(a: StoredSuite, b: StoredSuite, cases: CaseComparison[], rerun: string[]): string[] {
  const notes: string[] = [];
  if (rerun.length > 0) {
    notes.push(
      `${count(rerun.length, "case")} passed less often. Case by case a regression is not shown, since chance could ` +
        `explain it. To settle it, rerun on both sides with a higher --loop: ${listSome(rerun, 10)}.`,
    );
  }
  const added = idsOf(cases, "new");
  if (added.length > 0) notes.push(`New in B, and left out: ${listSome(added)}.`);
  for (const [label, { summary }] of Object.entries({ A: a, B: b })) {
    const { infraErrors, pending, ungraded } = summary.totals;
    if (infraErrors > 0) notes.push(`${label} lost ${count(infraErrors, "attempt")} to infrastructure, left out.`);
    if (pending > 0) notes.push(`${label} has ${count(pending, "unfinished attempt")}, left out.`);
    if (ungraded > 0) notes.push(`${label} has ${count(ungraded, "ungraded attempt")}, counted as not passing.`);
  }
  return notes;
}

function idsOf(cases: readonly CaseComparison[], wanted: CaseStatus): string[] {
  return cases.filter(({ status }) => status === wanted).map(({ caseId }) => caseId);
}

function rateOf({ passes, attempts }: Passes): number {
  return passes / attempts;
}

function sideOf({ dir, summary: { suiteId, totals, spentUsd } }: StoredSuite): ComparedSuite {
  return { dir, suiteId, totals, spentUsd };
}

function caseSideOf(summary: CaseSummary): ComparedCase {
  const { attempts, completed, passed, failed, ungraded, infraErrors, pending, passRate, samples } = summary;
  const items = samples.map(({ attempt, outcome, runDir, errorMessage }) => ({
    attempt,
    outcome,
    runDir,
    errorMessage,
  }));
  return { attempts, completed, passed, failed, ungraded, infraErrors, pending, passRate, items };
}
