// Sources in, index out. The same sources give the same bytes.
import { byText } from "../collections.js";
import { lessonEntries, type Entry } from "./entries.js";
import { toLists, toTexts } from "./packing.js";
import { recordEntries } from "./records.js";
import { INDEX_VERSION, type SearchIndex } from "./search-index.js";
import type { Sources } from "./sources.js";
import { termsOfWord, wordsOf } from "./tokens.js";

/** With `asOf`, in epoch milliseconds, it holds lessons and decisions as they stood then. */
export function indexSources(sources: Sources, asOf?: number): SearchIndex {
  const { entries: records, notices } = recordEntries(sources, asOf);
  const entries = [...lessonEntries(sources, asOf), ...records].sort((a, b) => byText(a.item.id, b.item.id));
  const counts = { written: 0, filed: 0, decision: 0, counterexample: 0, runs: sources.runIds.length };
  for (const { item } of entries) counts[item.kind]++;
  return {
    summary: { version: INDEX_VERSION, sources: sources.digest, counts, notices },
    items: toTexts(entries.map(({ item }) => JSON.stringify(item))),
    superseded: Uint32Array.from(entries.flatMap(({ item }, number) => (item.status === "superseded" ? number : []))),
    ...indexTerms(entries),
    ...indexLinks(entries),
  };
}

/** Numbers names as they come, and gives their sorted order at the end. */
class Numbering {
  readonly #numbers = new Map<string, number>();

  of(name: string): number {
    const number = this.#numbers.get(name) ?? this.#numbers.size;
    if (number === this.#numbers.size) this.#numbers.set(name, number);
    return number;
  }

  sorted(): { names: string[]; placeOf: (number: number) => number } {
    const names = [...this.#numbers.keys()].sort();
    const places = new Uint32Array(names.length);
    names.forEach((name, place) => (places[this.of(name)] = place));
    return { names, placeOf: (number) => places[number] ?? 0 };
  }
}

function indexTerms(entries: readonly Entry[]): Pick<SearchIndex, "lengths" | "terms" | "postings"> {
  const terms = new Numbering();
  // Words repeat, and splitting and stemming are most of the work.
  const known = new Map<string, number[]>();
  const [lists, targets, weights, lastPosting]: [number[], number[], number[], number[]] = [[], [], [], []];

  const lengths = Uint32Array.from(entries, ({ words }, item) => {
    let length = 0;
    for (const word of wordsOf(words)) {
      let numbers = known.get(word);
      if (!numbers) known.set(word, (numbers = termsOfWord(word).map((term) => terms.of(term))));
      length += numbers.length;
      for (const term of numbers) {
        const last = lastPosting[term];
        if (last !== undefined && targets[last] === item) {
          weights[last] = (weights[last] ?? 0) + 1;
        } else {
          lastPosting[term] = lists.push(term) - 1;
          targets.push(item);
          weights.push(1);
        }
      }
    }
    return length;
  });
  const { names, placeOf } = terms.sorted();
  return {
    lengths,
    terms: toTexts(names),
    postings: toLists(names.length, { lists: lists.map(placeOf), targets, weights }),
  };
}

function indexLinks(entries: readonly Entry[]): Pick<SearchIndex, "nodes" | "links"> {
  const nodes = new Numbering();
  const [items, others, weights]: [number[], number[], number[]] = [[], [], []];
  for (const [item, { links }] of entries.entries()) {
    for (const [node, weight] of links) {
      items.push(item);
      others.push(nodes.of(node));
      weights.push(weight);
    }
  }
  const { names, placeOf } = nodes.sorted();
  const numbered = others.map((node) => entries.length + placeOf(node));
  const bothWays = { lists: items.concat(numbered), targets: numbered.concat(items), weights: weights.concat(weights) };
  return { nodes: toTexts(names), links: toLists(entries.length + names.length, bothWays) };
}
