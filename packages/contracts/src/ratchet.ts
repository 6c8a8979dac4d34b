import type { Environment } from "./feature.js";
import type { Change, Finding, InspectionContext } from "./inspector.js";

/** What a gate knows besides the change. */
export interface ProjectContext extends InspectionContext {
  root: string;
  env: Environment;
  /** The commit that the change starts from. There is none before the first. */
  baseCommit?: string;
  /** A stop answers for its own `changes`, and reads as little else as it can. `checkrein done` judges the `project`. */
  scope: "changes" | "project";
  /** Whether a waiver in force covers a finding's id. */
  isWaived?: (id: string) => boolean;
  /** Says what is taking time. */
  onProgress?: (step: string) => void;
}

export interface RatchetContext extends ProjectContext {
  change: Change;
  /** The tracked files and those that git does not ignore, less `node_modules` and the config's `ratchets.exclude`. */
  list: () => Promise<string[]>;
  /** A file on disk, with `\n` line ends and no BOM. Undefined for one that is missing, binary or a link. */
  read: (path: string) => string | undefined;
  /** Both sides of each changed file that `list` would name and `isWanted` picks, large and generated ones too. */
  changed(isWanted: (path: string) => boolean): Promise<{ path: string; before?: string; after?: string }[]>;
}

/** What a ratchet makes of the project. */
export interface Assessment {
  /** `dormant`: nothing here applies. `not-armed`: something does, and there is no record to hold it to. */
  standing: "armed" | "not-armed" | "dormant";
  findings: Finding[];
  /** Figures and gains, a line each, for a terminal. The gate leaves them out. */
  remarks?: string[];
  /** How to arm it, as a sentence, if that is not `checkrein ratchet baseline <name>`. */
  howToArm?: string;
}

/** One thing that `scan` found. */
export interface Sighting {
  category: string;
  file: string;
  line?: number;
  column?: number;
  /** What is there, on one line. */
  text: string;
  /** The id that a finding about it would have. */
  id?: string;
}

export interface Survey {
  found: Sighting[];
  /** By category, zeros included. The default is a count of `found`. */
  counts?: Record<string, number>;
  /** What could not be looked at. */
  findings?: Finding[];
  remarks?: string[];
}

export interface RecordRequest {
  /** `tighten` only locks gains in: it arms no category, and is not asked of a ratchet without a baseline. */
  mode: "baseline" | "tighten";
  /** The user asked for this ratchet by name. */
  isNamed: boolean;
  /** Why a weaker record is right. */
  reason?: string;
  /** The theorems whose axioms to record. */
  headlines?: readonly string[];
}

export interface Recording {
  /** The new text of each file, by its path from the root. */
  files: Record<string, string>;
  /** What recording would give up that `loosenings` cannot see in those files. */
  weakenings?: Finding[];
  remarks?: string[];
}

/** Records how strong something is today, and turns red when it gets weaker. Bad input throws a `CheckreinError`. */
export interface Ratchet {
  name: string;
  /** What it watches, in a few words. */
  summary: string;
  /** Its committed files, the baseline first. Deleting one is red. */
  files: readonly string[];
  /** The gate asks it even where none of `files` exists, so it must be quick to say `dormant`. */
  needsNoFile?: boolean;
  scan(context: RatchetContext): Promise<Survey>;
  /** Writes no committed file. */
  check(context: RatchetContext): Promise<Assessment>;
  /** Writes nothing. Undefined if there is nothing to record. */
  record?(context: RatchetContext, request: RecordRequest): Promise<Recording | undefined>;
  /** How the second text of one of `files` asks for less than the first: a red finding each, with a steady id. */
  loosenings?(file: string, before: string, after: string): Finding[];
}
