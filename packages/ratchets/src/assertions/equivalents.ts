// Assertions that look weaker than an exact comparison, and are only another way to write it.
// What little they leave open, such as the type of an empty value, shows in the cross-check if it matters.
import { NOTHING, argumentsOf, keyOf, kid, lastName, pathOf, print, stringOf, type Node } from "../syntax.js";
import type { Claim } from "./claim.js";
import type { Assertion } from "./collect.js";

/** A tolerance up to this allows for the rounding of floats, and for no other answer. */
const ROUNDING = 1e-6;
const FEWEST_PLACES = 5;
/** The matchers whose option is a number of decimal places. The others take a distance. */
const COUNTS_PLACES = /(toBeCloseTo|assertAlmostEquals?)$/;

export function isEquivalent(old: Claim, now: Assertion): boolean {
  const empty = emptyValueIn(old);
  if (empty && print(empty) === print(emptyValueIn(now) ?? (isFalsy(now) ? now.subject : NOTHING))) return true;
  if (!isExact(old)) return false;
  const absent = now.relation === "truthy" && !now.isNegated ? operandOf(now.subject, /^is_none$/) : undefined;
  if (absent) return print(absent) === print(old.subject) && /^(None|null)$/.test(old.expected[0]?.text ?? "");
  return pairOf(old.subject, old.expected[0]) === roundedPairIn(now);
}

function isExact({ relation, isNegated }: Claim): boolean {
  return relation === "equal" && !isNegated;
}

function isFalsy({ relation, isNegated }: Claim): boolean {
  return relation === "truthy" && isNegated;
}

/** The `x` of `name(x)`, `x.name()` or `x.name`. */
function operandOf(node: Node, name: RegExp): Node | undefined {
  if (node.kind === "member") return name.test(node.text) ? kid(node, 0) : undefined;
  if (node.kind !== "call" || !name.test(lastName(pathOf(node)))) return undefined;
  return node.kids[1] ?? operandOf(kid(node, 0), name);
}

function measuredBy(node: Node): Node | undefined {
  return operandOf(node, /^(len|length|size)$/);
}

/** The value that a claim says is empty. */
function emptyValueIn(claim: Claim): Node | undefined {
  const { subject, relation, isNegated } = claim;
  const [expected = NOTHING] = claim.expected;
  if (isFalsy(claim)) return measuredBy(subject);
  if (relation === "truthy") return operandOf(subject, /^is_?empty$/i);
  if (relation !== "equal" || isNegated) return undefined;
  if (expected.kind === "literal" && expected.text === "0") return measuredBy(subject);
  const isEmpty =
    expected.kind === "call"
      ? expected.kids.length === 1 && /^(Map|Set|set|list|dict|tuple|(Vec|String)\.new|vec!)$/.test(pathOf(expected))
      : stringOf(expected) === "" || (/^(list|object)$/.test(expected.kind) && expected.kids.length === 0);
  return isEmpty ? subject : undefined;
}

function pairOf(a: Node, b = NOTHING): string {
  return [print(a), print(b)].sort().join();
}

/** The two values that a claim says are equal but for rounding. */
function roundedPairIn({ subject, relation, isNegated, expected, node }: Assertion): string | undefined {
  const [value = NOTHING, ...options] = expected;
  if (isNegated) return undefined;
  if (relation === "near") return areTight(options, node) ? pairOf(subject, value) : undefined;
  if (relation === "equal" && value.kind === "call" && lastName(pathOf(value)) === "approx")
    return areTight(argumentsOf(value).slice(1), value) ? pairOf(subject, kid(value, 1)) : undefined;
  const distance = relation === "below" && isTiny(value) ? operandOf(subject, /^f?abs$/i) : undefined;
  return distance?.kind === "binary" && distance.text === "-" ? pairOf(kid(distance, 0), kid(distance, 1)) : undefined;
}

function isTiny(tolerance: Node): boolean {
  return tolerance.kind === "literal" ? Number(tolerance.text) <= ROUNDING : /^epsilon$/i.test(tolerance.text);
}

function areTight(options: Node[], matcher: Node): boolean {
  return options.every((option) => {
    const isNamed = option.kind === "pair";
    const value = isNamed ? kid(option, 1) : option;
    const isPlaces = isNamed ? keyOf(option) === "places" : COUNTS_PLACES.test(pathOf(matcher));
    return isPlaces ? Number(value.text) >= FEWEST_PLACES : isTiny(value);
  });
}
