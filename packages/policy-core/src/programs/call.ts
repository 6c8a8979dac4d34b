import type { Effects, Remote, Run } from "../effects/effects.js";
import type { Recorder } from "../effects/recorder.js";
import type { Places } from "../paths/places.js";

/** How a child process differs from its parent. */
export interface Launch {
  cwd?: string;
  stdin?: string;
  parameters?: readonly string[];
  variables?: readonly (readonly [name: string, value: string])[];
  /** The file or package script that the code comes from. */
  script?: string;
}

export interface Destination extends Pick<Remote, "kind" | "host"> {
  cwd?: string;
}

/** One start of a program, with the means to say what it does. */
export interface Call extends Run {
  /** The outermost pipeline or command around it, as written. */
  origin: string;
  places: Places;
  effects: Effects;
  files: Recorder;
  /** Follows another program, and returns what that prints. */
  start: (argv: readonly string[], launch?: Launch) => string;
  /** Follows a shell script, and returns what that prints. */
  startShell: (script: string, launch?: Launch) => string;
  /** The same on another machine. */
  startElsewhere: (destination: Destination, script: string) => string;
  /** Counts a step of work against the analysis's budget. */
  spend: () => void;
}

/** What we know of a program. It records the call's effects, and returns the output if that is known. */
export type Model = (call: Call) => string | undefined;
