// Finding progress events. A payload comes from the agent, so no shape is assumed.
import { isRecord } from "@checkrein/contracts";
import type { RunEvent } from "../types/events.js";
import type { Run } from "../types/case.js";

/** A run, or its events. */
export type EventSource = Pick<Run, "events"> | readonly RunEvent[];
export type AgentScope = "any" | "main" | "subagent";

export function eventsOf(source: EventSource): readonly RunEvent[] {
  return "events" in source ? source.events : source;
}

export function payloadsOf(source: EventSource, kind: string, by: AgentScope = "any"): unknown[] {
  return eventsOf(source).flatMap((event) =>
    event.type === "progress" && event.kind === kind && matchesAgentScope(event, by) ? [event.payload] : [],
  );
}

/** A sub-agent's event has a `parentToolUseId`. */
export function matchesAgentScope({ payload }: { payload?: unknown }, by: AgentScope = "any"): boolean {
  const isSubagent = isRecord(payload) && Boolean(payload.parentToolUseId);
  return by === "any" || isSubagent === (by === "subagent");
}

export function agentMessages(source: EventSource, by?: AgentScope): string[] {
  return payloadsOf(source, "agent-message", by).flatMap((payload) =>
    isRecord(payload) && typeof payload.text === "string" ? [payload.text] : [],
  );
}
