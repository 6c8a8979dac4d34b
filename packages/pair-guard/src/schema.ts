// The shape of .checkrein/pairs.json.
import { fields, oneOrMoreGlobs } from "@checkrein/contracts/schema";
import * as z from "zod/mini";

/** A function, since most stops have no manifest to read. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The file's type is inferred from it.
export const manifestSchema = () => {
  const filled = (expected: string): z.ZodMiniString =>
    z.string(expected).check(z.regex(/^[^\0]*[^\s\0][^\0]*$/, expected));
  const atLeastOne = z.int("a whole number of 1 or more").check(z.gte(1, "a whole number of 1 or more"));
  const command = filled("a shell command");
  const note = z.optional(z.string("text"));

  const bite = fields({
    file: filled("a path from the project's root"),
    find: z.string("text").check(z.minLength(1, "text that is not empty")),
    replace: z.string("text, which may be empty"),
    compile: z.optional(command),
    note,
  });
  const A_BITE = 'an object with "file", "find" and "replace", or a list of at least one';
  const pair = fields({
    id: filled('a name such as "invoice-total"'),
    source: oneOrMoreGlobs(),
    mirror: oneOrMoreGlobs(),
    symmetric: z.optional(z.boolean("true or false")),
    why: note,
    parity: z.optional(command),
    differential: z.optional(
      fields({
        generator: command,
        sourceRun: command,
        mirrorRun: command,
        cases: z.optional(atLeastOne),
        seed: z.optional(z.int("a whole number")),
        timeout: z.optional(atLeastOne),
        note,
      }),
    ),
    bite: z.optional(z.union([bite, z.array(bite, A_BITE).check(z.minLength(1, A_BITE))], A_BITE)),
    authority: z.optional(z.enum(["source", "mirror"], '"source" or "mirror"')),
    note,
  });
  const pairs = z.array(pair, "a list of pairs");
  const wrapped = fields({
    $schema: note,
    version: z.optional(z.literal(1, "1 (a higher one needs a newer checkrein)")),
    note,
    pairs,
  });
  return z.union([pairs, wrapped], 'a list of pairs, or an object with "pairs"');
};

export type TypedPair = Extract<z.infer<ReturnType<typeof manifestSchema>>, unknown[]>[number];

export function pairsJsonSchema(): object {
  return { ...z.toJSONSchema(manifestSchema(), { target: "draft-7" }), title: "pairs.json", allowTrailingCommas: true };
}
