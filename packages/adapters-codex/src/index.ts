import { COMMON_EVENTS, COMMON_TOOLS, inferOutcome, kindIn, parseCommonEvent } from "@checkrein/adapters-core";
import { renderCommonAnswer, shellOutcome, wordAnswer, type CommonDialect } from "@checkrein/adapters-core";
import type { Adapter, EventKind } from "@checkrein/contracts";
import { exitInTranscript } from "./transcript.js";

/** After a call, a block would replace the tool's output, and the model would not learn that its edit was applied. */
const REFUSABLE: readonly EventKind[] = ["prompt", "before-tool", "agent-stop", "stop"];

const dialect: CommonDialect = {
  events: COMMON_EVENTS,
  tools: {
    readers: COMMON_TOOLS,
    readOnly: ["Read", "request_user_input", "update_plan", "view_image", "web_search"],
    losesHyphens: true,
  },
  // Its name for the approval policy "never", whatever the sandbox. A plain `codex exec` says "default".
  neverApproval: (payload) => payload.optionalText("permission_mode") === "bypassPermissions" || undefined,
  outcome(payload) {
    const output = payload.optionalText("tool_response");
    if (payload.optionalText("tool_name") !== "Bash" || output === undefined) {
      return inferOutcome(payload.optionalObject("tool_response"));
    }
    const [transcript, id] = [payload.optionalText("transcript_path"), payload.optionalText("tool_use_id")];
    return shellOutcome(transcript && id ? exitInTranscript(transcript, id) : undefined, output);
  },
};

export const codex: Adapter = {
  id: "codex",
  aliases: [],
  name: "Codex",
  testedVersion: "0.177.3",
  can: {
    // Codex runs the call when a hook answers "ask".
    ask: false,
    context: ["session-start", "prompt", "before-tool", "after-tool"],
    stopBlocks: Infinity,
    confirm: true,
    notices: true,
    failsClosed: true,
    agentOnCalls: "id-and-type",
    servesReplies: true,
    // It takes a new input only along with an "allow".
    rewritesInput: false,
  },
  folder: ".codex",
  homeVariable: "CODEX_HOME",
  userInstructionsFile: "AGENTS.md",
  instructionsFile: "AGENTS.md",
  wiringFiles: [".codex/hooks.json"],
  kindOf: (name) => kindIn(COMMON_EVENTS, name),
  parse: (payload) => parseCommonEvent(payload, dialect),
  render: (answer, event) => renderCommonAnswer(wordAnswer(answer, event.kind, codex.can, REFUSABLE), event),
};
