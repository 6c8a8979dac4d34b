import { asPayload, COMMON_TOOLS, decoded, folderFrom, inferOutcome, mcpName } from "@checkrein/adapters-core";
import { parsePatch, readToolCall, type Outcome, type Payload, type ToolSet } from "@checkrein/adapters-core";
import type { ToolCall } from "@checkrein/contracts";

const fileOf = (input: Payload): string => input.text("file_path", "path");

// The docs give the shell's input only, so for the other tools the path is the one field that is insisted on.
const tools: ToolSet = {
  readers: {
    Shell: (input, cwd) => COMMON_TOOLS.Bash(input, folderFrom(cwd, input.optionalText("working_directory", "cwd"))),
    Write: (input, cwd) =>
      input.has("new_string")
        ? COMMON_TOOLS.Edit(input, cwd)
        : [{ tool: "Write", filePath: fileOf(input), content: input.optionalText("content", "contents") ?? "", cwd }],
    StrReplace: COMMON_TOOLS.Edit,
    ApplyPatch: (input, cwd) => parsePatch(input.text("patch", "input"), cwd),
    Delete: (input, cwd) => [{ tool: "Edit", filePath: fileOf(input), content: "", isDelete: true, cwd }],
    Read: COMMON_TOOLS.Read,
    Grep: (input, cwd) => [
      {
        tool: "Grep",
        filePath: input.optionalText("file_path", "path"),
        fileGlob: input.optionalText("glob"),
        printsContent: (input.optionalText("output_mode") ?? "content") === "content",
        cwd,
      },
    ],
  },
  readOnly: ["Glob", "Grep", "Read", "WebFetch", "WebSearch"],
};

export function callIn(payload: Payload, cwd: string): ToolCall {
  const name = payload.text("tool_name");
  // The docs promise a server's name only to beforeMCPExecution.
  const server = payload.optionalText("mcp_server_name") ?? "unknown";
  const input = decoded(payload.raw("tool_input"));
  return readToolCall(tools, {
    name: name.startsWith("MCP:") ? mcpName(server, name.slice("MCP:".length)) : name,
    input: typeof input === "string" ? { input } : input,
    inputField: "tool_input",
    id: payload.optionalText("tool_use_id"),
    cwd,
  });
}

export function outcome(payload: Payload): Outcome {
  if (!payload.has("failure_type", "error_message"))
    return inferOutcome(asPayload(decoded(payload.raw("tool_output"))));
  return { hasFailed: !payload.flag("is_interrupt"), output: payload.optionalText("error_message") };
}
