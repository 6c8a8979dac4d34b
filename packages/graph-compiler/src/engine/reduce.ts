// Reducers: plain code, with no call and no cost.
import type { ReduceNode } from "../plan.js";
import { fieldOf, listOf } from "./json.js";
import type { Run } from "./run-state.js";
import { compare } from "./verdicts.js";

/** Flattens, dedupes, sorts and cuts, in that order. */
export function reduce({ id, from, over, dedupeBy, sort, topK }: ReduceNode, run: Run): unknown[] {
  const source = run.results.get(from);
  const all = over === undefined ? listOf(source) : [source].flat().flatMap((answer) => listOf(fieldOf(answer, over)));
  const seen = new Set<string>();
  const isNew = (identity: string): boolean => !seen.has(identity) && seen.add(identity).size > 0;
  const distinct = all.filter((item) => !dedupeBy || isNew(identityOf(item, dedupeBy)));
  const kept = (sort ? distinct.sort(bySort(sort)) : distinct).slice(0, topK);
  const detail = `Kept ${kept.length} of ${all.length}: ${all.length - distinct.length} repeated, ${distinct.length - kept.length} cut.`;
  run.log(`${id}: ${detail}`);
  run.note(id, "OK", detail, { before: all.length, after: kept.length });
  return kept;
}

/** The same for two items that differ only in the case, spacing, punctuation or articles of a sentence. */
export function identityOf(item: unknown, fields: readonly string[]): string {
  const values = fields.map((field) => {
    const value = fieldOf(item, field) ?? null;
    const words = typeof value === "string" ? value.trim().split(/\s+/) : [];
    // A name or a path is not prose.
    if (words.length < 4) return value;
    return words
      .map((word) => word.toLowerCase().replace(/^["'`]+|["'`.,;:!?]+$/g, ""))
      .filter((word) => !/^(?:an?|the|)$/.test(word));
  });
  return JSON.stringify(values);
}

/** An item that lacks the field comes last, in either order. */
function bySort({ by, order, ranks }: NonNullable<ReduceNode["sort"]>): (a: unknown, b: unknown) => number {
  return (a, b) => {
    const [first, second] = [a, b].map((item) => fieldOf(item, by) ?? undefined);
    if (first === undefined || second === undefined) return Number(first === undefined) - Number(second === undefined);
    return (order === "asc" ? 1 : -1) * (ranks ? ranks.indexOf(first) - ranks.indexOf(second) : compare(first, second));
  };
}
