// The settings of what reaches outside the session: the user's files, sounds, and the host's own folder.
import * as z from "zod/mini";
import { aCount, aSwitch, aText } from "../config-values.js";
import { fields, type ShapeOf } from "../schema.js";

export interface SurroundingsSettings {
  /** The user's instructions for every project. `fallback` is the file for hosts that are not known to have one. */
  rootDoc?: { enabled?: boolean; fallback?: string };
  /** A file of the project's, whose start is part of the briefing. */
  board?: { enabled?: boolean; file?: string; maxCharacters?: number };
  /** Each file of instructions that the host loads is noted in the decision log. */
  logInstructions?: boolean;
  /** Each kind names a file to play in place of the bundled tone. */
  sounds?: { enabled?: boolean; stop?: string; human?: string; permission?: string };
  /** Keeps the host's own agents and prompts in line with the plugins that it has cached from this marketplace. */
  resync?: { marketplace: string };
}

export function surroundingsShape(): ShapeOf<SurroundingsSettings> {
  const enabled = z.optional(aSwitch());
  const sound = z.optional(aText("the path of a sound file"));
  const file = z.optional(aText("the path of a text file"));
  const aName = "a marketplace's name, with no slash";
  return {
    rootDoc: z.optional(fields({ enabled, fallback: file })),
    board: z.optional(fields({ enabled, file, maxCharacters: z.optional(aCount(100)) })),
    logInstructions: z.optional(aSwitch()),
    sounds: z.optional(fields({ enabled, stop: sound, human: sound, permission: sound })),
    resync: z.optional(fields({ marketplace: z.string(aName).check(z.regex(/^\w[\w.-]*$/, aName)) })),
  };
}
