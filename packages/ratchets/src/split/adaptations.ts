// Edits that only keep a test in step with the code: an `await`, an argument or a field that the code now takes, or a
// limit that moved in both. The old code accepts these too, so the cross-check would take them for a loosening.
import type { Check, Inventory } from "../inventory.js";
import { Matching } from "../match.js";
import { isInTestCode, type Source, type SourcePair } from "../sources.js";
import {
  NOTHING,
  declaredBy,
  findAll,
  keyOf,
  kid,
  lastName,
  namedFunction,
  namesOf,
  pathOf,
  print,
  stringOf,
  type Node,
} from "../syntax.js";
import type { Cut } from "./edit.js";

export class Adaptations {
  readonly #inventory: Inventory;
  readonly #code: SourcePair[];

  constructor(inventory: Inventory) {
    this.#inventory = inventory;
    this.#code = inventory.sources.pairs.filter(({ before, after }) => before && after && !after.isTestCode);
  }

  /** The cuts that make those edits, and no others, in the earlier text of a file. */
  cutsFor({ before, after }: SourcePair): Cut[] {
    if (!before || !after || this.#code.length === 0) return [];
    const [was, is] = [statementsIn(before), statementsIn(after)];
    const edits = new Matching(was, is).by((node) => print(node));
    const unchanged = new Set(edits.pairs.keys());
    const known = new Set(was.flatMap(declaredBy));
    // The earlier text lacks what the file has newly declared.
    const missing = new Set(is.flatMap(declaredBy).filter((name) => !known.has(name)));
    edits.byScore((old, now) => Number(this.#adapts(old, now) && !namesOf(now).some((name) => missing.has(name))));
    return [...edits.pairs, ...this.#movedBounds(before, after)]
      .filter(([old]) => !unchanged.has(old))
      .map(([{ start, end }, now]) => ({ start, end, text: after.text.slice(now.start, now.end) }));
  }

  #adapts(old: Node, now: Node): boolean {
    if (isAwait(now) && !isAwait(old)) return this.#adapts(old, kid(now, 0));
    if (old.kind !== now.kind || old.text !== now.text || tagsOf(old) !== tagsOf(now)) return false;
    const kids = now.kids.length > old.kids.length ? this.#withoutAdditions(old, now) : now.kids;
    return kids.length === old.kids.length && kids.every((child, at) => this.#adapts(kid(old, at), child));
  }

  #withoutAdditions(old: Node, now: Node): Node[] {
    if (now.kind === "function") return now.kids.filter(({ kind, text }) => kind !== "other" || text !== "async");
    if (now.kind === "call")
      return this.#takesMore(lastName(pathOf(now))) ? now.kids.slice(0, old.kids.length) : now.kids;
    const isNewField = (pair: Node): boolean =>
      pair.kind === "pair" &&
      !old.kids.some((each) => keyOf(each) === keyOf(pair)) &&
      this.#code.some((file) => gainIn(file, (node) => (stringOf(node) ?? node.text) === keyOf(pair)) > 0);
    return now.kids.filter((child) => !isNewField(child));
  }

  #takesMore(name: string): boolean {
    const parametersIn = (source: Source | undefined): number =>
      kid(source?.root.kids.map(namedFunction).find((each) => each?.name === name)?.definition ?? NOTHING, 0).kids
        .length;
    return this.#code.some(({ before, after }) => parametersIn(after) > parametersIn(before));
  }

  /** As when `MAX = 12` and `length <= 12` both come to say 20. */
  #movedBounds(before: Source, after: Source): [Node, Node][] {
    const isOwn = ([old, now]: [Check, Check]): boolean =>
      old.source === before && old.test.source === before && now.source === after && now.test.source === after;
    return this.#inventory.fates
      .flatMap(({ edited }) => edited)
      .filter((edit) => isOwn(edit) && isSameBound(...edit))
      .map(([old, now]): [Node, Node] => [old.expected[0] ?? NOTHING, now.expected[0] ?? NOTHING])
      .filter(([was, is]) =>
        this.#code.some((file) => gainIn(file, isSameNumber(was)) < 0 && gainIn(file, isSameNumber(is)) > 0),
      );
  }
}

/** How many more such nodes a file's code holds than it did. */
function gainIn({ before, after }: SourcePair, isWanted: (node: Node) => boolean): number {
  const countIn = (source: Source | undefined): number =>
    source ? findAll(source.root, (node) => isWanted(node) && !isInTestCode(source, node)).length : 0;
  return countIn(after) - countIn(before);
}

function statementsIn({ tests, support }: Source): Node[] {
  return [...tests, ...support].map(({ node }) => node);
}

function isAwait({ kind, text }: Node): boolean {
  return kind === "wrapper" && text === "await";
}

function tagsOf({ tags = [] }: Node): string {
  return tags.map((tag) => print(tag)).join();
}

function isSameBound(old: Check, now: Check): boolean {
  return (
    /^(above|below)$/.test(old.relation) && old.relation === now.relation && print(old.subject) === print(now.subject)
  );
}

function isSameNumber(number: Node): (node: Node) => boolean {
  return ({ kind, text }) => kind === "literal" && number.kind === "literal" && Number(text) === Number(number.text);
}
