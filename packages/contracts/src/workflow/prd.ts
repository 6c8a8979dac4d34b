import * as z from "zod/mini";
import { aSwitch, aText } from "../config-values.js";
import { PROJECT_FOLDER } from "../layout.js";
import { fields } from "../schema.js";

/** A lead splits one task among sub-agents, each of which may write only its own report. */
export interface PrdSettings {
  enabled?: boolean;
  /** Holds `prd.json`. It is relative to the project's root. The default is `.prd`, or an existing `<host folder>/apex`. */
  folder?: string;
}

export function prdSchema(): z.ZodMiniType<PrdSettings> {
  const folder = aText('a path such as "docs/prd"').check(
    z.refine((text) => !/^([\\/~]|[A-Za-z]:)|(^|[\\/])\.\.([\\/]|$)/.test(text), "a relative path inside the project"),
    z.refine(isOpenToAgents, `a folder that agents may write to, so not one in ${PROJECT_FOLDER} or .git`),
  );
  return fields({ enabled: z.optional(aSwitch()), folder: z.optional(folder) });
}

function isOpenToAgents(folder: string): boolean {
  const first = folder.split(/[\\/]/).find((name) => name !== "." && name !== "");
  return ![PROJECT_FOLDER, ".git"].includes(first?.toLowerCase() ?? "");
}
