import * as z from "zod/mini";
import { aSwitch, aText } from "../config-values.js";
import { fields } from "../schema.js";

/** A lead splits one task among sub-agents, each of which may write only its own report. */
export interface PrdSettings {
  enabled?: boolean;
  /** Holds `prd.json`. It is relative to the project's root. */
  folder?: string;
}

export function prdSchema(): z.ZodMiniType<PrdSettings> {
  return fields({ enabled: z.optional(aSwitch()), folder: z.optional(aText('a path such as "docs/prd"')) });
}
