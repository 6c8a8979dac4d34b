import { asPayload, COMMON_TOOLS, decoded, folderFrom, inferOutcome, parsePatch } from "@checkrein/adapters-core";
import { readToolCall, type Outcome, type Payload, type ToolSet } from "@checkrein/adapters-core";
import type { ToolCall } from "@checkrein/contracts";

const tools: ToolSet = {
  readers: {
    terminal: (input, cwd) => COMMON_TOOLS.Bash(input, folderFrom(cwd, input.optionalText("workdir"))),
    write_file: COMMON_TOOLS.Write,
    read_file: COMMON_TOOLS.Read,
    patch: (input, cwd) =>
      input.optionalText("mode") === "patch"
        ? parsePatch(inCommonForm(input.text("patch")), cwd)
        : COMMON_TOOLS.Edit(input, cwd),
    search_files: (input, cwd) => [
      {
        tool: "Grep",
        filePath: input.optionalText("path"),
        fileGlob: input.optionalText("file_glob"),
        printsContent: ["target", "output_mode"].every((key) => (input.optionalText(key) ?? "content") === "content"),
        cwd,
      },
    ],
  },
  readOnly: [
    "clarify",
    "read_file",
    "search_files",
    "session_search",
    "skill_view",
    "todo",
    "web_extract",
    "web_search",
  ],
  losesHyphens: true,
};

export function callIn(payload: Payload, extra: Payload, cwd: string): ToolCall {
  return readToolCall(tools, {
    name: payload.text("tool_name"),
    input: payload.raw("tool_input"),
    inputField: "tool_input",
    id: extra.optionalText("tool_call_id") || undefined,
    cwd,
  });
}

export function outcome(payload: Payload, extra: Payload): Outcome {
  const status = extra.optionalText("status");
  if (status === "cancelled") return { hasFailed: false };
  const { hasFailed, exit, output } = inferOutcome(asPayload(decoded(extra.raw("result"))));
  return {
    hasFailed: hasFailed || status === "error",
    // A command that was only started reports 0.
    exit: payload.optionalObject("tool_input")?.flag("background") ? undefined : exit,
    output: output ?? extra.optionalText("error_message"),
  };
}

/** Hermes is loose about the spaces in a header, and has a move of its own. */
function inCommonForm(patch: string): string {
  return patch
    .replace(/^\*\*\*\s*(Add|Update|Delete|Move)\s+File:[ \t]*/gm, "*** $1 File: ")
    .replace(/^\*\*\* Move File: (.+?)\s*->\s*(.+)$/gm, "*** Update File: $1\n*** Move to: $2");
}
