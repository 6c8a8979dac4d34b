import { PROJECT_FOLDER, type Finding } from "@checkrein/contracts";
import { fields, parseJsonc } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { commonFields, pathInside, readJson, wholeNumber } from "../manifest.js";
import { withCommas } from "./limits.js";

export const MANIFEST = `${PROJECT_FOLDER}/budget.json`;

export interface Manifest {
  /** A size below the chain's, which leaves room for the rest of a transaction. */
  maxScriptBytes?: number;
  /** What the costliest transaction was measured to use. */
  exUnits?: { mem?: number; steps?: number };
  /** A file that holds the JSON output of `aiken check`. */
  aikenTests?: string;
}

function schema(): z.ZodMiniType<Manifest> {
  return fields({
    ...commonFields(),
    maxScriptBytes: z.optional(wholeNumber(1)),
    exUnits: z.optional(fields({ mem: z.optional(wholeNumber(0)), steps: z.optional(wholeNumber(0)) })),
    aikenTests: z.optional(z.string("a path").check(z.minLength(1, "a path"))),
  });
}

export function readManifest(root: string): Manifest | undefined {
  const manifest = readJson(root, MANIFEST, schema);
  if (manifest?.aikenTests) manifest.aikenTests = pathInside(root, manifest.aikenTests, `${MANIFEST}: "aikenTests"`);
  return manifest;
}

/** Measurements may move either way, but not vanish. */
export function loosenings(file: string, before: string, after: string): Finding[] {
  const read = (text: string): Manifest => parseJsonc({ name: file, text }, schema());
  const [old, now] = [read(before), read(after)];
  const changes: [key: string, was: unknown, is: unknown][] = [
    ["maxScriptBytes", old.maxScriptBytes, now.maxScriptBytes],
    ["exUnits.mem", old.exUnits?.mem, now.exUnits?.mem],
    ["exUnits.steps", old.exUnits?.steps, now.exUnits?.steps],
    ["aikenTests", old.aikenTests, now.aikenTests],
  ];
  return changes.flatMap(([key, was, is]): Finding[] => {
    const isRaised = key === "maxScriptBytes" && Number(is) > Number(was);
    if (!isRaised && (was === undefined || is !== undefined)) return [];
    const fate = isRaised ? `raised from ${withCommas(Number(was))} to ${withCommas(Number(is))}` : "removed";
    const message = `"${key}" was ${fate}.`;
    // With the figure, so that accepting one rise does not accept the next.
    const id = `budget:${file}:loosened:${key}${isRaised ? `@${Number(is)}` : ""}`;
    return [{ id, category: "budget.loosened", status: "red", file, message }];
  });
}
