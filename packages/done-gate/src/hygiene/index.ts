import type { ChangedFile, Finding, Inspector } from "@checkrein/contracts";
import { languageOf, readSource } from "@checkrein/workspace";
import { HYGIENE_RULES, type HygieneRule } from "./rules.js";

interface Occurrence {
  rule: HygieneRule;
  file: string;
  line: number;
  text: string;
}

/** Sample input is meant to hold odd things. */
const SAMPLE = /(^|\/)(__)?(fixtures?|testdata|snapshots)(__)?\/|\.(snap|golden|patch|diff|txt)$/;

/** Finds what a change leaves unfinished. Whatever was there before, even if it has moved, is not held against it. */
export const hygiene: Inspector = {
  name: "hygiene",
  inspect({ files }, { config }) {
    const scanned = files.filter((file) => file.role !== "prose" && !SAMPLE.test(file.path));
    const current = scanned.flatMap((file) => occurrencesIn(file, file.after));
    if (current.length === 0) return [];

    const old = scanned.flatMap((file) => occurrencesIn(file, file.before));
    const seen = new Set<string>();
    return leaveOutOld(current, old).flatMap(({ rule, file, line, text }): Finding[] => {
      const id = `hygiene:${file}:${rule.category}`;
      // One finding a file is enough to send the agent there, and a conflict has several markers.
      if (seen.has(id)) return [];
      seen.add(id);
      const status = config.strict ? "red" : rule.status;
      return [
        {
          id,
          category: `hygiene.${rule.category}`,
          status,
          file,
          line,
          message: rule.message,
          detail: text.slice(0, 120),
          fix: rule.fix,
        },
      ];
    });
  },
};

function occurrencesIn({ path: file, role }: ChangedFile, text: string | undefined): Occurrence[] {
  if (text === undefined) return [];
  const language = languageOf(file);
  const source = readSource(text, language);
  const rules = HYGIENE_RULES.filter(({ only }) => only === undefined || (only === "tests") === (role === "test"));
  const found = rules.flatMap((rule) => rule.find(source, language).map((offset) => ({ rule, offset })));
  if (found.length === 0) return [];

  const lines = text.split("\n");
  let [line, lineEnd] = [0, -1];
  return found
    .sort((a, b) => a.offset - b.offset)
    .map(({ rule, offset }) => {
      while (offset > lineEnd) lineEnd += (lines[line++]?.length ?? 0) + 1;
      return { rule, file, line, text: (lines[line - 1] ?? "").trim() };
    });
}

/** Pairs each old occurrence with one current one: unchanged first, then moved, then edited in place. */
function leaveOutOld(current: Occurrence[], old: Occurrence[]): Occurrence[] {
  const keys: ((occurrence: Occurrence) => string)[] = [
    ({ file, text }) => `${file}\n${text}`,
    ({ text }) => text,
    ({ file }) => file,
  ];
  const paired = new Set<Occurrence>();
  for (const keyOf of keys) {
    const waiting = new Map<string, Occurrence[]>();
    const queueFor = (occurrence: Occurrence): Occurrence[] => {
      const key = `${occurrence.rule.category}\n${keyOf(occurrence)}`;
      return waiting.get(key) ?? waiting.set(key, []).get(key) ?? [];
    };
    for (const occurrence of old) if (!paired.has(occurrence)) queueFor(occurrence).push(occurrence);
    for (const occurrence of current) {
      const match = paired.has(occurrence) ? undefined : queueFor(occurrence).pop();
      if (match) paired.add(match).add(occurrence);
    }
  }
  return current.filter((occurrence) => !paired.has(occurrence));
}
