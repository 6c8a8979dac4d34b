import type { State } from "./state.js";

/** Where a command stands in the line: what it reads and writes to, and what it is nested in. */
export interface Frame {
  /** The text that positions refer to. */
  readonly source: string;
  readonly depth: number;
  /** The outermost pipeline or command around this one, as written. */
  readonly origin?: string;
  readonly stdin: string;
  /** Collects what is printed. */
  readonly stdout: string[];
  /** The functions that are running, outermost first. */
  readonly callers: readonly string[];
  /** Since the innermost function began, this has gone into a process that runs beside others. */
  readonly isForked?: boolean;
  /** Since the innermost function began, this has gone into a branch that may not run. */
  readonly isConditional?: boolean;
  /** Collects the `local` names of the innermost function, and the states in which it returns early. */
  readonly call?: { locals: string[]; returns: State[] };
  /** Collects the states in which `break` or `continue` cuts the innermost loop short. */
  readonly jumps?: State[];
}
