// The events that go to the resident hook. Claude Code sends a server only the fields that the wiring names.

export interface ResidentEvent {
  /** All that the adapter reads. */
  fields: readonly string[];
  /** The hook's timeout. A first call in another worktree takes a snapshot, and an edit may run a check. */
  seconds: number;
}

const CALL = [
  ...["hook_event_name", "session_id", "transcript_path", "cwd", "agent_id", "agent_type"],
  ...["tool_name", "tool_input", "tool_use_id"],
];

export const RESIDENT_EVENTS: ReadonlyMap<string, ResidentEvent> = new Map([
  ["PreToolUse", { fields: CALL, seconds: 60 }],
  ["PostToolUse", { fields: [...CALL, "tool_response"], seconds: 180 }],
  ["PostToolUseFailure", { fields: [...CALL, "error", "is_interrupt"], seconds: 180 }],
]);

export function templateOf({ fields }: ResidentEvent): Record<string, string> {
  return Object.fromEntries(fields.map((field) => [field, `\${${field}}`]));
}
