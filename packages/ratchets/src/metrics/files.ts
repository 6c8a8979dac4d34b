import { fields } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { baselineFile, firstVersion, manifestFile, type RatchetFile } from "../core/files.js";
import { commandSchema, distinctBy, freeNote, someText } from "../core/manifest-fields.js";

export interface Metric {
  name: string;
  command: string | string[];
  /** Which way is better. */
  direction: "up" | "down";
  extract?: { pointer: string };
}

export interface Reading extends Metric {
  value: number;
}

function metricFields(): { [Key in keyof Required<Metric>]: z.ZodMiniType<Metric[Key]> } & {
  extract: z.ZodMiniOptional;
} {
  const pointer = 'a JSON pointer, such as "/total/lines/covered"';
  return {
    name: someText("a name"),
    command: commandSchema(),
    direction: z.enum(["up", "down"], '"up" or "down"'),
    extract: z.optional(fields({ pointer: z.string(pointer).check(z.regex(/^(\/|$)/, pointer)) })),
  };
}

export const MANIFEST: RatchetFile<{ metrics: Metric[] }> = manifestFile("metrics", () =>
  fields({
    version: z.optional(firstVersion()),
    note: freeNote(),
    metrics: distinctBy("name", fields({ ...metricFields(), note: freeNote() }), "a list of metrics"),
  }),
);

export const BASELINE: RatchetFile<{ metrics: Reading[] }> = baselineFile("metrics", () =>
  fields({
    version: firstVersion(),
    metrics: distinctBy("name", fields({ ...metricFields(), value: z.int("a whole number") }), "a list of metrics"),
  }),
);
