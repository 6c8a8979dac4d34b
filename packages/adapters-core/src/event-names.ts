import type { EventKind } from "@checkrein/contracts";
import { unreadable } from "./payload.js";

/** What each of a host's events stands for. */
export type EventNames = Readonly<Record<string, EventKind>>;

export const COMMON_EVENTS: EventNames = {
  SessionStart: "session-start",
  UserPromptSubmit: "prompt",
  PreToolUse: "before-tool",
  PostToolUse: "after-tool",
  PostToolUseFailure: "after-tool",
  SubagentStart: "agent-start",
  SubagentStop: "agent-stop",
  Stop: "stop",
  TaskCompleted: "task-completed",
  TeammateIdle: "teammate-idle",
  PostCompact: "compaction",
  SessionEnd: "session-end",
};

/** What the hosts call the moment before a tool runs. */
const GATE = /^(before|pre)_?(tool(use|_call)?$|shell|mcp|read)/i;

export function kindIn(events: EventNames, name: string): EventKind | undefined {
  return Object.hasOwn(events, name) ? events[name] : undefined;
}

/** As `kindIn`, but it throws on another host's gate: passing that in silence would let its call go unjudged. */
export function ownKindIn(events: EventNames, name: string): EventKind | undefined {
  const kind = kindIn(events, name);
  if (!kind && GATE.test(name)) throw unreadable(`"${name}" is another host's event`);
  return kind;
}
