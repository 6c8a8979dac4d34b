// What an action would do. Every rule reads this and nothing else. Strings may hold the marks of `marks.ts`.
import type { Places } from "../paths/places.js";

export interface Effect {
  /** The part of the action that causes it, as it was written. */
  text: string;
  /** The script file or package script in which that text stands. */
  script?: string;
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
  stdin: string;
  /** What it starts is among the runs too. */
  isFollowed?: boolean;
  inlineCode?: InlineCode;
}

/** What the code that is given to an interpreter on the command line does. */
export interface InlineCode {
  readonly changesFiles: boolean;
  readonly startsProcess: boolean;
}

/** `output` is a redirect, `tee` or `dd`, and `in-place` an editor such as `sed -i`. */
export type WayOfWriting = "output" | "in-place" | "inline-code";

export interface FileEffect extends Effect {
  /** Absolute and with links resolved, unless its start is unknown. */
  path: string;
  /** It also applies to everything below the path. */
  isRecursive: boolean;
  /** How many runs had started by then. */
  step: number;
}

interface Delete extends FileEffect {
  /** The content lives on under another name. */
  isMove: boolean;
}

export interface Write extends FileEffect {
  way?: WayOfWriting;
  /** What is copied or moved to the path. */
  source?: string;
  /** It only throws away what the file held. */
  isErasure?: boolean;
}

/** A file is handed to a program that gives out its content, wherever that then goes. */
export interface Exposure extends FileEffect {
  /** `opaque` means that the program cannot be named. */
  how: "prints" | "copies" | "opaque";
  /** Where a copy goes, if that is on this machine. */
  destination?: string;
  /** The host's own search tool does it, not a shell command. */
  isSearchTool?: boolean;
}

/** A command line that runs somewhere else. Its paths say nothing about the files here. */
export interface Remote {
  /** An `image` is a container that the command itself makes, so that its files are nobody's work. */
  kind: "host" | "container" | "image";
  host: string;
  effects: Effects;
  places: Places;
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
  exposures: Exposure[];
  /** Files whose content reaches the action's output. */
  prints: FileEffect[];
  /** Files whose content goes to another machine. */
  sends: FileEffect[];
  /** Commands that are known to print a credential, and whose output reaches the action's. */
  emits: Run[];
  /** SQL that inline code gives to a database. */
  queries: (Effect & { sql: string })[];
  /** However they nest, all are listed in this machine's effects. */
  remotes: Remote[];
  /** Code that is run straight from the network. */
  downloadRuns: Effect[];
  /** Code that starts copies of itself without end. */
  forkBombs: Effect[];
  gaps: Gap[];
  /** There is enough here that reading it must be done under a timer. */
  isLarge?: boolean;
}

/** The files that lose what they hold, by being deleted, moved away or emptied. */
export function removalsIn({ deletes, writes }: Effects): FileEffect[] {
  return [...deletes, ...writes.filter(({ isErasure }) => isErasure)];
}

export function noEffects(): Effects {
  return {
    runs: [],
    deletes: [],
    writes: [],
    accessChanges: [],
    inputs: [],
    exposures: [],
    prints: [],
    sends: [],
    emits: [],
    queries: [],
    remotes: [],
    downloadRuns: [],
    forkBombs: [],
    gaps: [],
  };
}
