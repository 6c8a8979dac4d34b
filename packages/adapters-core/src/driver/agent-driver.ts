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
  /** How often an agent that can resume is asked to mend an invalid output. The default is 2. */
  maxRepairs?: number;
  /** The `sessionId` of an earlier run to go on from. */
  resume?: string;
  /** For the whole run, repairs and open interrupts included. */
  timeoutMs?: number;
  /** The longest silence. It does not run while an interrupt is open. */
  idleTimeoutMs?: number;
  /** Passed to a host that has such a limit. */
  maxTurns?: number;
  /** Passed to a host that has such a limit. It may overshoot by one request. */
  maxCostUsd?: number;
  signal?: AbortSignal;
  /** Awaited before the next event. It is not called or awaited past a deadline or an abort. */
  onEvent?: (event: AgentEvent) => void | Promise<void>;
  /**
   * Called one at a time, in order. Without it, whatever needs an approval is denied. `signal` aborts when the answer
   * is no longer wanted, since the agent has ended.
   */
  onInterrupt?: (interrupt: Interrupt, signal: AbortSignal) => InterruptAnswer | Promise<InterruptAnswer>;
}

export interface Usage {
  /** Tokens that were neither read from a cache nor written to one. */
  input: number;
  output: number;
  cacheRead: number;
  cacheCreation: number;
}

/** The fields of the wire protocol's `progress` line. */
export interface WireProgress {
  id?: string;
  kind: string;
  payload?: unknown;
}

export type AgentEvent = EventMeaning & { asSent?: WireProgress };

type EventMeaning =
  | { kind: "ready"; sessionId?: string; model?: string; version?: string; agentId?: string; detail?: unknown }
  /** `parentId` marks the work of a sub-agent: the tool call that started it, or on Codex its thread. */
  | { kind: "message" | "reasoning"; text: string; parentId?: string }
  | { kind: "tool-call"; id: string; name: string; input: unknown; parentId?: string }
  | {
      kind: "tool-result";
      id: string;
      name: string;
      text: string;
      isError: boolean;
      parentId?: string;
      /** The result's blocks, as the agent gave them. */
      content?: unknown;
      structuredContent?: unknown;
      durationMs?: number;
    }
  /** Spent since the last such event. */
  | { kind: "usage"; usage: Usage; costUsd?: number; label?: string }
  /** Anything else that a subprocess reports. */
  | { kind: "progress"; name: string; payload: unknown; id?: string }
  /** The host's own remarks, and lines that are not in its protocol. */
  | {
      kind: "log";
      text: string;
      /** Set for a line that is not in the protocol. */
      stream?: "stdout" | "stderr";
    };

export type Interrupt =
  | { kind: "ask"; id: string; question: string; context?: unknown }
  | { kind: "approve"; id: string; request: string; context?: unknown }
  | { kind: "custom"; id: string; payload: unknown; context?: unknown };

export type InterruptAnswer =
  | { kind: "ask"; text: string }
  | { kind: "approve"; approved: boolean; reason?: string }
  | { kind: "custom"; payload: unknown };

export interface AgentResult {
  /** `done` says only that the agent ended its turn. `limit` is the host's own, on turns or cost. */
  ending: "done" | "error" | "invalid-output" | "limit" | "timeout" | "idle-timeout" | "aborted";
  /** Why, for any ending but `done`. */
  problem?: string;
  /** The agent's program, not its prose, put the `error` down to its provider: auth, a rate limit or an outage. */
  isInfraError?: boolean;
  /** The agent's last message. */
  text: string;
  /** Set if the task had an `outputSchema` and the run is `done`. */
  output?: unknown;
  sessionId?: string;
  /** Of this run alone, also when it resumed another or did not end well. */
  usage?: Usage;
  costUsd?: number;
  /** Requests to a model, where the agent tells them apart. */
  modelCalls?: number;
  /** Those of them that `costUsd` leaves out. */
  unpricedModelCalls?: number;
  /** Null if the driver ended the process. A death by signal counts as 128 plus its number, as in a shell. */
  exit: number | null;
  durationMs: number;
}

/** What every host's driver takes. */
export interface HostDriverOptions {
  /** The program, by name or path. The default is the host's usual name. */
  command?: string;
  /** More arguments for it. */
  extraArgs?: readonly string[];
}
