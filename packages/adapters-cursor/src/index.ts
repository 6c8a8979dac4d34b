import { asPayload, jsonReply, wordAnswer } from "@checkrein/adapters-core";
import type { Adapter } from "@checkrein/contracts";
import { kindOf, parse } from "./events.js";

export const cursor: Adapter = {
  id: "cursor",
  aliases: [],
  name: "Cursor",
  can: {
    // preToolUse accepts "ask", and does not enforce it.
    ask: false,
    context: ["session-start", "after-tool"],
    stopBlocks: Infinity,
    // Any hook's follow-up is submitted as if the user had typed it.
    confirm: false,
    notices: false,
    failsClosed: true,
  },
  folder: ".cursor",
  instructionsFile: "AGENTS.md",
  projectVariable: "CURSOR_PROJECT_DIR",
  wiringFiles: [".cursor/hooks.json"],
  recognises: (payload, wiredFor) => wiredFor === "claude-code" && Boolean(asPayload(payload)?.has("cursor_version")),
  kindOf,
  parse,
  render(answer, { kind }) {
    const { refusal, context, notice } = wordAnswer(answer, kind, cursor.can);
    if (kind !== "before-tool") return jsonReply({ followup_message: refusal, additional_context: context });
    if (refusal) return jsonReply({ permission: "deny", agent_message: refusal, user_message: notice ?? refusal });
    // Under `failClosed`, silence counts as a crash. An "allow" might take away the user's own prompt.
    return { stdout: "{}\n", exit: 0 };
  },
};
