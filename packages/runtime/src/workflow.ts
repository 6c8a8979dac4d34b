// The workflow rules are loaded only for a project that has switched one on.
import type { Config, Feature } from "@checkrein/contracts";
import type * as Rules from "@checkrein/workflow-rules/feature";
import { receiptsFor } from "./activity/receipts.js";
import { effectsIn } from "./guards/effects.js";
import { fitToBudget } from "./session/context.js";
import { isDue } from "./session/throttle.js";

export type WorkflowRules = Pick<typeof Rules, "describeBoard" | "judgeTaste" | "workflowFeatures">;

export interface WorkflowOptions {
  /** For a bundle in which `import()` does not work. */
  loadWorkflow: () => Promise<WorkflowRules>;
}

export function loadWorkflow(): Promise<WorkflowRules> {
  return import("@checkrein/workflow-rules/feature");
}

/** Evidence rules, pipelines, the response cache, PRD coordination and the rest of the config's `workflow`. */
export function createWorkflow(options: WorkflowOptions): Feature {
  const load = async (config: Config): Promise<Feature[]> =>
    (await options.loadWorkflow()).workflowFeatures(config, { effectsOf: effectsIn, receiptsFor, isDue, fitToBudget });
  return {
    name: "the workflow rules",
    optIn: (config) => (config.workflow || config.prd?.enabled ? load(config) : undefined),
  };
}

export const workflow: Feature = /* @__PURE__ */ createWorkflow({ loadWorkflow });
