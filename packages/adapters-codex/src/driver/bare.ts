// Codex as a bare model.

const FLAGS = ["--ephemeral", "--skip-git-repo-check", "--ignore-user-config", "--ignore-rules"];

// Codex has no one switch for tools. Those that its catalogue ties to a model stay, under the read-only sandbox.
// Features are set with `-c`, which unlike `--disable` accepts a name that this version lacks.
const FEATURES_OFF = [
  ...["shell_tool", "unified_exec", "view_image", "image_generation", "goals", "sleep_tool", "tool_suggest"],
  ...["multi_agent", "multi_agent_v2", "apps", "plugins", "hooks", "memories"],
];
const SETTINGS = [
  "web_search=disabled",
  "agents.enabled=false",
  "tools.experimental_request_user_input.enabled=false",
  "tools.update_plan.enabled=false",
  "skills.include_instructions=false",
  "project_doc_max_bytes=0",
];

export function bareArguments(): string[] {
  const settings = [...FEATURES_OFF.map((feature) => `features.${feature}=false`), ...SETTINGS];
  return [...FLAGS, ...settings.flatMap((setting) => ["-c", setting])];
}
