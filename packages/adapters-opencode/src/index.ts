// OpenCode has plugins instead of command hooks. Ours sends each hook's two arguments as `input` and `output`, adds
// what they lack, and acts on the reply.
import { jsonReply, kindIn, Payload, wordAnswer, type EventNames } from "@checkrein/adapters-core";
import type { Adapter, EventKind, HookEvent } from "@checkrein/contracts";
import { callIn, outcome } from "./tools.js";

/** Not session.idle: a prompt sent then does not reach the model in a headless run, so there is no stop gate. */
const EVENTS: EventNames = {
  "session.created": "session-start",
  "chat.message": "prompt",
  "tool.execute.before": "before-tool",
  "tool.execute.after": "after-tool",
  "session.compacted": "compaction",
};

export const opencode: Adapter = {
  id: "opencode",
  aliases: [],
  name: "OpenCode",
  testedVersion: "1.19.5",
  can: {
    ask: false,
    context: ["prompt", "after-tool"],
    stopBlocks: 0,
    confirm: true,
    notices: true,
    failsClosed: true,
    agentOnCalls: "id",
    servesReplies: true,
  },
  folder: ".opencode",
  homeFolder: ".config/opencode",
  instructionsFile: "AGENTS.md",
  wiringFiles: [".opencode/plugins/checkrein.js"],
  kindOf: (name) => kindIn(EVENTS, name),
  parse,
  render(answer, { kind }) {
    const { refusal, context, notice } = wordAnswer(answer, kind, opencode.can, ["before-tool"]);
    return jsonReply({ deny: refusal, context, systemMessage: notice });
  },
};

function parse(json: unknown, eventName?: string): HookEvent | null {
  const payload = new Payload(json);
  const input = payload.object("input");
  const name = payload.optionalText("hook") ?? eventName;
  const kind = name === undefined ? kindByShape(payload, input) : kindIn(EVENTS, name);
  if (!kind) return null;

  const ownSession = input.text("sessionID");
  // A sub-agent has a session of its own, but its work belongs to its parent's.
  const sessionId = payload.optionalText("rootSessionID") ?? ownSession;
  const agentId = sessionId === ownSession ? undefined : ownSession;
  const cwd = payload.optionalText("directory") ?? ".";
  const source = { sessionId, cwd, agentId };
  switch (kind) {
    case "session-start":
      return agentId ? { kind: "agent-start", ...source, agentId } : { kind, ...source, isAfterCompaction: false };
    case "prompt": {
      const parts = payload.object("output").objects("parts") ?? [];
      const typed = parts.flatMap((part) => (part.flag("synthetic") ? [] : (part.optionalText("text") ?? [])));
      return { kind, ...source, text: typed.join("\n"), isAutomatic: agentId !== undefined || typed.length === 0 };
    }
    case "before-tool":
      return { kind, ...source, call: callIn(payload, "output", cwd) };
    case "after-tool":
      return {
        kind,
        ...source,
        call: callIn(payload, "input", cwd),
        ...outcome(payload),
        reply: payload.raw("output"),
      };
    case "compaction":
      return agentId ? null : { kind, ...source };
    default:
      return null;
  }
}

function kindByShape(payload: Payload, input: Payload): EventKind | undefined {
  if (input.has("tool", "callID")) return input.has("args") ? "after-tool" : "before-tool";
  if (input.has("info")) return "session-start";
  return payload.optionalObject("output")?.has("parts") ? "prompt" : undefined;
}
