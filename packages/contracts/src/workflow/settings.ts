// The config's `workflow`: rules of taste and of order, all of which are off by default.
import type * as z from "zod/mini";
import { fields } from "../schema.js";
import { evidenceShape } from "./evidence-schema.js";
import type { EvidenceSettings } from "./evidence.js";
import { responseShape, type ResponseSettings } from "./responses.js";
import { surroundingsShape, type SurroundingsSettings } from "./surroundings.js";
import { tasteShape, type TasteSettings } from "./taste.js";

export interface WorkflowSettings extends TasteSettings, EvidenceSettings, ResponseSettings, SurroundingsSettings {}

export function workflowSchema(): z.ZodMiniType<WorkflowSettings> {
  return fields({ ...tasteShape(), ...evidenceShape(), ...responseShape(), ...surroundingsShape() });
}
