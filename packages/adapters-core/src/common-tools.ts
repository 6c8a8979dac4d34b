// The tools of the hosts that speak the common protocol, as the actions that guards see.
import type { GuardContext, ToolCall } from "@checkrein/contracts";
import { parsePatch } from "./patch.js";
import { Payload, unreadable } from "./payload.js";

type ToolReader = (input: Payload, cwd: string) => GuardContext[];

const edit = (filePath: string, change: Payload, cwd: string): GuardContext => ({
  tool: "Edit",
  filePath,
  content: change.text("new_string"),
  oldString: change.optionalText("old_string"),
  isReplaceAll: change.flag("replace_all"),
  cwd,
});

const TOOLS: Record<string, ToolReader> = {
  Bash: (input, cwd) => [{ tool: "Bash", command: commandOf(input), cwd }],
  Monitor: (input, cwd) => [
    input.raw("command") ? { tool: "Bash", command: commandOf(input), cwd } : { tool: "Monitor", cwd },
  ],
  Read: (input, cwd) => [{ tool: "Read", filePath: input.text("file_path"), cwd }],
  NotebookRead: (input, cwd) => [{ tool: "NotebookRead", filePath: input.text("notebook_path"), cwd }],
  Grep: (input, cwd) => [
    {
      tool: "Grep",
      filePath: input.optionalText("path"),
      fileGlob: input.optionalText("glob"),
      printsContent: input.optionalText("output_mode") === "content",
      cwd,
    },
  ],
  Write: (input, cwd) => [{ tool: "Write", filePath: input.text("file_path"), content: input.text("content"), cwd }],
  Edit: (input, cwd) => [edit(input.text("file_path"), input, cwd)],
  MultiEdit: (input, cwd) =>
    (input.objects("edits") ?? [input]).map((change) => edit(input.text("file_path"), change, cwd)),
  NotebookEdit: (input, cwd) => [
    { tool: "Edit", filePath: input.text("notebook_path"), content: input.optionalText("new_source") ?? "", cwd },
  ],
  apply_patch: (input, cwd) => parsePatch(input.text("command"), cwd),
};

export function readToolCall(payload: Payload, cwd: string, readOnlyTools: readonly string[]): ToolCall {
  const tool = payload.text("tool_name");
  const read = Object.hasOwn(TOOLS, tool) ? TOOLS[tool] : undefined;
  return {
    id: payload.optionalText("tool_use_id"),
    actions: read ? read(payload.object("tool_input"), cwd) : [otherTool(tool, payload.raw("tool_input"), cwd)],
    canWrite: !readOnlyTools.includes(tool),
  };
}

/** Passes on the fields that a user's guard is most likely to want. */
function otherTool(tool: string, rawInput: unknown, cwd: string): GuardContext {
  if (typeof rawInput !== "object" || rawInput === null || Array.isArray(rawInput)) return { tool, cwd };
  const input = new Payload(rawInput);
  const filePath = input.optionalText("file_path") ?? input.optionalText("path");
  return { tool, filePath, command: input.optionalText("command"), content: input.optionalText("content"), cwd };
}

/** A command is a shell line, or the words of one program. */
function commandOf(input: Payload): string {
  const command = input.raw("command");
  if (!Array.isArray(command)) return input.text("command");
  if (!command.every((word) => typeof word === "string")) throw unreadable("its command is a list of more than text");
  return command.map((word) => `'${word.replaceAll("'", String.raw`'\''`)}'`).join(" ");
}
