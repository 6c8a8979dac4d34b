// What an action would do. Every rule reads this and nothing else. Strings may hold the marks of `marks.ts`.

export interface Effect {
  /** The part of the action that causes it, as it was written. */
  text: string;
}

/** A program or builtin that is started. A wrapper and what it wraps are one run each. */
export interface Run extends Effect {
  /** Lower case, without its folder. */
  program: string;
  /** The program as it was named. */
  invokedAs: string;
  args: readonly string[];
  cwd: string;
  /** The variables that the command line itself has set. */
  variables: ReadonlyMap<string, readonly string[]>;
}

export interface FileEffect extends Effect {
  /** Absolute and with links resolved, unless its start is unknown. */
  path: string;
  /** It also applies to everything below the path. */
  isRecursive: boolean;
}

interface Delete extends FileEffect {
  /** The content lives on under another name. */
  isMove: boolean;
}

export interface Write extends FileEffect {
  /** What is copied or moved to the path. */
  source?: string;
}

/** A part of the action that the analysis could not follow. */
interface Gap extends Effect {
  /** Completes "it …", as in "is not valid shell". */
  problem: string;
}

export interface Effects {
  runs: Run[];
  deletes: Delete[];
  writes: Write[];
  /** Changes of mode or owner. */
  accessChanges: FileEffect[];
  /** Files that are redirected into a command. */
  inputs: FileEffect[];
  /** Code that is run straight from the network. */
  downloadRuns: Effect[];
  /** Code that starts copies of itself without end. */
  forkBombs: Effect[];
  gaps: Gap[];
}

export function noEffects(): Effects {
  return {
    runs: [],
    deletes: [],
    writes: [],
    accessChanges: [],
    inputs: [],
    downloadRuns: [],
    forkBombs: [],
    gaps: [],
  };
}
