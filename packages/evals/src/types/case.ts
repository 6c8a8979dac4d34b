// A case, and a run of it as its assertions see it.
import type { FixturesRef, Limits, Ref } from "./definitions.js";
import type { RunEvent } from "./events.js";
import type { Artifact, AssertionResult, RunRecord } from "./records.js";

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

/** What predicates and assertions judge. */
export interface Run {
  case: EvalCase;
  metadata: RunRecord;
  events: readonly RunEvent[];
  artifacts: readonly Artifact[];
  /** Its `artifacts/` is the workspace. During grading it is a scratch copy, which one grading's assertions share. */
  runDir: string;
}
