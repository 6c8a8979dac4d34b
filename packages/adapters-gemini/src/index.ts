import { jsonReply, kindIn, mcpName, OUR_REFUSAL, parseCommonEvent, wordAnswer } from "@checkrein/adapters-core";
import type { CommonDialect } from "@checkrein/adapters-core";
import type { Adapter } from "@checkrein/contracts";
import { outcome, tools } from "./tools.js";

const dialect: CommonDialect = {
  // Not PreCompress, which fires before every model request.
  events: {
    SessionStart: "session-start",
    BeforeAgent: "prompt",
    BeforeTool: "before-tool",
    AfterTool: "after-tool",
    AfterAgent: "stop",
    SessionEnd: "session-end",
  },
  tools,
  toolName(payload) {
    const mcp = payload.optionalObject("mcp_context");
    return mcp ? mcpName(mcp.text("server_name"), mcp.text("tool_name")) : payload.text("tool_name");
  },
  outcome,
  // The reason for a refused stop comes back as a prompt.
  automaticPrompt: OUR_REFUSAL,
};

export const geminiCli: Adapter = {
  id: "gemini-cli",
  aliases: ["gemini"],
  name: "Gemini CLI",
  testedVersion: "0.72.0",
  can: {
    // An ask makes a headless run quit in mid-turn, and the payload does not say whether a user is there.
    ask: false,
    context: ["session-start", "prompt", "after-tool"],
    stopBlocks: Infinity,
    confirm: true,
    notices: true,
    failsClosed: false,
    servesReplies: true,
    rewritesInput: true,
  },
  folder: ".gemini",
  instructionsFile: "GEMINI.md",
  projectVariable: "GEMINI_PROJECT_DIR",
  wiringFiles: [".gemini/settings.json"],
  kindOf: (name) => kindIn(dialect.events, name),
  parse: (payload) => parseCommonEvent(payload, dialect),
  render(answer, event) {
    const { refusal, context, notice, newInput } = wordAnswer(answer, event.kind, geminiCli.can);
    const hookEventName = "hostEvent" in event ? event.hostEvent : undefined;
    return jsonReply({
      ...(refusal && { decision: "deny", reason: refusal }),
      ...((context || newInput) && {
        hookSpecificOutput: { hookEventName, additionalContext: context, tool_input: newInput },
      }),
      systemMessage: notice,
    });
  },
};
