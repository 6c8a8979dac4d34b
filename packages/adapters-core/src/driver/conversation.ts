// One agent process from start to end. A dialect says what its lines mean.
import { CheckreinError, formatDuration, stripTerminalCodes } from "@checkrein/contracts";
import { asPayload } from "../payload.js";
import type { AgentEvent, AgentResult, AgentTask, Interrupt, InterruptAnswer } from "./agent-driver.js";
import { AgentProcess, cannotStart } from "./agent-process.js";
import type { Launch } from "./launch.js";
import { Ledger } from "./ledger.js";
import { LineSplitter } from "./line-splitter.js";
import type { StreamName } from "./output-queue.js";
import { onShutdown } from "./shutdown.js";
import { startTimer, undefinedIfAborted } from "./waiting.js";

type AnswerTo<Asked extends Interrupt> = Extract<InterruptAnswer, { kind: Asked["kind"] }>;

/** A running agent, as its dialect sees it. */
export interface Agent {
  /** Tool names by the id of a call that has no result yet. */
  readonly openCalls: ReadonlyMap<string, string>;
  send(text: string): void;
  endInput(): void;
  /** The protocol has ended. The agent gets a moment to exit, and how it exits no longer counts. */
  finish(): void;
  emit(event: AgentEvent): Promise<void>;
  /** Undefined if there is nobody to ask, or the agent ended first. */
  ask<Asked extends Interrupt>(interrupt: Asked): Promise<AnswerTo<Asked> | undefined>;
}

/** What the protocol said of the run. The rest is worked out from the events and the exit code. */
export type Report = Partial<Omit<AgentResult, "exit" | "durationMs">>;

export interface Dialect {
  /** It has no protocol, so any output shows that the agent is not idle. */
  isPlain?: boolean;
  /** Sends what the agent needs to begin. */
  open(): void | Promise<void>;
  /** Takes one line of stdout. False makes it a log line. */
  read(line: string): boolean | Promise<boolean>;
  /** Called once, after the last line. */
  close(): Report | Promise<Report>;
}

const MAX_LINE_BYTES = 10_000_000;
const MAX_LOG_LENGTH = 16_000;
/** Time for a host's closing hooks. */
const EXIT_GRACE_MS = 5000;
const ABORTED = "The run was stopped.";
const ANSWER_SHAPES = {
  ask: '{ kind: "ask", text: <string> }',
  approve: '{ kind: "approve", approved: <boolean> }',
  custom: '{ kind: "custom", payload }',
};

/** Runs one process. `task.timeoutMs` is not watched here: `defineDriver` turns it into `task.signal`. */
export async function converse(
  task: AgentTask,
  launch: Launch,
  dialectFor: (agent: Agent) => Dialect,
): Promise<AgentResult> {
  if (task.signal?.aborted) return { ending: "aborted", problem: ABORTED, text: "", exit: null, durationMs: 0 };
  return new Conversation(task, launch).hold(dialectFor);
}

class Conversation implements Agent {
  readonly #task: AgentTask;
  readonly #launch: Launch;
  readonly #ledger = new Ledger();
  readonly #started = Date.now();
  readonly #stopped = new AbortController();
  /** Aborts when no answer could reach the agent any more. */
  readonly #deaf = new AbortController();
  readonly #process: AgentProcess;
  #cutShort: Report | undefined;
  #isFinished = false;
  #idleTimer: NodeJS.Timeout | undefined;
  #isWaitingForCaller = false;

  constructor(task: AgentTask, launch: Launch) {
    this.#task = task;
    this.#launch = launch;
    this.#process = new AgentProcess(launch, task, () => {
      this.#deaf.abort();
    });
  }

  get openCalls(): ReadonlyMap<string, string> {
    return this.#ledger.openCalls;
  }

  send(text: string): void {
    this.#process.send(text);
  }

  endInput(): void {
    this.#process.endInput();
  }

  finish(): void {
    if (this.#isFinished || this.#cutShort) return;
    this.#isFinished = true;
    this.#process.endInput();
    this.#process.killAfter(EXIT_GRACE_MS);
  }

  async emit(event: AgentEvent): Promise<void> {
    this.#ledger.add(event);
    if (this.#stopped.signal.aborted) return;
    const handled = this.#task.onEvent?.(event);
    if (!handled) return;
    // Stray lines must not keep a silent agent alive, so they do not hold the idle clock.
    const isStray = event.kind === "log" && event.stream !== undefined;
    await (isStray
      ? undefinedIfAborted(handled, this.#stopped.signal)
      : this.#waitForCaller(handled, this.#stopped.signal));
  }

  async ask<Asked extends Interrupt>(interrupt: Asked): Promise<AnswerTo<Asked> | undefined> {
    const { signal } = this.#deaf;
    if (!this.#task.onInterrupt || signal.aborted) return undefined;
    const answer = await this.#waitForCaller(this.#task.onInterrupt(interrupt, signal), signal);
    if (isAnswerTo(interrupt, answer)) return answer;
    if (this.#deaf.signal.aborted) return undefined;
    throw new CheckreinError(
      "CHECKREIN_BAD_ANSWER",
      `onInterrupt must answer this interrupt with ${ANSWER_SHAPES[interrupt.kind]}, but gave ${JSON.stringify(answer)}.`,
    );
  }

  async hold(dialectFor: (agent: Agent) => Dialect): Promise<AgentResult> {
    const stopWatching = this.#watch();
    try {
      const [report, end] = await Promise.allSettled([this.#talk(dialectFor), this.#process.ended]);
      if (end.status === "rejected") throw end.reason;
      if (report.status === "rejected") throw report.reason;
      return this.#result(report.value, end.value);
    } finally {
      stopWatching();
    }
  }

  #watch(): () => void {
    const { signal, idleTimeoutMs } = this.#task;
    const abort = (): void => {
      this.#stop({ ending: "aborted", problem: ABORTED });
    };
    signal?.addEventListener("abort", abort);
    const stopWatchingShutdown = onShutdown(() => {
      this.#process.kill();
      abort();
    });
    if (idleTimeoutMs !== undefined) {
      this.#idleTimer = startTimer(idleTimeoutMs, () => {
        if (this.#isWaitingForCaller || this.#deaf.signal.aborted) return;
        this.#stop({ ending: "idle-timeout", problem: `The agent was silent for ${formatDuration(idleTimeoutMs)}.` });
      });
    }
    return () => {
      signal?.removeEventListener("abort", abort);
      stopWatchingShutdown();
      clearTimeout(this.#idleTimer);
    };
  }

  #stop(why?: Report): void {
    if (!this.#isFinished) this.#cutShort ??= why;
    this.#stopped.abort();
    this.#deaf.abort();
    this.#process.stop();
  }

  async #waitForCaller<Value>(work: Value | Promise<Value>, signal: AbortSignal): Promise<Value | undefined> {
    this.#isWaitingForCaller = true;
    const value = await undefinedIfAborted(work, signal);
    this.#isWaitingForCaller = false;
    this.#idleTimer?.refresh();
    return value;
  }

  async #talk(dialectFor: (agent: Agent) => Dialect): Promise<Report> {
    const { maxLineBytes = MAX_LINE_BYTES } = this.#launch;
    const splitters = { stdout: new LineSplitter(maxLineBytes), stderr: new LineSplitter(MAX_LOG_LENGTH) };
    try {
      const dialect = dialectFor(this);
      await dialect.open();
      for await (const [stream, chunk] of this.#process.output) {
        if (dialect.isPlain) this.#idleTimer?.refresh();
        for (const line of splitters[stream].add(chunk)) await this.#take(dialect, stream, line);
      }
      for (const stream of ["stdout", "stderr"] as const) {
        for (const line of splitters[stream].end()) await this.#take(dialect, stream, line);
      }
      await this.#process.ended;
      return await dialect.close();
    } catch (error) {
      this.#stop();
      this.#process.output.close();
      throw error;
    }
  }

  async #take(dialect: Dialect, stream: StreamName, line: string): Promise<void> {
    if (stream === "stdout" && (await dialect.read(line))) {
      this.#idleTimer?.refresh();
    } else if (line.trim() !== "") {
      const text = stream === "stdout" && line.length > MAX_LOG_LENGTH ? `${line.slice(0, MAX_LOG_LENGTH)}…` : line;
      await this.emit({ kind: "log", text, stream });
    }
  }

  #result(report: Report, exit: number | null): AgentResult {
    const { totals, lastWords } = this.#ledger;
    if (this.#launch.shell && (exit === 126 || exit === 127) && !totals.text && !lastWords.stdout) {
      // A script that ran would complain under its own name.
      const complaint = /^\/bin\/sh: (?:(?:line )?\d+: )?(.*)\n$/.exec(lastWords.stderr)?.[1];
      if (complaint !== undefined) throw cannotStart(this.#launch, new Error(complaint));
    }
    const known = Object.fromEntries(Object.entries<unknown>(report).filter(([, value]) => value !== undefined));
    const durationMs = Date.now() - this.#started;
    const result: AgentResult = { ending: "done", ...totals, ...known, exit, durationMs };
    // A stand-in for a host may print nothing but prose.
    result.text ||= report.ending === undefined ? lastWords.stdout.trim() : "";
    if (this.#cutShort) return { ...result, ...this.#cutShort };
    if (result.ending === "done" ? this.#isFinished || exit === 0 : result.problem) return result;

    const said = stripTerminalCodes(lastWords.stderr || lastWords.stdout).trim();
    const how = exit === 0 ? "before it had finished its turn" : `with ${String(exit)}`;
    const problem = `\`${this.#launch.command}\` exited ${how}.${said && ` Its output ended:\n${said}`}`;
    return { ...result, ending: result.ending === "done" ? "error" : result.ending, problem };
  }
}

/** An answer may come from a model or a file, and `approved: "no"` must not pass for a yes. */
function isAnswerTo<Asked extends Interrupt>({ kind }: Asked, answer: unknown): answer is AnswerTo<Asked> {
  const fields = asPayload(answer);
  if (fields?.raw("kind") !== kind) return false;
  if (kind === "ask") return typeof fields.raw("text") === "string";
  return kind === "custom" || typeof fields.raw("approved") === "boolean";
}
