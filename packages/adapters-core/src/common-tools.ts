// The tools of Claude Code, whose names and fields other hosts have taken over.
import type { GuardContext } from "@checkrein/contracts";
import { parsePatch } from "./patch.js";
import { unreadable, type Payload } from "./payload.js";
import { toShellWords, type ToolReader } from "./tools.js";

const edit = (filePath: string, change: Payload, cwd: string): GuardContext => ({
  tool: "Edit",
  filePath,
  content: change.text("new_string"),
  oldString: change.optionalText("old_string"),
  isReplaceAll: change.flag("replace_all"),
  cwd,
});

const fileOf = (input: Payload): string => input.text("file_path", "path");

export const COMMON_TOOLS = {
  Bash: (input, cwd) => [{ tool: "Bash", command: commandOf(input), cwd }],
  // As a POSIX shell would start it, which is the form that the analysis knows.
  PowerShell: (input, cwd) => [
    { tool: "Bash", command: `pwsh -Command ${toShellWords([input.text("command")])}`, cwd },
  ],
  Monitor: (input, cwd) => [
    input.raw("command") ? { tool: "Bash", command: commandOf(input), cwd } : { tool: "Monitor", cwd },
  ],
  Read: (input, cwd) => [{ tool: "Read", filePath: fileOf(input), cwd }],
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
  Write: (input, cwd) => [{ tool: "Write", filePath: fileOf(input), content: input.text("content"), cwd }],
  Edit: (input, cwd) => [edit(fileOf(input), input, cwd)],
  MultiEdit: (input, cwd) => (input.objects("edits") ?? [input]).map((change) => edit(fileOf(input), change, cwd)),
  NotebookEdit: (input, cwd) => [
    { tool: "Edit", filePath: input.text("notebook_path"), content: input.optionalText("new_source") ?? "", cwd },
  ],
  apply_patch: (input, cwd) => parsePatch(input.text("command"), cwd),
} satisfies Record<string, ToolReader>;

/** A command is a shell line, or the words of one program. */
function commandOf(input: Payload): string {
  const command = input.raw("command");
  if (!Array.isArray(command)) return input.text("command");
  if (!command.every((word) => typeof word === "string")) throw unreadable("its command is a list of more than text");
  return toShellWords(command);
}
