// The calls that a transcript holds. That format is Claude Code's own, so anything unexpected is passed over.
import fs from "node:fs";
import path from "node:path";
import { asPayload, decoded, readTail, readToolCall, type Payload, type ToolSet } from "@checkrein/adapters-core";
import { isExpectedError, type PastCall } from "@checkrein/contracts";

const TAIL_BYTES = 8 * 1024 * 1024;

/** From the session's transcript and from those of its sub-agents, which are in a folder beside it. */
export function pastCallsIn(transcript: string, sessionId: string, tools: ToolSet): PastCall[] {
  const folder = path.join(transcript.replace(/\.jsonl$/, ""), "subagents");
  const names = fs.existsSync(folder) ? fs.readdirSync(folder).filter((name) => name.endsWith(".jsonl")) : [];
  return [transcript, ...names.map((name) => path.join(folder, name))].flatMap((file) => {
    const uses = new Map<string | undefined, Payload>();
    const lines = readTail(file, TAIL_BYTES).toString().split("\n");
    return lines.flatMap((text) => {
      const line = text.includes('"tool_use') ? asPayload(decoded(text)) : undefined;
      // A forked session starts with a copy of another's lines.
      if (!line || (line.optionalText("sessionId") ?? sessionId) !== sessionId) return [];
      return [line.optionalObject("message")?.raw("content")].flat().flatMap((raw) => {
        const part = asPayload(raw);
        if (part?.optionalText("type") === "tool_use") uses.set(part.optionalText("id"), part);
        const use = part?.optionalText("type") === "tool_result" && uses.get(part.optionalText("tool_use_id"));
        return part && use ? toPastCall({ use, result: part, line }, tools) : [];
      });
    });
  });
}

function toPastCall({ use, result, line }: Record<"use" | "result" | "line", Payload>, tools: ToolSet): PastCall[] {
  const at = Date.parse(line.optionalText("timestamp") ?? "");
  try {
    const call = readToolCall(tools, {
      name: use.text("name"),
      input: use.raw("input"),
      inputField: "input",
      id: use.text("id"),
      cwd: line.optionalText("cwd") ?? ".",
    });
    const [hasFailed, agentId] = [result.flag("is_error"), line.optionalText("agentId")];
    return Number.isNaN(at) ? [] : [{ call, hasFailed, reply: result.raw("content"), at, agentId }];
  } catch (error) {
    // A model's malformed call is in the transcript too.
    if (isExpectedError(error)) return [];
    throw error;
  }
}
