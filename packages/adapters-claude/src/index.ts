import {
  hookGroups,
  kindOfCommonEvent,
  launchFromVariable,
  parseCommonEvent,
  renderCommonAnswer,
} from "@checkrein/adapters-core";
import type { CommonDialect } from "@checkrein/adapters-core";
import type { Adapter } from "@checkrein/contracts";

const dialect: CommonDialect = {
  readOnlyTools: [
    "AskUserQuestion",
    "Glob",
    "Grep",
    "LS",
    "NotebookRead",
    "Read",
    "StructuredOutput",
    "TodoWrite",
    "ToolSearch",
    "WebFetch",
    "WebSearch",
  ],
  automaticPrompt: /^\s*<task-notification>/,
  running(payload) {
    const tasks = payload.objects("background_tasks")?.filter((task) => task.optionalText("status") === "running");
    if (!tasks) return undefined;
    const agents = tasks.filter((task) => /agent|workflow/.test(task.optionalText("type") ?? "")).length;
    return { agents, commands: tasks.length - agents };
  },
};

export const claudeCode: Adapter = {
  id: "claude-code",
  aliases: ["claude"],
  name: "Claude Code",
  can: {
    ask: true,
    context: ["session-start", "prompt", "before-tool", "after-tool", "agent-start"],
    stopBlocks: 8,
    confirm: true,
  },
  folder: ".claude",
  instructionsFile: "CLAUDE.md",
  projectVariable: "CLAUDE_PROJECT_DIR",
  wiring: {
    format: "hook-groups",
    file: ".claude/settings.json",
    // One shell line rather than `args`, which other hosts that read this file would drop.
    hooks: hookGroups(launchFromVariable("CLAUDE_PROJECT_DIR", "claude-code"), [
      { name: "SessionStart" },
      { name: "UserPromptSubmit" },
      { name: "PreToolUse" },
      { name: "PostToolUse", matcher: "Bash|Write|Edit|MultiEdit|NotebookEdit" },
      { name: "PostToolUseFailure", matcher: "Bash" },
      { name: "Stop" },
    ]),
    activation: "Start `claude` in the project's root folder. Started in a subfolder, it does not load these hooks.",
  },
  kindOf: kindOfCommonEvent,
  parse: (payload) => parseCommonEvent(payload, dialect),
  render: renderCommonAnswer,
};
