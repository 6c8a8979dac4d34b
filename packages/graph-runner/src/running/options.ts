import type { AgentDriver, AgentTask } from "@checkrein/adapters-core/driver";
import type { Config, Environment, Executor, Records } from "@checkrein/contracts";
import type { GateInspector } from "@checkrein/done-gate";
import type { Plan } from "@checkrein/graph-compiler";
import type { Progress } from "@checkrein/graph-compiler/engine";

export type RunProgress =
  | Progress
  | { kind: "launched"; runId: string; isResumed: boolean }
  /** `saved` is an answer from before the run was resumed, which cost nothing. */
  | {
      kind: "call";
      node: string;
      label: string;
      state: "queued" | "started" | "answered" | "saved" | "dead" | "declined";
    }
  | { kind: "final-gate"; on: string };

export interface RunOptions {
  /** The top of a git repository. */
  root: string;
  plan: Plan;
  config: Config;
  /** The campaign's file, relative to the root. The default is the project's work file. */
  file?: string;
  /** Answers each call whose node names no host. */
  driver: AgentDriver;
  /** The driver of a host that a node names. It may throw, which it does before any call. */
  driverFor?: (host: string) => AgentDriver;
  /** What an `agentType` is told before its prompt. Undefined refuses the launch. */
  instructionsFor?: (agentType: string) => string | undefined;
  /** The default is a local pool of four. */
  executor?: Executor;
  /** An object, a JSON string, or bare text, which is the `target`. */
  args?: unknown;
  /** The irreversible nodes that a person has confirmed for this launch. A resumed run inherits none. */
  confirm?: readonly string[];
  /** The id of a run to go on with, or true for the last one of this file. */
  resume?: string | true;
  /** Any JSON, stored with the launch for `findLaunch` to give back. A resume that gives none keeps the earlier. */
  settings?: unknown;
  /** For each call. `model` is for those of `driver` that name none, and `access` for those that may write. */
  task?: Pick<AgentTask, "model" | "access" | "allowedCommands" | "timeoutMs" | "maxTurns">;
  /** For this launch, in cold input tokens: a cache read counts a tenth. The plan's floors apply below it. */
  maxTokens?: number;
  maxCostUsd?: number;
  /** Runs the done gate after a complete run, on each branch that it made or else on the checkout. */
  finalGate?: { inspectors?: readonly GateInspector[]; projectRecords?: Records };
  /** More paths, relative to the root, that the tree guard leaves out, such as this run's own log. */
  unguarded?: readonly string[];
  env?: Environment;
  signal?: AbortSignal;
  onProgress?: (progress: RunProgress) => void;
}
