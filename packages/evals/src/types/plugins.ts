// What drivers, answerers, assertions and lifecycle plugins implement.
import type { Environment } from "@checkrein/contracts";
import type { ZodType } from "zod";
import type { Harness } from "./definitions.js";
import type {
  Answer,
  DoneEvent,
  ErrorEvent,
  GovernanceDecision,
  Interrupt,
  ProgressEvent,
  ReadyInfo,
  Usage,
} from "./events.js";
import type { Run } from "./case.js";
import type { Artifact, AssertionResult } from "./records.js";

type Awaitable<Value> = Value | Promise<Value>;

/** Where a plugin finds itself. */
export interface Setting {
  /** The config's folder. */
  rootDir: string;
  runsRoot: string;
  env: Environment;
  /** Undefined where neither the config nor the profile names one. */
  harness: Harness | undefined;
  /** Only the CLI has one. */
  governor?: Governor;
  /** In a campaign, where an agent may take in nothing that `inspect` does not name. */
  isPinned?: boolean;
}

/** Wires checkrein into an attempt's workspace. */
export interface Governor {
  /** `stateFolder` is the attempt's own. `env` is for the agent, and `release` takes the wiring out again. */
  govern(place: { host: string; workspace: string; stateFolder: string; env: Environment }): Promise<{
    env: Environment;
    decisions(): GovernanceDecision[];
    /** Whether the host has called any hook. */
    hasBeenCalled?(): boolean;
    release(): Promise<void>;
  }>;
}

/** What can be known before anything is spent. */
export interface Inspection {
  /** The programs that it would start. A missing one stops the run. */
  programs?: string[];
  warnings?: string[];
  /** What results depend on besides the config, such as the content of a file that it names. */
  identity?: unknown;
  /** The files and folders that the agent is given. A campaign stops if one changes. */
  paths?: string[];
  /** The model that it would call, if its provider reports no cost. */
  unpricedModel?: string;
}

interface Plugin<Config, Instance> {
  name: string;
  configSchema?: ZodType<Config>;
  /** Raise it when a change makes results incomparable with earlier ones. */
  pluginVersion?: string | number;
  /** Throws, with the fix, if this config cannot work. It starts nothing. */
  inspect?(config: Config, setting: Setting): Inspection;
  create(config: Config, setting: Setting): Awaitable<Instance>;
}

export type DriverPlugin<Config = unknown> = Plugin<Config, Driver>;
export type AnswererPlugin<Config = unknown> = Plugin<Config, Answerer>;

export interface DriverStart {
  caseId: string;
  prompt: string;
  /** The case's fixtures. They are in the workspace already. */
  fixtures?: { kind: "dir"; path: string };
  runsRoot: string;
  runDir: string;
  /** The workspace. */
  artifactsDir: string;
  abortSignal: AbortSignal;
  /** For a host that can stop itself at a cost. */
  maxCostUsd?: number;
  /** Keeps a line that is no event in the run's `agent.log`, with secrets masked. */
  log?: (text: string, stream?: "stdout" | "stderr") => void;
}

export interface DriverEvents {
  interrupt: Interrupt;
  progress: ProgressEvent;
  done: DoneEvent;
  error: ErrorEvent;
}

/** Runs one attempt. Handlers are added before `start`, and each is awaited before the next event. */
export interface Driver {
  /** Settles once the agent is ready, or has ended. A rejection is an infrastructure error. */
  start(start: DriverStart): Promise<ReadyInfo>;
  on<Name extends keyof DriverEvents>(name: Name, handler: (event: DriverEvents[Name]) => Awaitable<void>): unknown;
  off<Name extends keyof DriverEvents>(name: Name, handler: (event: DriverEvents[Name]) => Awaitable<void>): unknown;
  /** May be called from inside the `interrupt` handler. */
  respond(answer: Answer): Awaitable<void>;
  /** Ends the agent and all that it started. A `done` or `error` that it still emits only adds its `summary`. */
  quiesce?(): Awaitable<void>;
  /** Files to index besides the workspace's own, which are found anyway. */
  collect(): Awaitable<Pick<Artifact, "path" | "root" | "contentType" | "meta">[]>;
  close(): Awaitable<void>;
}

export interface AnswerContext {
  persona: string | undefined;
  prompt: string;
  history: readonly { interrupt: Interrupt; answer: Answer; durationMs: number }[];
  runDir: string;
  abortSignal: AbortSignal;
}

/** Plays the user for one attempt. Whatever it throws is an infrastructure error. */
export interface Answerer {
  prepare(context: AnswerContext): Awaitable<void>;
  answer(interrupt: Interrupt, context: AnswerContext): Awaitable<Answer>;
  close(ending?: { exitReason: string; runDir: string }): Awaitable<void>;
  usage?(): Usage;
  modelAccounting?(): { calls: number; reportedCostUsd: number; unpricedModelCalls: number };
}

export interface AssertionContext extends Setting {
  abortSignal: AbortSignal;
}

export interface AssertionPlugin<Config = unknown> {
  type: string;
  /** A Zod object whose `type` is that literal. It need not declare the shared fields. */
  configSchema: ZodType<Config>;
  pluginVersion: string | number;
  inspect?(config: Config, setting: Setting): Inspection;
  evaluate(config: Config, run: Run, context: AssertionContext): Awaitable<AssertionResult>;
}

export interface SuiteContext {
  suiteId: string;
  suiteDir: string;
  runsRoot: string;
  concurrency: number;
  items: readonly { id: string; caseId: string; path: string }[];
  abortSignal: AbortSignal;
}

export type CaseContext = SuiteContext & { index: number; item: SuiteContext["items"][number] };

/** A setup may return a function that cleans up after it. */
export interface LifecyclePlugin {
  name: string;
  pluginVersion: string | number;
  /** Anything else that results depend on. */
  identity?: unknown;
  setupSuite?(context: SuiteContext): unknown;
  setupCase?(context: CaseContext): unknown;
}
