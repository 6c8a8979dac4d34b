// What is stored of attempts and suites. Readers tolerate fields that they do not know.
import type { ExitReason, Usage } from "./events.js";

/** `infra-error` is not the agent's doing, and is left out of every rate. */
export type Outcome = "passed" | "failed" | "ungraded" | "infra-error";

export interface Artifact {
  /** With `/`, from the workspace, or from the run's folder if `root` says so. */
  path: string;
  root?: "artifacts" | "cwd";
  size: number;
  sha256?: string;
  /** Against the fixtures. Left out for a file that is as it was. */
  change?: "added" | "changed";
  contentType?: string;
  meta?: unknown;
}

/** `artifacts.json`. The fixtures' version of each changed or deleted file is under `before/` in the run's folder. */
export interface ArtifactIndex {
  schemaVersion: 1;
  files: Artifact[];
  deleted: string[];
}

export interface AssertionResult {
  passed: boolean;
  /** From 0 to 1. */
  score: number;
  comment?: string;
  detail?: unknown;
  /** It could not judge. */
  errorMessage?: string;
  /** It passed only because there was nothing to measure. */
  isNotMeasured?: boolean;
  usage?: Usage;
  /** Of the model calls that judging took. */
  costUsd?: number;
  modelCalls?: number;
}

export interface GradedAssertion extends AssertionResult {
  id: string;
  type: string;
  name?: string;
  weight: number;
  threshold?: number;
  durationMs: number;
}

/** `grading.json`. For a run that ended `done`, both verdicts are null with no assertions, or if one could not judge. */
export interface Grading {
  schemaVersion: 1;
  casePassed: boolean | null;
  caseScore: number | null;
  incomplete?: { exitReason: ExitReason; phase: string };
  assertions: GradedAssertion[];
}

/** `gradings/<id>.json`. */
export interface Regrading {
  schemaVersion: 1;
  gradingId: string;
  gradedAt: string;
  caseHash: string;
  assertionsHash: string;
  graderConfigHash: string;
  evidenceHash: string;
  pluginVersions: Record<string, string | number>;
  report: Grading;
}

export interface Provenance {
  runtime: { platform: string; arch: string; node: string };
  git?: { commit: string; dirtyHash: string | null };
  caseHash: string;
  assertionsHash: string;
  fixturesHash: string | null;
  subjectHash: string | null;
  driverConfigHash: string;
  answererConfigHash: string;
  graderConfigHash: string;
  lifecycleHash: string;
  evaluatorConfigHash: string;
  profileId?: string;
  experimentId?: string;
  candidateId?: string;
}

export interface ToolOutcomes {
  reportedCalls: number;
  total: number;
  succeeded: number;
  failed: number;
  unresolved: number;
  unmatchedResults: number;
  malformedEvents: number;
}

/** `run.json`. A figure that nobody reported is absent, never zero. Times are ISO 8601. */
export interface RunRecord {
  schemaVersion: 1;
  toolVersion: string;
  suiteId: string;
  caseId: string;
  startedAt: string;
  agentEndedAt: string;
  endedAt: string;
  exitReason: ExitReason;
  /** Why, for any exit reason but `done`. */
  problem?: string;
  /** Absent while it is being graded. */
  outcome?: Outcome;
  driver: { name: string; config?: unknown; agentId?: string; agentVersion?: string; model?: string };
  answerer: { name: string };
  usage: { agent?: Usage; answerer?: Usage; grading?: Usage };
  /** The agent's alone. */
  cost?: { usd: number; isEstimate?: boolean };
  /** `reportedCostUsd` is of the agent, the answerer and the judge together. */
  modelAccounting: { agentCalls: number; answererCalls: number; reportedCostUsd: number; unpricedModelCalls: number };
  interruptCounts: { ask: number; approve: number; custom: number };
  toolOutcomes: ToolOutcomes;
  /** For a governed agent. */
  governance?: { denials: number; stopBlocks: number; stopPasses: number; stopsLetGo: number };
  artifacts: { count: number; bytes: number };
  /** Lines of the agent's output that were no event. They are in `agent.log`. */
  ignoredLines: number;
  phaseDurationMs: { agent?: number; collect?: number; grading?: number };
  provenance: Provenance;
  /** Covers the case, the events and the files' index, so that a regrade can refuse altered evidence. */
  evidenceHash?: string;
  /** Secrets were taken out of it after grading, so a regrade sees `***` where the first grading saw them. */
  isEvidenceMasked?: true;
  operationalFailure?: { phase: string; reason: string };
}

/** What must match for attempts to be compared. `subject` need match only for pooling, and `profile` is a label. */
export type Identity = Record<
  | "case"
  | "assertions"
  | "fixtures"
  | "driver"
  | "driverConfig"
  | "model"
  | "agentVersion"
  | "answerer"
  | "harness"
  | "lifecycle"
  | "evaluator"
  | "subject"
  | "profile",
  string | null
>;

/** One attempt of a suite. */
export interface SuiteItem {
  /** Its own id: the case's, with `#<n>` when the suite repeats cases. */
  caseId: string;
  canonicalCaseId: string;
  /** From 1. */
  attempt: number;
  cluster?: string;
  status: "pending" | "completed";
  /** Relative to the suite's folder. */
  runDir?: string;
  /** The earlier tries, each of which met an infrastructure error. */
  retriedRunDirs?: string[];
  exitReason?: ExitReason;
  outcome?: Outcome;
  casePassed?: boolean | null;
  errorMessage?: string;
  /** What all its tries cost: the agent, the answerer and the judge. */
  spentUsd?: number;
}

/** What a suite must reach. */
export interface Thresholds {
  /** With either of these two, not every attempt need pass. */
  minPassRate?: number;
  minCasePassRate?: number;
  /** The share of attempts that infrastructure errors may take. The default is 0.1. */
  maxInfraRate?: number;
}

/** `suite.json`. */
export interface SuiteRecord {
  schemaVersion: 1;
  suiteId: string;
  startedAt: string;
  endedAt?: string;
  status: "running" | "passed" | "failed" | "aborted";
  concurrency: number;
  profileId?: string;
  /** `planHash` is the same for all shards of one run. */
  shard?: { index: number; count: number; planHash: string };
  /** What `--resume` needs to run the rest in the same way. Paths are relative to the config's folder. */
  settings: {
    casePaths: string[];
    answerer?: string;
    subjectRoot?: string;
    thresholds?: Thresholds;
    /** Its latest launch sent the attempts to other machines. */
    isRemote?: true;
  };
  items: SuiteItem[];
}

export interface Distribution {
  n: number;
  min: number;
  max: number;
  mean: number;
  median: number;
  p90: number;
}

/** A rate over `n` units, which are cases or clusters, with a 95% Wilson interval. */
export interface Rate {
  value: number;
  n: number;
  /** Null for one unit. */
  standardError: number | null;
  interval: [low: number, high: number];
}

export interface Tally {
  attempts: number;
  completed: number;
  passed: number;
  failed: number;
  ungraded: number;
  infraErrors: number;
  pending: number;
  /** Passed, of those that passed, failed or were ungraded. Null if there are none. */
  passRate: number | null;
}

export interface Sample extends SuiteItem {
  identityHash?: string;
  metrics: Record<string, number>;
}

export interface CaseSummary extends Tally {
  canonicalCaseId: string;
  cluster?: string;
  /** It both passed and failed. */
  isFlaky: boolean;
  /** pass@k and pass^k, for k from 1. */
  passAt: number[];
  passAll: number[];
  metrics: Record<string, Distribution>;
  samples: Sample[];
}

/** `suite-summary.json`. */
export interface SuiteSummary {
  schemaVersion: 1;
  suiteId: string;
  totals: Tally;
  rate: Rate | null;
  /** Averaged over the cases, for each k that all of them reach. */
  passAt: number[];
  passAll: number[];
  metrics: Record<string, Distribution>;
  /** Assertions that passed because there was nothing to measure. */
  notMeasured: number;
  spentUsd: number;
  cases: CaseSummary[];
  /** By `identityHash`. */
  identities: Record<string, Identity>;
}

export interface StoredRun {
  kind: "run";
  dir: string;
  record: RunRecord;
  /** Undefined if it was never graded. */
  grading: Grading | undefined;
}

export interface StoredSuite {
  kind: "suite";
  dir: string;
  record: SuiteRecord;
  summary: SuiteSummary;
}
