// The settings of the response cache and the verbosity caps.
import * as z from "zod/mini";
import { aDuration } from "../config-values.js";
import { fields, oneOrMoreGlobs, type ShapeOf } from "../schema.js";

export interface ResponseSettings {
  /** Groups of tools whose replies are kept, by a name of your choice. */
  cache?: Record<string, { tools?: string | string[]; ttl?: string }>;
  /** A sub-agent is told of the entries that are younger than this. */
  cacheListAge?: string;
}

export function responseShape(): ShapeOf<ResponseSettings> {
  const group = fields({ tools: z.optional(oneOrMoreGlobs()), ttl: z.optional(aDuration()) });
  return {
    cache: z.optional(z.record(z.string(), group, "an object of tool groups by name")),
    cacheListAge: z.optional(aDuration()),
  };
}
