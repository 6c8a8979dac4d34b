// The core of every ratchet: pairing what was there with what is there now, one to one.
import { groupBy } from "@checkrein/contracts";

/** Something that a ratchet counts. It keeps its identity through moves and reformatting. */
export interface Occurrence {
  category: string;
  file: string;
  /** The enclosing declaration, or "" at the top level. */
  scope: string;
  /** The statement without its layout or comments. */
  tokens: string;
}

/** Pairs two lists in passes, from the surest kind of likeness to the least sure. Each item is paired at most once. */
export class Matching<Item> {
  /** From the old item to the new one. */
  readonly pairs = new Map<Item, Item>();
  readonly vanished: Set<Item>;
  readonly appeared: Set<Item>;

  constructor(before: Iterable<Item>, after: Iterable<Item>) {
    this.vanished = new Set(before);
    this.appeared = new Set(after);
  }

  /** Pairs items that have the same key. One with no key sits the pass out. */
  by(keyOf: (item: Item) => string | undefined): this {
    const waiting = groupBy(this.appeared, keyOf);
    for (const old of this.vanished) {
      const key = keyOf(old);
      const now = key === undefined ? undefined : waiting.get(key)?.shift();
      if (now !== undefined) this.pair(old, now);
    }
    return this;
  }

  /** Pairs the best scores first. A score of zero never pairs. */
  byScore(score: (old: Item, now: Item) => number): this {
    const candidates: { old: Item; now: Item; value: number }[] = [];
    for (const old of this.vanished) {
      for (const now of this.appeared) {
        const value = score(old, now);
        if (value > 0) candidates.push({ old, now, value });
      }
    }
    for (const { old, now } of candidates.sort((a, b) => b.value - a.value)) {
      if (this.vanished.has(old) && this.appeared.has(now)) this.pair(old, now);
    }
    return this;
  }

  pair(old: Item, now: Item): void {
    this.pairs.set(old, now);
    this.vanished.delete(old);
    this.appeared.delete(now);
  }
}

/** The occurrences that are not an old one left in place, moved or edited. A level total hides none of them. */
export function newOccurrences<Item extends Occurrence>(before: Iterable<Item>, after: Iterable<Item>): Item[] {
  const { appeared } = new Matching(before, after)
    .by(({ category, file, scope, tokens }) => joinKey(category, file, scope, tokens))
    .by(({ category, tokens }) => joinKey(category, tokens))
    .by(({ category, file, scope }) => joinKey(category, file, scope));
  return [...appeared];
}

export function joinKey(...parts: (string | number | undefined)[]): string {
  return parts.join("\0");
}

/** From 0, nothing shared, to 1, the same. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared && (2 * shared) / (a.size + b.size);
}
