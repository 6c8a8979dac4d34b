import path from "node:path";
import type { ToolUse } from "../script.js";
import { DUMMY_KEY, hookGroups, type Host, type LaunchRequest } from "./host.js";

const EVENTS = [
  "SessionStart",
  "UserPromptSubmit",
  "PreToolUse",
  "PermissionRequest",
  "PostToolUse",
  "SubagentStart",
  "SubagentStop",
  "PreCompact",
  "PostCompact",
  "Stop",
  "SessionEnd",
];

export const codex: Host = {
  id: "codex",
  package: { name: "@openai/codex", version: "0.177.3" },
  // Its sockets, by user id, which is always 0 inside the rig.
  sharedFolders: ["/tmp/codex-daemon-0"],
  launch: (request) => ({
    program: path.join(request.modules, ".bin", "codex"),
    // Without the bypass, a hook that nobody has reviewed is skipped in silence.
    standingArgs: ["--dangerously-bypass-hook-trust"],
    args: [
      ...["exec", "--json", "--skip-git-repo-check"],
      ...["--sandbox", request.sandbox ? "workspace-write" : "danger-full-access", request.prompt],
    ],
    env: { SCRIPTED_KEY: DUMMY_KEY },
    homeFiles: { ".codex/config.toml": config(request), ".codex/hooks.json": hookGroups(EVENTS, request.probe) },
  }),
  shell: ({ shell, background }) => ({
    tool: "exec_command",
    input: { cmd: shell, login: false, ...(background && { yield_time_ms: 250 }) },
  }),
  write: ({ write, content }) => patch(`*** Add File: ${write}`, ...signed("+", content)),
  edit: (step) => patch(`*** Update File: ${step.edit}`, "@@", ...signed("-", step.old), ...signed("+", step.new)),
};

function config({ modelUrl, project }: LaunchRequest): string {
  return `# The other bundled models call their tools from JavaScript.
model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false

# A sandbox that is killed leaves its mount points, such as .git, in each folder that it could write to.
[sandbox_workspace_write]
exclude_slash_tmp = true

[features]
apps = false
plugins = false
remote_plugin = false
daemon_auto_start = false
daemon_updates = false

[model_providers.scripted]
name = "scripted"
base_url = "${modelUrl}/v1"
wire_api = "responses"
env_key = "SCRIPTED_KEY"

[projects.${JSON.stringify(project)}]
trust_level = "trusted"
`;
}

function patch(...lines: string[]): ToolUse {
  return { tool: "apply_patch", input: ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n") };
}

function signed(sign: "+" | "-", text: string): string[] {
  const lines = text.replace(/\n$/, "").split("\n");
  return lines.map((line) => sign + line);
}
