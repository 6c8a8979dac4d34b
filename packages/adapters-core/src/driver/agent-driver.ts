// How the loop, campaigns and evals run an agent, in the same words on every host.
import type { Environment } from "@checkrein/contracts";

/** Starts one kind of agent, headless. Several runs may go on at once. */
export interface AgentDriver {
  id: string;
  /** As people write it. */
  name: string;
  can: DriverAbilities;
  /**
   * Settles only when the agent and all that it started have ended. Whatever the agent does is a result. It rejects for
   * a task that this driver cannot honour, for a program that cannot be started, and with a handler's error.
   */
  run(task: AgentTask): Promise<AgentResult>;
}

export interface DriverAbilities {
  /** `onInterrupt` is called for questions and approvals. */
  interrupts: boolean;
  resume: boolean;
  /** Results carry `usage`. */
  usage: boolean;
  /** Results carry `costUsd`. */
  cost: boolean;
}

export interface AgentTask {
  prompt: string;
  cwd: string;
  /** The agent's whole environment. The default is `process.env`. */
  env?: Environment;
  model?: string;
  /** In the host's own words, such as `low` or `high`. */
  effort?: string;
  /** What the agent may do without asking: only read, also edit the project (the default), or anything. */
  access?: "read" | "edit" | "full";
  /** Shell commands, by their first words, that need no approval on a host that would ask for one. */
  allowedCommands?: readonly string[];
  /** A JSON Schema. The run is `done` only with an `output` that the driver itself has found valid. */
  outputSchema?: object;
  /** The `sessionId` of an earlier run to go on from. */
  resume?: string;
  timeoutMs?: number;
  /** The longest silence. It does not run while an interrupt is open. */
  idleTimeoutMs?: number;
  /** Passed to a host that has such a limit. */
  maxTurns?: number;
  /** Passed to a host that has such a limit. It may overshoot by one request. */
  maxCostUsd?: number;
  signal?: AbortSignal;
  /** Awaited before the next event. */
  onEvent?: (event: AgentEvent) => void | Promise<void>;
  /** Called one at a time, in order. Without it, whatever needs an approval is denied. */
  onInterrupt?: (interrupt: Interrupt) => InterruptAnswer | Promise<InterruptAnswer>;
}

export interface Usage {
  /** Tokens that were not read from a cache. */
  input: number;
  output: number;
  cacheRead: number;
  cacheCreation: number;
}

export type AgentEvent =
  | { kind: "ready"; sessionId?: string; model?: string; version?: string }
  | { kind: "message" | "reasoning"; text: string }
  | { kind: "tool-call"; id: string; name: string; input: unknown; parentId?: string }
  | { kind: "tool-result"; id: string; name: string; text: string; isError: boolean; parentId?: string }
  /** Spent since the last such event. */
  | { kind: "usage"; usage: Usage; costUsd?: number }
  /** The host's own remarks, and lines that are not in its protocol. */
  | { kind: "log"; text: string };

export type Interrupt =
  | { kind: "ask"; id: string; question: string; context?: unknown }
  | { kind: "approve"; id: string; request: string; context?: unknown }
  | { kind: "custom"; id: string; payload: unknown };

export type InterruptAnswer =
  | { kind: "ask"; text: string }
  | { kind: "approve"; approved: boolean; reason?: string }
  | { kind: "custom"; payload: unknown };

export interface AgentResult {
  /** `done` says only that the agent ended its turn. `limit` is the host's own, on turns or cost. */
  ending: "done" | "error" | "invalid-output" | "limit" | "timeout" | "idle-timeout" | "aborted";
  /** Why, for any ending but `done`. */
  problem?: string;
  /** The agent's last message. */
  text: string;
  /** Set if the task had an `outputSchema` and the run is `done`. */
  output?: unknown;
  sessionId?: string;
  /** Of this run alone, also when it resumed another or did not end well. */
  usage?: Usage;
  costUsd?: number;
  /** Null if the driver ended the process. */
  exit: number | null;
  durationMs: number;
}
