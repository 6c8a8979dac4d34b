// The hook protocol that Claude Code introduced and other hosts adopted. A dialect holds what differs.
import type { EventKind, HookEvent, HookReply, ToolCall } from "@checkrein/contracts";
import { COMMON_EVENTS, ownKindIn, type EventNames } from "./event-names.js";
import type { Outcome } from "./outcome.js";
import { Payload, unreadable } from "./payload.js";
import { jsonReply, type Wording } from "./reply.js";
import { readToolCall, type ToolSet } from "./tools.js";

export interface CommonDialect {
  events: EventNames;
  tools: ToolSet;
  /** The default is `tool_name`. */
  toolName?: (payload: Payload) => string;
  /** Null for the echo of a call that checkrein refused. */
  outcome: (payload: Payload) => Outcome | null;
  /** Matches a prompt that the host wrote itself. */
  automaticPrompt?: RegExp;
  /** What is still running at a stop, where the payload says. */
  running?: (payload: Payload) => HookEvent<"stop">["running"];
  neverApproval?: (payload: Payload) => true | undefined;
  notebooks?: (payload: Payload) => string[];
}

export function parseCommonEvent(json: unknown, dialect: CommonDialect): HookEvent | null {
  const payload = new Payload(json);
  const hostEvent = payload.text("hook_event_name");
  if (hostEvent.trim() === "") throw unreadable('its "hook_event_name" is empty');
  const kind = ownKindIn(dialect.events, hostEvent);
  if (!kind) return null;

  const cwd = payload.optionalText("cwd") ?? ".";
  const agentId = payload.optionalText("agent_id");
  const source = {
    sessionId: payload.optionalText("session_id") ?? "",
    cwd,
    agentId,
    agentType: agentId && payload.optionalText("agent_type"),
    transcriptPath: payload.optionalText("transcript_path"),
    neverApproval: dialect.neverApproval?.(payload),
    hostEvent,
  };
  switch (kind) {
    case "session-start":
      return { kind, ...source, isAfterCompaction: payload.optionalText("source") === "compact" };
    case "prompt": {
      const parts = payload.objects("prompt")?.flatMap((part) => part.optionalText("text") ?? []);
      const text = parts?.join("\n") ?? payload.optionalText("prompt") ?? "";
      const isAutomatic = agentId !== undefined || (dialect.automaticPrompt?.test(text) ?? false);
      const turnId = payload.optionalText("turn_id", "prompt_id");
      return { kind, ...source, text, isAutomatic, turnId, isMidTurn: payload.flag("is_steer") };
    }
    case "before-tool":
      return { kind, ...source, call: callIn(payload, cwd, dialect) };
    case "after-tool": {
      const outcome = dialect.outcome(payload);
      const reply = payload.raw("tool_response") ?? payload.raw("tool_output");
      return outcome && { kind, ...source, call: callIn(payload, cwd, dialect), ...outcome, reply };
    }
    case "agent-start":
    case "agent-stop":
      return {
        kind,
        ...source,
        agentId: payload.text("agent_id", "agent_name"),
        agentType: payload.optionalText("agent_type", "agent_name"),
        ...(kind === "agent-stop" && {
          reply: payload.optionalText("last_assistant_message", "response"),
          transcriptPath: payload.optionalText("agent_transcript_path", "transcript_path"),
        }),
      };
    case "stop":
      return { kind, ...source, running: dialect.running?.(payload) };
    case "task-completed":
      return { kind, ...source, task: payload.optionalText("task_subject") ?? "" };
    case "teammate-idle":
      return { kind, ...source, teammate: payload.text("teammate_name") };
    case "before-compaction":
      return { kind, ...source, notebooks: dialect.notebooks?.(payload) ?? [] };
    case "instructions-loaded":
      return { kind, ...source, file: payload.text("file_path"), reason: payload.optionalText("load_reason") };
    case "compaction":
    case "session-end":
      return { kind, ...source };
  }
}

function callIn(payload: Payload, cwd: string, { tools, toolName }: CommonDialect): ToolCall {
  return readToolCall(tools, {
    name: toolName?.(payload) ?? payload.text("tool_name"),
    input: payload.raw("tool_input"),
    inputField: "tool_input",
    id: payload.optionalText("tool_use_id", "tool_call_id"),
    cwd,
  });
}

/** Never says "allow", which would take away the user's own permission prompt. */
export function renderCommonAnswer(
  { refusal, isAsk, context, notice, newInput }: Wording,
  { kind, hostEvent }: { kind: EventKind; hostEvent?: string },
): HookReply {
  const hookEventName = hostEvent ?? Object.keys(COMMON_EVENTS).find((name) => COMMON_EVENTS[name] === kind);
  const permission = refusal &&
    hookEventName === "PreToolUse" && { permissionDecision: isAsk ? "ask" : "deny", permissionDecisionReason: refusal };
  return jsonReply({
    ...(refusal && !permission && { decision: "block", reason: refusal }),
    ...((permission || context || newInput) && {
      hookSpecificOutput: { hookEventName, ...permission, additionalContext: context, updatedInput: newInput },
    }),
    systemMessage: notice,
  });
}
