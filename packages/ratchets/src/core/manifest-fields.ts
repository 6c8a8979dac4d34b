// Fields that several manifests have.
import path from "node:path";
import { CheckreinError } from "@checkrein/contracts";
import { resolveInside } from "@checkrein/workspace";
import * as z from "zod/mini";

export const someText = (expected: string): z.ZodMiniString => z.string(expected).check(z.regex(/\S/, expected));

export const freeNote = (): z.ZodMiniOptional<z.ZodMiniString> => z.optional(z.string("text"));

export function countSchema(): z.ZodMiniInt {
  const expected = "a whole number of 0 or more";
  return z.int(expected).check(z.gte(0, expected));
}

export function commandSchema(): z.ZodMiniType<string | string[]> {
  const expected = "a command, as text or as a list of words";
  return z.union([someText(expected), z.array(z.string(expected), expected).check(z.minLength(1, expected))], expected);
}

/** A list in which no two items have the same `key`. */
export function distinctBy<Key extends string, Item extends Record<Key, string>>(
  key: Key,
  item: z.ZodMiniType<Item>,
  expected: string,
): z.ZodMiniType<Item[]> {
  return z.array(item, expected).check((payload) => {
    const seen = new Set<string>();
    for (const [at, { [key]: input }] of payload.value.entries()) {
      if (seen.has(input)) payload.issues.push({ code: "custom", input, path: [at, key], message: "used only once" });
      seen.add(input);
    }
  });
}

/** A path from a manifest, as git would write it. `place` names the field. */
export function pathInside(root: string, file: string, place: string): string {
  const portable = file.replaceAll("\\", "/");
  if (resolveInside(root, portable) !== undefined) return path.posix.join(portable, ".");
  throw new CheckreinError("CHECKREIN_BAD_FILE", `${place} must be a path inside the project, but is "${file}".`);
}
