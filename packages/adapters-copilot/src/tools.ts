import {
  COMMON_TOOLS,
  decoded,
  exitIn,
  mcpName,
  parsePatch,
  readToolCall,
  shellOutcome,
} from "@checkrein/adapters-core";
import type { Outcome, Payload, ToolSet } from "@checkrein/adapters-core";
import type { GuardContext, ToolCall } from "@checkrein/contracts";

/** As Copilot itself renames its tools for Claude Code's hooks, so that both ways in give the same actions. */
const COMMON_NAMES: Readonly<Record<string, string>> = {
  bash: "Bash",
  powershell: "Bash",
  view: "Read",
  create: "Write",
  edit: "Edit",
  str_replace_editor: "Edit",
  apply_patch: "Edit",
  grep: "Grep",
  rg: "Grep",
  glob: "Glob",
  web_fetch: "WebFetch",
  web_search: "WebSearch",
  ask_user: "AskUserQuestion",
  update_todo: "TodoWrite",
  task: "Agent",
};

const tools: ToolSet = {
  readers: {
    Bash: COMMON_TOOLS.Bash,
    Read: COMMON_TOOLS.Read,
    Write: write,
    Edit: edit,
    Grep(input, cwd) {
      const paths = input.texts("paths");
      const searches = COMMON_TOOLS.Grep(input, cwd);
      return paths.length > 0 ? paths.flatMap((filePath) => searches.map((one) => ({ ...one, filePath }))) : searches;
    },
  },
  readOnly: ["AskUserQuestion", "Glob", "Grep", "Read", "TodoWrite", "WebFetch", "WebSearch", "list_bash", "read_bash"],
};

export function callIn(payload: Payload, cwd: string): ToolCall {
  const inputField = payload.has("tool_name") ? "tool_input" : "toolArgs";
  const input = decoded(payload.raw(inputField));
  return readToolCall(tools, {
    name: nameOf(payload.text("toolName", "tool_name")),
    // A patch comes as bare text.
    input: typeof input === "string" ? { input } : input,
    inputField,
    id: undefined,
    cwd,
  });
}

export function outcome(payload: Payload, { actions }: ToolCall): Outcome {
  const error = payload.optionalText("error");
  if (error) return { hasFailed: true, output: error };
  if (actions[0]?.tool !== "Bash") return { hasFailed: false };
  const result = payload.optionalObject("toolResult") ?? payload.optionalObject("tool_result");
  const text = result?.optionalText("textResultForLlm", "text_result_for_llm");
  const status = /\n?<shellId: \S+ completed with exit code (\d+)>$/;
  return shellOutcome(exitIn(text, status), text?.replace(status, ""));
}

/** An MCP tool is `<server>-<tool>`, and no built-in has a hyphen. The tool's own name is taken to have none. */
function nameOf(name: string): string {
  const [, server, tool] = /^(.+)-(.+)$/.exec(name) ?? [];
  if (server && tool) return mcpName(server, tool);
  return (Object.hasOwn(COMMON_NAMES, name) && COMMON_NAMES[name]) || name;
}

function write(input: Payload, cwd: string): GuardContext[] {
  return [{ tool: "Write", filePath: input.text("path"), content: input.text("file_text"), cwd }];
}

/** Three tools share this name: a replacement, a patch, and an editor with commands of its own. */
function edit(input: Payload, cwd: string): GuardContext[] {
  const patch = input.optionalText("input", "patch");
  const patched = patch === undefined ? [] : parsePatch(patch, cwd);
  if (patched.length > 0 && !input.has("path")) return patched;
  if (input.has("file_text")) return [...patched, ...write(input, cwd)];
  if (input.optionalText("command") === "view" && !input.has("new_str", "old_str")) {
    return [...patched, ...COMMON_TOOLS.Read(input, cwd)];
  }
  const [content = "", oldString] = [input.optionalText("new_str"), input.optionalText("old_str")];
  return [...patched, { tool: "Edit", filePath: input.text("path"), content, oldString, cwd }];
}
