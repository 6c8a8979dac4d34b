// All of the lessons file in little room: the newest lessons whole, and the gist of the others.
import { newestFirst, type WrittenLesson } from "./parse.js";
import { gistOf, shorten } from "./rule.js";

const SHOWN_WHOLE = 10;
/** So that one runaway lesson cannot take the room of all others. */
const LONGEST_WHOLE = 1000;
const LONGEST_GIST = 200;
/** More than any briefing has room for. */
const MOST_LINES = 1000;

/** The lessons that a digest shows whole, and the others. */
export function splitForDigest(lessons: readonly WrittenLesson[]): { newest: WrittenLesson[]; older: WrittenLesson[] } {
  const seen = new Set<string>();
  const distinct = newestFirst(lessons).filter(({ text }) => !seen.has(text) && seen.add(text));
  return { newest: distinct.slice(0, SHOWN_WHOLE), older: distinct.slice(SHOWN_WHOLE, MOST_LINES) };
}

export function wholeLine({ stamp, text }: WrittenLesson): string {
  return `- ${stamp ? `[${stamp.text}] ` : ""}${shorten(text, LONGEST_WHOLE)}`;
}

/** Lessons with one gist get one line. */
export function gistLines(lessons: readonly WrittenLesson[]): string[] {
  const lines = new Map<string, string>();
  for (const { stamp, text } of lessons) {
    const gist = gistOf(text, LONGEST_GIST);
    if (!lines.has(gist)) lines.set(gist, `- ${stamp ? `[${stamp.text.slice(0, 10)}] ` : ""}${gist}`);
  }
  return [...lines.values()];
}
