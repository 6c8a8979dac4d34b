// Fields as the old tools wrote them.
import * as z from "zod/mini";

export const text = (): z.ZodMiniString<string> => z.string("text");

/** Missing or null gives the fallback. */
export function maybeText<Fallback>(fallback: Fallback): z.ZodMiniType<string | Fallback> {
  return z.pipe(
    z.nullish(text()),
    z.transform((value) => value ?? fallback),
  );
}

export function time(): z.ZodMiniType<string> {
  const expected = 'a time such as "2026-03-02T09:20:00Z"';
  return z.pipe(
    z.string(expected).check(z.refine((value) => toIsoTime(value) !== undefined, expected)),
    z.transform((value) => toIsoTime(value) ?? value),
  );
}

/** A time with no zone is in UTC, though `Date` would take it for local. */
export function toIsoTime(written: string): string | undefined {
  const hasNoZone = /^\d{4}-\d\d-\d\d[T ][\d:.]+$/.test(written);
  const at = Date.parse(hasNoZone ? `${written.replace(" ", "T")}Z` : written);
  return Number.isNaN(at) ? undefined : new Date(at).toISOString();
}
