// What happens during an attempt, as `events.jsonl` has it.
import type { Interrupt, InterruptAnswer, Usage } from "@checkrein/adapters-core/driver";

export type { Interrupt, Usage };

/** An interrupt's answer, with its `kind` and `id`. */
export type Answer = InterruptAnswer & { id: string };

/** `limit` is one of time, tokens, cost or events. */
export type ExitReason = "done" | "error" | "idle-timeout" | "max-interactions" | "limit";

export interface ReadyInfo {
  agentId: string;
  agentVersion?: string;
  model?: string;
  detail?: unknown;
}

/**
 * The known kinds are `agent-message`, `reasoning`, `usage`, `tool-call`, `tool-result`, `mcp-init`, `mcp-tools-list`
 * and, from a governed agent, `checkrein-decision`. A payload comes from the agent, and may have any shape.
 */
export interface ProgressEvent {
  id: string;
  kind: string;
  payload: unknown;
  ts?: number;
}

/** The payload of a `checkrein-decision`. */
export interface GovernanceDecision {
  kind: "denial" | "stop-block" | "stop-pass" | "stop-let-go";
  ruleId?: string;
  text: string;
}

export interface Summary {
  usage?: Usage;
  /** In US dollars. */
  cost?: number;
  modelCalls?: number;
  unpricedModelCalls?: number;
}

export interface DoneEvent {
  exitReason?: "done";
  summary?: Summary;
}

export interface ErrorEvent {
  reason: string;
  exitReason?: Exclude<ExitReason, "done">;
  /** The fault is not the agent's: it could not start, or its CLI reported an auth, rate-limit or overload error. */
  infra?: boolean;
  summary?: Summary;
}

export type Stage =
  | "load"
  | "prepare-answerer"
  | "run-loop"
  | "start-driver"
  | "collect-start"
  | "collect-end"
  | "grade-start"
  | "grade-end"
  | "close";

/** `ts` is in epoch milliseconds. */
export type RunEvent = { ts?: number } & (
  | { type: "lifecycle"; stage: Stage }
  | ({ type: "ready" } & ReadyInfo)
  | ({ type: "progress" } & ProgressEvent)
  | ({ type: "interrupt" } & Interrupt)
  | ({ type: "responded" } & Answer)
  | ({ type: "done" } & DoneEvent)
  | ({ type: "error" } & ErrorEvent)
);
