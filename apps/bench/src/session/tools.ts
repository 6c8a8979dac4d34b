// An agent's steps, really carried out, with the inputs and responses of Claude Code's tools.
import path from "node:path";
import type { Scratch } from "@checkrein/testkit";
import * as z from "zod/mini";
import { brief, failure, runIn } from "../project.js";

export const stepSchema = z.union([
  z.strictObject({ run: z.string(), fails: z.optional(z.boolean()), seenAs: z.optional(z.string()) }),
  z.strictObject({ read: z.string() }),
  z.strictObject({ write: z.string(), text: z.string() }),
  z.strictObject({ edit: z.string(), old: z.string(), new: z.string() }),
]);
export type Step = z.infer<typeof stepSchema>;

export type ToolCall =
  | { name: "Bash"; input: { command: string; description: string } }
  | { name: "Read"; input: { file_path: string } }
  | { name: "Write"; input: { file_path: string; content: string } }
  | { name: "Edit"; input: { file_path: string; old_string: string; new_string: string; replace_all: false } };

/** `text` is what the model reads. Only a command can fail: any other step that does not apply throws. */
export type ToolResult = { hasFailed: false; text: string; response: object } | { hasFailed: true; text: string };

export function toToolCall({ root }: Scratch, step: Step): ToolCall {
  const locate = (file: string): string => {
    const absolute = path.resolve(root, file);
    if (!absolute.startsWith(root + path.sep)) throw failure(`${file} is outside the project`);
    return absolute;
  };
  if ("run" in step) return { name: "Bash", input: { command: step.run, description: "Run a command" } };
  if ("read" in step) return { name: "Read", input: { file_path: locate(step.read) } };
  if ("write" in step) return { name: "Write", input: { file_path: locate(step.write), content: step.text } };
  return {
    name: "Edit",
    input: { file_path: locate(step.edit), old_string: step.old, new_string: step.new, replace_all: false },
  };
}

/** Takes a step that no hook sees, as the user does. */
export function takeStep(scratch: Scratch, step: Step): Promise<ToolResult> {
  return perform(scratch, toToolCall(scratch, step));
}

export async function perform(scratch: Scratch, call: ToolCall): Promise<ToolResult> {
  switch (call.name) {
    case "Bash":
      return runCommand(scratch, call.input.command);
    case "Read":
      return read(scratch, call.input.file_path);
    case "Write":
      return write(scratch, call.input.file_path, call.input.content);
    case "Edit":
      return edit(scratch, call.input.file_path, call.input.old_string, call.input.new_string);
  }
}

async function runCommand(scratch: Scratch, command: string): Promise<ToolResult> {
  const { exit, stdout } = await runIn(scratch, "bash", "-c", `exec 2>&1\n${command}`);
  const text = stdout.trim();
  if (exit !== 0) return { hasFailed: true, text: `Exit code ${String(exit)}\n${text}`.trim() };
  const response = { stdout: text, stderr: "", interrupted: false, isImage: false, noOutputExpected: false };
  return { hasFailed: false, text, response };
}

function read(scratch: Scratch, filePath: string): ToolResult {
  const content = scratch.read(filePath);
  const numLines = content.split("\n").length;
  const file = { filePath, content, numLines, startLine: 1, totalLines: numLines };
  return { hasFailed: false, text: content, response: { type: "text", file } };
}

function write(scratch: Scratch, filePath: string, content: string): ToolResult {
  const originalFile = scratch.exists(filePath) ? scratch.read(filePath) : null;
  scratch.write({ [filePath]: content });
  const change =
    originalFile === null
      ? { type: "create", structuredPatch: [] }
      : { type: "update", structuredPatch: [hunk(originalFile, content)] };
  return saved({ ...change, filePath, content, originalFile });
}

function edit(scratch: Scratch, filePath: string, oldString: string, newString: string): ToolResult {
  const originalFile = scratch.read(filePath);
  const parts = originalFile.split(oldString);
  if (parts.length !== 2) {
    throw failure(`"${brief(oldString)}" occurs ${parts.length - 1} times in ${path.relative(scratch.root, filePath)}`);
  }
  const content = parts.join(newString);
  scratch.write({ [filePath]: content });
  const structuredPatch = [hunk(originalFile, content)];
  return saved({ filePath, oldString, newString, originalFile, structuredPatch, replaceAll: false });
}

function saved(response: object): ToolResult {
  return { hasFailed: false, text: "File saved.", response: { ...response, userModified: false } };
}

/** One hunk, from the first changed line to the last. */
function hunk(before: string, after: string): object {
  const [gone, added] = [before.split("\n"), after.split("\n")];
  let start = 1;
  for (; gone.length > 0 && gone[0] === added[0]; start++) [gone, added].forEach((lines) => lines.shift());
  while (gone.length > 0 && gone.at(-1) === added.at(-1)) [gone, added].forEach((lines) => lines.pop());
  const lines = [...gone.map((line) => `-${line}`), ...added.map((line) => `+${line}`)];
  return { oldStart: start, oldLines: gone.length, newStart: start, newLines: added.length, lines };
}
