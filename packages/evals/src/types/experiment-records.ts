// What is stored of an eval campaign.
import type { Campaign } from "../experiments/schema.js";
import type { Difference } from "../stats/difference.js";
import type { Budget, Split } from "./experiment.js";
import type { Outcome, Rate } from "./records.js";

/** `candidates/<id>.json`. It is written once. */
export interface Candidate {
  schemaVersion: 1;
  id: string;
  name?: string;
  parentIds: string[];
  /** `baseline`, `author`, or the optimizer's name. */
  proposer: string;
  rationale?: string;
  /** Whole contents by path: for the baseline every mutable file, and otherwise those that take their place. */
  components: Record<string, string>;
  /** Of all its mutable files. */
  candidateHash: string;
  baseSourceHash: string;
  sourceBytes: number;
}

/** A case, or an annotation. */
export interface SplitItem {
  id: string;
  /** Items of one unit count as one sample. */
  unit: string;
  /** The same for a copy under another name. */
  contentHash: string;
}

export type Phase = "search" | "promotion" | "test";

/** How one candidate did on one split, under one profile. */
export interface Evaluation {
  phase: Phase;
  split: Split;
  candidateId: string;
  profileId: string;
  rate: Rate | null;
  metrics: Record<string, number>;
  /** `runDir` is from the experiment's folder. */
  items: { id: string; attempts: { attempt: number; outcome: Outcome; runDir?: string; errorMessage?: string }[] }[];
}

export interface GateResult {
  metric: string;
  split: Split;
  profileId: string;
  min?: number;
  max?: number;
  /** Null without data. */
  value: number | null;
  samples: number;
  interval?: [low: number, high: number];
  passed: boolean;
  /** How far it is from its bound, over the bound's size if that is above 1. Null where that cannot be known. */
  violation: number | null;
  /** Why it could not be judged. */
  problem?: string;
}

export interface Standing {
  candidateId: string;
  /** Those on the test split only for the leader and the baseline. */
  gates: GateResult[];
  /** On validation, in the worst profile. */
  passRate: number;
  /** The value of each `minimize` objective. */
  minimized: (number | null)[];
  sourceBytes: number;
}

/** The leader against the baseline, under one profile. */
export interface PromotionTest {
  profileId: string;
  split: Split;
  difference: Difference;
  /** One-sided. On validation it has Holm's correction over the variants. */
  p: number;
}

export interface ExperimentSelection {
  /** The leader first. It goes by train and validation alone. */
  ranking: Standing[];
  /** None if the baseline leads. */
  tests: PromotionTest[];
  /** The leader is better than the baseline in every profile, at the campaign's `alpha`. */
  isImprovementShown: boolean;
  /** What was proven and what was not, in sentences. */
  verdict: string;
  /** Why the search stopped. */
  searchEnding?: string;
}

export interface Spend {
  metricCalls: number;
  judgeCalls: number;
  proposalCalls: number;
  tokens: number;
  costUsd: number;
  unpricedModelCalls: number;
}

export interface BudgetUsage extends Spend {
  /** Calls that a kill cut off. Each is also one of `unpricedModelCalls`. */
  cutOffCalls: number;
  wallTimeMs: number;
}

/** What is fixed when a campaign starts. */
export interface ExperimentDesign {
  mode: "experiment" | "optimize";
  /** With its defaults filled in, and the budget that it began with. */
  campaign: Campaign;
  /** Both are from the config's folder. */
  campaignPath: string;
  subjectPath: string;
  /** With their secrets masked. */
  profiles: Record<string, unknown>;
  splits: Partial<Record<Split, SplitItem[]>>;
  /** A hash for each thing that results depend on, by its name. */
  hashes: Record<string, string>;
  /** The globs of what is no part of the subject, and a hash for each file that is. */
  subject: { exclude: string[]; files: Record<string, string> };
  baselineHash: string;
  maxInfraRate: number;
}

/** `experiment.json`. */
export interface ExperimentRecord extends ExperimentDesign {
  schemaVersion: 1;
  experimentId: string;
  startedAt: string;
  endedAt?: string;
  /** `passed` has a champion, and `failed` none. The others can be resumed. */
  status: "running" | "passed" | "failed" | "aborted";
  outcome: "promote" | "retain" | "reject" | "error" | "incomplete";
  /** `problem` says why one is invalid, or was dropped after its minibatch. */
  candidates: { id: string; candidateHash: string; status: "evaluated" | "invalid" | "dropped"; problem?: string }[];
  evaluations: Evaluation[];
  /** In force now. */
  budget: Budget;
  budgetChanges: { at: string; field: string; from: number; to: number }[];
  budgetUsage: BudgetUsage;
  selection?: ExperimentSelection;
  championCandidateId: string | null;
  errorMessage?: string;
}

/** One that has been verified. */
export interface StoredExperiment {
  kind: "experiment";
  dir: string;
  record: ExperimentRecord;
  candidates: Candidate[];
  /** From the baseline to the champion, or else to the leader, in unified form. */
  diff: string;
  /** Earlier campaigns in this runs folder that were decided on some of the same cases. */
  earlierUses: number;
}
