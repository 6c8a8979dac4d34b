import * as z from "zod/mini";
import { aDuration, aText } from "../config-values.js";
import { fields, type ShapeOf } from "../schema.js";

export interface EvidenceSettings {
  window?: string;
  references?: { folders?: string[]; marketplaces?: string[] };
}

export function evidenceShape(): ShapeOf<EvidenceSettings> {
  const names = z.optional(z.array(aText("a name"), "a list"));
  return { window: z.optional(aDuration()), references: z.optional(fields({ folders: names, marketplaces: names })) };
}
