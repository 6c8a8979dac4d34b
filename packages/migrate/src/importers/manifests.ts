// The manifests, which move field for field.
import { PROJECT_FOLDER, count, isRecord, type Ratchet } from "@checkrein/contracts";
import { parseRecurrenceChecks } from "@checkrein/memory";
import { parseAcks, parsePairs } from "@checkrein/pair-guard";
import { parseAllowlist } from "@checkrein/prompt-audit";
import { attacksRatchet, cexRatchet, guardsRatchet, metricsRatchet, mutationRatchet } from "@checkrein/ratchets";
import { blueprintRatchet, budgetRatchet } from "@checkrein/ratchets-cardano";
import { parseSecrets } from "@checkrein/runtime";
import { jsonMove, parseJson, type JsonShape } from "../merging/json.js";
import { omit, type Importer } from "../step.js";

interface Manifest extends Omit<JsonShape, "validate"> {
  noun: string;
  validate: (text: string, file: string, root: string) => unknown;
  /** What the user has left to do. */
  remainder?: string;
}

/** A ratchet reads both texts that it is asked to compare. */
export function readerOf(ratchet: Ratchet): (text: string, file: string) => unknown {
  return (text, file) => ratchet.loosenings?.(file, text, text);
}

const MANIFESTS: Readonly<Record<string, Manifest>> = {
  secrets: { noun: "declared secret", validate: parseSecrets, lists: { "": null } },
  pairs: {
    noun: "pair",
    validate: (text, _, root) => parsePairs(text, root),
    lists: { "": "id", pairs: "id" },
    align: (old, result) => (Array.isArray(old) && isRecord(result) ? { pairs: old } : old),
  },
  "pair-acks": { noun: "ack", validate: parseAcks, lists: { "": null } },
  recurrence: { noun: "recurrence check", validate: parseRecurrenceChecks, lists: { checks: null } },
  "prompt-audit": { noun: "allowed finding", validate: parseAllowlist, lists: { allow: null } },
  attacks: {
    noun: "attack manifest",
    validate: readerOf(attacksRatchet),
    lists: { taxonomies: "language", classes: "id" },
    align: alignTaxonomies,
  },
  guards: { noun: "named guard", validate: readerOf(guardsRatchet), lists: { guards: "id" } },
  mutation: { noun: "mutation manifest", validate: readerOf(mutationRatchet) },
  budget: { noun: "budget manifest", validate: readerOf(budgetRatchet) },
  blueprint: { noun: "blueprint producer", validate: readerOf(blueprintRatchet), lists: { corpora: null } },
  fuzz: { noun: "sweep manifest", validate: readerOf(cexRatchet), superseded: ["last"] },
  metrics: {
    noun: "metric",
    validate: readerOf(metricsRatchet),
    lists: { metrics: "name" },
    remainder: "It holds no readings. Arm the metrics with `checkrein ratchet baseline metrics`.",
  },
};

export const MANIFEST_FILES = Object.keys(MANIFESTS).map((name) => `.fluxpoint-${name}.json`);

export const manifests: Importer[] = Object.entries(MANIFESTS).map(([name, manifest]) => (old) => {
  const source = old.read(`.fluxpoint-${name}.json`);
  if (!source) return [];
  const { noun, remainder, ...shape } = manifest;
  const to = `${PROJECT_FOLDER}/${name}.json`;
  const value = parseJson(source);
  const [list = ""] = noun.endsWith("manifest") ? [] : Object.keys(shape.lists ?? {});
  const entries = isRecord(value) ? value[list] : value;
  const what = Array.isArray(entries) ? count(entries.length, noun) : `the ${noun}`;
  const move = jsonMove(source, to, what, { ...shape, validate: (text) => shape.validate(text, to, old.root) });
  return remainder ? [move, omit(source.name, remainder)] : [move];
});

/** One taxonomy may stand at the top of the file, and the rest are in a list. */
function alignTaxonomies(old: unknown, result: unknown): unknown {
  if (!isRecord(old) || !isRecord(result)) return old;
  const { language = "aiken", classes, waived, taxonomies = [], ...rest } = old;
  const all = [classes ? { language, classes, ...(waived ? { waived } : {}) } : [], taxonomies].flat().filter(isRecord);
  const top = all.find((one) => result.classes && one.language === (result.language ?? "aiken"));
  const listed = all.filter((one) => one !== top);
  const own = Object.entries(top ?? {}).filter(([key]) => key !== "language");
  return { ...rest, ...Object.fromEntries(own), ...(listed.length > 0 && { taxonomies: listed }) };
}
