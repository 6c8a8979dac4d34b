import type { Check, Config, Environment, Inspector, ProjectContext, Records } from "@checkrein/contracts";
import type { Snapshots } from "@checkrein/workspace";
import type { PassBook } from "./passes.js";
import type { CheckResult, Progress } from "./verdict.js";
import type { Waiver } from "./waivers/file.js";

/** A tree to judge, and all that judging it takes. */
export interface Trial {
  snapshots: Snapshots;
  /** The working tree, as just taken. */
  tree: string;
  /** What the work is compared with. There is no commit before the first one. */
  baseline: { tree: string; commit?: string };
  config: Config;
  env: Environment;
  inspectors: () => Promise<readonly GateInspector[]>;
  /** The default is `changes`. */
  scope?: ProjectContext["scope"];
  /** Also run the checks that are left to CI. */
  includesCi: boolean;
  /** Without one, every check runs and no pass is recorded. */
  passBook?: PassBook;
  projectRecords?: Records;
  cacheFolder?: string;
  deadline?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** What the gate gives an inspector that needs more than the change. */
export interface GateContext extends ProjectContext {
  snapshots: Snapshots;
  /** How each check has just ended. */
  checkResults: readonly CheckResult[];
  /** The checks that have just passed. Empty once anything is red, so that slow work can be left out. */
  greenChecks: readonly Check[];
  waivers: readonly Waiver[];
  /** A folder outside the project that lasts between stops, if there is one. */
  cacheFolder?: string;
}

export type GateInspector = Inspector<GateContext>;
