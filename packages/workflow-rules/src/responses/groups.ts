import type { ToolGroup } from "@checkrein/contracts/workflow";
import { isTool } from "../names.js";

/** The groups that are on and that name this tool. */
export function groupsOf<Group extends ToolGroup>(tool: string, groups: Record<string, Group> = {}): Group[] {
  return Object.values(groups).filter(({ tools, enabled }) => enabled !== false && isTool(tool, tools));
}
