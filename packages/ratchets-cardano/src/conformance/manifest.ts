import { PROJECT_FOLDER, type Finding } from "@checkrein/contracts";
import { fields, parseJsonc } from "@checkrein/contracts/schema";
import { sha256 } from "@checkrein/workspace";
import * as z from "zod/mini";
import { PURPOSES } from "../blueprint/parse.js";
import { commonFields, pathInside, readJson } from "../manifest.js";
import type { Target } from "./conform.js";

export const MANIFEST = `${PROJECT_FOLDER}/blueprint.json`;

export interface Corpus extends Target {
  /** Prints values from the real builder, one a line. */
  produce: string | string[];
}

export interface Manifest {
  corpora?: Corpus[];
  /** A reason for each validator title. */
  waived?: Record<string, string>;
  requireTyped?: boolean;
}

function schema(): z.ZodMiniType<Manifest> {
  const text = (expected: string): z.ZodMiniString => z.string(expected).check(z.regex(/\S/, expected));
  const command = "a command, as text or as a list of words";
  const corpus = fields({
    validator: text("a validator's title"),
    purpose: z.enum(PURPOSES, '"datum" or "redeemer"'),
    produce: z.union([text(command), z.array(z.string(command), command).check(z.minLength(1, command))], command),
    scriptPurpose: z.optional(text('a purpose such as "spend" or "mint"')),
    blueprint: z.optional(text("the path of a plutus.json")),
    note: commonFields().note,
  });
  return fields({
    ...commonFields(),
    corpora: z.optional(z.array(corpus, "a list of corpora")),
    waived: z.optional(z.record(z.string(), z.string("a reason"), "a table of reasons, by validator title")),
    requireTyped: z.optional(z.boolean("true or false")),
  });
}

export function readManifest(root: string): Manifest | undefined {
  const manifest = readJson(root, MANIFEST, schema);
  for (const [at, corpus] of manifest?.corpora?.entries() ?? []) {
    corpus.blueprint &&= pathInside(root, corpus.blueprint, `${MANIFEST}: "corpora[${at}].blueprint"`);
  }
  return manifest;
}

/** A new waiver is not among them, as it carries its own reason. */
export function loosenings(file: string, before: string, after: string): Finding[] {
  const read = (text: string): Manifest => parseJsonc({ name: file, text }, schema());
  const [old, now] = [read(before), read(after)];
  const loosened = (detail: string, message: string): Finding => {
    return { id: `blueprint:${file}:loosened:${detail}`, category: "blueprint.loosened", status: "red", file, message };
  };
  const findings = (old.corpora ?? []).flatMap((corpus) => {
    const { validator, purpose } = corpus;
    const heirs = (now.corpora ?? []).filter((each) => each.validator === validator && each.purpose === purpose);
    const holdsAsMuch = (heir: Corpus): boolean =>
      JSON.stringify(heir.produce) === JSON.stringify(corpus.produce) &&
      heir.blueprint === (heir.blueprint && corpus.blueprint) &&
      corpus.scriptPurpose === (corpus.scriptPurpose && heir.scriptPurpose);
    if (heirs.some(holdsAsMuch)) return [];
    const fate = heirs.length === 0 ? "removed" : "redefined, and may now check less";
    // With what is left, so that accepting one change does not accept the next.
    const left = sha256(JSON.stringify(heirs.map((heir) => [heir.produce, heir.blueprint, heir.scriptPurpose])));
    return loosened(
      `${validator}:${purpose}@${left.slice(0, 8)}`,
      `A corpus for the ${purpose} of ${validator} was ${fate}.`,
    );
  });
  if (old.requireTyped && !now.requireTyped) findings.push(loosened("requireTyped", '"requireTyped" was turned off.'));
  return findings;
}
