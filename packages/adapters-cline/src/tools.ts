import { asPayload, exitIn, inferOutcome, parsePatch, readToolCall, toShellWords } from "@checkrein/adapters-core";
import { unreadable, type Outcome, type Payload, type ToolSet } from "@checkrein/adapters-core";
import type { ToolCall } from "@checkrein/contracts";

// Cline takes a tool's input in many shapes besides the one that it advertises, and each must be judged.
const tools: ToolSet = {
  readers: {
    run_commands: (input, cwd) =>
      atLeastOne(commandsIn(input), "command").map((command) => ({ tool: "Bash", command, cwd })),
    read_files: (input, cwd) => atLeastOne(filesIn(input), "file").map((filePath) => ({ tool: "Read", filePath, cwd })),
    search_codebase: (_, cwd) => [{ tool: "Grep", printsContent: true, cwd }],
    apply_patch: (input, cwd) => parsePatch(input.text("input"), cwd),
    editor(input, cwd) {
      const change = { filePath: input.text("path"), content: input.optionalText("new_text") ?? "", cwd };
      const oldString = input.optionalText("old_text");
      return [
        oldString || input.has("insert_line") ? { tool: "Edit", ...change, oldString } : { tool: "Write", ...change },
      ];
    },
  },
  readOnly: ["ask_question", "fetch_web_content", "read_files", "search_codebase", "skills", "submit_and_exit"],
};

/** `use` is a payload's `tool_call` or `tool_result`. */
export function callIn(use: Payload, cwd: string): ToolCall {
  const [name, input] = [use.text("name"), use.raw("input")];
  return readToolCall(tools, {
    // An MCP tool is `<server>__<tool>`.
    name: name.includes("__") ? `mcp__${name}` : name,
    input: asPayload(input) ? input : { input },
    inputField: "input",
    id: use.optionalText("id"),
    cwd,
  });
}

/** One call can run several commands. The first that failed speaks for all. */
export function outcome(use: Payload): Outcome {
  const results = [use.raw("output")].flat().flatMap((result) => asPayload(result) ?? []);
  const failure = results.map(inferOutcome).find(({ hasFailed }) => hasFailed);
  if (use.text("name") !== "run_commands") return failure ?? { hasFailed: use.has("error") };
  const output = results.flatMap((result) => result.optionalText("result") ?? []).join("\n") || failure?.output;
  if (failure) return { hasFailed: true, exit: exitIn(failure.output, /exited with code (\d+)/), output };
  const isClean = results.length > 0 && results.every((result) => result.flag("success"));
  return { hasFailed: false, exit: isClean ? 0 : undefined, output };
}

function commandsIn(input: Payload): string[] {
  const [program, args] = [input.optionalText("command"), input.texts("args")];
  const own = program === undefined ? [] : [args.length > 0 ? toShellWords([program, ...args]) : program];
  return [...own, ...gather(input, ["commands", "cmd", "input"], commandsIn)];
}

function filesIn(input: Payload): string[] {
  return gather(input, ["files", "paths", "file_paths", "path", "file_path", "filePath", "input"], filesIn);
}

/** Each of these fields may hold a text, an object, or a list of both. */
function gather(input: Payload, keys: string[], readObject: (inner: Payload) => string[]): string[] {
  return keys
    .flatMap((key): unknown => input.raw(key))
    .flatMap((value) => {
      const inner = asPayload(value);
      return inner ? readObject(inner) : typeof value === "string" ? [value] : [];
    });
}

function atLeastOne(found: string[], what: string): string[] {
  if (found.length === 0) throw unreadable(`its input names no ${what}`);
  return found;
}
