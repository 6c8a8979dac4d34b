import type { AssertionPlugin } from "../types/plugins.js";
import { commandExitsZero } from "./command.js";
import { FILE_ASSERTIONS } from "./files.js";
import { MCP_ASSERTIONS } from "./mcp.js";
import { MEASURE_ASSERTIONS } from "./measures.js";
import { predicate } from "./predicate.js";
import { rubric } from "./rubric/judge.js";
import { TOOL_CALL_ASSERTIONS } from "./tool-calls.js";
import { TOOL_RESULT_ASSERTIONS } from "./tool-results.js";
import { TRANSCRIPT_ASSERTIONS } from "./transcript.js";

/** The judge is among them because it is to see the agent's files, not the hidden fixtures that replace them. */
const ON_THE_RECORD: readonly AssertionPlugin[] = [
  ...MEASURE_ASSERTIONS,
  ...TRANSCRIPT_ASSERTIONS,
  ...TOOL_CALL_ASSERTIONS,
  ...TOOL_RESULT_ASSERTIONS,
  ...MCP_ASSERTIONS,
  rubric,
];

export const BUILT_IN_ASSERTIONS: readonly AssertionPlugin[] = [
  ...FILE_ASSERTIONS,
  commandExitsZero,
  ...ON_THE_RECORD,
  predicate,
];

/** The deterministic types that look only at the workspace. */
export const WORKSPACE_ASSERTIONS: ReadonlySet<string> = new Set(
  [...FILE_ASSERTIONS, commandExitsZero].map(({ type }) => type),
);

/** What it does to the scratch workspace. It goes by the plugin, since one that shadows a built-in may do anything. */
export function scratchUseOf(plugin: AssertionPlugin): "none" | "read" | "write" {
  if (ON_THE_RECORD.includes(plugin)) return "none";
  return FILE_ASSERTIONS.includes(plugin) ? "read" : "write";
}
