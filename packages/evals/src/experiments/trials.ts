// What a candidate is tried on: agents on cases, or a judge on labelled runs.
import type { Project } from "../project/config.js";
import type { ExperimentDesign, Spend } from "../types/experiment-records.js";
import type { CaseContext } from "../types/plugins.js";
import type { Files } from "./candidates.js";
import type { Task } from "./deciding/lab.js";
import type { Observation } from "./deciding/metrics.js";
import type { Pins } from "./pins.js";
import type { Campaign } from "./schema.js";
import type { Hashes } from "./subject.js";

/** What trials are set up from. */
export interface Ground {
  /** With the campaign's subject as its own. */
  project: Project;
  campaign: Campaign;
  /** The campaign's file, as messages should have it, and its folder. */
  file: string;
  folder: string;
  subject: { root: string; exclude: readonly string[]; tree: Hashes; mutable: Files };
  /** Gets all that the trials depend on. */
  pins: Pins;
  pinModule: (file: string, options?: { mayCompute: boolean }) => void;
  onWarning: (warning: string) => void;
}

interface TrialContext {
  /** The candidate's mutable files. */
  files: Files;
  /** A folder for copies of the subject. */
  scratch: string;
  context: CaseContext;
  /** Waits before another try, and says whether there may be one. */
  mayRetry: (tries: number) => Promise<boolean>;
}

export interface Trials {
  splits: ExperimentDesign["splits"];
  /** The files and folders that a worker needs whole. */
  cargo: string[];
  /** The file that defines an item. */
  pathOf(itemId: string): string;
  /** At most, but for a reply that is asked for again. */
  judgeCallsOf(itemId: string): number;
  /** Why these files cannot be tried, if they cannot. */
  faultIn(files: Files): string | undefined;
  /** `isFinal` is false if trying again could mend it. */
  run(
    task: Task,
    context: TrialContext,
  ): Promise<{ observation: Observation; spend: Partial<Spend>; isFinal: boolean }>;
}
