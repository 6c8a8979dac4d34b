// A ratchet that records each occurrence of something, and is red for one that it has not recorded.
import { listSome } from "@checkrein/contracts";
import type {
  Assessment,
  Finding,
  Ratchet,
  RatchetContext,
  RecordRequest,
  Recording,
  Survey,
} from "@checkrein/contracts";
import { readAtBase, type RatchetFile } from "../core/files.js";
import { baselineText, occurrenceBaseline, type Baseline, type Entry } from "./baseline.js";
import { censusOfProject, projectSources } from "./census.js";
import { compare, isEnforced, withoutConsequences, type Comparison } from "./compare.js";
import { aboutNew, aboutUnparsed, idOf, tally } from "./findings.js";
import { pair, placesAmong } from "./pairing.js";
import type { OccurrenceRules } from "./rules.js";

export function occurrenceRatchet(rules: OccurrenceRules): Ratchet {
  const stored = occurrenceBaseline(rules.name);
  return {
    name: rules.name,
    summary: rules.summary,
    files: [stored.path],
    scan: (context) => scan(rules, context),
    check: (context) => check(rules, stored, context),
    record: (context, request) => record(rules, stored, context, request),
    loosenings: (file, before, after) => loosenings(rules, file, stored.parse(before), stored.parse(after)),
  };
}

async function scan(rules: OccurrenceRules, context: RatchetContext): Promise<Survey> {
  const { seen, unparsed } = await censusOfProject(rules, context);
  const counts = Object.fromEntries(Object.keys(rules.categories).map((category) => [category, 0]));
  const found = seen.flatMap((each) => {
    if (each.isDefault) return [];
    const { category, file, line, column, label, excerpt } = each;
    counts[category] = (counts[category] ?? 0) + 1;
    return { category, file, line, column, text: label ?? excerpt, id: idOf(rules, each) };
  });
  return { found, counts, findings: unparsed.map((file) => aboutUnparsed(rules, file, false)) };
}

async function check(
  rules: OccurrenceRules,
  stored: RatchetFile<Baseline>,
  context: RatchetContext,
): Promise<Assessment> {
  const baseline = stored.read(context);
  if (!baseline) return { standing: (await applies(rules, context)) ? "not-armed" : "dormant", findings: [] };

  const comparison = await compare(rules, context, baseline, await admittedBy(context, stored, baseline));
  const { added, unrecorded, unparsed, broken } = comparison;
  const isOn = (category: string): boolean => rules.categories[category]?.isOn?.(context.config) ?? true;
  const findings = [
    ...withoutConsequences(added).map((seen) => aboutNew(rules, seen)),
    ...unrecorded.map((seen) => aboutNew(rules, seen, isOn(seen.category))),
    ...unparsed.map((file) => aboutUnparsed(rules, file, broken.includes(file))),
  ];
  const fresh = Object.keys(rules.categories).filter(
    (category) => isOn(category) && !isEnforced(rules, baseline, category),
  );
  return { standing: "armed", findings, remarks: remarksOn(rules, baseline, comparison, fresh) };
}

function remarksOn(rules: OccurrenceRules, baseline: Baseline, { seen, gone }: Comparison, fresh: string[]): string[] {
  const counts = fresh.map((category) => `${category} ${seen.filter((each) => each.category === category).length}`);
  return [
    `${tally(
      rules,
      seen.filter(({ category }) => isEnforced(rules, baseline, category)),
    )}.`,
    ...(gone.length > 0
      ? [`Gone since the baseline: ${tally(rules, gone)}. \`checkrein ratchet tighten\` locks that in.`]
      : []),
    ...(fresh.length > 0
      ? [`New categories, not enforced until \`checkrein ratchet baseline ${rules.name}\`: ${listSome(counts, 40)}.`]
      : []),
  ];
}

async function applies(rules: OccurrenceRules, context: RatchetContext): Promise<boolean> {
  if (context.scope === "changes") return false;
  for (const source of await projectSources(rules, context)) if (rules.promptsArming(source)) return true;
  return false;
}

async function admittedBy(
  context: RatchetContext,
  stored: RatchetFile<Baseline>,
  baseline: Baseline,
): Promise<Set<Entry>> {
  if (context.scope === "project" || !context.change.files.some(({ path }) => path === stored.path)) return new Set();
  const old = (await readAtBase(stored, context))?.occurrences ?? [];
  return new Set(pair(old, baseline.occurrences, placesAmong(baseline.occurrences)).added);
}

async function record(
  rules: OccurrenceRules,
  stored: RatchetFile<Baseline>,
  context: RatchetContext,
  { mode, isNamed }: RecordRequest,
): Promise<Recording | undefined> {
  const old = stored.read(context) ?? (await readAtBase(stored, context));
  if (!old && !isNamed && !(await applies(rules, context))) return undefined;
  const baseline = old ?? { categories: {}, occurrences: [] };
  const { seen, added, unrecorded, unparsed } = await compare(rules, { ...context, scope: "project" }, baseline);

  const due = Object.entries(rules.categories).filter(([category, { isOn }]) =>
    mode === "tighten" ? isEnforced(rules, baseline, category) : (isOn?.(context.config) ?? true),
  );
  const versions = Object.fromEntries(due.map(([category, { version }]) => [category, version]));
  const categories = mode === "tighten" ? baseline.categories : versions;
  const left = new Set(mode === "tighten" ? added : []);
  const occurrences = [
    ...seen.filter((each) => each.category in versions && !left.has(each)),
    // What could not be counted today stays as it was recorded.
    ...baseline.occurrences.filter(
      ({ file, category }) => category in categories && (unparsed.includes(file) || !(category in versions)),
    ),
  ];
  const weaker =
    mode === "tighten" || !old ? [] : [...added, ...unrecorded.filter(({ category }) => category in versions)];
  return {
    files: { [stored.path]: baselineText({ categories, occurrences }) },
    weakenings: weaker.map((each) => aboutNew(rules, each)),
    remarks: [`${tally(rules, occurrences)}.`, ...unparsed.map((file) => `UNCHECKED: ${file} does not parse.`)],
  };
}

function loosenings(rules: OccurrenceRules, file: string, before: Baseline, after: Baseline): Finding[] {
  const isKept = (category: string): boolean => after.categories[category] === before.categories[category];
  const dropped = Object.keys(before.categories).filter((name) => !isKept(name) && !isEnforced(rules, after, name));
  const isCompared = ({ category }: Entry): boolean => category in before.categories && isKept(category);
  const [old, current] = [before.occurrences.filter(isCompared), after.occurrences.filter(isCompared)];
  const loosened = (id: string, message: string): Finding => ({
    id,
    category: "ratchet.loosened",
    status: "red",
    file,
    message,
  });
  return [
    ...dropped.map((category) => loosened(`ratchet:${file}:${category}`, `It no longer enforces ${category}.`)),
    ...pair(old, current, placesAmong(current)).added.map((entry) =>
      loosened(
        idOf(rules, entry),
        `It now allows one more ${entry.category} in ${entry.file}${entry.scope && ` (${entry.scope})`}.`,
      ),
    ),
  ];
}
