// The hook protocol that Claude Code introduced and other hosts adopted. A dialect holds what differs.
import { formatPrompt } from "@checkrein/contracts";
import type { Answer, EventKind, HookEvent, HookGroup, HookReply } from "@checkrein/contracts";
import { readToolCall } from "./common-tools.js";
import type { Launch } from "./launch.js";
import { Payload, unreadable } from "./payload.js";

export interface CommonDialect {
  readOnlyTools: readonly string[];
  /** Matches a prompt that the host wrote itself. */
  automaticPrompt?: RegExp;
  /** What is still running at a stop, where the payload says. */
  running?: (payload: Payload) => HookEvent<"stop">["running"];
}

const EVENT_NAMES: Record<EventKind, string> = {
  "session-start": "SessionStart",
  prompt: "UserPromptSubmit",
  "before-tool": "PreToolUse",
  "after-tool": "PostToolUse",
  "agent-start": "SubagentStart",
  "agent-stop": "SubagentStop",
  stop: "Stop",
  "task-completed": "TaskCompleted",
  "teammate-idle": "TeammateIdle",
  compaction: "PostCompact",
  "session-end": "SessionEnd",
};
const FAILED_TOOL_EVENT = "PostToolUseFailure";

/** What other protocols call the moment before a tool runs. Passing one in silence would let its call go unjudged. */
const FOREIGN_GATE = /^(before|pre)_?(tool|shell|mcp|read)/i;

export function kindOfCommonEvent(name: string): EventKind | undefined {
  if (name === FAILED_TOOL_EVENT) return "after-tool";
  return (Object.keys(EVENT_NAMES) as EventKind[]).find((kind) => EVENT_NAMES[kind] === name);
}

export function parseCommonEvent(json: unknown, dialect: CommonDialect): HookEvent | null {
  const payload = new Payload(json);
  const name = payload.text("hook_event_name");
  const kind = kindOfCommonEvent(name);
  if (!kind) {
    if (FOREIGN_GATE.test(name)) throw unreadable(`"${name}" is another host's event`);
    return null;
  }

  const cwd = payload.optionalText("cwd") ?? ".";
  const agentId = payload.optionalText("agent_id");
  const source = { sessionId: payload.optionalText("session_id") ?? "", cwd, agentId };
  switch (kind) {
    case "session-start":
      return { kind, ...source, isAfterCompaction: payload.optionalText("source") === "compact" };
    case "prompt": {
      const text = payload.optionalText("prompt") ?? "";
      const isAutomatic = agentId !== undefined || (dialect.automaticPrompt?.test(text) ?? false);
      const turnId = payload.optionalText("turn_id") ?? payload.optionalText("prompt_id");
      return { kind, ...source, text, isAutomatic, turnId };
    }
    case "before-tool":
      return { kind, ...source, call: readToolCall(payload, cwd, dialect.readOnlyTools) };
    case "after-tool":
      return {
        kind,
        ...source,
        call: readToolCall(payload, cwd, dialect.readOnlyTools),
        hasFailed: name === FAILED_TOOL_EVENT,
      };
    case "agent-start":
    case "agent-stop":
      return { kind, ...source, agentId: payload.text("agent_id") };
    case "stop":
      return { kind, ...source, running: dialect.running?.(payload) };
    case "task-completed":
      return { kind, ...source, task: payload.optionalText("task_subject") ?? "" };
    case "teammate-idle":
      return { kind, ...source, teammate: payload.text("teammate_name") };
    case "compaction":
    case "session-end":
      return { kind, ...source };
  }
}

/** Never says "allow", which would take away the user's own permission prompt. */
export function renderCommonAnswer(
  { verdict, context, notice }: Answer,
  event: HookEvent | { kind: EventKind },
): HookReply {
  const hookEventName = "hasFailed" in event && event.hasFailed ? FAILED_TOOL_EVENT : EVENT_NAMES[event.kind];
  const refusal = verdict && verdict.kind !== "inform" ? verdict : undefined;
  const additionalContext = joined(verdict?.kind === "inform" ? formatPrompt(verdict) : undefined, context);
  const isStop = event.kind === "stop" || event.kind === "agent-stop";
  const isPermission = event.kind === "before-tool";

  const specific = {
    ...(refusal &&
      isPermission && {
        permissionDecision: refusal.kind === "ask" ? "ask" : "deny",
        permissionDecisionReason: formatPrompt(refusal),
      }),
    ...(additionalContext && !isStop && { additionalContext }),
  };
  const systemMessage = joined(verdict?.userMessage, notice);
  const reply = {
    ...(refusal && !isPermission && { decision: "block", reason: formatPrompt(refusal) }),
    ...(Object.keys(specific).length > 0 && { hookSpecificOutput: { hookEventName, ...specific } }),
    ...(systemMessage && { systemMessage }),
  };
  return { stdout: Object.keys(reply).length > 0 ? `${JSON.stringify(reply)}\n` : "", exit: 0 };
}

function joined(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join("\n");
}

/** In seconds, and longer than checkrein lets its own git calls and checks run. */
const TIMEOUTS: Record<EventKind, number> = {
  "session-start": 60,
  prompt: 60,
  "before-tool": 30,
  "after-tool": 180,
  "agent-start": 30,
  "agent-stop": 30,
  stop: 600,
  "task-completed": 600,
  "teammate-idle": 30,
  compaction: 30,
  "session-end": 3,
};

/** Each event's command names the event, so that the hook knows how to answer even when it cannot read the payload. */
export function hookGroups(
  launch: Launch,
  events: readonly { name: string; matcher?: string }[],
): Record<string, HookGroup> {
  const groups = events.map(({ name, matcher }): [string, HookGroup] => {
    const kind = kindOfCommonEvent(name);
    if (!kind) throw new RangeError(`${name} is not an event of the common protocol`);
    // Only before a tool: a stop that failed closed could never end.
    const failClosed = kind === "before-tool" && { onFailure: "block" as const };
    const handler = { type: "command" as const, ...launch(name), timeout: TIMEOUTS[kind], ...failClosed };
    return [name, { ...(matcher && { matcher }), hooks: [handler] }];
  });
  return Object.fromEntries(groups);
}
