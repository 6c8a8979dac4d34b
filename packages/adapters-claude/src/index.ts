import path from "node:path";
import { COMMON_EVENTS, COMMON_TOOLS, exitIn, jsonReply, kindIn, parseCommonEvent } from "@checkrein/adapters-core";
import { renderCommonAnswer, shellOutcome, wordAnswer } from "@checkrein/adapters-core";
import type { CommonDialect, Outcome, Payload } from "@checkrein/adapters-core";
import type { Adapter, EventKind, HookEvent } from "@checkrein/contracts";
import { FINAL_TOOL } from "./final-tool.js";
import { pastCallsIn } from "./transcript.js";

/** These take a refusal only as exit 2, with the reason on stderr. */
const REFUSED_BY_EXIT: readonly EventKind[] = ["task-completed", "teammate-idle", "before-compaction"];
const REFUSED_BY_JSON: readonly EventKind[] = ["prompt", "before-tool", "after-tool", "agent-stop", "stop"];

const dialect: CommonDialect = {
  events: { ...COMMON_EVENTS, PreCompact: "before-compaction", InstructionsLoaded: "instructions-loaded" },
  tools: {
    readers: COMMON_TOOLS,
    readOnly: [
      "AskUserQuestion",
      "Glob",
      "Grep",
      "LS",
      "NotebookRead",
      "Read",
      FINAL_TOOL,
      "TodoWrite",
      "ToolSearch",
      "WebFetch",
      "WebSearch",
    ],
  },
  outcome,
  automaticPrompt: /^\s*<task-notification>/,
  running(payload) {
    const tasks = payload.objects("background_tasks")?.filter((task) => task.optionalText("status") === "running");
    if (!tasks) return undefined;
    const agents = tasks.filter((task) => /agent|workflow/.test(task.optionalText("type") ?? "")).length;
    return { agents, commands: tasks.length - agents };
  },
  notebooks(payload) {
    const transcript = payload.optionalText("transcript_path");
    if (!transcript) return [];
    const { dir: project, name: session } = path.parse(transcript);
    return [path.join(project, "memory"), path.join(project, "../../tasks", session)];
  },
};

export const claudeCode: Adapter = {
  id: "claude-code",
  aliases: ["claude"],
  name: "Claude Code",
  testedVersion: "2.1.358",
  can: {
    ask: true,
    context: ["session-start", "prompt", "before-tool", "after-tool", "agent-start"],
    stopBlocks: 8,
    confirm: true,
    notices: true,
    failsClosed: true,
    agentOnCalls: "id-and-type",
    servesReplies: true,
    rewritesInput: true,
    hasStopSound: true,
  },
  folder: ".claude",
  homeVariable: "CLAUDE_CONFIG_DIR",
  userInstructionsFile: "CLAUDE.md",
  instructionsFile: "CLAUDE.md",
  projectVariable: "CLAUDE_PROJECT_DIR",
  wiringFiles: [".claude/settings.json"],
  pastCalls: (transcriptPath, sessionId) => pastCallsIn(transcriptPath, sessionId, dialect.tools),
  kindOf: (name) => kindIn(dialect.events, name),
  parse(payload) {
    const event = parseCommonEvent(payload, dialect);
    return event?.kind === "before-tool" ? stopIfFinal(event) : event;
  },
  render(answer, event) {
    const wording = wordAnswer(answer, event.kind, claudeCode.can, [...REFUSED_BY_JSON, ...REFUSED_BY_EXIT]);
    if (!wording.refusal || !REFUSED_BY_EXIT.includes(event.kind)) return renderCommonAnswer(wording, event);
    return { ...jsonReply({ systemMessage: wording.notice }), stderr: `${wording.refusal}\n`, exit: 2 };
  },
};

function stopIfFinal(event: HookEvent<"before-tool">): HookEvent {
  const { call, ...source } = event;
  const isFinal = call.actions[0]?.tool === FINAL_TOOL && event.agentId === undefined;
  return isFinal ? { ...source, kind: "stop", isToolCall: true } : event;
}

function outcome(payload: Payload): Outcome {
  const isShell = payload.optionalText("tool_name") === "Bash";
  if (payload.text("hook_event_name") === "PostToolUseFailure") {
    const output = payload.optionalText("error");
    if (payload.flag("is_interrupt")) return { hasFailed: false, output };
    return { hasFailed: true, exit: isShell ? exitIn(output, /^Exit code (\d+)/) : undefined, output };
  }
  const response = payload.optionalObject("tool_response");
  if (!isShell || !response) return { hasFailed: false };
  const output = [response.optionalText("stdout"), response.optionalText("stderr")].filter(Boolean).join("\n");
  if (response.flag("interrupted") || response.has("backgroundTaskId")) return shellOutcome(undefined, output);
  // Exit 1 from a line that ends in grep, test or diff is reported as a success with an interpretation.
  return { hasFailed: false, exit: response.has("returnCodeInterpretation") ? 1 : 0, output };
}
