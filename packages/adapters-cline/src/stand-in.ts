// Cline has no deny that lets the run go on. So a refused call is made with an input that does nothing.
import type { ToolCall } from "@checkrein/contracts";

/**
 * Each built-in tool reads its own fields and reports that it could do nothing. An input that is invalid would count
 * as a mistake, of which three end the run. Only `submit_and_exit` must find it invalid, so that the turn goes on.
 */
export const STAND_IN = {
  commands: ["echo Refused by checkrein; exit 1"],
  // The editor cannot edit a folder.
  path: ".",
  old_text: "Refused by checkrein",
  new_text: "",
  input: "Refused by checkrein",
  files: [],
  queries: [],
};

/** Not for an MCP tool, which might act whatever its input is. */
export function canStandIn({ actions }: ToolCall): boolean {
  return actions.every(({ tool }) => ["Bash", "Write", "Edit", "Read", "Grep"].includes(tool));
}

export function isStandIn(input: unknown): boolean {
  return JSON.stringify(input) === JSON.stringify(STAND_IN);
}
