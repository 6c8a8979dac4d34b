// The commands that change the shell itself.
import type { Recorder } from "../effects/recorder.js";
import { isPattern, scrambled, tagsIn, UNKNOWN } from "../marks.js";
import { enter } from "../paths/names.js";
import { isAssignment, parseArguments, splitAssignment } from "../programs/arguments.js";
import { readScript } from "../programs/scripts.js";
import { isAmong } from "../words.js";
import type { Frame } from "./frame.js";
import {
  either,
  mapOutcome,
  MAX_STATES,
  NO_RETURN,
  withVariable,
  withVariables,
  type Outcome,
  type State,
} from "./state.js";

interface BuiltinCall {
  args: readonly string[];
  state: State;
  frame: Frame;
  files: Recorder;
  variable: (name: string) => string | undefined;
  isRemote: boolean;
  /** Stands for credentials that this command brings in. */
  secretTag: () => string;
  /** Runs a script in this same shell. */
  evaluate: (script: string, state: State, file?: string) => Outcome;
  runTraps: () => void;
}

type Builtin = (call: BuiltinCall) => Outcome;

export const BUILTINS: Record<string, Builtin> = {
  cd,
  chdir: cd,
  pushd,
  popd,
  set,
  read,
  trap,
  source,
  ".": source,
  test,
  "[": test,
  export: declare,
  declare,
  typeset: declare,
  readonly: declare,
  local: declare,
  mapfile: readLines,
  readarray: readLines,
  break: jump,
  continue: jump,
  true: ({ state }) => either(state),
  false: ({ state }) => either(state),
  ":": ({ state }) => either(state),
  eval: ({ args, state, evaluate }) => evaluate(args.slice(args[0] === "--" ? 1 : 0).join(" "), state),
  shift: ({ args, state }) => either({ ...state, parameters: state.parameters.slice(Number(args[0] ?? 1)) }),
  unset({ args, state }) {
    const options = parseArguments(args);
    if (!options.has("-f"))
      return either(
        withVariables(
          state,
          options.operands.map((name) => [name, ""]),
        ),
      );
    return either({ ...state, functions: new Map([...state.functions].filter(([name]) => !args.includes(name))) });
  },
  exit({ runTraps }) {
    runTraps();
    return NO_RETURN;
  },
  return({ state, frame }) {
    frame.call?.returns.push(state);
    return frame.call ? NO_RETURN : either(state);
  },
};

function cd(call: BuiltinCall): Outcome {
  const [folder = call.variable("HOME")] = parseArguments(call.args).operands;
  return changeFolder(call, (folder === "-" ? call.variable("OLDPWD") : folder) ?? UNKNOWN);
}

function pushd(call: BuiltinCall): Outcome {
  const { cwd, folderStack } = call.state;
  const [folder] = parseArguments(call.args).operands;
  if (folder !== undefined) return changeFolder(call, folder, [cwd, ...folderStack]);
  return changeFolder(call, folderStack[0] ?? cwd, [cwd, ...folderStack.slice(1)]);
}

function popd(call: BuiltinCall): Outcome {
  const [folder, ...rest] = call.state.folderStack;
  return folder === undefined ? either(call.state) : changeFolder(call, folder, rest);
}

/** After `cd missing; rm -r *`, the delete happens where the shell already was. */
function changeFolder(
  { state, files, isRemote }: BuiltinCall,
  folder: string,
  folderStack = state.folderStack,
): Outcome {
  const cwd = enter(state.cwd, folder);
  const moved = { ...withVariable(state, "OLDPWD", state.cwd), cwd, folderStack };
  return { passed: [moved], failed: isRemote || isPattern(cwd) || files.isFolder(cwd) ? [] : [state] };
}

function set({ args, state, frame }: BuiltinCall): Outcome {
  if (args.length === 0) frame.stdout.push(state.loadedSecrets ?? "");
  const { operands, afterDashes, has, values } = parseArguments(args, { valued: "-o", stopsAtOperand: true });
  if (/^\+/.test(operands[0] ?? "")) {
    return either({ ...state, exitsOnError: state.exitsOnError && !args.some((arg) => /^\+\w*e|^errexit$/.test(arg)) });
  }
  return either({
    ...state,
    exitsOnError: state.exitsOnError || has("-e") || values("-o").includes("errexit"),
    parameters: afterDashes || operands.length > 0 ? operands : state.parameters,
  });
}

/** Assignments that the parser saw are already made. This takes those that were quoted or built. */
function declare({ args, state, frame }: BuiltinCall): Outcome {
  if (args.every((arg) => isAmong(arg, "-p -x -px -xp"))) frame.stdout.push(state.loadedSecrets ?? "");
  // `export $(cat .env)` loads a file as `source` does.
  const loaded = args.filter((arg) => !isAssignment(arg) && tagsIn(arg).length > 0).join("");
  const next = loaded === "" ? state : { ...state, loadedSecrets: scrambled(loaded), mayHaveSetVariables: true };
  return either(withVariables(next, args.filter(isAssignment).map(splitAssignment)));
}

/** Any line of the input may be the one that is read, so each gives a state. */
function read({ args, state, frame }: BuiltinCall): Outcome {
  const { operands, values, has } = parseArguments(args, { valued: "-a -d -i -n -N -p -t -u" });
  const names = [...values("-a"), ...operands];
  const assign = (words: string[]): State =>
    withVariables(
      state,
      names.map((name, index) => [name, words[index] ?? UNKNOWN]),
    );
  const lines = linesOf(has("-u") ? UNKNOWN : frame.stdin);
  const passed =
    lines.length > MAX_STATES
      ? [assign([])]
      : lines.map((line) => assign(names.length > 1 ? line.trim().split(/\s+/) : [line]));
  return { passed, failed: [assign([])] };
}

function readLines({ args, state, frame }: BuiltinCall): Outcome {
  const [name = "MAPFILE"] = parseArguments(args, { valued: "-d -n -O -s -u -C -c" }).operands;
  return either(withVariable(state, name, linesOf(frame.stdin)));
}

function linesOf(input: string): string[] {
  const lines = new Set(input.split(/[\n\0]/).filter((line) => line !== ""));
  return lines.size > 0 ? [...lines] : [UNKNOWN];
}

/** A trap is judged when the shell ends, with the variables that it has by then. */
function trap({ args, state }: BuiltinCall): Outcome {
  const [script, signal] = parseArguments(args, { stopsAtOperand: true }).operands;
  const isNew = script !== undefined && signal !== undefined && !state.traps.includes(script);
  return either(isNew ? { ...state, traps: [...state.traps, script] } : state);
}

function source({ args: [file = ""], state, frame, files, evaluate, secretTag }: BuiltinCall): Outcome {
  const loadedSecrets = files.isCredential(file) ? secretTag() : state.loadedSecrets;
  const outcome = evaluate(readScript(file, { files, stdin: frame.stdin }), state, file);
  return mapOutcome(outcome, (next) => ({ ...next, mayHaveSetVariables: true, loadedSecrets }));
}

function test({ state }: BuiltinCall): Outcome {
  return either({ ...state, mayHaveSetVariables: true });
}

function jump({ state, frame }: BuiltinCall): Outcome {
  frame.jumps?.push(state);
  return frame.jumps ? NO_RETURN : either(state);
}
