// What is new against a baseline. A stop reads only the changed files, and the full gate reads them all.
import type { RatchetContext } from "@checkrein/contracts";
import { joinKey } from "../match.js";
import type { Baseline, Entry } from "./baseline.js";
import { censusOfChange, censusOfProject, type Census, type Seen } from "./census.js";
import { pair, placesOnDisk } from "./pairing.js";
import type { OccurrenceRules } from "./rules.js";

export interface Comparison extends Census {
  /** Those of enforced categories that nothing recorded accounts for. */
  added: Seen[];
  gone: Entry[];
  /** Those that the change added in optional categories that the baseline does not hold. */
  unrecorded: Seen[];
  /** The unparsed files that parsed at the base. */
  broken: string[];
}

export function isEnforced(rules: OccurrenceRules, { categories }: Baseline, category: string): boolean {
  return category in categories && categories[category] === rules.categories[category]?.version;
}

/** `admitted` are the entries that the change itself put in the baseline. */
export async function compare(
  rules: OccurrenceRules,
  context: RatchetContext,
  baseline: Baseline,
  admitted: ReadonlySet<Entry> = new Set(),
): Promise<Comparison> {
  const places = placesOnDisk((file) => context.read(file));
  const isHeld = ({ category, isDefault }: Entry & Pick<Seen, "isDefault">): boolean =>
    !isDefault && isEnforced(rules, baseline, category);
  const { before, after, old, paths } = await censusOfChange(rules, context);
  const current = context.scope === "project" ? await censusOfProject(rules, context) : after;

  const unparsed = new Set(current.unparsed);
  let allowed = baseline.occurrences.filter((entry) => isHeld(entry) && !unparsed.has(entry.file));
  if (context.scope === "changes") {
    // What the base had is not this change's doing. Entries that it did not use up are still there to be used.
    const had = before.seen.filter(isHeld);
    const nearby = allowed.filter((entry) => paths.has(entry.file) || admitted.has(entry));
    allowed = [...had, ...pair(nearby, had, places).gone];
  }
  const { added, gone } = pair(allowed, current.seen.filter(isHeld), places);

  const parsedBefore = (file: string): boolean => old.has(file) && !before.unparsed.includes(file);
  const settings = new Set(before.seen.map(({ file, scope }) => joinKey(file, scope)));
  const switchedOff = after.seen.filter(
    ({ isDefault, category, file, scope }) =>
      isDefault && isEnforced(rules, baseline, category) && parsedBefore(file) && !settings.has(joinKey(file, scope)),
  );
  const isOptional = ({ category }: Seen): boolean =>
    rules.categories[category]?.isOn !== undefined && !isEnforced(rules, baseline, category);
  return {
    ...current,
    seen: current.seen.filter(({ isDefault }) => !isDefault),
    added: [...added, ...switchedOff],
    gone,
    unrecorded: pair(before.seen.filter(isOptional), after.seen.filter(isOptional), places).added,
    broken: after.unparsed.filter(parsedBefore),
  };
}

/** One edit that switches off many things is one finding. */
export function withoutConsequences(added: Seen[]): Seen[] {
  const causes = new Set(added.map(({ file, scope }) => joinKey(file, scope)));
  return added.filter(({ cause }) => !cause || !causes.has(joinKey(cause.file, cause.scope)));
}
