// Copilot's fields are in camelCase for its own hooks, and mostly in snake_case for those of Claude Code that it runs.
import { COMMON_EVENTS, kindIn, OUR_REFUSAL, ownKindIn, Payload, type EventNames } from "@checkrein/adapters-core";
import type { EventKind, HookEvent } from "@checkrein/contracts";
import { callIn, outcome } from "./tools.js";

const EVENTS: EventNames = {
  ...COMMON_EVENTS,
  sessionStart: "session-start",
  userPromptSubmitted: "prompt",
  preToolUse: "before-tool",
  postToolUse: "after-tool",
  postToolUseFailure: "after-tool",
  subagentStart: "agent-start",
  subagentStop: "agent-stop",
  agentStop: "stop",
  preCompact: "compaction",
  sessionEnd: "session-end",
};

/** For a payload that comes with no event name: the first of these fields that it has says what it is. */
const SIGNS: readonly [field: string, kind: EventKind | undefined][] = [
  ["errorContext", undefined],
  ["transformedPrompt", undefined],
  ["toolResult", "after-tool"],
  ["error", "after-tool"],
  ["toolName", "before-tool"],
  ["toolArgs", "before-tool"],
  ["response", "agent-stop"],
  ["stopReason", "stop"],
  ["agentName", "agent-start"],
  ["prompt", "prompt"],
  ["source", "session-start"],
  ["trigger", "compaction"],
  ["reason", "session-end"],
];

export function kindOf(name: string): EventKind | undefined {
  return kindIn(EVENTS, name);
}

export function parse(json: unknown, eventName?: string): HookEvent | null {
  const payload = new Payload(json);
  const ownSession = payload.text("sessionId", "session_id");
  const name = payload.optionalText("hook_event_name", "hookName") ?? eventName;
  const kind = name === undefined ? SIGNS.find(([field]) => payload.has(field))?.[1] : ownKindIn(EVENTS, name);

  const cwd = payload.optionalText("cwd") ?? ".";
  const agentId = payload.optionalText("agentId", "agent_id");
  // A sub-agent has a session of its own, but its work belongs to its parent's.
  const sessionId = payload.optionalText("parentAgentId", "parent_agent_id") ?? ownSession;
  const source = { sessionId, cwd, agentId, agentType: payload.optionalText("agentType", "agent_type") };
  switch (kind) {
    case "session-start":
      return { kind, ...source, isAfterCompaction: false };
    case "prompt": {
      const text = payload.optionalText("prompt") ?? "";
      return { kind, ...source, text, isAutomatic: agentId !== undefined || OUR_REFUSAL.test(text) };
    }
    case "before-tool":
      return { kind, ...source, call: callIn(payload, cwd) };
    case "after-tool": {
      const call = callIn(payload, cwd);
      return {
        kind,
        ...source,
        call,
        ...outcome(payload, call),
        reply: payload.raw("toolResult") ?? payload.raw("tool_result"),
      };
    }
    case "agent-start":
    case "agent-stop":
      return {
        kind,
        ...source,
        agentId: agentId ?? payload.text("agentName", "agent_name"),
        ...(kind === "agent-stop" && { reply: payload.optionalText("response") }),
      };
    case "stop":
      // It also fires for a sub-agent, just before that agent's own event.
      return agentId === undefined ? { kind, ...source } : null;
    case "compaction":
    case "session-end":
      return { kind, ...source };
    default:
      return null;
  }
}
