// For people who name a tool as their own host does.

const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  Bash: [
    "shell",
    "sh",
    "powershell",
    "exec_command",
    "shell_command",
    "local_shell",
    "run_shell_command",
    "run_commands",
    "terminal",
  ],
  Edit: [
    "multiedit",
    "notebookedit",
    "apply_patch",
    "applypatch",
    "patch",
    "replace",
    "strreplace",
    "str_replace_editor",
    "editor",
    "delete",
  ],
  Write: ["write_file", "create", "apply_patch", "applypatch", "editor"],
  Read: ["read_file", "read_files", "read_many_files", "view", "readmediafile"],
  Grep: ["rg", "grep_search", "search_files", "search_codebase"],
  Agent: ["task", "spawn_agent"],
  Task: ["agent", "spawn_agent"],
  spawn_agent: ["agent", "task"],
  AskUserQuestion: ["ask_user"],
  TodoWrite: ["update_todo"],
  WebFetch: ["web_fetch", "fetch_web_content"],
  WebSearch: ["web_search", "google_web_search"],
};

/** Each `tool` that an action can have when some host calls the tool of this name, whatever its case. */
export function commonToolNames(name: string): string[] {
  const wanted = name.toLowerCase();
  return Object.entries(OTHER_NAMES).flatMap(([common, others]) =>
    common.toLowerCase() === wanted || others.includes(wanted) ? common : [],
  );
}

/** The tools that keep their host's name in an action, in lower case. */
const KINDS: Readonly<Record<string, readonly string[]>> = {
  Agent: ["task", "agentswarm", "invoke_agent", "delegate_task"],
  Glob: ["ls", "list", "list_directory"],
  WebFetch: ["web_fetch", "fetch_web_content", "fetchurl", "web_extract"],
  WebSearch: ["web_search", "google_web_search"],
  Skill: ["skills", "skill_view", "activate_skill"],
};

/** `Agent`, `Glob`, `WebFetch`, `WebSearch` or `Skill` for any host's tool of that kind. Any other keeps its name. */
export function toolKindOf(tool: string): string {
  const name = tool.toLowerCase();
  if (name.endsWith("spawn_agent") && !name.startsWith("mcp__")) return "Agent";
  return Object.keys(KINDS).find((kind) => kind.toLowerCase() === name || KINDS[kind]?.includes(name)) ?? tool;
}
