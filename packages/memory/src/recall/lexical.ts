// The legs that match terms.
import { indexOfText, listAt } from "./packing.js";
import type { Ranking } from "./ranking.js";
import type { SearchIndex } from "./search-index.js";
import { termsOfWord, wordsOf } from "./tokens.js";

/** Each item's BM25 score. A term counts as often as it is given. */
export function scoreTerms(index: SearchIndex, terms: readonly string[], { k1, b }: Ranking): Float64Array {
  const { lengths } = index;
  const scores = new Float64Array(lengths.length);
  const averageLength = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  const repeats = new Map<string, number>();
  for (const term of terms) repeats.set(term, (repeats.get(term) ?? 0) + 1);

  for (const [term, times] of repeats) {
    const { targets: items, weights: uses } = postingsOf(index, term);
    const rarity = Math.log(1 + (lengths.length - items.length + 0.5) / (items.length + 0.5));
    items.forEach((item, at) => {
      const used = uses[at] ?? 0;
      const saturation = k1 * (1 - b + (b * (lengths[item] ?? 0)) / averageLength);
      scores[item] = (scores[item] ?? 0) + (times * rarity * used * (k1 + 1)) / (used + saturation);
    });
  }
  return scores;
}

/** Returns a count of the query's informative words that an item holds. The pieces of one identifier are one word. */
export function wordCounter(index: SearchIndex, query: string): (item: number) => number {
  const mostHolders = Math.max(1, index.lengths.length / 2);
  const isInformative = (term: string): boolean => postingsOf(index, term).targets.length <= mostHolders;
  // A text with no spaces is one run of letters, whose pairs must count apart.
  const words = [...new Set(wordsOf(query))].flatMap((word) => {
    const terms = termsOfWord(word);
    if (/^[\u0e00-\u0eff\u3000-\ud7ff]/.test(word))
      return terms.filter((term) => term.length > 1).map((term) => [term]);
    return [terms.filter((term) => term.length > 2)];
  });
  const informative = words.map((terms) => terms.filter(isInformative)).sort((a, b) => b.length - a.length);

  return (item) => {
    const counted = new Set<string>();
    return informative.filter((terms) => {
      const held = terms.filter((term) => postingsOf(index, term).targets.includes(item));
      const isNew = held.length > 0 && !held.some((term) => counted.has(term));
      for (const term of held) counted.add(term);
      return isNew;
    }).length;
  };
}

function postingsOf({ terms, postings }: SearchIndex, term: string): ReturnType<typeof listAt> {
  const number = indexOfText(terms, term);
  return number === undefined ? { targets: new Uint32Array(), weights: new Float32Array() } : listAt(postings, number);
}
