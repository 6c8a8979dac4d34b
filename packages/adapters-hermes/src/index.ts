import { jsonReply, kindIn, ownKindIn, Payload, wordAnswer, type EventNames } from "@checkrein/adapters-core";
import type { Adapter, HookEvent } from "@checkrein/contracts";
import { callIn, outcome } from "./tools.js";

/** Not on_session_end, which fires after every turn. */
const EVENTS: EventNames = {
  on_session_start: "session-start",
  pre_llm_call: "prompt",
  pre_tool_call: "before-tool",
  post_tool_call: "after-tool",
  subagent_start: "agent-start",
  subagent_stop: "agent-stop",
  pre_verify: "stop",
  on_session_finalize: "session-end",
};

export const hermes: Adapter = {
  id: "hermes",
  aliases: [],
  name: "Hermes",
  can: {
    ask: false,
    context: ["prompt"],
    stopBlocks: 3,
    // Scheduled jobs and background results start a turn as a person does.
    confirm: false,
    notices: false,
    failsClosed: true,
    servesReplies: true,
    rewritesInput: true,
    stopTimeoutMs: 300_000,
  },
  folder: ".hermes",
  homeVariable: "HERMES_HOME",
  instructionsFile: "AGENTS.md",
  wiringFiles: [],
  kindOf: (name) => kindIn(EVENTS, name),
  parse,
  render(answer, { kind }) {
    const { refusal, context, newInput } = wordAnswer(answer, kind, hermes.can);
    if (newInput) return jsonReply({ decision: "modify", tool_input: newInput });
    return jsonReply(refusal ? { decision: "block", reason: refusal } : { context });
  },
};

function parse(json: unknown): HookEvent | null {
  const payload = new Payload(json);
  const kind = ownKindIn(EVENTS, payload.text("hook_event_name"));
  const extra = payload.optionalObject("extra") ?? new Payload({});
  const cwd = payload.optionalText("cwd") || ".";
  const source = { sessionId: payload.optionalText("session_id") ?? "", cwd };
  switch (kind) {
    case "session-start":
      return { kind, ...source, isAfterCompaction: false };
    case "prompt": {
      const text = extra.optionalText("user_message") ?? "";
      const isAutomatic = /^(subagent|cron)$/.test(extra.optionalText("platform") ?? "");
      return { kind, ...source, text, isAutomatic, turnId: extra.optionalText("turn_id") };
    }
    case "before-tool":
      return { kind, ...source, call: callIn(payload, extra, cwd) };
    case "after-tool":
      // A call that was refused never ran.
      if (extra.optionalText("status") === "blocked") return null;
      return {
        kind,
        ...source,
        call: callIn(payload, extra, cwd),
        ...outcome(payload, extra),
        reply: extra.raw("result"),
      };
    case "agent-start":
    case "agent-stop":
      // The role is the one name that both events are documented to carry.
      return { kind, ...source, agentId: extra.optionalText("child_role") ?? "leaf" };
    case "stop":
    case "session-end":
      return { kind, ...source };
    default:
      return null;
  }
}
