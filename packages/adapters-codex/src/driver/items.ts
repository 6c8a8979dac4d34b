// The items of a turn. `exec` writes their names in snake case, and the app server in camel case.
import type { Payload } from "@checkrein/adapters-core";
import { objectsIn, textIn, type Agent, type AgentEvent } from "@checkrein/adapters-core/driver";

interface ToolUse {
  name: string;
  input: unknown;
  text?: string;
}

/** `parentId` is set for the items of a sub-agent. */
export async function emitItem(agent: Agent, item: Payload, isComplete: boolean, parentId?: string): Promise<void> {
  const type = (item.optionalText("type") ?? "").replace(/[A-Z]/g, "_$&").toLowerCase();
  const tool = toolUseIn(type, item);
  if (!tool) {
    const event = isComplete ? remarkIn(type, item, parentId) : undefined;
    if (event) await agent.emit(event);
    return;
  }
  const { name, input, text = "" } = tool;
  const id = item.optionalText("id") ?? "";
  // Some items are only reported when they are complete.
  if (!agent.openCalls.has(id)) await agent.emit({ kind: "tool-call", id, name, input, parentId });
  if (!isComplete) return;
  const result = item.optionalObject("result");
  await agent.emit({
    kind: "tool-result",
    id,
    name,
    text: item.optionalObject("error")?.optionalText("message") ?? text,
    isError: ["failed", "declined"].includes(item.optionalText("status") ?? ""),
    parentId,
    content: result?.raw("content"),
    structuredContent: result?.raw("structuredContent") ?? result?.raw("structured_content") ?? undefined,
    durationMs: item.optionalNumber("durationMs"),
  });
}

function remarkIn(type: string, item: Payload, parentId: string | undefined): AgentEvent | undefined {
  const text = item.optionalText("text", "message") ?? item.texts("summary").join("\n");
  if (!text) return undefined;
  if (type === "agent_message") return { kind: "message", text, parentId };
  if (type === "reasoning") return { kind: "reasoning", text, parentId };
  // Mere warnings are "error" items too.
  return type === "error" ? { kind: "log", text } : undefined;
}

function toolUseIn(type: string, item: Payload): ToolUse | undefined {
  const tool = item.optionalText("tool") ?? type;
  switch (type) {
    case "command_execution":
      return {
        name: type,
        input: { command: item.raw("command") },
        text: item.optionalText("aggregated_output", "aggregatedOutput"),
      };
    case "file_change":
      return { name: type, input: { changes: item.raw("changes") }, text: changedFiles(item).join("\n") };
    case "web_search":
      return { name: type, input: { query: item.raw("query") } };
    case "mcp_tool_call":
      return {
        name: `mcp__${item.optionalText("server") ?? ""}__${tool}`,
        input: item.raw("arguments"),
        text: textIn(item.optionalObject("result")?.raw("content")),
      };
    case "dynamic_tool_call":
      return { name: tool, input: item.raw("arguments"), text: textIn(item.raw("contentItems")) };
    case "collab_tool_call":
    case "collab_agent_tool_call":
      return { name: tool, input: { prompt: item.raw("prompt") } };
    default:
      return undefined;
  }
}

export function changedFiles(item: Payload): string[] {
  return objectsIn(item.raw("changes")).flatMap((change) => change.optionalText("path") ?? []);
}
