// The words for what happened to statements.
import { WORK_FILE, clip, count, groupBy, listSome, type Finding } from "@checkrein/contracts";
import { acceptCommand } from "../core/loosened.js";
import { joinKey } from "../match.js";
import type { Sources } from "../proof/languages/prover.js";
import { isLoss, lossId, type Fate } from "./compare.js";
import type { Obligation } from "./obligations.js";

const LONGEST_STATEMENT = 400;
const UNREAD_LANGUAGES = [
  ["Agda", /\.(?:agda|lagda(?:\.\w+)?)$/],
  ["F*", /\.fsti?$/],
  ["Alloy", /\.als$/],
] as const;

export function aboutLosses(fates: readonly Fate[]): Finding[] {
  const distinct = new Map(fates.filter(isLoss).map((fate) => [lossId(fate), fate]));
  return [...distinct].map(([id, { old, now }]) => ({
    id,
    category: now ? "spec.changed" : "spec.removed",
    status: "red",
    file: old.file,
    ...(now?.line && { line: now.line }),
    message: now
      ? `CHANGED: ${old.id} no longer says what it did.`
      : `REMOVED: ${old.id} is no longer stated. A rename counts as a removal.`,
    detail: beforeAndAfter(old.statement, now?.statement),
    fix: `Restore the statement. If this is intended, it needs a dated Decisions row in ${WORK_FILE} that names ${id}`,
    accept: acceptCommand("spec"),
  }));
}

/** Long statements are shown from shortly before they part. */
function beforeAndAfter(before: string, after: string | undefined): string {
  if (after === undefined) return `before: ${clip(before, LONGEST_STATEMENT)}`;
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const from = same < LONGEST_STATEMENT / 2 ? 0 : before.lastIndexOf(" ", same - 60) + 1;
  const show = (text: string): string => (from > 0 ? "…" : "") + clip(text.slice(from), LONGEST_STATEMENT);
  return `before: ${show(before)}\nafter:  ${show(after)}`;
}

/** One note for each changed definition that unchanged statements name. */
export function aboutDefinitions(fates: readonly Fate[]): Finding[] {
  const drifts = fates.flatMap(({ old, now }) => {
    if (old.statementSha !== now?.statementSha) return [];
    const earlier = new Map(Object.entries(old.definitions ?? {}));
    const changed = Object.entries(now.definitions ?? {}).filter(
      ([name, hash]) => (earlier.get(name) ?? hash) !== hash,
    );
    return changed.map(([name]) => ({ name, user: now }));
  });
  return [...groupBy(drifts, ({ name, user }) => joinKey(user.file, name)).values()].flatMap((group) => {
    const users = listSome([...new Set(group.map(({ user }) => user.name))]);
    return group.slice(0, 1).map(({ name, user: { file, line } }): Finding => {
      const message = `The definition of ${name} changed, so the same words may now claim less in ${users}.`;
      return { id: `spec:${file}:${name}`, category: "spec.definition_changed", status: "note", file, line, message };
    });
  });
}

export function aboutUnparsed(file: string, didParse: boolean): Finding {
  const about = { id: `spec:${file}:unparsed`, category: "spec.unchecked", file };
  if (!didParse)
    return { ...about, status: "unchecked", message: "This file does not parse, so its statements were not read." };
  const message = "This file no longer parses, so its statements cannot be checked.";
  return { ...about, status: "red", message, fix: "Close its open comment, string or bracket." };
}

/** Other programs' binary files have these extensions too. */
export function aboutUnreadLanguages(files: readonly string[], sources: Sources): Finding[] {
  return UNREAD_LANGUAGES.flatMap(([language, pattern]) => {
    const theirs = files.filter((file) => pattern.test(file) && sources.read(file)?.includes("\0") === false);
    const message = `Statements in ${language} are not read, so nothing holds those of ${listSome(theirs, 3)}.`;
    return theirs.slice(0, 1).map((file): Finding => {
      return {
        id: `spec:${file}`,
        category: "spec.not_covered",
        status: "unchecked",
        gap: "NOT COVERED",
        file,
        message,
      };
    });
  });
}

/** "3 statements (dafny 1, lean 2)". */
export function tally(obligations: readonly Obligation[]): string {
  const tools = [...groupBy(obligations, ({ tool }) => tool)].map(([tool, all]) => `${tool} ${all.length}`);
  return count(obligations.length, "statement") + (tools.length > 0 ? ` (${tools.sort().join(", ")})` : "");
}
