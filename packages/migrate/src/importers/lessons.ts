// Written lessons move as they were typed. Only their tags change, since fusengine's matched on any one key.
import { LESSONS_FILE, clip, count } from "@checkrein/contracts";
import type { SourceFile } from "@checkrein/contracts/schema";
import {
  ARCHIVE_FILE,
  LESSONS_MARK,
  formatTag,
  parseLessons,
  placeLessons,
  type WrittenLesson,
} from "@checkrein/memory";
import { lineEndOf, type Draft } from "../draft.js";
import { OLD_LESSON_FOLDERS } from "../layouts.js";
import { corrupt } from "../old-project.js";
import type { Importer, Move } from "../step.js";

const FILES = { "LESSON.md": LESSONS_FILE, "LESSON-archive.md": ARCHIVE_FILE };

export const lessons: Importer[] = OLD_LESSON_FOLDERS.flatMap((folder) =>
  Object.entries(FILES).map(([name, to]): Importer => (old) => {
    const source = old.read(`${folder}/${name}`);
    return source ? [lessonsMove(source, to)] : [];
  }),
);

function lessonsMove(source: SourceFile, to: string): Move {
  const conflict = source.text.split("\n").findIndex((line) => line.startsWith("<<<<<<< "));
  if (conflict >= 0) throw corrupt(source.name, conflict + 1, "this is a merge conflict. Resolve it.");
  const text = withAnyMatch(source.text.replace(/(?<=[^\n])$/, "\n"));
  const { placed } = placeLessons(text, source.name);
  const prose = placed.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), text);

  // Curation moves lessons between the two files.
  const missingFrom = (draft: Draft): { lessons: typeof placed; lines: string[] } => {
    const texts = Object.values(FILES).map((file) => draft.read(file) ?? "");
    const held = texts.flatMap((one) => parseLessons(one, to).lessons);
    const keys = new Set(held.flatMap((lesson) => [keyOf(lesson), keyOf({ ...lesson, triggers: {} })]));
    const lines = new Set(texts.flatMap(linesOf));
    return {
      lessons: placed.filter(({ lesson }) => !keys.has(keyOf(lesson))),
      lines: linesOf(prose).filter((line) => !lines.has(line)),
    };
  };
  return {
    kind: "move",
    from: source.name,
    to,
    what: count(placed.length, "lesson"),
    carry(draft) {
      const present = draft.read(to);
      const missing = missingFrom(draft);
      if (present === undefined && missing.lessons.length === placed.length) {
        draft.write(to, `${LESSONS_MARK}\n\n${text}`);
        return;
      }
      const base = (present ?? LESSONS_MARK).replace(/(?<=[^\n])$/, lineEndOf(present));
      const inStyle = (added: string): string => added.replaceAll("\n", lineEndOf(base));
      const [first] = placeLessons(base, to).placed;
      const [above, below] = [base.slice(0, first?.start), first ? base.slice(first.start) : ""];
      const preamble = missing.lines.length > 0 ? `\n${prose.trim().replace(/\n{3,}/g, "\n\n")}\n\n` : "";
      const bullets = missing.lessons.map(({ start, end }) => text.slice(start, end)).join("");
      draft.write(to, above + inStyle(preamble) + below + inStyle(bullets));
    },
    lacking(draft) {
      const missing = missingFrom(draft);
      const names = [
        ...missing.lessons.map(({ lesson }) => `the lesson on line ${lesson.line}`),
        ...missing.lines.map((line) => `the line "${clip(line, 60)}"`),
      ];
      // An empty file still asks for lessons to be written.
      return names.length === 0 && draft.read(to) === undefined && to === LESSONS_FILE ? ["the file"] : names;
    },
  };
}

function withAnyMatch(text: string): string {
  return placeLessons(text).placed.reduceRight((rest, { lesson: { triggers }, start, end }) => {
    const { tool, path, keyword, match } = triggers;
    if (match ?? [tool, path, keyword].filter(Boolean).length < 2) return rest;
    const bullet = rest.slice(start, end).replace(/^[^]*\[ ?triggers?\b:?/i, "$& match:any");
    return rest.slice(0, start) + bullet + rest.slice(end);
  }, text);
}

function keyOf({ text, stamp, triggers }: WrittenLesson): string {
  return JSON.stringify([text, stamp?.text, formatTag(triggers)]);
}

function linesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}
