// Walking, merging and hashing what an author wrote.
import { sha256 } from "@checkrein/workspace";

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === "object" &&
    value !== null &&
    [null, Object.prototype].includes(Object.getPrototypeOf(value) as object | null)
  );
}

/** A copy with each string changed. `keys` is the way to it. Functions and instances stay as they are. */
export function mapStrings<Value>(
  value: Value,
  change: (text: string, keys: readonly string[]) => string,
  keys: readonly string[] = [],
): Value {
  if (typeof value === "string") return change(value, keys) as Value;
  if (Array.isArray(value)) return value.map((item: unknown) => mapStrings(item, change, keys)) as Value;
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, mapStrings(item, change, [...keys, key])]),
  ) as Value;
}

/** Arrays are replaced, not joined. */
export function mergeDeep(base: Record<string, unknown>, over: Record<string, unknown>): Record<string, unknown> {
  const merged = Object.entries(over).map(([key, value]) => {
    const old = base[key];
    return [key, isPlainObject(old) && isPlainObject(value) ? mergeDeep(old, value) : (value ?? old)] as const;
  });
  return { ...base, ...Object.fromEntries(merged) };
}

/** It ignores the order of keys, and covers the source of functions. */
export function hashOf(value: unknown): string {
  const canonical = (_: string, part: unknown): unknown => {
    if (typeof part === "function" || part instanceof RegExp || typeof part === "bigint")
      return String(part).replaceAll("\r\n", "\n");
    return isPlainObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part;
  };
  return sha256(JSON.stringify(value ?? null, canonical));
}
