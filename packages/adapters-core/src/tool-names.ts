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
  ],
  Write: ["write_file", "create", "apply_patch", "applypatch", "editor"],
  Read: ["read_file", "read_files", "read_many_files", "view"],
  Grep: ["grep_search", "search_files", "search_codebase"],
  Agent: ["task", "spawn_agent"],
  Task: ["agent", "spawn_agent"],
  spawn_agent: ["agent", "task"],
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
