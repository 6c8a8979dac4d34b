// How one assertion stands to another.
import { joinKey, likeness } from "../match.js";
import { holds, isConstant, kid, lastName, literalsOf, namesOf, pathOf, print, wordsOf, type Node } from "../syntax.js";
import type { Claim } from "./claim.js";
import { BLURRING, STRENGTH, WILDCARD } from "./matchers.js";

/** `restructured` says the same thing another way, as far as we can tell. */
export type Edit = "stricter" | "restructured" | "rewritten" | "loosened" | "vacuous";

function partsOf({ subject, expected }: Claim): Node[] {
  return [subject, ...expected];
}

export function claimKey(claim: Claim, spell?: (node: Node) => string): string {
  const parts = partsOf(claim).map((part) => print(part, spell));
  if (claim.relation === "snapshot") return parts.join().replace(/(\s|\\n)+/g, " ");
  return joinKey(
    claim.relation,
    String(claim.isNegated),
    claim.detail,
    ...(claim.relation === "equal" ? parts.sort() : parts),
  );
}

export const withoutNames = (node: Node): string => (node.kind === "name" || node.kind === "member" ? "_" : node.text);
const withoutLiterals = (node: Node): string => (node.kind === "literal" ? "" : node.text);

export function literalsIn(claim: Claim): string[] {
  return partsOf(claim).flatMap(literalsOf);
}

export function namesIn(claim: Claim): string[] {
  return partsOf(claim).flatMap(namesOf);
}

const words = new WeakMap<Claim, { subject: Set<string>; all: Set<string>; key: string }>();

function describe(claim: Claim): { subject: Set<string>; all: Set<string>; key: string } {
  const known = words.get(claim) ?? {
    subject: wordsOf(claim.subject),
    all: new Set([...namesIn(claim), ...literalsIn(claim), claim.relation]),
    key: print(claim.subject),
  };
  words.set(claim, known);
  return known;
}

/** Above zero for any two, so that an edited assertion is told from a dropped one by the count. */
export function closeness(old: Claim, now: Claim): number {
  const [a, b] = [describe(old), describe(now)];
  return 0.01 + Number(a.key === b.key) + likeness(a.subject, b.subject) + likeness(a.all, b.all);
}

/** Whether two assertions look at the same value, or one at a part of the other's. */
export function areRelated(old: Claim, now: Claim): boolean {
  const isIn = (part: Claim, whole: Claim): boolean =>
    !isConstant(part.subject) && partsOf(whole).some((node) => print(node).includes(describe(part).key));
  return isIn(old, now) || isIn(now, old);
}

/** Whether `now` compares a whole value that `old` checked one part of. */
export function subsumes(now: Claim, old: Claim): boolean {
  const isWhole =
    !now.isNegated && strengthOf(now) === STRENGTH.equal && print(old.subject).includes(describe(now).key);
  if (!isWhole || isConstant(now.subject)) return false;
  // Being one thing implies not being another.
  if (old.isNegated) {
    const areConstants = [...old.expected, ...now.expected].every(isConstant);
    return (
      old.relation === "equal" && describe(old).key === describe(now).key && areConstants && !contradicts(old, now)
    );
  }
  if (describe(old).key === describe(now).key && strengthOf(old) === STRENGTH.equal) return false;
  const text = now.expected.flatMap(literalsOf).join();
  const isSizeOrType = /^(len|length)$/.test(lastName(pathOf(old.subject))) || old.subject.text === "typeof";
  const meetsBound = describe(old).key === describe(now).key && margin(old, now) >= 0;
  return (
    isSizeOrType ||
    meetsBound ||
    old.expected.flatMap(literalsOf).every((literal) => text.includes(literal.replace(/^"/, "")))
  );
}

/** Whether a call hands all that an assertion looked at to some other function, which can then do the checking. */
export function takesOver(call: Node, old: Claim): boolean {
  if (namesIn(old).includes(lastName(pathOf(call))) || old.relation === "opaque") return false;
  if (old.expected.length === 0) return print(call).includes(describe(old).key);
  const [given, needed] = [literalsOf(call), literalsIn(old)];
  const getsValue = literalsOf(old.subject).length > 0 || print(call).includes(describe(old).key);
  return getsValue && old.expected.every(isConstant) && needed.every((literal) => given.includes(literal));
}

function strengthOf(claim: Claim): number | undefined {
  const strength = STRENGTH[claim.relation];
  if (strength === undefined) return undefined;
  if (claim.isNegated) return 1;
  if (claim.relation === "throws") {
    const specifics = claim.expected.filter((value) => !/^(Base)?(Exception|Error)$/.test(value.text));
    return Math.min(specifics.length + 1, 3);
  }
  const hasWildcard = claim.expected.some((value) => holds(value, (node) => WILDCARD.test(pathOf(node))));
  return hasWildcard ? Math.min(strength, 3) : strength;
}

export function editBetween(old: Claim, now: Claim): Edit {
  const [was, is] = [describe(old).key, describe(now).key];
  const isSameSubject = was === is;
  const callsCode = ({ subject }: Claim): boolean => holds(subject, ({ kind }) => kind === "call");
  const comparesWithItself = (claim: Claim): boolean =>
    claim.expected.some((value) => print(value) === print(claim.subject));
  if (comparesWithItself(now) && !comparesWithItself(old) && isSameSubject) return "vacuous";
  if (callsCode(old) && partsOf(now).every((part) => part.kind === "literal") && comparesWithItself(now))
    return "vacuous";

  if (areRelated(old, now)) {
    const [before, after] = [strengthOf(old), strengthOf(now)];
    const isFlipped = claimKey({ ...old, isNegated: !old.isNegated }) === claimKey(now);
    const expectsError = (claim: Claim): boolean => claim.relation === "throws" && !claim.isNegated;
    if (isFlipped || expectsError(old) !== expectsError(now)) return "rewritten";
    if (before !== undefined && after !== undefined && before !== after) {
      if (after > before) return isSameSubject && contradicts(old, now) ? "rewritten" : "stricter";
      // A closer look at one part can say more than a loose look at the whole.
      if (is.includes(was) || now.expected.some((value) => print(value).includes(was))) return "loosened";
    }
    if (!isSameSubject && is.includes(was) && isBlurred(old, now)) return "loosened";
  }
  if (isSameSubject && old.relation !== now.relation && old.relation !== "opaque" && /above|below/.test(now.relation)) {
    return "rewritten";
  }
  if (old.relation !== now.relation || old.isNegated !== now.isNegated) return "restructured";
  if (isSameSubject && isTightened(old, now)) return "stricter";

  const isSameShape = print(old.subject, withoutLiterals) === print(now.subject, withoutLiterals);
  if (isSameShape && !isSameSubject) return "rewritten";
  if (!isSameSubject) return inputChanged(old.subject, now.subject) ? "rewritten" : "restructured";
  const [expected, expects] = [old.expected, now.expected].map((values) =>
    values.map((value) => print(value, withoutLiterals)).join(),
  );
  const isPlain = old.relation === "throws" || (old.expected.every(isConstant) && now.expected.every(isPlainValue));
  const literals = [old, now].map((claim) => claim.expected.flatMap(literalsOf).join());
  return (expected === expects || isPlain) && (literals[0] !== literals[1] || old.relation === "throws")
    ? "rewritten"
    : "restructured";
}

function isPlainValue(value: Node): boolean {
  return !holds(value, ({ kind }) => kind === "call" || kind === "name" || kind === "member") || isConstant(value);
}

/** The same function, given other constants. */
function inputChanged(old: Node, now: Node): boolean {
  const takesConstants = (call: Node): boolean => call.kind === "call" && call.kids.slice(1).every(isConstant);
  const isSameCall = takesConstants(old) && takesConstants(now) && print(kid(old, 0)) === print(kid(now, 0));
  return isSameCall && literalsOf(old).join() !== literalsOf(now).join();
}

function isBlurred(old: Claim, now: Claim): boolean {
  const blurs = (claim: Claim): number => namesOf(claim.subject).filter((name) => BLURRING.test(name)).length;
  const hasWayOut = now.subject.kind === "binary" && now.subject.text === (now.isNegated ? "&&" : "||");
  return hasWayOut || blurs(now) > blurs(old) || now.subject.text === "typeof";
}

/** How far the new number is past the old bound, in the direction that the bound asks for. */
function margin(old: Claim, now: Claim): number {
  const [bound, value] = [old, now].map(({ expected }) => Number(expected[0]?.text || NaN));
  const direction = { above: 1, below: -1 }[old.relation as string] ?? NaN;
  return ((value ?? NaN) - (bound ?? NaN)) * direction;
}

function contradicts(old: Claim, now: Claim): boolean {
  const isExcluded =
    old.isNegated && old.relation === "equal" && claimKey({ ...old, isNegated: false }) === claimKey(now);
  return isExcluded || margin(old, now) < 0;
}

function isTightened(old: Claim, now: Claim): boolean {
  if (old.relation !== "contains" && old.relation !== "throws") return margin(old, now) > 0;
  const [pieces, text] = [old.expected.flatMap(literalsOf), now.expected.flatMap(literalsOf).join()];
  return (
    !old.isNegated && pieces.length > 0 && pieces.every((piece) => text.includes(piece.replace(/^["/]|\/\w*$/g, "")))
  );
}
