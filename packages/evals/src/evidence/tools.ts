// Tool calls, their results, and which belongs to which.
import { textIn } from "@checkrein/adapters-core/driver";
import { isRecord, tryParseJson } from "@checkrein/contracts";
import type { ToolOutcomes } from "../types/records.js";
import { eventsOf, payloadsOf, type AgentScope, type EventSource } from "./progress.js";

interface ToolEvent {
  name: string;
  toolUseId?: string;
  parentToolUseId?: string | null;
}

export interface ToolCall extends ToolEvent {
  input?: unknown;
}

export interface ToolResult extends ToolEvent {
  isError: boolean;
  text?: string;
  content?: unknown;
  structuredContent?: unknown;
  durationMs?: number;
}

export interface ToolInvocation {
  call: ToolCall;
  /** Undefined if none came, or if the call's id is ambiguous. */
  result: ToolResult | undefined;
}

function isToolEvent(payload: unknown): payload is ToolEvent & Record<string, unknown> {
  return (
    isRecord(payload) &&
    typeof payload.name === "string" &&
    typeof (payload.toolUseId ?? "") === "string" &&
    typeof (payload.parentToolUseId ?? "") === "string"
  );
}

export function isToolCall(payload: unknown): payload is ToolCall {
  return isToolEvent(payload) && payload.name !== "";
}

export function isToolResult(payload: unknown): payload is ToolResult {
  return isToolEvent(payload) && typeof payload.isError === "boolean" && typeof (payload.text ?? "") === "string";
}

export function toolCalls(source: EventSource, by?: AgentScope): ToolCall[] {
  return payloadsOf(source, "tool-call", by).filter(isToolCall);
}

export function subagentToolCalls(source: EventSource): ToolCall[] {
  return toolCalls(source, "subagent");
}

/** Each call's input, as JSON. */
export function toolCallInputs(source: EventSource, by?: AgentScope): string[] {
  return toolCalls(source, by).map(({ input }) => JSON.stringify(input ?? {}));
}

export function toolResults(source: EventSource, name?: string): ToolResult[] {
  const results = payloadsOf(source, "tool-result").filter(isToolResult);
  return results.filter((result) => name === undefined || result.name === name);
}

/** Its `structuredContent`, else its content or text parsed as JSON. Undefined if it holds no JSON. */
export function toolResultValue({ structuredContent, content, text }: Partial<ToolResult>): unknown {
  if (structuredContent !== undefined && structuredContent !== null) return structuredContent;
  const areBlocks = Array.isArray(content) && content.every((block) => isRecord(block) && "type" in block);
  if (!areBlocks && content !== undefined && content !== null && typeof content !== "string") return content;
  return [textIn(content), text ?? ""].map(tryParseJson).find((value) => value !== undefined);
}

/** Every call, with the later result of the same name, id and parent. An id that is used twice pairs with nothing. */
export function toolInvocations(source: EventSource, name?: string): ToolInvocation[] {
  const calls: ToolCall[] = [];
  const byKey = new Map<string, { calls: number; results: ToolResult[]; startsWithCall: boolean }>();
  for (const event of eventsOf(source)) {
    if (event.type !== "progress") continue;
    const call = event.kind === "tool-call" && isToolCall(event.payload) ? event.payload : undefined;
    const result = event.kind === "tool-result" && isToolResult(event.payload) ? event.payload : undefined;
    const payload = call ?? result;
    if (!payload || (name !== undefined && payload.name !== name)) continue;
    const uses = byKey.get(keyOf(payload)) ?? { calls: 0, results: [], startsWithCall: call !== undefined };
    byKey.set(keyOf(payload), uses);
    if (result) uses.results.push(result);
    if (call) {
      uses.calls += 1;
      calls.push(call);
    }
  }
  return calls.map((call) => {
    const uses = call.toolUseId ? byKey.get(keyOf(call)) : undefined;
    const isPaired = uses?.startsWithCall && uses.calls === 1 && uses.results.length === 1;
    return { call, result: isPaired ? uses.results[0] : undefined };
  });
}

function keyOf({ name, toolUseId, parentToolUseId }: ToolEvent): string {
  return JSON.stringify([name, toolUseId, parentToolUseId ?? ""]);
}

/** `reportedCalls` includes the malformed calls, and `total` does not. */
export function toolOutcomesOf(source: EventSource): ToolOutcomes {
  const invocations = toolInvocations(source);
  const paired = invocations.flatMap(({ result }) => result ?? []);
  const failed = paired.filter(({ isError }) => isError).length;
  const reportedCalls = payloadsOf(source, "tool-call").length;
  const results = toolResults(source).length;
  return {
    reportedCalls,
    total: invocations.length,
    succeeded: paired.length - failed,
    failed,
    unresolved: invocations.length - paired.length,
    unmatchedResults: results - paired.length,
    malformedEvents: reportedCalls - invocations.length + payloadsOf(source, "tool-result").length - results,
  };
}
