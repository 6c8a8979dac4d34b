// The lessons file and its archive, on disk.
import path from "node:path";
import { LESSONS_FILE } from "@checkrein/contracts";
import { fingerprint, readTextFile, statIfPresent } from "@checkrein/workspace";
import { ARCHIVE_FILE, LARGEST_STORE_MIB } from "../layout.js";
import { newestFirst, parseLessons, type WrittenLesson } from "./parse.js";

export const WRITTEN_FILES: readonly string[] = [LESSONS_FILE, ARCHIVE_FILE];

export function readLessonText(root: string, file: string): string | undefined {
  return readTextFile(path.join(root, file), LARGEST_STORE_MIB);
}

/** Several parts of a session's start read the same text. */
const lastParsed = new Map<string, { text: string; lessons: readonly WrittenLesson[] }>();

export function lessonsIn(file: string, text = ""): readonly WrittenLesson[] {
  const last = lastParsed.get(file);
  if (last?.text === text) return last.lessons;
  const { lessons } = parseLessons(text, file);
  lastParsed.set(file, { text, lessons });
  return lessons;
}

/** Newest first, archived ones included. */
export function readWrittenLessons(root: string): WrittenLesson[] {
  // Curation writes the archive first, so read in this order a lesson on its way there is not missed.
  return newestFirst(WRITTEN_FILES.flatMap((file) => lessonsIn(file, readLessonText(root, file))));
}

/** A lesson is known by its text. */
export function writtenId({ text }: Pick<WrittenLesson, "text">): string {
  return `written:${fingerprint(text)}`;
}

/** Changes whenever either file does, and is empty if there is neither. It reads no file. */
export function writtenState(root: string): string {
  const states = WRITTEN_FILES.map((file) => {
    const stats = statIfPresent(path.join(root, file));
    if (!stats) return "";
    // Where times are kept in whole seconds, a second edit may yet come under the same one.
    const isUnsettled = stats.ctimeMs % 1000 === 0 && Date.now() - stats.ctimeMs < 2000;
    return `${file} ${stats.ino} ${stats.size} ${stats.mtimeMs} ${isUnsettled ? Math.random() : stats.ctimeMs};`;
  });
  return states.join("");
}
