// Places in a JSON value: RFC 6901 pointers, and paths such as `$.a[0].b`.
import { clip, isRecord } from "@checkrein/contracts";
import * as z from "zod";

const PATH_STEP = /\.([^.[\]*]+)|\[(\d+)\]|\["([^"]*)"\]|\['([^']*)'\]/g;

export const pointer = z
  .string()
  .refine(
    (text) =>
      text.startsWith("$") ? text.replace(PATH_STEP, "") === "$" : /^(?:$|\/)/.test(text) && !/~(?![01])/.test(text),
    'this must be a JSON pointer such as "/items/0/id", or a path such as "$.items[0].id".',
  );

function stepsOf(text: string): string[] {
  if (text.startsWith("$")) return [...text.matchAll(PATH_STEP)].map((match) => match.slice(1).join(""));
  return text
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** Undefined if nothing is there. An array's `length` is its own property, so it resolves. */
export function valueAt(document: unknown, text: string): unknown {
  let value = document;
  for (const step of stepsOf(text)) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as Record<string, unknown>)[step];
  }
  return value;
}

/** Key order and prototypes do not count, and 0 equals -0. */
export function areEqual(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, index) => areEqual(item, other[index]));
  }
  if (!isRecord(one) || !isRecord(other)) return one === other;
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => Object.hasOwn(other, key) && areEqual(one[key], other[key]))
  );
}

/** For a comment. */
export function show(value: unknown): string {
  return value === undefined ? "nothing" : clip(JSON.stringify(value).slice(0, 1000), 200);
}
