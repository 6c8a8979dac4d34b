import type { ChangedFile, Config, Finding, InspectionContext, Inspector } from "@checkrein/contracts";
import { regexOf } from "@checkrein/contracts/config";
import { matcherFor } from "@checkrein/contracts/globs";
import { git, languageOf, readSource } from "@checkrein/workspace";
import type { GateContext } from "../trial.js";
import { HYGIENE_RULES, type HygieneRule } from "./rules.js";

interface Occurrence {
  rule: HygieneRule;
  file: string;
  line: number;
  text: string;
}

/** Without a working tree, as between two commits, every file is tracked. */
type Context = InspectionContext & Partial<Pick<GateContext, "root" | "env">>;

/** Sample input is meant to hold odd things. */
const SAMPLE = /(^|\/)(__)?(fixtures?|testdata|snapshots)(__)?\/|\.(snap|golden|patch|diff|txt)$/;

/** Finds what a change leaves unfinished. Whatever was there before, even if it has moved, is not held against it. */
export const hygiene: Inspector<Context> = {
  name: "hygiene",
  inspect({ files }, { config, root, env }) {
    const scanned = files.filter((file) => file.role !== "prose" && !SAMPLE.test(file.path));
    const isExcluded = matcherFor(config.hygiene?.exclude ?? []);
    if (root === undefined || !scanned.some(({ path }) => isExcluded(path))) return findingsIn(scanned, config);
    return git(["ls-files", "-z", "--others", "--exclude-standard"], { cwd: root, env }).then((listing) => {
      const exempt = new Set(listing.split("\0").filter((path) => path !== "" && isExcluded(path)));
      return findingsIn(
        scanned.filter(({ path }) => !exempt.has(path)),
        config,
      );
    });
  },
};

function findingsIn(files: readonly ChangedFile[], config: Config): Finding[] {
  const allowed = (config.hygiene?.allow ?? []).map(regexOf);
  const current = files.flatMap((file) => occurrencesIn(file, file.after, allowed));
  if (current.length === 0) return [];

  const old = files.flatMap((file) => occurrencesIn(file, file.before, allowed));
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
}

function occurrencesIn(
  { path: file, role }: ChangedFile,
  text: string | undefined,
  allowed: readonly RegExp[],
): Occurrence[] {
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
    .flatMap(({ rule, offset }) => {
      while (offset > lineEnd) lineEnd += (lines[line++]?.length ?? 0) + 1;
      const written = lines[line - 1] ?? "";
      return allowed.some((pattern) => pattern.test(written)) ? [] : { rule, file, line, text: written.trim() };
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
