// The format of LESSON.md.
import { CheckreinError, LESSONS_FILE } from "@checkrein/contracts";
import { inert } from "../wording.js";
import { readStamp, type Stamp } from "./stamp.js";
import { TAG_OPENING, readTags, type Triggers } from "./tag.js";

export interface WrittenLesson {
  /** On one line, without its stamp and its tag. */
  text: string;
  stamp?: Stamp;
  triggers: Triggers;
  /** Relative to the project root. */
  file: string;
  /** From 1. */
  line: number;
}

/** A lesson, and where its lines start and end in the file's text. */
export interface PlacedLesson {
  lesson: WrittenLesson;
  start: number;
  end: number;
}

/** Something that does not work as its writer meant it to. */
export interface LessonProblem {
  file: string;
  line: number;
  message: string;
}

export interface LessonFile {
  /** In the file's order. */
  lessons: WrittenLesson[];
  problems: LessonProblem[];
}

/** Starts a lessons file, and gives its format. */
export const VERSION_MARK = "<!-- checkrein lessons, format 1 -->";
/** On any line, as people and merges put text above it. One that a lesson quotes is none. */
const FORMAT_MARKS = /^(?:[ \t\ufeff]*|#.*?)<!--\s*checkrein lessons,\s*format\s*(\d+)/gim;

const BULLET = /^([ \t]*)(?:[-*+•–—](?:\s+|$|(?=\[\d))|\d{1,4}[.)]\s+(?=\[\d))/;
const TAG_LINE = new RegExp(`^\\s*(?:[-*+] )?(?=${TAG_OPENING.source})`);
const DIVIDER = /^(?:#{1,6}(?:\s|$)|([-*_=])(?: ?\1){2,}\s*$)/;
const CONFLICT = /^(?:<{7}|>{7}|\|{7})(?: |$)/;
/** With no stamp it is no bullet. A preamble has such steps too, so only a file with nothing else is suspect. */
const NUMBERED_LESSON = /^\d{1,4}[.)] .* (?:→|->) /;
const IN_NO_LESSON = 'This line is in no lesson. Start it with "- ", or indent it under a lesson.';
const ASIDE = /^(?:\s*<!--|`{3,}(?=[^`]*$)|~{3,})/;

interface Bullet {
  lines: string[];
  indent: number;
  line: number;
  start: number;
  end: number;
}

/** Whatever people have typed, it reads what it can. It throws only for a newer format. */
export function parseLessons(text: string, file: string = LESSONS_FILE): LessonFile {
  const { placed, problems } = placeLessons(text, file);
  return { lessons: placed.map(({ lesson }) => lesson), problems };
}

/** `parseLessons`, for editing the text. */
export function placeLessons(
  text: string,
  file: string = LESSONS_FILE,
): { placed: PlacedLesson[]; problems: LessonProblem[] } {
  refuseNewerFormat(text, file);
  const placed: PlacedLesson[] = [];
  const problems: LessonProblem[] = [];
  const report = (line: number, message: string): void => {
    problems.push({ file, line, message });
  };
  for (const { lines, line, start, end } of bulletsIn(text, report)) {
    const tagged = readTags(lines.join("\n"));
    const { stamp, problem, rest } = readStamp(`${inert(tagged.rest)} `);
    for (const message of problem ? [problem, ...tagged.problems] : tagged.problems) report(line, message);
    const lesson = { text: rest.trim(), stamp, triggers: tagged.triggers, file, line };
    if (lesson.text !== "") placed.push({ lesson, start, end });
    else if (stamp ?? tagged.hasTag) report(line, "This lesson has no text. Say what happened, and what to do.");
  }
  problems.sort((a, b) => a.line - b.line);
  return { placed, problems };
}

function* bulletsIn(text: string, report: (line: number, message: string) => void): Generator<Bullet> {
  const endOfAside = asideEnds(text);
  const numbered: number[] = [];
  let open: Bullet | undefined;
  let [line, skipTo, isAfterBlank, isPastPreamble] = [0, 0, false, false];
  for (const { 0: whole, 1: content = "", index: start } of text.matchAll(
    /(?!^\ufeff)(?=[^])([^\r\n]*)(?:\r\n?|\n)?/g,
  )) {
    line++;
    const end = start + whole.length;
    if (start < skipTo) continue;
    if (content.trim() === "") {
      isAfterBlank = true;
      continue;
    }
    const tagLead = TAG_LINE.exec(content)?.[0];
    const isDivider = DIVIDER.test(content) || CONFLICT.test(content);
    const [marker, spaces = ""] = (tagLead === undefined && !isDivider && BULLET.exec(content)) || [];
    const isIndented = /^\s/.test(content);
    const aside = ASIDE.exec(content)?.[0].trim();

    if (marker !== undefined && (!open || startsLesson(content.slice(marker.length), spaces, open))) {
      if (open) yield open;
      open = { lines: [content.slice(marker.length)], indent: spaces.length, line, start, end };
      isPastPreamble = true;
    } else if (
      open &&
      !isDivider &&
      (isIndented || (!aside && (tagLead !== undefined || !isAfterBlank))) &&
      !looksUnbulleted(content)
    ) {
      open.lines.push(content.slice(tagLead?.length ?? 0));
      open.end = end;
    } else {
      if (open) yield open;
      open = undefined;
      if (aside) skipTo = endOfAside(aside, start);
      if (aside && skipTo === 0) report(line, `This ${aside} is never closed, so it is ignored. Close it.`);
      else if (CONFLICT.test(content))
        report(line, "This is a merge conflict's marker. Keep both sides, and delete it.");
      else if (tagLead !== undefined) report(line, "This tag follows no lesson. Put it right under one.");
      else if (looksUnbulleted(content) || (isPastPreamble && !isDivider && !aside)) report(line, IN_NO_LESSON);
      else if (NUMBERED_LESSON.test(content)) numbered.push(line);
    }
    isAfterBlank = false;
  }
  if (open) yield open;
  if (!isPastPreamble && numbered.length > 1) for (const at of numbered) report(at, IN_NO_LESSON);
}

/** A bullet further in is a part of the lesson above it, unless it has a stamp of its own. */
function startsLesson(text: string, spaces: string, open: Bullet): boolean {
  return (spaces.length < open.indent + 2 && !spaces.includes("\t")) || /^\[\d{4}-\d\d-\d\d/.test(text);
}

function looksUnbulleted(content: string): boolean {
  return /^(?:\[\d{4}-\d\d-\d\d[^\]]*\]\s|-[^\s-].* (?:→|->) )/.test(content);
}

/** Gives where a comment or a fenced block ends, or 0 if it never does. */
function asideEnds(text: string): (opening: string, start: number) => number {
  let last: Map<string, number> | undefined;
  return (opening, start) => {
    const [kind, from] = [
      opening === "<!--" ? "-->" : `^${opening.charAt(0)}{${opening.length}}`,
      start + opening.length,
    ];
    // Searching to the end for each one that is left open would take quadratic time.
    if (((last ??= lastClosings(text)).get(kind) ?? -1) < from) return 0;
    const closing = new RegExp(kind, "gm");
    closing.lastIndex = from;
    return closing.test(text) ? closing.lastIndex : 0;
  };
}

/** Where each closing's pattern last matches. A fence also closes any shorter one. */
function lastClosings(text: string): Map<string, number> {
  const last = new Map([["-->", text.lastIndexOf("-->")]]);
  for (const { 0: fence, index } of text.matchAll(/^(?:`{3,}|~{3,})/gm))
    for (let length = 3; length <= fence.length; length++) last.set(`^${fence.charAt(0)}{${length}}`, index);
  return last;
}

function refuseNewerFormat(text: string, file: string): void {
  for (const [, format] of text.matchAll(FORMAT_MARKS)) {
    if (Number(format) <= 1) continue;
    const message = `${file} was written by a newer checkrein (format ${Number(format)}). Upgrade this one.`;
    throw new CheckreinError("CHECKREIN_NEWER_FORMAT", message);
  }
}

/** By stamp, with undated ones last. Lessons with one stamp keep their order. */
export function newestFirst<Lesson extends Pick<WrittenLesson, "stamp">>(lessons: readonly Lesson[]): Lesson[] {
  return lessons.toSorted((a, b) => (b.stamp?.at ?? -1) - (a.stamp?.at ?? -1));
}
