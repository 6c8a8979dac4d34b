export { totalTokens } from "@checkrein/adapters-core/driver";
export { inspectRunArtifact, readRunArtifactText, type ArtifactInspection } from "./files.js";
export { listedTools, mcpInit, type ListedTool, type McpInit } from "./mcp.js";
export { matchesAgentScope, type AgentScope, type EventSource } from "./progress.js";
export {
  subagentToolCalls,
  toolCallInputs,
  toolCalls,
  toolInvocations,
  toolOutcomesOf,
  toolResults,
  toolResultValue,
  type ToolCall,
  type ToolInvocation,
  type ToolResult,
} from "./tools.js";
