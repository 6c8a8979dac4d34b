import type { WorkflowSettings } from "@checkrein/contracts/workflow";
import { APEX_EVIDENCE } from "./evidence.js";
import { APEX_RESPONSES } from "./responses.js";
import { APEX_SURROUNDINGS } from "./surroundings.js";
import { APEX_TASTE } from "./taste.js";

/** The `apex` preset. It says nothing that a project's own `workflow` could not. Its levels are `APEX_LEVELS`. */
export const APEX: WorkflowSettings = { ...APEX_TASTE, ...APEX_EVIDENCE, ...APEX_RESPONSES, ...APEX_SURROUNDINGS };
