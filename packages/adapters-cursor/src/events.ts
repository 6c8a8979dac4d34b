import { COMMON_EVENTS, kindIn, OUR_REFUSAL, ownKindIn, Payload, type EventNames } from "@checkrein/adapters-core";
import type { EventKind, HookEvent } from "@checkrein/contracts";
import { callIn, outcome } from "./tools.js";

/** With Claude Code's names, whose hooks Cursor runs too. preToolUse covers the tools that have events of their own. */
const EVENTS: EventNames = {
  ...COMMON_EVENTS,
  sessionStart: "session-start",
  beforeSubmitPrompt: "prompt",
  preToolUse: "before-tool",
  postToolUse: "after-tool",
  postToolUseFailure: "after-tool",
  subagentStart: "agent-start",
  subagentStop: "agent-stop",
  stop: "stop",
  preCompact: "compaction",
  sessionEnd: "session-end",
};

export function kindOf(name: string): EventKind | undefined {
  return kindIn(EVENTS, name);
}

export function parse(json: unknown): HookEvent | null {
  const payload = new Payload(json);
  const name = payload.text("hook_event_name");
  const kind = payload.has("cursor_version") ? kindOf(name) : ownKindIn(EVENTS, name);

  // On Windows a root is written as a URL's path: /C:/project.
  const cwd = (payload.optionalText("cwd") || payload.texts("workspace_roots")[0] || ".").replace(/^\/(?=\w:)/, "");
  const sessionId = payload.optionalText("parent_conversation_id", "conversation_id", "session_id") ?? "";
  const source = { sessionId, cwd };
  switch (kind) {
    case "session-start":
      return { kind, ...source, isAfterCompaction: false };
    case "prompt": {
      const text = payload.optionalText("prompt") ?? "";
      return {
        kind,
        ...source,
        text,
        isAutomatic: OUR_REFUSAL.test(text),
        turnId: payload.optionalText("generation_id"),
      };
    }
    case "before-tool":
      return { kind, ...source, call: callIn(payload, cwd) };
    case "after-tool":
      // A call that was refused never ran.
      if (payload.optionalText("failure_type") === "permission_denied") return null;
      return { kind, ...source, call: callIn(payload, cwd), ...outcome(payload), reply: payload.raw("tool_output") };
    case "agent-start":
    case "agent-stop":
      // Only the start has an id, and the two must match.
      return { kind, ...source, agentId: payload.text("subagent_type") };
    case "stop":
      // A follow-up would restart an agent that the user has stopped.
      return /^(aborted|error)$/.test(payload.optionalText("status") ?? "") ? null : { kind, ...source };
    case "compaction":
    case "session-end":
      return { kind, ...source };
    default:
      return null;
  }
}
