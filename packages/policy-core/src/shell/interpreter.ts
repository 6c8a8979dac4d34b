// Follows a command line's control flow through every branch, with the states that could reach each command.
import { MAX_NESTING } from "../effects/budget.js";
import { noEffects } from "../effects/effects.js";
import type { Analysis } from "../effects/recorder.js";
import { isKnown, markWildcards, REMOTE_HOME, UNKNOWN } from "../marks.js";
import { matchesText } from "../paths/patterns.js";
import { Places } from "../paths/places.js";
import type { Destination } from "../programs/call.js";
import { runCommand, withRedirects, type Shell } from "./command.js";
import { Expander } from "./expand.js";
import type { Frame } from "./frame.js";
import { parseShell, scriptsIn, type Parsed, type Syntax } from "./parse.js";
import { combine, distinct, either, isSameState, newShell, NO_RETURN, statesOf, withVariable } from "./state.js";
import type { Outcome, State } from "./state.js";

type Node = Syntax.PipelineNode | Syntax.AndOr | Syntax.CompoundList;

export class Interpreter implements Shell {
  readonly analysis: Analysis;
  private readonly parsed = new Map<string, Parsed>();
  /** The readers of `>(…)`, which wait until their statement has written to them. */
  private readonly readers: (() => void)[] = [];
  private pipeCount = 0;

  constructor(analysis: Analysis) {
    this.analysis = analysis;
  }

  start(command: string): void {
    const frame = { source: command, depth: -1, stdin: UNKNOWN, stdout: [], callers: [] };
    try {
      this.startIn(command, frame);
    } finally {
      this.analysis.sources.print(frame.stdout.join(""));
    }
  }

  runElsewhere({ kind, host, cwd }: Destination, script: string, { depth, stdin, origin }: Frame): string {
    const { remotes, gaps } = this.analysis.effects;
    const effects = { ...noEffects(), remotes, gaps };
    const places = Places.remote(cwd ?? (kind === "host" ? REMOTE_HOME : UNKNOWN));
    remotes.push({ kind, host, effects, places });
    this.analysis.budget.spend(50);
    const stdout: string[] = [];
    const frame = { source: script, depth, stdin, stdout, origin, callers: [] };
    new Interpreter({ ...this.analysis, effects, places }).startIn(script, frame);
    return stdout.join("");
  }

  inScript(name: string | undefined, state: State, run: () => Outcome): Outcome {
    const { scripts } = this.analysis;
    if (name === undefined || name.startsWith("/dev/")) return run();
    // A script that calls itself is followed once more, for the sake of its arguments.
    if (scripts.filter((active) => active === name).length > 1) return either(state);
    scripts.push(name);
    const outcome = run();
    scripts.pop();
    return outcome;
  }

  runScript(source: string, state: State, frame: Frame): Outcome {
    const parsed = this.parsed.get(source) ?? parseShell(this.analysis.budget.spendOn(source));
    this.parsed.set(source, parsed);
    if (parsed.problem) this.analysis.effects.gaps.push({ text: source, problem: parsed.problem });
    return this.runList(parsed.script.commands, state, { ...frame, source });
  }

  inSubshell(state: State, frame: Frame, run: (state: State, frame: Frame) => Outcome): Outcome {
    const inner = { ...frame, call: frame.call && { locals: [], returns: [] }, jumps: frame.jumps && [] };
    const outcome = run(state.traps.length > 0 ? { ...state, traps: [] } : state, inner);
    for (const last of statesOf(outcome)) this.runTraps(last, inner);
    return either(state);
  }

  runTraps(state: State, frame: Frame): void {
    for (const trap of state.traps) this.inSubshell(state, frame, (inner) => this.runScript(trap, inner, frame));
  }

  descend(frame: Frame): Frame | undefined {
    if (frame.depth < MAX_NESTING) return { ...frame, depth: frame.depth + 1 };
    this.analysis.effects.gaps.push({ text: frame.source, problem: `is nested more than ${MAX_NESTING} deep` });
    return undefined;
  }

  expander(state: State, frame: Frame): Expander {
    return new Expander(state, this.analysis, {
      outputOf: (node, current) => this.outputOf(node, current, frame),
      pipeFor: (part, current) => {
        const { contents } = this.analysis.places.disk;
        const pipe = `/dev/fd/${100 + this.pipeCount++}`;
        if (part.operator === "<") contents.set(pipe, this.outputOf(part, current, frame));
        else this.readers.push(() => this.outputOf(part, current, { ...frame, stdin: contents.get(pipe) ?? UNKNOWN }));
        return pipe;
      },
    });
  }

  run(node: Node, state: State, frame: Frame): Outcome {
    this.analysis.budget.spend(1 + state.variables.size / 32);
    switch (node.type) {
      case "Command":
        return runCommand(this, node, state, frame);
      case "CompoundList":
        return this.runList(node.commands, state, frame);
      case "BraceGroup":
        return this.run(node.body, state, frame);
      case "Subshell":
      case "Coproc":
        return this.inSubshell(state, frame, (...inner) => this.run(node.body, ...inner));
      case "Redirected":
        return withRedirects(this, node, this.expander(state, frame), frame, (inner) =>
          this.run(node.command, state, inner),
        );
      case "Pipeline":
        return this.runPipeline(node, state, frame);
      case "AndOr":
        return this.runChain(node, state, frame);
      case "If":
        return this.runIf(node, state, frame);
      case "Case":
        return this.runCase(node, state, frame);
      case "For":
      case "Select":
        return this.runFor(node, state, frame);
      case "While":
        return this.runWhile(node, state, frame);
      case "ArithmeticFor":
        for (const part of [node.initialize, node.test, node.update]) if (part) this.outputOf(part, state, frame);
        return either(state, ...this.runRound(node.body, [{ ...state, mayHaveSetVariables: true }], state, frame));
      case "Function": {
        const definition = {
          body: node.body,
          source: frame.source,
          definition: frame.source.slice(node.pos, node.end),
        };
        return either({ ...state, functions: new Map(state.functions).set(node.name.value, definition) });
      }
      case "TestCommand":
      case "ArithmeticCommand":
        this.outputOf(node, state, frame);
        return either({ ...state, mayHaveSetVariables: true });
    }
  }

  private startIn(command: string, frame: Frame): void {
    this.inSubshell(newShell(this.analysis.places.cwd), frame, (state) => this.runScript(command, state, frame));
  }

  /** Code that no state reaches is still judged, from `fallback`, so that no mistake about flow can hide a command. */
  private runFrom(node: Node, states: readonly State[], fallback: State, frame: Frame): Outcome {
    if (states.length > 0) return combine(states.map((state) => this.run(node, state, frame)));
    this.inSubshell(fallback, { ...frame, stdout: this.analysis.sources.stderr }, (...inner) =>
      this.run(node, ...inner),
    );
    return NO_RETURN;
  }

  private runList(statements: readonly Syntax.Statement[], start: State, outer: Frame): Outcome {
    const frame = this.descend(outer);
    let outcome = either(start);
    if (!frame) return outcome;
    let states = [start];
    for (const { command, background } of statements) {
      const waiting = this.readers.length;
      if (background) {
        for (const state of states) {
          this.inSubshell(state, { ...frame, isForked: true }, (...inner) => this.run(command, ...inner));
        }
        outcome = either(...states);
      } else {
        outcome = combine(states.map((state) => this.run(command, state, frame)));
      }
      for (const read of this.readers.splice(waiting)) read();
      const survivors = outcome.failed.filter((state) => !state.exitsOnError || command.type !== "Command");
      const next = distinct([...outcome.passed, ...survivors]);
      // What follows an `exit` is judged as if the exit were not there.
      if (next.length > 0) states = next;
    }
    return outcome;
  }

  private runPipeline(node: Syntax.Pipeline, state: State, outer: Frame): Outcome {
    const [first, second] = node.commands;
    if (first && !second) {
      const { passed, failed } = this.run(first, state, outer);
      const isNegated = node.prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;
      return isNegated ? { passed: failed, failed: passed } : { passed, failed };
    }
    const frame = { ...outer, origin: outer.origin ?? outer.source.slice(node.pos, node.end), isForked: true };
    const output = node.commands.reduce((stdin, command) => {
      const stdout: string[] = [];
      this.inSubshell(state, { ...frame, stdin, stdout }, (...inner) => this.run(command, ...inner));
      return this.analysis.budget.spendOn(stdout.join(""));
    }, outer.stdin);
    outer.stdout.push(output);
    return either(state);
  }

  private runChain({ commands, operators }: Syntax.AndOr, state: State, frame: Frame): Outcome {
    return commands.reduce((before, command, index): Outcome => {
      if (index === 0) return this.run(command, state, frame);
      const [taken, skipped] =
        operators[index - 1] === "&&"
          ? [before.passed, { ...before, passed: [] }]
          : [before.failed, { ...before, failed: [] }];
      return combine([skipped, this.runFrom(command, taken, state, { ...frame, isConditional: true })]);
    }, NO_RETURN);
  }

  private runIf(node: Syntax.If, state: State, outer: Frame): Outcome {
    const frame = { ...outer, isConditional: true };
    const outcomes: Outcome[] = [];
    let remaining: readonly State[] = [state];
    for (const branch of [node, ...node.elif]) {
      const { passed, failed } = this.runFrom(branch.clause, remaining, state, frame);
      outcomes.push(this.runFrom(branch.then, passed, state, frame));
      remaining = failed;
    }
    return combine([...outcomes, node.else ? this.runFrom(node.else, remaining, state, frame) : either(...remaining)]);
  }

  private runCase({ word, items }: Syntax.Case, state: State, frame: Frame): Outcome {
    const expander = this.expander(state, frame);
    const value = expander.text(word);
    const patterns = items.map(({ pattern }) => pattern.map((part) => markWildcards(expander.text(part))));
    // A task runner on disk is judged by the task that it is given, not by all that it has.
    if (this.analysis.scripts.length > 0 && isKnown(value + patterns.join()) && !/;&/.test(frame.source)) {
      const chosen = items[patterns.findIndex((all) => all.some((pattern) => matchesText(pattern, value)))];
      if (chosen) return this.run(chosen.body, state, { ...frame, isConditional: true });
    }
    const outcomes = items.map(({ body }) => this.run(body, state, { ...frame, isConditional: true }));
    const isExhaustive = items.some(({ pattern }) => pattern.some(({ text }) => text === "*"));
    return combine(isExhaustive ? outcomes : [...outcomes, either(state)]);
  }

  private runFor({ name, wordlist, body }: Syntax.For | Syntax.Select, state: State, frame: Frame): Outcome {
    const expander = this.expander(state, frame);
    const values = wordlist?.flatMap((word) => expander.fields(word)) ?? state.parameters;
    let states = [state];
    for (const value of values.length > 0 ? values : [UNKNOWN]) {
      const entering = states.map((before) => withVariable(before, name.value, value));
      const leaving = this.runRound(body, distinct(entering), state, { ...frame, isConditional: true });
      if (leaving.length > 0) states = leaving;
    }
    return either(...states);
  }

  /** A second round, from the states that the first one changed, shows what the loop does to itself. */
  private runWhile({ kind, clause, body }: Syntax.While, state: State, outer: Frame): Outcome {
    const isEndless = /^(true|:)\W*$/.test(outer.source.slice(clause.pos, clause.end));
    const frame = isEndless ? outer : { ...outer, isConditional: true };
    const ends: State[] = [];
    let states = [state];
    for (let round = 0; round < 2 && states.length > 0; round++) {
      const { passed, failed } = this.runFrom(clause, states, state, frame);
      const [entering, leaving] = kind === "while" ? [passed, failed] : [failed, passed];
      const after = this.runRound(body, entering, state, frame);
      ends.push(...leaving, ...after);
      states = after.filter((next) => !entering.some((before) => isSameState(before, next)));
    }
    return either(...distinct(ends));
  }

  private runRound(body: Node, states: readonly State[], fallback: State, frame: Frame): State[] {
    const jumps: State[] = [];
    const outcome = this.runFrom(body, states, fallback, { ...frame, jumps });
    return distinct([...statesOf(outcome), ...jumps]);
  }

  private outputOf(node: Syntax.SyntaxNode, state: State, frame: Frame): string {
    const stdout: string[] = [];
    for (const { commands, source = frame.source } of scriptsIn(node)) {
      this.inSubshell(state, { ...frame, source, stdout }, (...inner) => this.runList(commands, ...inner));
    }
    return stdout.join("");
  }
}
