// The settings of the taste guards, which judge one call and keep no state.
import * as z from "zod/mini";
import { aCount, aSwitch, aText } from "../config-values.js";
import { fields, type ShapeOf } from "../schema.js";

export interface TasteSettings {
  /** The extensions of code files, without the dot. */
  codeFiles?: string[];
  /** The names of dependency and build folders, in which no file counts as code. */
  ignoredFolders?: string[];
  fileSize?: { maxLines?: number };
  /** Nobody is there to answer, so routine work is not asked about. */
  unattended?: boolean;
}

export function tasteShape(): ShapeOf<TasteSettings> {
  return {
    codeFiles: z.optional(z.array(aText('an extension such as "ts"'), 'a list such as ["ts", "py"]')),
    ignoredFolders: z.optional(z.array(aText("a folder's name"), 'a list such as ["dist"]')),
    fileSize: z.optional(fields({ maxLines: z.optional(aCount()) })),
    unattended: z.optional(aSwitch()),
  };
}
