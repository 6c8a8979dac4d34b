import { asPayload, jsonReply, wordAnswer } from "@checkrein/adapters-core";
import type { Adapter } from "@checkrein/contracts";
import { kindOf, parse } from "./events.js";

export const copilot: Adapter = {
  id: "copilot",
  aliases: [],
  name: "Copilot CLI",
  testedVersion: "1.0.102",
  can: {
    ask: true,
    context: ["session-start", "prompt", "before-tool", "after-tool", "agent-start"],
    stopBlocks: 8,
    // A prompt hook's text, and any hook's reason for refusing a stop, arrive as if they were typed.
    confirm: false,
    notices: true,
    failsClosed: true,
    agentOnCalls: "id",
    servesReplies: true,
    rewritesInput: true,
  },
  folder: ".copilot",
  homeVariable: "COPILOT_HOME",
  instructionsFile: ".github/copilot-instructions.md",
  wiringFiles: [".github/hooks/checkrein.json"],
  recognises(json, wiredFor) {
    const payload = asPayload(json);
    // Claude Code sends no timestamp, and always a transcript, named after its session.
    if (wiredFor !== "claude-code" || !payload?.has("timestamp")) return false;
    return payload.optionalText("transcript_path")?.endsWith("events.jsonl") ?? true;
  },
  kindOf,
  parse,
  render(answer, { kind }) {
    const { refusal, isAsk, context, notice, newInput } = wordAnswer(answer, kind, copilot.can);
    const decision =
      kind === "stop"
        ? { decision: "block", reason: refusal }
        : { permissionDecision: isAsk ? "ask" : "deny", permissionDecisionReason: refusal };
    const { stdout } = jsonReply({ ...(refusal && decision), additionalContext: context, modifiedArgs: newInput });
    // Copilot shows such a line, and takes it out of the reply.
    const progress = jsonReply(notice ? { type: "progress", message: notice } : {});
    return { stdout: progress.stdout + stdout, exit: 0 };
  },
};
