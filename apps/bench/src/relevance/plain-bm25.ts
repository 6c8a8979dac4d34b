// The baseline: lower-cased words, nothing stemmed or left out, k1 1.2 and b 0.4.
import type { Collection } from "./collections.js";

const [K1, B] = [1.2, 0.4];

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z\d]{2,}/g) ?? [];

/** Returns a search, which gives ids, best first. */
export function plainBm25(lessons: Collection["lessons"]): (query: string) => string[] {
  const documents = lessons.map(({ id, text }) => ({ id, words: wordsOf(text) }));
  const average = documents.reduce((sum, { words }) => sum + words.length, 0) / documents.length;
  const uses = new Map<string, Map<(typeof documents)[number], number>>();
  for (const document of documents) {
    for (const word of document.words) {
      const holders = uses.get(word) ?? new Map<typeof document, number>();
      uses.set(word, holders.set(document, (holders.get(document) ?? 0) + 1));
    }
  }
  return (query) => {
    const scores = new Map<string, number>();
    for (const holders of wordsOf(query).flatMap((word) => uses.get(word) ?? [])) {
      const rarity = Math.log(1 + (documents.length - holders.size + 0.5) / (holders.size + 0.5));
      for (const [{ id, words }, used] of holders) {
        const score = (rarity * used * (K1 + 1)) / (used + K1 * (1 - B + (B * words.length) / average));
        scores.set(id, (scores.get(id) ?? 0) + score);
      }
    }
    return [...scores].sort((a, b) => b[1] - a[1]).map(([id]) => id);
  };
}
