// The settings of what reaches outside the session: sounds, and the host's own folder.
import * as z from "zod/mini";
import { aSwitch, aText } from "../config-values.js";
import { fields, type ShapeOf } from "../schema.js";

export interface SurroundingsSettings {
  /** Each kind names a file to play in place of the bundled tone. */
  sounds?: { enabled?: boolean; stop?: string; human?: string; permission?: string };
}

export function surroundingsShape(): ShapeOf<SurroundingsSettings> {
  const file = z.optional(aText("the path of a sound file"));
  return { sounds: z.optional(fields({ enabled: z.optional(aSwitch()), stop: file, human: file, permission: file })) };
}
