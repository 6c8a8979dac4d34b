// Comparing two attempts of one case.
import { listSome } from "@checkrein/contracts";
import { identityOf, readArtifactIndex } from "../records/index.js";
import { metricsOf } from "../records/metrics.js";
import type { Artifact, GradedAssertion, StoredRun } from "../types/records.js";
import { checkIdentities } from "./identity.js";
import { compareMetrics } from "./metrics.js";
import type { AssertionComparison, ComparedRun, CompareOptions, RunComparison } from "./types.js";

export function compareRuns(a: StoredRun, b: StoredRun, { vary = [] }: CompareOptions): RunComparison {
  const { caseId } = a.record;
  const varied = checkIdentities([{ caseId, a: identityOf(a.record), b: identityOf(b.record) }], vary);
  const assertions = compareAssertions(a.grading?.assertions ?? [], b.grading?.assertions ?? []);
  const gaps = [...gapIn("A", a), ...gapIn("B", b)];
  const regressions = gaps.length > 0 ? [] : regressionsOf(a, b, assertions);
  return {
    kind: "run-comparison",
    verdict: gaps.length > 0 ? "too-little-evidence" : regressions.length > 0 ? "regression" : "ok",
    reasons: [...gaps, ...regressions],
    notes: [
      gaps.length === 0 && assertions.length === 0
        ? "Neither run has assertions, so nothing was judged."
        : "One attempt on each side cannot tell a change from chance. For that, compare suites run with --loop.",
    ],
    caseId,
    a: sideOf(a),
    b: sideOf(b),
    varied,
    assertions,
    artifacts: compareArtifacts(filesOf(a), filesOf(b)),
    metrics: compareMetrics(metricsOf(a), metricsOf(b)),
  };
}

function gapIn(label: string, { record }: StoredRun): string[] {
  if (record.outcome === undefined) return [`${label} has not finished.`];
  if (record.outcome !== "infra-error") return [];
  const why = record.operationalFailure?.reason;
  return [`${label} was lost to infrastructure${why ? `: ${why}` : "."}`];
}

function regressionsOf(a: StoredRun, b: StoredRun, assertions: readonly AssertionComparison[]): string[] {
  const reasons: string[] = [];
  if (a.grading?.casePassed === true && b.grading?.casePassed !== true) {
    reasons.push("The case passed in A, and does not in B.");
  }
  for (const wanted of ["regressed", "removed"]) {
    const ids = assertions.filter(({ status, isFailure }) => isFailure && status === wanted).map(({ id }) => id);
    if (ids.length > 0) reasons.push(`Assertions ${wanted}: ${listSome(ids)}.`);
  }
  return reasons;
}

function compareAssertions(inA: readonly GradedAssertion[], inB: readonly GradedAssertion[]): AssertionComparison[] {
  const types = new Map([...inA, ...inB].map(({ id, type }) => [id, type]));
  return [...types].map(([id, type]) => {
    const [a, b] = [inA.find((one) => one.id === id), inB.find((one) => one.id === id)];
    const status = statusOf(a, b);
    // A judge's score wavers from call to call.
    const isWavering = type === "rubric" && b?.passed === true;
    return {
      id,
      type,
      status,
      isFailure: status === "removed" || (status === "regressed" && !isWavering),
      a: a ? { passed: a.passed, score: a.score } : null,
      b: b ? { passed: b.passed, score: b.score } : null,
      comment: b?.errorMessage ?? b?.comment,
    };
  });
}

function statusOf(a: GradedAssertion | undefined, b: GradedAssertion | undefined): AssertionComparison["status"] {
  if (!a) return "added";
  if (!b) return "removed";
  const change = Number(b.passed) - Number(a.passed) || b.score - a.score;
  return change > 0 ? "improved" : change < 0 ? "regressed" : "unchanged";
}

function filesOf({ dir, record }: StoredRun): Map<string, Artifact> {
  // A run whose set-up failed has no index.
  const files = record.artifacts.count > 0 ? readArtifactIndex(dir).files : [];
  return new Map(files.map((file) => [file.root === "cwd" ? `../${file.path}` : file.path, file]));
}

function compareArtifacts(a: Map<string, Artifact>, b: Map<string, Artifact>): RunComparison["artifacts"] {
  const hasChanged = ([path, { sha256, size }]: [string, Artifact]): boolean => {
    const after = b.get(path);
    return after !== undefined && (after.sha256 !== sha256 || after.size !== size);
  };
  return {
    added: [...b.keys()].filter((path) => !a.has(path)),
    removed: [...a.keys()].filter((path) => !b.has(path)),
    changed: [...a].filter(hasChanged).map(([path]) => path),
  };
}

function sideOf({ dir, record }: StoredRun): ComparedRun {
  return { dir, exitReason: record.exitReason, outcome: record.outcome ?? null };
}
