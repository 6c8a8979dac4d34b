// A limit that moved in the code, and moved alike in a test, as `MAX = 20` with `length <= 20`. The old code keeps within
// the wider bound too, so the cross-check would take the edit for a loosening.
import type { Check, Inventory } from "../inventory.js";
import { isInTestCode, type Source, type SourcePair } from "../sources.js";
import { NOTHING, findAll, print } from "../syntax.js";
import type { Cut } from "./edit.js";

/** The edits that carry such bounds over to the earlier text of a test file. */
export function movedBounds(source: Source, { fates, sources }: Inventory): Cut[] {
  const edits = fates
    .flatMap(({ edited }) => edited)
    .filter(([old, now]) => old.source === source && isSameBound(old, now));
  return edits.flatMap(([old, now]) => {
    const [was = NOTHING, is = NOTHING] = [old.expected[0], now.expected[0]];
    const isNumber = [was, is].every(({ kind, text }) => kind === "literal" && !Number.isNaN(Number(text)));
    const hasMovedInCode = (pair: SourcePair): boolean => gain(pair, was.text) < 0 && gain(pair, is.text) > 0;
    if (!isNumber || now.source !== now.test.source || old.source !== old.test.source) return [];
    const text = now.source.text.slice(is.start, is.end);
    return sources.pairs.some(hasMovedInCode) ? { start: was.start, end: was.end, text } : [];
  });
}

function isSameBound(old: Check, now: Check): boolean {
  return (
    /^(above|below)$/.test(old.relation) && old.relation === now.relation && print(old.subject) === print(now.subject)
  );
}

/** How many more times a file's code holds a literal than it did. */
function gain({ before, after }: SourcePair, literal: string): number {
  const countIn = (source: Source | undefined): number =>
    source
      ? findAll(source.root, (node) => node.kind === "literal" && node.text === literal && !isInTestCode(source, node))
          .length
      : 0;
  return countIn(after) - countIn(before);
}
