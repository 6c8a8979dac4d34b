// .checkrein/attacks.json: the classes of attack that a project must answer for.
import { CheckreinError } from "@checkrein/contracts";
import { fields } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import { reasonSchema } from "../core/acceptances.js";
import { firstVersion, manifestFile, type RatchetFile } from "../core/files.js";

export interface AttackClass {
  /** The name of the test that answers for it. */
  id: string;
  applies?: string;
  /** What must hold. */
  property?: string;
  /** What the test should generate. */
  fuzz?: string;
}

export interface Taxonomy {
  language: string;
  classes: AttackClass[];
  /** Reasons, by a class's id. */
  waived: Record<string, string>;
}

const typed = manifestFile("attacks", () => {
  const text = z.optional(z.string("text"));
  const AN_ID = "a test's name, such as attack_double_satisfaction";
  const id = z.string(AN_ID).check(z.regex(/^[\p{L}_][\p{L}\p{N}_-]*$/u, AN_ID));
  const classes = z.array(fields({ id, applies: text, property: text, fuzz: text, note: text }), "a list of classes");
  const waived = z.optional(z.record(z.string(), reasonSchema(), "a table of reasons, by a class's id"));
  const language = z.string('a language, such as "aiken" or "typescript"');
  return fields({
    version: z.optional(firstVersion()),
    note: text,
    taxonomies: z.optional(z.array(fields({ language, classes, waived, note: text }), "a list")),
    language: z.optional(language),
    classes: z.optional(classes),
    waived,
  });
});

export const attacksManifest: RatchetFile<Taxonomy[]> = {
  path: typed.path,
  parse: (text) => taxonomiesOf(typed.parse(text)),
  read(context) {
    const manifest = typed.read(context);
    return manifest && taxonomiesOf(manifest);
  },
};

function taxonomiesOf({ taxonomies, language = "aiken", classes, waived }: ReturnType<typeof typed.parse>): Taxonomy[] {
  if (!classes && (waived ?? !taxonomies)) throw fault('"classes" is missing. List them, or give "taxonomies".');
  const all = [...(classes ? [{ language, classes, waived }] : []), ...(taxonomies ?? [])].map((each) => ({
    language: each.language.toLowerCase(),
    classes: each.classes,
    waived: each.waived ?? {},
  }));
  const repeated = (names: string[]): string | undefined => names.find((name, index) => names.indexOf(name) < index);
  const twice = repeated(all.map((each) => each.language));
  if (twice !== undefined) throw fault(`there are two taxonomies for ${twice}. Join them.`);
  for (const taxonomy of all) {
    const ids = taxonomy.classes.map(({ id }) => id);
    const [id, stray] = [repeated(ids), Object.keys(taxonomy.waived).find((each) => !ids.includes(each))];
    if (id !== undefined) throw fault(`${taxonomy.language} lists "${id}" twice. Keep one of them.`);
    if (stray !== undefined)
      throw fault(`${taxonomy.language} waives "${stray}", which is not one of its classes. Correct the id.`);
  }
  return all;
}

function fault(problem: string): CheckreinError {
  return new CheckreinError("CHECKREIN_BAD_FILE", `${typed.path}: ${problem}`);
}
