import { COMMON_TOOLS, exitIn, folderFrom, inferOutcome, shellOutcome } from "@checkrein/adapters-core";
import type { Outcome, Payload, ToolSet } from "@checkrein/adapters-core";

export const tools: ToolSet = {
  readers: {
    run_shell_command: (input, cwd) => COMMON_TOOLS.Bash(input, folderFrom(cwd, input.optionalText("dir_path"))),
    write_file: COMMON_TOOLS.Write,
    replace: (input, cwd) =>
      COMMON_TOOLS.Edit(input, cwd).map((edit) => ({ ...edit, isReplaceAll: input.flag("allow_multiple") })),
    read_file: COMMON_TOOLS.Read,
    read_many_files: (input, cwd) => [
      { tool: "read_many_files", cwd },
      ...input.texts("include").map((filePath) => ({ tool: "Read", filePath, cwd })),
    ],
    grep_search: (input, cwd) => [
      {
        tool: "Grep",
        filePath: input.optionalText("dir_path"),
        fileGlob: input.optionalText("include_pattern"),
        printsContent: !input.flag("names_only"),
        cwd,
      },
    ],
  },
  readOnly: [
    "ask_user",
    "glob",
    "google_web_search",
    "grep_search",
    "list_background_processes",
    "list_directory",
    "read_background_output",
    "read_file",
    "read_many_files",
    "update_topic",
    "web_fetch",
    "write_todos",
  ],
};

/** What a command that has ended printed, and the lines that Gemini adds to it. */
const SHELL_REPORT =
  /^(?:<untrusted_context>\n)?Output: ([^]*?)((?:\n(?:Exit Code|Signal|Background PIDs): .*)*)\nProcess Group PGID: \d+(?:\n<\/untrusted_context>)?$/;

export function outcome(payload: Payload): Outcome {
  const response = payload.optionalObject("tool_response");
  const isShell = payload.optionalText("tool_name") === "run_shell_command" && !response?.has("error");
  const [, printed, trailer] = (isShell && SHELL_REPORT.exec(response?.optionalText("llmContent") ?? "")) || [];
  if (printed === undefined || trailer === undefined) return inferOutcome(response);

  // The display has the output alone, so it tells an "Exit Code:" line of the command's own from Gemini's.
  const display = response?.optionalText("returnDisplay")?.trimEnd() ?? "";
  const report = printed + trailer;
  const output = display.startsWith(printed) && report.startsWith(display) ? display : printed;
  const status = report.slice(output.length);
  const exit = status.includes("\nSignal: ") ? undefined : (exitIn(status, /\nExit Code: (\d+)/) ?? 0);
  return shellOutcome(exit, output === "(empty)" ? "" : output);
}
