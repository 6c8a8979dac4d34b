// The stored form of occurrences. It holds no line number and no total, so that it changes only when they do.
import { fields } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { baselineFile, firstVersion, formatBaseline, sortedBy, type RatchetFile } from "../core/files.js";
import { joinKey } from "../match.js";

export interface Entry {
  file: string;
  scope: string;
  category: string;
  /** Of the statement's tokens. */
  hash: string;
  part?: string;
  shape?: string;
}

export interface Baseline {
  /** The rule version of each category that is enforced, also of those with no occurrence. */
  categories: Record<string, number>;
  occurrences: Entry[];
}

export function occurrenceBaseline(name: string): RatchetFile<Baseline> {
  return baselineFile(name, () => {
    const text = z.string("text");
    const hash = z.string("a hash").check(z.regex(/^[\da-f]+$/, "a hash"));
    const entry = fields({
      file: text,
      scope: text,
      category: text,
      hash,
      part: z.optional(hash),
      shape: z.optional(hash),
    });
    return fields({
      version: firstVersion(),
      categories: z.record(z.string(), z.int("a rule's version"), "a table of rule versions"),
      occurrences: z.array(entry, "a list"),
    });
  });
}

export function baselineText({ categories, occurrences }: Baseline): string {
  const entries = occurrences.map(({ file, scope, category, hash, part, shape }) => ({
    file,
    scope,
    category,
    hash,
    part,
    shape,
  }));
  return formatBaseline({
    categories: Object.fromEntries(sortedBy(Object.entries(categories), ([category]) => category)),
    occurrences: sortedBy(entries, (entry) => joinKey(...Object.values(entry))),
  });
}
