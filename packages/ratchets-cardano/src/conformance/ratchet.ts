// Holds the off-chain builders to the blueprints.
import { count, type Assessment, type Finding, type Ratchet, type RatchetContext } from "@checkrein/contracts";
import { allBlueprints } from "../blueprint/find.js";
import { PURPOSES, statusOf, type ArgumentStatus, type Blueprint, type Purpose } from "../blueprint/parse.js";
import { checkCorpus } from "./corpus.js";
import { MANIFEST, loosenings, readManifest, type Manifest } from "./manifest.js";

const SHORTEST_REASON = 20;

export interface ScannedArgument extends ArgumentStatus {
  file: string;
  line: number;
  validator: string;
  purpose: Purpose;
}

/** Every validator's datum and redeemer, with how much its schema can tell. */
export function scanBlueprint({ file, validators }: Blueprint): ScannedArgument[] {
  return validators.flatMap(({ title, line, ...forms }) =>
    PURPOSES.map((purpose) => ({ file, line, validator: title, purpose, ...statusOf(forms[purpose]) })),
  );
}

export const blueprintRatchet: Ratchet = {
  name: "blueprint",
  summary: "datums and redeemers that the validators cannot read",
  files: [MANIFEST],
  check,
  loosenings,
  async scan(context) {
    const { blueprints, findings } = await allBlueprints(context);
    const scanned = blueprints.flatMap(scanBlueprint);
    const found = scanned.map((argument) => {
      const { file, line, validator, purpose, status, detail } = argument;
      const text = `${validator} ${purpose}${detail ? `: ${detail}` : ""}`;
      return { category: `blueprint.${status}`, file, line, text, id: idOf(argument) };
    });
    const opaque = scanned.filter(({ status }) => status === "opaque").length;
    const blind = `The gate is blind wherever a schema is opaque, as it accepts any value: ${count(opaque, "schema")} here.`;
    return { found, findings, remarks: opaque > 0 ? [blind] : [] };
  },
};

async function check(context: RatchetContext): Promise<Assessment> {
  const manifest = readManifest(context.root);
  const isStop = context.scope === "changes";
  const isIdle = isStop && (!manifest || context.change.files.every(({ role }) => role === "prose"));
  if (isIdle) return { standing: manifest ? "armed" : "dormant", findings: [] };

  const { blueprints, findings } = await allBlueprints(context);
  if (blueprints.length === 0 && !manifest?.corpora?.length) return { standing: "dormant", findings };
  if (!manifest) {
    const howToArm = `Arm it in ${MANIFEST}: {"corpora": [{"validator": "<title>", "purpose": "datum", "produce": "<command that prints hex values>"}]}`;
    return { standing: "not-armed", findings, howToArm };
  }

  findings.push(
    ...blueprints.flatMap(brokenReferences),
    ...waivers(manifest, blueprints),
    ...uncovered(manifest, blueprints),
  );
  // A stop that left the manifest and the validators alone answers only for the builders.
  const isSource = (file: string): boolean => file === MANIFEST || /\.ak$|(^|\/)plutus\.json$/.test(file);
  const due = isStop && !context.change.files.some(({ path }) => isSource(path)) ? [] : findings;
  const remarks: string[] = [];
  for (const corpus of manifest.corpora ?? []) {
    const outcome = await checkCorpus(corpus, blueprints, context);
    due.push(...outcome.findings);
    remarks.push(...(outcome.remarks ?? []));
  }
  return { standing: "armed", findings: due, remarks };
}

function idOf({ file, validator, purpose }: ScannedArgument): string {
  return `blueprint:${file}:${validator}:${purpose}`;
}

function brokenReferences({ file, brokenReferences: problems }: Blueprint): Finding[] {
  return problems.map((problem) => ({
    id: `blueprint:${file}:${problem.replace(/ (is not defined|refers to itself)$/, "")}`,
    category: "blueprint.broken",
    status: "red",
    file,
    message: `The reference ${problem}.`,
    fix: "Build the blueprint again.",
  }));
}

function waivers({ waived = {} }: Manifest, blueprints: Blueprint[]): Finding[] {
  const titles = new Set(blueprints.flatMap(({ validators }) => validators.map(({ title }) => title)));
  return Object.entries(waived).map(([title, reason]): Finding => {
    const finding = { id: `blueprint:${MANIFEST}:waived:${title}`, category: "blueprint.waiver", file: MANIFEST };
    if (reason.trim().length < SHORTEST_REASON) {
      const fix = `Give a reason of ${SHORTEST_REASON} characters or more.`;
      return { ...finding, status: "red", message: `The reason for waiving ${title} is too short.`, fix };
    }
    const message = titles.has(title) ? `${title} is waived: ${reason}` : `${title} is waived, but is in no blueprint.`;
    return { ...finding, status: "note", message };
  });
}

/** The schemas that hold no builder to anything. */
function uncovered({ corpora = [], waived = {}, requireTyped }: Manifest, blueprints: Blueprint[]): Finding[] {
  return blueprints.flatMap(scanBlueprint).flatMap((argument): Finding[] => {
    const { file, line, validator, purpose, status } = argument;
    const isFallback = status === "opaque" && validator.endsWith(".else");
    if (status === "absent" || status === "broken" || isFallback || Object.hasOwn(waived, validator)) return [];
    const hasCorpus = corpora.some(
      (corpus) => corpus.validator === validator && corpus.purpose === purpose && (corpus.blueprint ?? file) === file,
    );
    if (hasCorpus && status === "typed") return [];
    const [category, problem, remedy] =
      status === "opaque"
        ? ["blueprint.opaque", "is opaque, so any value conforms", "Give it a type in the validator"]
        : ["blueprint.uncovered", "has no corpus, so no builder is held to it", "Add a corpus for it"];
    const finding = { id: idOf(argument), category, file, line, message: `The ${purpose} of ${validator} ${problem}.` };
    const fix = `${remedy}, or give a reason under "waived" in ${MANIFEST}.`;
    return [
      requireTyped ? { ...finding, status: "red", fix } : { ...finding, status: "unchecked", gap: "NOT COVERED" },
    ];
  });
}
