import { COMMON_EVENTS, COMMON_TOOLS, exitIn, folderFrom, jsonReply, kindIn } from "@checkrein/adapters-core";
import { OUR_REFUSAL, parseCommonEvent, shellOutcome, wordAnswer } from "@checkrein/adapters-core";
import type { CommonDialect, Outcome, Payload } from "@checkrein/adapters-core";
import type { Adapter } from "@checkrein/contracts";

const dialect: CommonDialect = {
  events: COMMON_EVENTS,
  tools: {
    readers: {
      Bash: (input, cwd) => COMMON_TOOLS.Bash(input, folderFrom(cwd, input.optionalText("cwd"))),
      Write: (input, cwd) =>
        COMMON_TOOLS.Write(input, cwd).map((write) =>
          // A Write's content is the whole file.
          input.optionalText("mode") === "append" ? { ...write, tool: "Edit" } : write,
        ),
      Edit: COMMON_TOOLS.Edit,
      Read: COMMON_TOOLS.Read,
      ReadMediaFile: COMMON_TOOLS.Read,
      Grep: COMMON_TOOLS.Grep,
    },
    readOnly: ["AskUserQuestion", "FetchURL", "Glob", "Grep", "Read", "ReadMediaFile", "TodoList", "WebSearch"],
  },
  outcome,
};

export const kimi: Adapter = {
  id: "kimi",
  aliases: [],
  name: "Kimi Code",
  testedVersion: "2.1.0",
  // Kimi acts only on "deny"; an "ask" would let the call through.
  can: {
    ask: false,
    context: ["prompt"],
    stopBlocks: 1,
    confirm: true,
    notices: false,
    failsClosed: false,
    servesReplies: true,
    longestReply: 2000,
  },
  folder: ".kimi-code",
  homeVariable: "KIMI_CODE_HOME",
  userInstructionsFile: "AGENTS.md",
  instructionsFile: "AGENTS.md",
  wiringFiles: [],
  kindOf: (name) => kindIn(COMMON_EVENTS, name),
  parse: (payload) => parseCommonEvent(payload, dialect),
  render(answer, { kind }) {
    const { refusal, context } = wordAnswer(answer, kind, kimi.can);
    const hookSpecificOutput = refusal && { permissionDecision: "deny", permissionDecisionReason: refusal };
    return jsonReply({ hookSpecificOutput, message: context });
  },
};

function outcome(payload: Payload): Outcome | null {
  const isShell = payload.optionalText("tool_name") === "Bash";
  if (payload.text("hook_event_name") === "PostToolUseFailure") {
    const output = payload.optionalObject("error")?.optionalText("message") ?? "";
    if (OUR_REFUSAL.test(output)) return null;
    const exit = isShell ? exitIn(output, /Command failed with exit code: (\d+)\.$/) : undefined;
    return { hasFailed: !/Interrupted by user\.?$/.test(output), exit, output };
  }
  if (!isShell) return { hasFailed: false };
  const output = payload.optionalText("tool_output") ?? "";
  // A command also goes to the background when it outlasts its timeout.
  const isRunning = payload.optionalObject("tool_input")?.flag("run_in_background") || /^task_id: /m.test(output);
  return shellOutcome(isRunning ? undefined : 0, output);
}
