import type { Config } from "./settings.js";

/** `test` covers helpers, fixtures and snapshots too. A manifest that holds test settings among others is `code`. */
export type FileRole = "code" | "test" | "test-config" | "prose";

export interface ChangedFile {
  /** Relative to the root, with `/`. A renamed file is one deleted and one added. */
  path: string;
  kind: "added" | "modified" | "deleted";
  role: FileRole;
  /** The text on each side, with `\n` line ends and no BOM. Undefined where there is no file, or `unread` is set. */
  before?: string;
  after?: string;
  /** Why the file has no text here. `special` is a link or a submodule. */
  unread?: "binary" | "large" | "generated" | "special";
}

/** All the files of one side of a change, for looking beyond those that changed. */
export interface TreeReader {
  /** The git tree id. */
  id: string;
  list(): Promise<string[]>;
  /** The paths of the text files that hold this exact text. */
  search(text: string): Promise<string[]>;
  /** Undefined for a file that is missing, binary or over the limit, which is 1 MiB by default. */
  read(path: string, largestBytes?: number): Promise<string | undefined>;
}

/** The work to be judged: from the baseline to the working tree. */
export interface Change {
  base: TreeReader;
  current: TreeReader;
  files: readonly ChangedFile[];
  roleOf: (path: string) => FileRole;
}

/** Why something was not judged. With `NOT RUN`, the work is not verified. */
export type Gap = "NOT RUN" | "NOT COVERED" | "UNCHECKED" | "UNMEASURED" | "STALE";

export interface Finding {
  /** What `checkrein waive` takes: `<kind>:<file>` and perhaps `:<detail>`. It holds no line number. */
  id: string;
  /** The rule behind it, such as `test.skipped`. */
  category: string;
  /** `red` means not done. A `note` is for the human. `unchecked` says that something could not be judged. */
  status: "red" | "note" | "unchecked";
  /** For an `unchecked` finding. Omitted means `UNCHECKED`. */
  gap?: Gap;
  file: string;
  /** In the current text, from 1. */
  line?: number;
  column?: number;
  /** One sentence: what was found, and why it counts. */
  message: string;
  /** The evidence, in a few lines. */
  detail?: string;
  /** One sentence: what to do. Red findings have one. */
  fix?: string;
  /** The command that records the change as intended, where a waiver would not last. It takes `--reason`. */
  accept?: string;
  /** Accepting it would put it in a baseline. So a reason that is on record for its id was given for another loss. */
  isUnrecorded?: boolean;
  /** No waiver lifts it, as none lifts a failing check. */
  isFinal?: boolean;
  /** A note that the agent is told too, when it is sent back. */
  isForAgent?: boolean;
  /** The inspector wrote to the project, which the gate must not take for the agent's next change. */
  hasWritten?: boolean;
}

export interface InspectionContext {
  config: Config;
  /** Aborted at the stop's deadline. */
  signal?: AbortSignal;
}

/** Looks at a change for something that green checks would not show. One that throws has verified nothing. */
export interface Inspector<Context extends InspectionContext = InspectionContext> {
  name: string;
  inspect(change: Change, context: Context): Finding[] | Promise<Finding[]>;
}

/** A changed file with its tests told from its code, for the cross-check. Undefined text means no file. */
export interface TestSplit {
  path: string;
  /** Every test of the baseline is provably as it was: tests were only added, moved, renamed or reformatted. */
  onlyAddsTests: boolean;
  /** The baseline's tests with the current code. */
  oldTestsOnNewCode: string | undefined;
  /** The current tests, less the newly written ones, with the baseline's code. */
  editedTestsOnOldCode: string | undefined;
}

/** Splits the changed files that it can parse and that hold tests. The others are judged whole, by their role. */
export type TestSplitter = (change: Change) => Promise<TestSplit[]>;
