// Gates, and the order of candidates.
import { intervalOf } from "../../stats/intervals.js";
import type { Candidate, GateResult, Standing } from "../../types/experiment-records.js";
import type { Split } from "../../types/experiment.js";
import { BASELINE, type Campaign, type Gate } from "../schema.js";
import {
  BYTES,
  PASS_RATE,
  REGRESSIONS,
  isShare,
  itemValue,
  regressionsOf,
  samplesOf,
  valueOf,
  type Scores,
} from "./metrics.js";

/** The newest evaluation of each candidate. */
export interface Evidence {
  campaign: Campaign;
  scoresOf(candidateId: string, split: Split, profileId: string): Scores | undefined;
}

/** A mean that is at its bound must not miss it by a rounding error. */
const ROUNDING = 1e-9;

/** The leader first. Nothing of the test split counts, or it would no longer be held out. */
export function rank(candidates: readonly Candidate[], evidence: Evidence): Standing[] {
  const keyed = candidates.map((candidate) => {
    const standing = standingOf(candidate, evidence);
    const { gates, minimized, passRate, sourceBytes } = standing;
    const worst = Math.max(0, ...gates.map(({ violation }) => violation ?? Infinity));
    const key = [
      worst,
      ...minimized.map((value) => value ?? Infinity),
      -passRate,
      sourceBytes,
      Number(candidate.id !== BASELINE),
    ];
    return { standing, key };
  });
  keyed.sort((a, b) => {
    const gap = a.key.map((value, index) => value - (b.key[index] ?? NaN)).find((one) => Math.abs(one) > ROUNDING);
    return gap ?? (a.standing.candidateId < b.standing.candidateId ? -1 : 1);
  });
  return keyed.map(({ standing }) => standing);
}

export function meetsGates({ gates }: Standing): boolean {
  return gates.every(({ passed }) => passed);
}

export function gatesOf(candidate: Candidate, evidence: Evidence, isWanted: (split: Split) => boolean): GateResult[] {
  const { objectives, profiles } = evidence.campaign;
  return objectives.constraints
    .filter(({ split }) => isWanted(split))
    .flatMap((gate) => profilesFor(gate, profiles).map((profileId) => judgeGate(gate, profileId, candidate, evidence)));
}

function standingOf(candidate: Candidate, evidence: Evidence): Standing {
  const { objectives, profiles } = evidence.campaign;
  const valuesOf = (objective: Gate): (number | undefined)[] =>
    profilesFor(objective, profiles).map((profileId) => measure(objective, profileId, candidate, evidence));
  return {
    candidateId: candidate.id,
    gates: gatesOf(candidate, evidence, (split) => split !== "test"),
    passRate: Math.min(...valuesOf({ metric: PASS_RATE, split: "validation" }).map((rate) => rate ?? 0)),
    minimized: objectives.minimize.map((objective) => {
      const worst = Math.max(...valuesOf(objective).map((value) => value ?? Infinity));
      return objective.split === "test" || worst === Infinity ? null : worst;
    }),
    sourceBytes: candidate.sourceBytes,
  };
}

function profilesFor({ profile }: Gate, all: string[]): string[] {
  return profile === undefined ? all : [profile];
}

function measure(
  { metric, split }: Gate,
  profileId: string,
  candidate: Candidate,
  evidence: Evidence,
): number | undefined {
  if (metric === BYTES) return candidate.sourceBytes;
  const [scores, baseline] = [candidate.id, BASELINE].map((id) => evidence.scoresOf(id, split, profileId));
  if (!scores || !baseline) return undefined;
  return metric === REGRESSIONS ? regressionsOf(scores, baseline) : valueOf(metric, scores);
}

function judgeGate(gate: Gate, profileId: string, candidate: Candidate, evidence: Evidence): GateResult {
  const { metric, split, min, max, confidence } = gate;
  const value = measure(gate, profileId, candidate, evidence) ?? null;
  const scores = evidence.scoresOf(candidate.id, split, profileId);
  const samples = scores ? [...samplesOf(metric, scores).values()] : [];
  const common = { metric, split, profileId, min, max, value, samples: samples.length };
  const unjudged = (problem: string): GateResult => ({ ...common, passed: false, violation: null, problem });
  if (value === null) return unjudged("Nothing reported it.");
  if (confidence && samples.length < confidence.minSamples)
    return unjudged(`It has ${samples.length} samples, and needs ${confidence.minSamples}.`);
  if (
    confidence?.method === "wilson" &&
    scores?.items.some(({ observations }) => (itemValue(metric, observations) ?? 0) % 1)
  )
    return unjudged("wilson needs samples of 0 or 1.");

  const interval = confidence && intervalOf(samples, confidence, isShare(metric));
  const [low, high] = interval ?? [value, value];
  const excess = (over: number, bound: number): number => over / Math.max(1, Math.abs(bound));
  const violation = Math.max(
    min === undefined ? 0 : excess(min - low, min),
    max === undefined ? 0 : excess(high - max, max),
  );
  const passed = violation <= ROUNDING;
  return { ...common, interval, passed, violation: passed ? 0 : violation };
}
