import { fitToBudget } from "../session/context.js";
import type { WorkflowOptions } from "../workflow.js";
import type { BriefingPart } from "./parts.js";

/** The start of the config's `workflow.board`. */
export function boardBriefing({ loadWorkflow }: WorkflowOptions): BriefingPart {
  return {
    name: "board",
    source: "The board",
    collect: async ({ root, config }) =>
      config.workflow && (await loadWorkflow()).describeBoard(root, config, { fitToBudget }),
  };
}
