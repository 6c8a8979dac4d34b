import path from "node:path";
import { DUMMY_KEY, hookGroups, PLATFORM, type Host } from "./host.js";

const EVENTS = [
  "SessionStart",
  "UserPromptSubmit",
  "PreToolUse",
  "PermissionRequest",
  "PostToolUse",
  "PostToolUseFailure",
  "SubagentStart",
  "SubagentStop",
  "PreCompact",
  "PostCompact",
  "Stop",
  "SessionEnd",
];

export const claudeCode: Host = {
  id: "claude-code",
  command: "claude",
  package: { name: "@anthropic-ai/claude-code", version: "2.1.358" },
  launch: ({ modules, modelUrl, prompt, probe }) => ({
    // The main package's bin is put in place by an install script. The platform package needs none.
    program: path.join(modules, `@anthropic-ai/claude-code-${PLATFORM}`, "claude"),
    args: [
      ...["-p", prompt, "--output-format", "stream-json", "--verbose"],
      ...["--permission-mode", "acceptEdits", "--allowedTools", "Bash"],
    ],
    env: {
      ANTHROPIC_BASE_URL: modelUrl,
      ANTHROPIC_API_KEY: DUMMY_KEY,
      DISABLE_TELEMETRY: "1",
      DISABLE_ERROR_REPORTING: "1",
      DISABLE_AUTOUPDATER: "1",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    },
    homeFiles: { ".claude/settings.json": hookGroups(EVENTS, probe) },
  }),
  shell: ({ shell, background }) => ({
    tool: "Bash",
    input: { command: shell, ...(background && { run_in_background: true }) },
  }),
  write: ({ write, content }, cwd) => ({ tool: "Write", input: { file_path: path.resolve(cwd, write), content } }),
  edit: (step, cwd) => ({
    tool: "Edit",
    input: { file_path: path.resolve(cwd, step.edit), old_string: step.old, new_string: step.new },
  }),
};
