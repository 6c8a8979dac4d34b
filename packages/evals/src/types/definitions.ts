// What authors write.
import type { AnswererPlugin, AssertionPlugin, DriverPlugin, LifecyclePlugin } from "./plugins.js";
import type { AssertionResult, Run } from "./records.js";

/** A driver or an answerer, by name. */
export type Ref = string | { name: string; config?: Record<string, unknown> };

/** A folder, from `fixturesRoot` or else from the case's file. */
export type FixturesRef = string | { kind: "dir"; path: string };

export interface AssertionSpec {
  type: string;
  /** The default is `<type>:<position from 1>`. */
  id?: string;
  name?: string;
  weight?: number;
  /** A floor on the score, from 0 to 1. */
  threshold?: number;
  /** For the type `predicate`. */
  fn?: (run: Run) => boolean | AssertionResult | Promise<boolean | AssertionResult>;
  [field: string]: unknown;
}

/** Each ends the agent with the exit reason `limit`. */
export interface Limits {
  /** Of the agent's own time. The default is an hour. */
  timeoutMs?: number;
  maxTokens?: number;
  maxCostUsd?: number;
  /** The default is 50,000. */
  maxEvents?: number;
  /** The default is 10 MiB. */
  maxEventBytes?: number;
}

export interface EvalCase {
  /** The default is the file's path under the cases' root, without its extension. */
  id?: string;
  prompt: string;
  /** What the simulated user knows, prefers and would approve. The agent never sees it. */
  persona?: string;
  driver?: Ref;
  answerer?: Ref;
  fixtures?: FixturesRef;
  /** Laid over the workspace only for grading. */
  hiddenFixtures?: FixturesRef;
  /** A known-good overlay, for `verify`. */
  solution?: FixturesRef;
  assertions?: AssertionSpec[];
  limits?: Limits;
  /** Cases of one `cluster` count as one unit in error bars. */
  meta?: { tags?: string[]; cluster?: string; expectNoChange?: boolean; [key: string]: unknown };
}

/** The model behind the persona and the judge. */
export interface Harness {
  provider: "claude-code" | "codex";
  model: string;
  command?: string;
  reasoningEffort?: "none" | "minimal" | "low" | "medium" | "high" | "xhigh";
}

/** US dollars for a million tokens of each kind. */
export interface Price {
  input: number;
  output: number;
  cacheRead?: number;
  cacheCreation?: number;
}

export interface Profile {
  driver?: Ref;
  answerer?: Ref;
  harness?: Harness;
}

/** The default export of `evals.config.ts`. Its paths are relative to itself. */
export interface EvalsConfig {
  casesRoot?: string;
  fixturesRoot?: string;
  runsRoot?: string;
  subjectRoot?: string;
  defaultDriver?: Ref;
  defaultAnswerer?: Ref;
  concurrency?: number;
  harness?: Harness;
  profiles?: Record<string, Profile>;
  limits?: Limits;
  /** By model, for providers that report no cost. */
  prices?: Record<string, Price>;
  drivers?: DriverPlugin[];
  answerers?: AnswererPlugin[];
  assertions?: AssertionPlugin[];
  lifecycleFixtures?: LifecyclePlugin[];
}
