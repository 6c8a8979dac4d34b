// What an MCP server said of itself.
import { isRecord } from "@checkrein/contracts";
import { payloadsOf, type EventSource } from "./progress.js";

export interface McpInit {
  serverInfo?: { name?: unknown; version?: unknown };
  capabilities?: Record<string, unknown>;
  instructions?: unknown;
}

export interface ListedTool {
  name: string;
  [field: string]: unknown;
}

/** The last handshake, if there was one. */
export function mcpInit(source: EventSource): McpInit | undefined {
  return payloadsOf(source, "mcp-init").findLast(isRecord);
}

/** The tools of the last listing. Undefined if there was none, which is not the same as an empty one. */
export function listedTools(source: EventSource): ListedTool[] | undefined {
  const listing = payloadsOf(source, "mcp-tools-list").at(-1);
  if (!isRecord(listing) || !Array.isArray(listing.tools)) return undefined;
  return listing.tools.filter((tool): tool is ListedTool => isRecord(tool) && typeof tool.name === "string");
}
