// An eval campaign, as its author writes it.
import type { Harness } from "./definitions.js";
import type { Usage } from "./events.js";

export type Split = "train" | "validation" | "test";

/** Matched like a run's filters and tags. */
export interface SplitSelector {
  patterns?: readonly string[];
  tags?: readonly string[];
}

export interface Confidence {
  method: "wilson" | "hoeffding" | "percentile-bootstrap";
  level?: number;
  resamples?: number;
  seed?: number;
  minSamples?: number;
}

export interface Objective {
  metric: string;
  /** The default is each of the campaign's. */
  profile?: string;
  /** The default is `validation`. */
  split?: Split;
}

export interface Constraint extends Objective {
  min?: number;
  max?: number;
  /** The whole interval must then keep the bounds. */
  confidence?: Confidence;
}

/** For the agent, the answerer, the judge and the optimizer together, across resumes. */
export interface Budget {
  /** The baseline is one. */
  maxCandidates: number;
  /** The rounds without progress after which a search ends. */
  patience: number;
  /** Attempts. */
  maxMetricCalls: number;
  maxJudgeCalls: number;
  maxProposalCalls: number;
  maxTokens: number;
  maxCostUsd: number;
  maxUnpricedModelCalls: number;
  maxWallTimeMs: number;
}

/** All that an optimizer may know. Nothing in it comes from the validation or the test split. */
export interface OptimizerInput {
  /** `grader` when the files are rubrics, and the aim is that the judge agrees with labels. */
  kind: "agent" | "grader";
  /** The candidate to improve on, with each mutable file. */
  parent: { id: string; files: Readonly<Record<string, string>> };
  /** Others that do well on some train cases, with the files in which they differ from the parent. */
  alternatives: { id: string; files: Readonly<Record<string, string>> }[];
  objectives: { constraints: readonly Constraint[]; minimize: readonly Objective[] };
  /** The parent's, on the train split, the worst first. */
  results: { id: string; profileId: string; passRate: number; feedback: string[] }[];
  /** Earlier proposals that came to nothing. */
  rejected: { rationale: string; reason: string }[];
  /** By rubric, the ids of assertions that may be added. */
  allowedAssertionAdditions?: Readonly<Record<string, readonly string[]>>;
  /** The most proposals that are wanted. */
  count: number;
}

export interface Proposal {
  rationale?: string;
  /** Whole new contents, by path. */
  updates: Record<string, string>;
}

export interface OptimizerReply {
  proposals: Proposal[];
  /** Why some or all of the reply was of no use. */
  problem?: string;
  /** Of the model's call, if there was one. */
  usage?: Usage;
  costUsd?: number;
}

/** Whatever it throws is an infrastructure error. */
export interface Optimizer {
  name: string;
  propose(input: OptimizerInput, context: { abortSignal: AbortSignal }): OptimizerReply | Promise<OptimizerReply>;
}

/** The default export of a `*.experiment.ts` or a `*.optimize.ts`. */
export interface Experiment {
  id: string;
  profiles: readonly string[];
  subject: {
    /** From the campaign's file. */
    root: string;
    mutable: readonly string[];
    /** In place of the default list. */
    exclude?: readonly string[];
    validate?: readonly { command: string; args?: readonly string[]; timeoutMs?: number; unsafeHostExecution: true }[];
  };
  evaluation?:
    | { kind: "agent" }
    | {
        kind: "grader";
        annotations: string;
        allowedAssertionAdditions?: Record<string, readonly string[]>;
        scoreTolerance?: number;
      };
  splits: { train?: SplitSelector; validation: SplitSelector; test?: SplitSelector };
  repetitions?: { search?: number; promotion?: number };
  variants?: readonly {
    id: string;
    name?: string;
    parentIds?: readonly string[];
    components: Record<string, string>;
  }[];
  objectives?: { constraints?: readonly Constraint[]; minimize?: readonly Objective[] };
  promotion?: { rule?: "superior" | "non-inferior" | "gates"; alpha?: number; margin?: number };
  optimizer?: {
    algorithm: "reflective" | Optimizer;
    config?: Partial<Harness> & {
      timeoutMs?: number;
      maxComponentChars?: number;
      maxAlternativeChars?: number;
      maxFeedbackChars?: number;
      maxPromptChars?: number;
      proposalsPerIteration?: number;
    };
    candidateSelection?: "pareto" | "current-best";
    mergeFrontier?: boolean;
    promotionTopK?: number;
    /** A proposal must do as well as its parent on this many train cases to earn a full evaluation. */
    minibatch?: number;
  };
  budget?: Partial<Budget>;
  meta?: Record<string, unknown>;
}
