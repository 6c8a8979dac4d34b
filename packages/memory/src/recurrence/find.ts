// Lessons that had to be learned twice.
import { groupBy } from "@checkrein/contracts";
import { toClassKey } from "../class-key.js";
import { byText } from "../collections.js";
import { toLessons } from "../filed/lessons.js";
import { identityOf, type FiledRow } from "../filed/store.js";
import { inert } from "../wording.js";
import { newestFirst, type WrittenLesson } from "../written/parse.js";

export interface Recurrence {
  /** `tag|classKey`, `tag|dedupeKey` or `written|class`. */
  identity: string;
  /** Whether the identity names a class, and not one finding. */
  isClass: boolean;
  /** The runs that filed it, or the stamps that it was written under. Oldest first. */
  runs: string[];
  /** The latest. */
  claim: string;
}

/** Fixed, as a threshold that could be raised would be a way round the gate. */
const THRESHOLD = 2;

export function filedRecurrences(rows: readonly FiledRow[]): Recurrence[] {
  const killed = new Set(
    toLessons(rows).flatMap(({ identity, latest }) => (latest.status === "killed" ? identity : [])),
  );
  // A row that only marks a lesson as superseded is tidying, and no second finding of it.
  const findings = rows.filter((row) => !killed.has(identityOf(row)) && row.status !== "superseded");
  const recurring = (groups: Map<string, FiledRow[]>): [string, FiledRow[]][] =>
    [...groups].filter(([, group]) => runsOf(group).length >= THRESHOLD);

  const classes = recurring(groupBy(findings, ({ tag, classKey }) => (classKey ? `${tag}|${classKey}` : undefined)));
  const members = new Set(classes.flatMap(([, group]) => group.map(identityOf)));
  const loners = recurring(groupBy(findings, identityOf)).filter(([identity]) => !members.has(identity));
  const describe = (groups: [string, FiledRow[]][], isClass: boolean): Recurrence[] =>
    groups.map(([identity, group]) => ({
      identity,
      isClass,
      runs: runsOf(group),
      claim: inert(group.at(-1)?.claim ?? ""),
    }));
  return [...describe(classes, true), ...describe(loners, false)].sort((a, b) => byText(a.identity, b.identity));
}

export function writtenRecurrences(lessons: readonly WrittenLesson[]): Recurrence[] {
  const classes = groupBy(newestFirst(lessons), ({ triggers }) => triggers.class && toClassKey(triggers.class));
  return [...classes]
    .map(([name, group]) => ({
      identity: `written|${name}`,
      isClass: true,
      runs: [...new Set(group.map(({ stamp }) => stamp?.text ?? "undated"))].reverse(),
      claim: group[0]?.text ?? "",
    }))
    .filter(({ runs }) => runs.length >= THRESHOLD)
    .sort((a, b) => byText(a.identity, b.identity));
}

function runsOf(rows: readonly FiledRow[]): string[] {
  return [...new Set(rows.map(({ provenance }) => provenance.runId))];
}
