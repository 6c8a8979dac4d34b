// The words for occurrences.
import { count, groupBy, type Finding } from "@checkrein/contracts";
import { acceptCommand } from "../core/loosened.js";
import { quote } from "../syntax.js";
import type { Entry } from "./baseline.js";
import type { Seen } from "./census.js";
import type { OccurrenceRules } from "./rules.js";

export function idOf({ name }: OccurrenceRules, { file, category, scope }: Entry): string {
  return [name, file, category, scope].filter(Boolean).join(":");
}

export function aboutNew(rules: OccurrenceRules, seen: Seen, isRed = true): Finding {
  const { file, line, column, category, scope, label, excerpt, at, width, isDefault } = seen;
  const { harm = "", fix } = rules.categories[category] ?? {};
  const subject = label ?? `New ${quote(excerpt.slice(at, at + width))}${scope && ` in ${scope}`}`;
  const finding = { id: idOf(rules, seen), category, file, line, column, message: `${subject}. ${harm}` };
  if (!isRed) return { ...finding, status: "note" };
  const frame = width > 0 && { detail: `${excerpt}\n${" ".repeat(at)}${"^".repeat(width)}` };
  // A default is never recorded, so only its acceptance can answer for it.
  return { ...finding, status: "red", ...frame, fix, accept: acceptCommand(rules.name), isUnrecorded: !isDefault };
}

export function aboutUnparsed({ name }: OccurrenceRules, file: string, parsedAtBase: boolean): Finding {
  const about = { id: `${name}:${file}:unparsed`, category: `${name}.unchecked`, file };
  return parsedAtBase
    ? {
        ...about,
        status: "red",
        message: "This file no longer parses, so it cannot be checked.",
        fix: "Fix its syntax.",
      }
    : { ...about, status: "unchecked", message: "This file does not parse, so it was not checked." };
}

/** "3 escape hatches: ts.any 2, ts.non_null 1". */
export function tally({ noun }: OccurrenceRules, entries: Entry[]): string {
  const total = count(entries.length, noun).replace(/chs$/, "ches");
  const groups = [...groupBy(entries, ({ category }) => category)].map(
    ([category, all]) => `${category} ${all.length}`,
  );
  return groups.length > 0 ? `${total} (${groups.sort().join(", ")})` : total;
}
