// Keeping the lessons file short. Nothing is deleted: what leaves it goes to the archive.
import { DAY_MS, LESSONS_FILE } from "@checkrein/contracts";
import { existsInside, pathsIn } from "../cited-paths.js";
import { ARCHIVE_FILE } from "../layout.js";
import { endLine } from "../line-ends.js";
import { listFiles } from "../project-files.js";
import { someFileMatches } from "../triggers/globs.js";
import { findDuplicates } from "./duplicates.js";
import { openDraft, whileLocked, type Draft } from "./edit.js";
import { readLessonText } from "./files.js";
import { newestFirst, parseLessons, placeLessons, type PlacedLesson, type WrittenLesson } from "./parse.js";
import { formatStamp } from "./stamp.js";
import { canFire, formatTag, type Triggers } from "./tag.js";

export interface Curation {
  /** Each is archived, and the newer lesson stays. */
  duplicates: { archived: WrittenLesson; kept: WrittenLesson }[];
  /** Archived for being the oldest. */
  overflow: WrittenLesson[];
  /** Old lessons whose files are all gone. They stay where they are. */
  possiblyStale: WrittenLesson[];
}

interface Plan extends Omit<Curation, "possiblyStale"> {
  /** The triggers that a lesson takes over from its duplicate. */
  inherited: Map<WrittenLesson, Triggers>;
  staying: WrittenLesson[];
}

const MOST_LESSONS = 50;
const OLD_MS = 90 * DAY_MS;

/** With nothing to move, or with `dryRun`, no byte changes. */
export async function curateLessons(
  root: string,
  { dryRun = false, now = Date.now() }: { dryRun?: boolean; now?: number } = {},
): Promise<Curation> {
  const preview = planCuration(parseLessons(readLessonText(root, LESSONS_FILE) ?? "").lessons, now);
  const { duplicates, overflow, staying } =
    dryRun || !movesAny(preview) ? preview : await whileLocked(root, () => carryOut(root, now));
  return { duplicates, overflow, possiblyStale: await possiblyStale(root, staying, now) };
}

export function isCurationDue(lessons: readonly WrittenLesson[], now: number): boolean {
  return overflowOf(newestFirst(lessons), now).length > 0 || findDuplicates(lessons).size > 0;
}

function movesAny({ duplicates, overflow }: Plan): boolean {
  return duplicates.length + overflow.length > 0;
}

function planCuration(lessons: readonly WrittenLesson[], now: number): Plan {
  const ordered = newestFirst(lessons);
  const keptFor = findDuplicates(ordered);
  const inherited = new Map<WrittenLesson, Triggers>();
  for (const [{ triggers }, kept] of keptFor) {
    // With the class too, similar wording alone would make a recurrence.
    if (canFire(triggers) && !canFire(kept.triggers) && !inherited.has(kept))
      inherited.set(kept, { ...triggers, class: undefined });
  }
  const distinct = ordered.filter((lesson) => !keptFor.has(lesson));
  const overflow = new Set(overflowOf(distinct, now).filter((lesson) => !inherited.has(lesson) || isOld(lesson, now)));
  return {
    duplicates: [...keptFor].map(([archived, kept]) => ({ archived, kept })),
    overflow: [...overflow],
    inherited,
    staying: distinct.filter((lesson) => !overflow.has(lesson)),
  };
}

function overflowOf(ordered: readonly WrittenLesson[], now: number): WrittenLesson[] {
  return ordered.slice(MOST_LESSONS).filter((lesson) => isOld(lesson, now) || !canFire(lesson.triggers));
}

function isOld({ stamp }: WrittenLesson, now: number): boolean {
  return !stamp || now - stamp.at >= OLD_MS;
}

/** Undefined if someone edited a file meanwhile. The archive comes first, so a kill can double a lesson but not lose it. */
function carryOut(root: string, now: number): Plan | undefined {
  const { text = "", eol, save } = openDraft(root, LESSONS_FILE);
  const { placed } = placeLessons(text);
  const plan = planCuration(
    placed.map(({ lesson }) => lesson),
    now,
  );
  if (!movesAny(plan)) return plan;

  const linesOf = ({ lesson, start, end }: PlacedLesson): string => {
    const tag = formatTag(plan.inherited.get(lesson) ?? {});
    const lines = text.slice(start, end);
    return tag ? `${endLine(lines, eol)}  ${tag}${eol}` : lines;
  };
  const staying = new Set(plan.staying);
  const leaving = placed.filter(({ lesson }) => !staying.has(lesson)).map((one) => endLine(linesOf(one), eol));
  if (!archive(openDraft(root, ARCHIVE_FILE), leaving, { eol, now })) return undefined;

  const pieces = placed.map((one, index) => {
    const between = text.slice(placed[index - 1]?.end ?? 0, one.start);
    if (staying.has(one.lesson)) return between + linesOf(one);
    return index > 0 && between.trim() === "" ? "" : between;
  });
  return save(pieces.join("") + text.slice(placed.at(-1)?.end)) ? plan : undefined;
}

function archive(
  { text = "", save }: Draft,
  leaving: readonly string[],
  { eol, now }: { eol: string; now: number },
): boolean {
  // An attempt that was killed has put some there already.
  const there = new Set(placeLessons(text, ARCHIVE_FILE).placed.map(({ start, end }) => text.slice(start, end)));
  const fresh = leaving.filter((lines) => !there.has(lines));
  if (fresh.length === 0) return true;
  const bom = text.startsWith("\ufeff") ? "\ufeff" : "";
  const earlier = text.slice(bom.length);
  // Under a lesson that is less far in, an indented one would be read as a part of it.
  const apart = (lines: string, above = lines): string =>
    indentOf(lines) === indentOf(above) ? lines : `<!-- -->${eol}${lines}`;
  const block = fresh.map((lines, index) => apart(lines, fresh[index - 1])).join("");
  return save(`${bom}<!-- Archived ${formatStamp(now)} -->${eol}${eol}${block}${earlier && eol + apart(earlier, "")}`);
}

function indentOf(lines: string): string | undefined {
  return /^[\r\n]*([ \t]*)/.exec(lines)?.[1];
}

async function possiblyStale(root: string, lessons: readonly WrittenLesson[], now: number): Promise<WrittenLesson[]> {
  const old = lessons.filter((lesson) => lesson.stamp && isOld(lesson, now));
  const files = old.length > 0 ? await listFiles(root) : [];
  const isThere = (name: string): boolean =>
    existsInside(root, name) || (files ? someFileMatches(name, files) : /[*?{]/.test(name));
  return old.filter(({ text, triggers }) => {
    const mentioned = pathsIn(text);
    // "and/or" and "Node.js" were never files.
    const isCiting = triggers.path !== undefined || mentioned.some((name) => /\/[^/]*\.\w+$/.test(name));
    return isCiting && ![...mentioned, ...(triggers.path ?? [])].some(isThere);
  });
}
