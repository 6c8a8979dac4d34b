import type { AgentEvent, WireProgress } from "@checkrein/adapters-core/driver";

/** A progress event, which gets an id if it has none. */
export type Progress = WireProgress & { payload: unknown };

/** An agent's event in the wire protocol's words. */
export function progressIn(event: Exclude<AgentEvent, { kind: "ready" | "log" }>): Progress {
  if (event.asSent) return { payload: undefined, ...event.asSent };
  switch (event.kind) {
    case "message":
    case "reasoning": {
      const kind = event.kind === "message" ? "agent-message" : event.kind;
      return { kind, payload: { text: event.text, parentToolUseId: event.parentId } };
    }
    case "tool-call":
    case "tool-result": {
      const { kind, id, parentId, ...fields } = event;
      return { kind, payload: { ...fields, toolUseId: id, parentToolUseId: parentId } };
    }
    case "usage":
      return { kind: "usage", payload: { ...event.usage, cost: event.costUsd, label: event.label } };
    case "progress":
      return { id: event.id, kind: event.name, payload: event.payload };
  }
}
