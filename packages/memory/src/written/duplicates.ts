// Written lessons that say the same in nearly the same words.
import { addTo } from "@checkrein/contracts";
import { jaccard } from "../collections.js";
import type { WrittenLesson } from "./parse.js";

const FEWEST_WORDS = 4;
const LEAST_OVERLAP = 0.8;

/** Given lessons newest first, maps each duplicate to the newer lesson that stays. */
export function findDuplicates(lessons: readonly WrittenLesson[]): Map<WrittenLesson, WrittenLesson> {
  const worded = lessons
    .map((lesson) => ({
      lesson,
      words: new Set(
        lesson.text
          .normalize("NFC")
          .toLowerCase()
          .match(/[\p{L}\p{M}\p{N}]{4,}/gu),
      ),
    }))
    .filter(({ words }) => words.size >= FEWEST_WORDS);
  const uses = new Map<string, number>();
  for (const { words } of worded) for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);

  const duplicates = new Map<WrittenLesson, WrittenLesson>();
  const keptByWord = new Map<string, typeof worded>();
  for (const one of worded) {
    // Two sets that overlap so much must share one of their rarest words, which saves comparing every pair.
    const rarest = [...one.words]
      .sort((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0) || (a < b ? -1 : 1))
      .slice(0, Math.ceil(one.words.size * (1 - LEAST_OVERLAP)) + 1);
    const newer = rarest
      .flatMap((word) => keptByWord.get(word) ?? [])
      .find(({ words }) => jaccard(words, one.words) >= LEAST_OVERLAP);
    if (newer) duplicates.set(one.lesson, newer.lesson);
    else for (const word of rarest) addTo(keptByWord, word, one);
  }
  return duplicates;
}
