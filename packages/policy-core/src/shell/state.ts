import { UNKNOWN } from "../marks.js";
import type { Syntax } from "./parse.js";

export interface ShellFunction {
  body: Syntax.Function["body"];
  /** The text that the body's positions refer to. */
  source: string;
  definition: string;
}

/** One way that the shell could stand at some point in a command line. It is never changed in place. */
export interface State {
  readonly cwd: string;
  /** The folders that `popd` returns to, latest first. */
  readonly folderStack: readonly string[];
  /** Those that the line has set. A plain variable is an array of one. */
  readonly variables: ReadonlyMap<string, readonly string[]>;
  /** `$1` and on. */
  readonly parameters: readonly string[];
  readonly functions: ReadonlyMap<string, ShellFunction>;
  readonly traps: readonly string[];
  /** `set -e` is on. */
  readonly exitsOnError: boolean;
  /** The line has loaded a file or made a test, so a variable that it never set may still have a value. */
  readonly mayHaveSetVariables: boolean;
  /** The line has sourced a credential file, and this tag stands for its values. */
  readonly loadedSecrets?: string;
}

/** The states that a command can leave, by its exit status. There are none after `exit`. */
export interface Outcome {
  passed: readonly State[];
  failed: readonly State[];
}

type Value = string | readonly string[];

export const NO_RETURN: Outcome = { passed: [], failed: [] };

/** Every branch can double the states. Past this many, what they disagree on becomes unknown. */
export const MAX_STATES = 16;

export function newShell(cwd: string): State {
  return {
    cwd,
    folderStack: [],
    variables: new Map(),
    parameters: [],
    functions: new Map(),
    traps: [],
    exitsOnError: false,
    mayHaveSetVariables: false,
  };
}

export function either(...states: readonly State[]): Outcome {
  return { passed: states, failed: states };
}

export function statesOf({ passed, failed }: Outcome): State[] {
  return distinct([...passed, ...failed]);
}

export function combine(outcomes: readonly Outcome[]): Outcome {
  return {
    passed: distinct(outcomes.flatMap(({ passed }) => passed)),
    failed: distinct(outcomes.flatMap(({ failed }) => failed)),
  };
}

export function mapOutcome({ passed, failed }: Outcome, change: (state: State) => State): Outcome {
  return { passed: passed.map(change), failed: failed.map(change) };
}

export function withVariable(state: State, name: string, value: Value): State {
  return withVariables(state, [[name, value]]);
}

export function withVariables(state: State, assignments: readonly (readonly [name: string, Value])[]): State {
  if (assignments.length === 0) return state;
  const variables = new Map(state.variables);
  for (const [name, value] of assignments) variables.set(name, typeof value === "string" ? [value] : value);
  return { ...state, variables };
}

/** Gives the named variables the values that they had earlier. */
export function restoreVariables(state: State, earlier: State, names: readonly string[]): State {
  if (names.length === 0) return state;
  const variables = new Map(state.variables);
  for (const name of names) {
    const values = earlier.variables.get(name);
    if (values) variables.set(name, values);
    else variables.delete(name);
  }
  return { ...state, variables };
}

export function distinct(states: readonly State[]): State[] {
  const kept: State[] = [];
  for (const state of states) {
    if (!kept.some((other) => isSameState(state, other))) kept.push(state);
    if (kept.length > MAX_STATES) return [states.reduce(merge)];
  }
  return kept;
}

export function isSameState(a: State, b: State): boolean {
  return (
    a === b ||
    (a.cwd === b.cwd &&
      a.functions === b.functions &&
      a.exitsOnError === b.exitsOnError &&
      a.mayHaveSetVariables === b.mayHaveSetVariables &&
      a.loadedSecrets === b.loadedSecrets &&
      isSameList(a.folderStack, b.folderStack) &&
      isSameList(a.parameters, b.parameters) &&
      isSameList(a.traps, b.traps) &&
      a.variables.size === b.variables.size &&
      [...a.variables].every(([name, values]) => isSameList(values, b.variables.get(name))))
  );
}

function merge(a: State, b: State): State {
  const common = (one?: readonly string[], other?: readonly string[]): readonly string[] =>
    one && isSameList(one, other) ? one : [UNKNOWN];
  const names = [...a.variables.keys(), ...b.variables.keys()];
  return {
    cwd: a.cwd === b.cwd ? a.cwd : UNKNOWN,
    folderStack: common(a.folderStack, b.folderStack),
    variables: new Map(names.map((name) => [name, common(a.variables.get(name), b.variables.get(name))])),
    parameters: common(a.parameters, b.parameters),
    functions: a.functions === b.functions ? a.functions : new Map([...a.functions, ...b.functions]),
    traps: [...new Set([...a.traps, ...b.traps])],
    exitsOnError: a.exitsOnError && b.exitsOnError,
    mayHaveSetVariables: a.mayHaveSetVariables || b.mayHaveSetVariables,
    loadedSecrets: a.loadedSecrets ?? b.loadedSecrets,
  };
}

function isSameList(a: readonly string[], b: readonly string[] | undefined): boolean {
  return a === b || (a.length === b?.length && a.every((item, index) => item === b[index]));
}
