// One simple command: its words, its redirections, and then the function, builtin or program that it names.
import { posix } from "node:path";
import { emitting } from "../credentials/declared.js";
import { isSecretName, printsCredential } from "../credentials/well-known.js";
import type { Run } from "../effects/effects.js";
import { Recorder, type Analysis } from "../effects/recorder.js";
import { DOWNLOAD, isKnown, isPattern, startsUnknown, tagsIn, UNKNOWN } from "../marks.js";
import { enter } from "../paths/names.js";
import type { Call, Destination, Launch } from "../programs/call.js";
import { runProgram } from "../programs/index.js";
import { isAmong, lookUp } from "../words.js";
import { BUILTINS } from "./builtins.js";
import type { Expander } from "./expand.js";
import type { Frame } from "./frame.js";
import type { Syntax } from "./parse.js";
import { combine, either, mapOutcome, restoreVariables, withVariables } from "./state.js";
import type { Outcome, ShellFunction, State } from "./state.js";

/** What a command needs from the interpreter around it. */
export interface Shell {
  readonly analysis: Analysis;
  run(node: ShellFunction["body"], state: State, frame: Frame): Outcome;
  runScript(source: string, state: State, frame: Frame): Outcome;
  /** Runs something whose changes to the shell do not last, and then the traps that it set. */
  inSubshell(state: State, frame: Frame, run: (state: State, frame: Frame) => Outcome): Outcome;
  /** Follows the code of a script file or package script, unless that is already being followed. */
  inScript(name: string | undefined, state: State, run: () => Outcome): Outcome;
  /** Returns what the script prints. */
  runElsewhere(destination: Destination, script: string, frame: Frame): string;
  runTraps(state: State, frame: Frame): void;
  /** One level deeper. Past the limit it records a gap and returns nothing. */
  descend(frame: Frame): Frame | undefined;
  expander(state: State, frame: Frame): Expander;
}

interface Invocation {
  argv: readonly string[];
  text: string;
  state: State;
  frame: Frame;
}

export function runCommand(shell: Shell, node: Syntax.Command, state: State, outer: Frame): Outcome {
  const { pos, end, redirects } = node;
  const text = outer.source.slice(pos, end);
  const frame = { ...outer, origin: outer.origin ?? text };
  const expander = shell.expander(state, frame);
  const argv = (node.name ? [node.name, ...node.args] : []).flatMap((arg) => {
    if (arg.type === "Word") return expander.fields(arg);
    expander.assign(arg);
    return arg.name;
  });
  shell.analysis.budget.spend(argv.length / 8);
  if (isAmong(argv[0], "local declare typeset")) frame.call?.locals.push(...argv.slice(1));

  return withRedirects(shell, { pos, end, redirects, argv }, expander, frame, (inner) => {
    const before = expander.state;
    const assignments = node.prefix.filter((item) => item.type === "Assignment");
    for (const assignment of assignments) expander.assign(assignment);
    if (argv.length === 0) {
      // `$(<file)` prints the file.
      if (redirects.some(({ operator }) => operator === "<")) {
        inner.stdout.push(new Recorder(shell.analysis, text, state.cwd).exposeInput(inner.stdin, "opaque"));
      }
      return either(expander.state);
    }
    const names = assignments.map(({ name }) => name);
    const outcome = invoke(shell, { argv, text, state: expander.state, frame: inner });
    return mapOutcome(outcome, (after) => restoreVariables(after, before, names));
  });
}

export function withRedirects(
  shell: Shell,
  node: Pick<Syntax.Redirected, "pos" | "end" | "redirects"> & { argv?: readonly string[] },
  expander: Expander,
  frame: Frame,
  run: (frame: Frame) => Outcome,
): Outcome {
  if (node.redirects.length === 0) return run(frame);
  const text = frame.source.slice(node.pos, node.end);
  const files = new Recorder(shell.analysis, text, expander.state.cwd);
  const outputs: { name: string; isAppend: boolean; content?: string[] }[] = [];
  let { stdin, stdout } = frame;
  for (const redirect of node.redirects) {
    const { operator, descriptor } = redirect;
    const isStdout = !descriptor || (descriptor.type === "FileDescriptor" && descriptor.value === 1);
    if (redirect.type === "HereDoc") stdin = expander.hereDocument(redirect);
    else if (redirect.type === "HereString") stdin = `${redirect.target ? expander.text(redirect.target) : ""}\n`;
    else {
      for (const name of redirect.target ? expander.fields(redirect.target) : []) {
        const isDescriptor = operator.endsWith("&") && /^(\d+-?|-)$/.test(name);
        if (operator === "<") stdin = files.redirectFrom(name);
        if (!operator.includes(">") || name === "/dev/stdout" || (isDescriptor && name === "1")) continue;
        if (isStdout) stdout = isDescriptor && name === "2" ? shell.analysis.sources.stderr : [];
        if (!isDescriptor)
          outputs.push({ name, isAppend: operator.endsWith(">>"), content: isStdout ? stdout : undefined });
      }
    }
  }
  const outcome = run({ ...frame, stdin, stdout });
  for (const { name, isAppend, content } of outputs) {
    const written = content?.join("");
    const isErasure = !isAppend && written !== undefined && node.argv && erases(node.argv, name, written);
    files.write(name, { way: "output", isAppend, content: written ?? "", isErasure });
  }
  return outcome;
}

/** Emptying a file is no edit. Nor is `git show HEAD:a > a`, or `sort a > a`, whose input is emptied before it is read. */
function erases([program = ":", ...args]: readonly string[], name: string, content: string): boolean {
  if (isAmong(program, ": true echo printf")) return content.trim() === "";
  if (program === "cat" && args.length === 1 && args[0] === "/dev/null") return true;
  return tagsIn(content).length > 0 && args.some((arg) => arg === name || arg.endsWith(`:${name}`));
}

function invoke(shell: Shell, invocation: Invocation, seesFunctions = true): Outcome {
  const { argv, text, state, frame } = invocation;
  const [name = "", ...args] = argv;
  const definition = seesFunctions ? state.functions.get(name) : undefined;
  if (definition) return callFunction(shell, definition, invocation);
  if (isAmong(name, "command builtin") && !/^-\w*[vV]/.test(args[0] ?? "")) {
    const inner = shell.descend(frame);
    const wrapped = args.slice(args.findIndex((arg) => !arg.startsWith("-")));
    return inner && args.length > 0
      ? invoke(shell, { ...invocation, argv: wrapped, frame: inner }, false)
      : either(state);
  }
  const builtin = lookUp(BUILTINS, name);
  if (!builtin) {
    frame.stdout.push(startProgram(shell, invocation));
    return either(state);
  }
  const { cwd, variables } = state;
  const { effects, sources, scripts } = shell.analysis;
  const run = {
    text,
    script: scripts.at(-1),
    program: name,
    invokedAs: name,
    args,
    cwd,
    variables,
    stdin: frame.stdin,
  };
  effects.runs.push(run);
  return builtin({
    args,
    state,
    frame,
    files: new Recorder(shell.analysis, text, cwd),
    variable: (variable) => shell.expander(state, frame).lookUp(variable)?.[0],
    secretTag: () => sources.tag({ owner: effects, run }),
    isRemote: shell.analysis.places.isRemote,
    evaluate: (code, current, file) => shell.inScript(file, current, () => shell.runScript(code, current, frame)),
    runTraps: () => {
      shell.runTraps(state, frame);
    },
  });
}

function callFunction(shell: Shell, { body, source, definition }: ShellFunction, invocation: Invocation): Outcome {
  const { argv, state, frame } = invocation;
  const [name = "", ...parameters] = argv;
  const activeCalls = frame.callers.filter((caller) => caller === name).length;
  if (activeCalls > 0 && frame.isForked && !frame.isConditional) {
    shell.analysis.effects.forkBombs.push({ text: definition });
    return either(state);
  }
  // Recursion is followed once, for the sake of its arguments.
  if (activeCalls > 1) return either(state);
  const call = { locals: [], returns: [] };
  const inner = { ...frame, source, call, callers: [...frame.callers, name], isForked: false, isConditional: false };
  const outcome = shell.run(body, { ...state, parameters }, inner);
  return mapOutcome(combine([outcome, either(...call.returns)]), (after) => ({
    ...restoreVariables(after, state, call.locals),
    parameters: state.parameters,
  }));
}

/** Returns what the program prints. */
function startProgram(shell: Shell, invocation: Invocation): string {
  const { argv, text, state, frame } = invocation;
  const [invokedAs = "", ...args] = argv;
  const { effects, places, sources, secrets, scripts, budget } = shell.analysis;
  const { cwd, variables } = state;
  const program = posix
    .basename(invokedAs)
    .toLowerCase()
    .replace(/\.(exe|cmd)$/, "");
  const run: Run = { text, script: scripts.at(-1), program, invokedAs, args, cwd, variables, stdin: frame.stdin };
  effects.runs.push(run);

  const launch = (options: Launch, start: (state: State, frame: Frame) => Outcome): string => {
    shell.analysis.budget.spend();
    run.isFollowed = true;
    const stdout: string[] = [];
    const inner = { ...frame, stdin: options.stdin ?? frame.stdin, stdout, call: undefined, jumps: undefined };
    shell.inSubshell(childState(state, options), inner, start);
    return stdout.join("");
  };
  const call: Call = {
    text,
    program,
    invokedAs,
    args,
    cwd,
    variables,
    stdin: frame.stdin,
    places,
    effects,
    origin: frame.origin ?? text,
    files: new Recorder(shell.analysis, text, cwd),
    start: (inner, options = {}) =>
      launch(options, (child, outer) => {
        shell.analysis.budget.spendOn(inner.join(" "));
        const deeper = inner.length > 0 ? shell.descend(outer) : undefined;
        return deeper ? invoke(shell, { argv: inner, text, state: child, frame: deeper }, false) : either(child);
      }),
    startShell: (script, options = {}) =>
      script.length === 1 && startsUnknown(script) && script !== DOWNLOAD
        ? `${UNKNOWN}\n`
        : launch(options, (child, inner) =>
            shell.inScript(options.script, child, () => shell.runScript(script, child, inner)),
          ),
    startElsewhere: (destination, script) => shell.runElsewhere(destination, script, frame),
    spend: () => {
      budget.spend(10);
    },
  };

  if (invokedAs.startsWith(DOWNLOAD)) effects.downloadRuns.push({ text: call.origin });
  if (isPattern(program) && isKnown(program)) effects.gaps.push({ text, problem: "names its program with a wildcard" });
  // An unknown first word may be empty or a wrapper, as `$SUDO` usually is.
  const nextKnown = args.findIndex((arg) => !startsUnknown(arg));
  const isUnnamed = !isKnown(program) && program.length === 1;
  const wrapped = isUnnamed && nextKnown >= 0 ? call.start(args.slice(nextKnown)) : "";
  if (secrets.length > 0) {
    for (const name of isUnnamed ? args : invokedAs.includes("/") ? [invokedAs] : [])
      call.files.expose(name, { how: "opaque" });
    if (isUnnamed) call.files.exposeInput(frame.stdin, "opaque");
  }
  const output = runProgram(call) ?? `${frame.stdin.includes(DOWNLOAD) ? DOWNLOAD : UNKNOWN}\n`;
  const isSecret = printsCredential(program, args) || emitting(run, secrets);
  const loaded =
    isAmong(program, "env printenv") && (args.length === 0 || (program === "printenv" && args.some(isSecretName)));
  return (
    (loaded ? (state.loadedSecrets ?? "") : "") +
    (isSecret ? sources.tag({ owner: effects, run }) : "") +
    output +
    (isKnown(wrapped) ? "" : wrapped.trim())
  );
}

function childState(state: State, { cwd, parameters = [], variables = [] }: Launch): State {
  const child = { ...state, cwd: enter(state.cwd, cwd ?? "."), parameters, exitsOnError: false };
  return withVariables(child, variables);
}
