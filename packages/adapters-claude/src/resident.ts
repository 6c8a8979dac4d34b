// An `mcp_tool` hook's arguments. Each field arrives as text: an object as its JSON, and an absent one as "".
import { asPayload, decoded } from "@checkrein/adapters-core";
import { CheckreinError, type ResidentProtocol } from "@checkrein/contracts";
import { FINAL_TOOL } from "./final-tool.js";
import { RESIDENT_EVENTS } from "./resident-events.js";

/** Claude Code adds it to each call that the model makes, and to none that a hook makes. */
const MODELS_MARK = "claudecode/toolUseId";

export const claudeCodeResident: ResidentProtocol = {
  read(input, meta = {}) {
    if (MODELS_MARK in meta) throw refused("Only a hook may call this tool.");
    const event = String(input.hook_event_name);
    const served = RESIDENT_EVENTS.get(event);
    if (!served) throw refused(`The resident hook answers only ${[...RESIDENT_EVENTS.keys()].join(", ")}.`);
    // It is a stop, which can take minutes.
    if (input.tool_name === FINAL_TOOL) return undefined;

    const given = served.fields.filter((field) => input[field] !== undefined && input[field] !== "");
    const payload = Object.fromEntries(given.map((field) => [field, valueOf(field, input)]));
    return { event, payload, seconds: served.seconds };
  },
  write(payload) {
    const served = RESIDENT_EVENTS.get(String(payload.hook_event_name));
    if (!served || payload.tool_name === FINAL_TOOL) return undefined;
    return Object.fromEntries(served.fields.map((field) => [field, textOf(payload[field] ?? "")]));
  },
};

function valueOf(field: string, input: Record<string, unknown>): unknown {
  const value = input[field];
  switch (field) {
    case "tool_input":
      return decoded(value);
    case "tool_response":
      return responseIn(value, String(input.tool_name));
    case "is_interrupt":
      return value === "true";
    default:
      return value;
  }
}

/** An MCP tool's reply is a list of content blocks, or text. That text may itself be JSON, and must stay text. */
function responseIn(value: unknown, tool: string): unknown {
  if (typeof value !== "string") return value;
  if (!value.startsWith("[")) return tool.startsWith("mcp__") ? value : decoded(value);
  const blocks = asPayload(decoded(`{"list":${value}}`))?.raw("list");
  return Array.isArray(blocks) && blocks.every((block) => asPayload(block)?.has("type")) ? blocks : value;
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function refused(message: string): CheckreinError {
  return new CheckreinError("CHECKREIN_BAD_PAYLOAD", message);
}
