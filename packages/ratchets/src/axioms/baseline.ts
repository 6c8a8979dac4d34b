// The stored form of what each headline theorem rests on.
import { fields } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { baselineFile, firstVersion, formatBaseline, sortedBy, type RatchetFile } from "../core/files.js";
import { joinKey } from "../match.js";
import type { StatementReader } from "../proof/languages/prover.js";
import { statementShaSchema } from "../spec/baseline.js";
import { parseId, readerOfTool } from "../spec/obligations.js";

export interface Headline {
  /** An obligation's id, or `<tool>:*`. */
  id: string;
  /** With its name, this follows a theorem to another file. */
  statementSha?: string;
  /** Sorted, with any repeats. Empty too where the prover has no audit. */
  axioms: string[];
}

export const axiomsBaseline = (): RatchetFile<Headline[]> =>
  baselineFile("axioms", () => {
    const id = z
      .string()
      .check(z.refine((key) => readerOfHeadline(key) !== undefined, "an obligation's id, or dafny:*"));
    const entry = fields({
      statementSha: z.optional(statementShaSchema()),
      axioms: z.array(z.string("a name"), "a list of names"),
    });
    return z.pipe(
      fields({ version: firstVersion(), headlines: z.record(id, entry, "a table of theorems, by id") }),
      z.transform(({ headlines }) => Object.entries(headlines).map(([key, rest]) => ({ id: key, ...rest }))),
    );
  });

export function baselineText(headlines: readonly Headline[]): string {
  const entries = sortedBy(headlines, ({ id }) => id).map(
    ({ id, statementSha, axioms }) => [id, { statementSha, axioms: axioms.toSorted() }] as const,
  );
  return formatBaseline({ headlines: Object.fromEntries(entries) });
}

/** Undefined for what cannot be a headline. */
export function readerOfHeadline(id: string): StatementReader | undefined {
  const whole = id.endsWith(":*") ? readerOfTool(id.slice(0, -2)) : undefined;
  return whole?.audit?.askAll ? whole : parseId(id)?.reader;
}

/** What a theorem keeps when it moves, or when a namesake qualifies its id. */
export function identityOf({ id, statementSha }: Pick<Headline, "id" | "statementSha">): string | undefined {
  const parts = parseId(id);
  return parts && statementSha && joinKey(parts.reader.tool, parts.name.split(".").at(-1), statementSha);
}

/** The names of `these` that `those` do not account for, one for one. */
export function beyond(these: readonly string[], those: readonly string[]): string[] {
  const left = [...those];
  return these.filter((name) => {
    const at = left.indexOf(name);
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
}
