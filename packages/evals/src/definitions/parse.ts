// Checking what an author wrote, with errors that name the file, the field and the fix.
import { CheckreinError, nearest } from "@checkrein/contracts";
import * as z from "zod";

export interface Place {
  /** As it should appear in messages. */
  file: string;
  /** The way to the value inside that file's definition. */
  path?: readonly PropertyKey[];
}

export function definitionError({ file, path = [] }: Place, problem: string): CheckreinError {
  return new CheckreinError(
    "CHECKREIN_BAD_DEFINITION",
    `${file}: ${path.length > 0 ? `${z.core.toDotPath([...path])}: ` : ""}${problem}`,
  );
}

/** Throws with every fault. An unknown key of a strict object is given the nearest known one. */
export function parseDefinition<Value>(schema: z.ZodType<Value>, value: unknown, place: Place): Value {
  const result = schema.safeParse(value, { reportInput: true, error: explain });
  if (result.success) return result.data;
  const faults = result.error.issues.flatMap((issue) => faultsOf(issue, place));
  throw new CheckreinError("CHECKREIN_BAD_DEFINITION", faults.join("\n"), { cause: result.error });
}

function faultsOf(issue: z.core.$ZodIssue, { file, path = [] }: Place): string[] {
  const place = { file, path: [...path, ...issue.path] };
  // The branch that got past the value's type has the more exact complaint.
  const branch =
    issue.code === "invalid_union" &&
    issue.errors.find((issues) => issues.some((one) => one.code !== "invalid_type" || one.path.length > 0));
  return branch ? branch.flatMap((inner) => faultsOf(inner, place)) : [definitionError(place, issue.message).message];
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  // As it was typed, since a stray space may be the fault.
  const got = typeof issue.input === "string" ? JSON.stringify(issue.input.slice(0, 60)) : undefined;
  if (issue.code === "unrecognized_keys") {
    const known = issue.inst instanceof z.core.$ZodObject ? Object.keys(issue.inst._zod.def.shape) : [];
    return issue.keys.map((key) => `"${key}" is not a known field.${suggest(key, known)}`).join(" ");
  }
  if (issue.code === "invalid_type" && issue.input === undefined)
    return `this is missing. Give it a ${issue.expected} value.`;
  if (issue.code === "invalid_value") return `${got ?? "this"} must be one of ${issue.values.map(String).join(", ")}.`;
  return undefined;
}

/** " Did you mean …?", or nothing if there are no candidates. */
export function suggest(word: string, candidates: readonly string[]): string {
  const meant = nearest(word, candidates);
  return meant === undefined ? "" : ` Did you mean "${meant}"?`;
}
