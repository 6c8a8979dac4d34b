import { COMMON_TOOLS, folderFrom, inferOutcome, mcpName, parsePatch, readToolCall } from "@checkrein/adapters-core";
import { shellOutcome, type Outcome, type Payload, type ToolSet } from "@checkrein/adapters-core";
import type { ToolCall } from "@checkrein/contracts";

const tools: ToolSet = {
  readers: {
    bash: (input, cwd) => COMMON_TOOLS.Bash(input, folderFrom(cwd, input.optionalText("workdir"))),
    write: (input, cwd) => [{ tool: "Write", filePath: input.text("filePath"), content: input.text("content"), cwd }],
    edit: (input, cwd) => [
      {
        tool: "Edit",
        filePath: input.text("filePath"),
        content: input.text("newString"),
        oldString: input.optionalText("oldString"),
        isReplaceAll: input.flag("replaceAll"),
        cwd,
      },
    ],
    apply_patch: (input, cwd) => parsePatch(input.text("patchText"), cwd),
    read: (input, cwd) => [{ tool: "Read", filePath: input.text("filePath"), cwd }],
    grep: (input, cwd) => [
      {
        tool: "Grep",
        filePath: input.optionalText("path"),
        fileGlob: input.optionalText("include"),
        printsContent: true,
        cwd,
      },
    ],
  },
  readOnly: ["glob", "grep", "list", "question", "read", "skill", "todowrite", "webfetch", "websearch"],
};

/** `holder` is the argument that has the tool's own: `output` before the call, and `input` after it. */
export function callIn(payload: Payload, holder: "input" | "output", cwd: string): ToolCall {
  const input = payload.object("input");
  return readToolCall(tools, {
    name: nameOf(input.text("tool"), payload.texts("mcpServers")),
    input: payload.object(holder).raw("args"),
    inputField: `${holder}.args`,
    id: input.optionalText("callID"),
    cwd,
  });
}

export function outcome(payload: Payload): Outcome {
  const result = payload.optionalObject("output");
  if (payload.object("input").text("tool") !== "bash") return inferOutcome(result);
  return shellOutcome(result?.optionalObject("metadata")?.optionalNumber("exit"), result?.optionalText("output"));
}

/** An MCP tool is `<server>_<tool>`, which only the list of servers can take apart. */
function nameOf(name: string, servers: readonly string[]): string {
  if (Object.hasOwn(tools.readers, name)) return name;
  const [server] = servers
    .map((one) => one.replace(/[^\w-]/g, "_"))
    .filter((one) => name.startsWith(`${one}_`))
    .sort((a, b) => b.length - a.length);
  return server === undefined ? name : mcpName(server, name.slice(server.length + 1));
}
