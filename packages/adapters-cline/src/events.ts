import { kindIn, Payload, type EventNames } from "@checkrein/adapters-core";
import type { EventKind, HookEvent } from "@checkrein/contracts";
import { isStandIn } from "./stand-in.js";
import { callIn, outcome } from "./tools.js";

/** By the names of the hook files. */
const EVENTS: EventNames = {
  TaskStart: "session-start",
  TaskResume: "session-start",
  UserPromptSubmit: "prompt",
  PreToolUse: "before-tool",
  PostToolUse: "after-tool",
  TaskComplete: "agent-stop",
  SessionShutdown: "session-end",
};

/** An unattended run ends on this tool. The event for a finished task comes too late to refuse anything. */
const FINAL_TOOL = "submit_and_exit";

export function kindOf(name: string): EventKind | undefined {
  return kindIn(EVENTS, name);
}

export function parse(json: unknown): HookEvent | null {
  const payload = new Payload(json);
  const name = payload.text("hookName");
  const cwd = payload.texts("workspaceRoots")[0] ?? ".";
  const agentId = payload.has("parent_agent_id") ? payload.optionalText("agent_id") : undefined;
  const rootSession = payload.optionalObject("sessionContext")?.optionalText("rootSessionId");
  const source = { sessionId: rootSession ?? payload.optionalText("taskId") ?? "", cwd, agentId };

  switch (name) {
    case "agent_start":
    case "agent_resume":
      return agentId
        ? { kind: "agent-start", ...source, agentId }
        : { kind: "session-start", ...source, isAfterCompaction: false };
    case "agent_end":
      return agentId ? { kind: "agent-stop", ...source, agentId } : null;
    case "prompt_submit": {
      const text = payload.optionalObject("userPromptSubmit")?.optionalText("prompt") ?? "";
      const isAutomatic = agentId !== undefined || /^\s*(\[SYSTEM]|<hook_context)/.test(text);
      return { kind: "prompt", ...source, text, isAutomatic };
    }
    case "tool_call": {
      const use = payload.object("tool_call");
      if (use.text("name") === FINAL_TOOL && !agentId) return { kind: "stop", ...source, isToolCall: true };
      return { kind: "before-tool", ...source, call: callIn(use, cwd) };
    }
    case "tool_result": {
      const use = payload.object("tool_result");
      if (use.text("name") === FINAL_TOOL || isStandIn(use.raw("input"))) return null;
      return { kind: "after-tool", ...source, call: callIn(use, cwd), ...outcome(use), reply: use.raw("output") };
    }
    case "session_shutdown":
      return { kind: "session-end", ...source };
    default:
      return null;
  }
}
