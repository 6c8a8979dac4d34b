// What the two manifests share.
import path from "node:path";
import { CheckreinError } from "@checkrein/contracts";
import { parseJsonc } from "@checkrein/contracts/schema";
import { readExactFile, resolveInside } from "@checkrein/workspace";
import * as z from "zod/mini";

export function commonFields(): {
  version: z.ZodMiniOptional<z.ZodMiniLiteral<1>>;
  note: z.ZodMiniOptional<z.ZodMiniString>;
} {
  return {
    version: z.optional(z.literal(1, "1 (a higher one needs a newer checkrein)")),
    note: z.optional(z.string("text")),
  };
}

export function wholeNumber(least: number): z.ZodMiniInt {
  const expected = `a whole number of ${least} or more`;
  return z.int(expected).check(z.gte(least, expected));
}

/** Undefined only if there is no such file. */
export function readJson<Value>(root: string, name: string, schema: () => z.ZodMiniType<Value>): Value | undefined {
  const text = readExactFile(path.resolve(root, name));
  return text === undefined ? undefined : parseJsonc({ name, text }, schema());
}

/** A path from a manifest, as git would write it. */
export function pathInside(root: string, file: string, place: string): string {
  const portable = file.replaceAll("\\", "/");
  if (resolveInside(root, portable) !== undefined) return path.posix.normalize(portable);
  throw new CheckreinError("CHECKREIN_BAD_FILE", `${place} must be a path inside the project, but is "${file}".`);
}
