// A host's tools, as the actions that guards see.
import path from "node:path";
import type { GuardContext, ToolCall } from "@checkrein/contracts";
import { asPayload, Payload } from "./payload.js";

export type ToolReader = (input: Payload, cwd: string) => GuardContext[];

export interface ToolSet {
  /** By the host's name for the tool. Any other tool keeps its name. */
  readers: Readonly<Record<string, ToolReader>>;
  /** The tools that are known to leave files alone. */
  readOnly: readonly string[];
  /** The host turns the hyphens in an MCP tool's name into underscores. */
  losesHyphens?: boolean;
}

export interface ToolUse {
  /** An MCP tool's is as `mcpName` gives it. */
  name: string;
  input: unknown;
  /** Where in the payload the input is, for errors. */
  inputField: string;
  id: string | undefined;
  cwd: string;
}

export function readToolCall(tools: ToolSet, { name, input, inputField, id, cwd }: ToolUse): ToolCall {
  const read = Object.hasOwn(tools.readers, name) ? tools.readers[name] : undefined;
  const actions = read
    ? read(new Payload(input, inputField), cwd)
    : spellingsOf(name, tools).map((tool) => ({ ...otherTool(tool, asPayload(input), cwd), input }));
  return { id, actions, canWrite: !tools.readOnly.includes(name) };
}

export function mcpName(server: string, tool: string): string {
  return `mcp__${server}__${tool}`;
}

/** The folder that a call names for itself, which may be relative to the agent's. */
export function folderFrom(cwd: string, folder: string | undefined): string {
  if (!folder) return cwd;
  return path.isAbsolute(folder) ? folder : path.join(cwd, folder);
}

/** One program's arguments, as part of a POSIX shell line. */
export function toShellWords(words: readonly string[]): string {
  return words.map((word) => `'${word.replaceAll("'", String.raw`'\''`)}'`).join(" ");
}

/** A guard that names an MCP tool as one host spells it must hold on the others. The host's own spelling is first. */
function spellingsOf(name: string, { losesHyphens }: ToolSet): string[] {
  const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(name) ?? [];
  if (server === undefined || tool === undefined) return [name];
  if (!losesHyphens) return [...new Set([name, name.replaceAll("-", "_")])];
  const guesses = (part: string): string[] => [...new Set([part, part.replaceAll("_", "-")])];
  return guesses(server).flatMap((first) => guesses(tool).map((second) => mcpName(first, second)));
}

/** Passes on the fields that a user's guard is most likely to want. */
function otherTool(tool: string, input: Payload | undefined, cwd: string): GuardContext {
  if (!input) return { tool, cwd };
  const filePath = input.optionalText("file_path", "path");
  return { tool, filePath, command: input.optionalText("command"), content: input.optionalText("content"), cwd };
}
