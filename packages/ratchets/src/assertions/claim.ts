// What one assertion says, whichever library spells it.
import type { Source } from "../sources.js";
import {
  NOTHING,
  argumentsOf,
  holds,
  isConstant,
  keyOf,
  kid,
  lastName,
  make,
  pathOf,
  print,
  truthOf,
  unwrap,
  valueAt,
  type Node,
} from "../syntax.js";
import {
  ASSERTING_MODULE,
  ASSERTING_NAME,
  ASSERTING_OWNER,
  CHAIN_START,
  OPERATORS,
  TEST_OBJECT,
  matcherNamed,
  type Matcher,
  type Relation,
} from "./matchers.js";

export interface Claim {
  subject: Node;
  relation: Relation;
  isNegated: boolean;
  expected: Node[];
  /** The matcher's own name, where the relation does not say it all. */
  detail: string;
}

const OPAQUE = { relation: "opaque" } as const;
/** Relations that take no expected value, so that a further argument is a message. */
const UNARY = new Set<Relation>(["truthy"]);

export function claimOf(node: Node, source: Source): Claim | undefined {
  return chainedClaim(node) ?? (node.kind === "call" ? calledClaim(node, source) : undefined);
}

function build(matcher: Omit<Matcher, "names">, subject: Node, expected: Node[], detail = ""): Claim {
  const implied = matcher.expects === undefined ? undefined : [make("literal", matcher.expects, [], subject)];
  const values = implied ?? (UNARY.has(matcher.relation) ? [] : expected);
  return { subject, relation: matcher.relation, isNegated: !!matcher.isNegated, expected: values, detail };
}

/** `expect(x).not.toBe(y)` and `expect(x).to.be.true`. */
function chainedClaim(node: Node): Claim | undefined {
  const words: string[] = [];
  let link = node;
  while (link.kind === "member" || (link.kind === "call" && !isChainStart(link))) {
    if (link.kind === "member") words.unshift(link.text);
    link = unwrap(kid(link, 0));
  }
  if (link.kind !== "call") return undefined;

  const name = words.at(-1);
  // With no matcher, or one that is never called, nothing is checked.
  if (name === undefined || (node.kind === "member" && /^to[A-Z]/.test(name))) {
    return truthyClaim(make("literal", "true", [], node));
  }
  const matcher = (pathOf(link) === "expectTypeOf" ? undefined : matcherNamed(name)) ?? OPAQUE;
  const isNegated = words.includes("not") !== ("isNegated" in matcher && !!matcher.isNegated);
  const expected = node.kind === "call" ? [...argumentsOf(node), ...(node.tags ?? [])] : [];
  const subject = link.kids[1] ?? link.tags?.[0] ?? NOTHING;
  if (name === "toHaveLength")
    return build({ ...matcher, isNegated }, make("member", "length", [subject], subject), expected);
  if (words.includes("rejects") && matcher.relation === "throws")
    return build({ ...matcher, isNegated }, subject, expected);
  const isSpecific = matcher === OPAQUE || /^toHave/.test(name);
  return build({ ...matcher, isNegated }, subject, expected, isSpecific ? name : "");
}

function isChainStart(call: Node): boolean {
  const callee = kid(call, 0);
  return CHAIN_START.test(pathOf(callee)) && !holds(callee, ({ kind }) => kind === "call");
}

/** `assert.equal(x, y)`, `self.assertEqual(x, y)`, `assert_eq!(x, y)` and their like. */
function calledClaim(call: Node, { imports, language }: Source): Claim | undefined {
  const path = pathOf(call);
  const [name, owner] = [lastName(path), path.replace(/\.?[^.]*$/, "")];
  const imported = imports.get(owner || name);
  const isFromLibrary = ASSERTING_MODULE.test(imported?.module ?? "");
  const matcher = matcherNamed(
    isFromLibrary && !owner ? (imported?.name.replace(/^(\*|strict)$/, "ok") ?? name) : name,
  );
  const isAssertion =
    isFromLibrary ||
    ASSERTING_NAME.test(name) ||
    (ASSERTING_OWNER.test(owner) && (owner !== "require" || language.name === "go") && name !== "New") ||
    (TEST_OBJECT.test(owner) && !!matcher && matcher.relation !== "contains" && matcher.relation !== "type");
  if (!isAssertion) return undefined;

  const values = argumentsOf(call).filter(
    (value, at) => at > 0 || language.name !== "go" || !/^(t|b|tb|\w+\.T)$/.test(pathOf(value)),
  );
  // A mock's own method, as in `send.assert_called_with(x)`.
  if (/^assert_(not_)?(called|any|has|awaited)/.test(name))
    return build(matcher ?? OPAQUE, kid(kid(call, 0), 0), values, name);
  const [first = NOTHING, second] = values;
  if (!matcher) return build(OPAQUE, first, values.slice(1), name);
  if (matcher.relation === "throws" && language.name === "python") return build(matcher, NOTHING, values);
  if (/^(len|lengthOf)$/i.test(name))
    return build(matcher, make("call", "", [make("name", "len", [], call), first], first), values.slice(1, 2));
  if (/^assert(Not)?In$/.test(name) && second) return build(matcher, second, [first]);
  const isExpectedFirst = language.name === "go" && matcher.relation === "equal" && !matcher.expects;
  if (isExpectedFirst && second) return build(matcher, second, [first]);
  return build(matcher, first, matcher.relation === "near" ? values.slice(1) : values.slice(1, 2));
}

export function truthyClaim(subject: Node, isNegated = false): Claim {
  return { subject, relation: "truthy", isNegated, expected: [], detail: "" };
}

const MIRRORED: Partial<Record<Relation, Relation>> = { equal: "equal", above: "below", below: "above" };

/** Gives `assert(a == b)`, `assertEqual(b, a)` and `if a != b { fail }` one form. */
export function normalize(claim: Claim): Claim {
  const subject = unwrap(claim.subject);
  const [expected] = claim.expected.map(unwrap);
  const mirrored = MIRRORED[claim.relation];
  if (mirrored && expected && !claim.detail) {
    if (isConstant(subject) && !isConstant(expected)) {
      return normalize({ ...claim, relation: mirrored, subject: expected, expected: [subject] });
    }
    if (claim.relation === "equal" && expected.kind === "literal" && /^(true|false)$/.test(expected.text)) {
      return normalize(truthyClaim(subject, claim.isNegated !== (expected.text === "false")));
    }
    if (claim.isNegated && mirrored !== "equal") return { ...claim, subject, relation: mirrored, isNegated: false };
  }
  if (claim.relation !== "truthy" || claim.detail) return { ...claim, subject };

  if (subject.kind === "not") return normalize(truthyClaim(kid(subject, 0), !claim.isNegated));
  const inner = comparisonIn(subject);
  return inner ? normalize({ ...inner, isNegated: inner.isNegated !== claim.isNegated }) : { ...claim, subject };
}

function comparisonIn(condition: Node): Claim | undefined {
  const operator = condition.kind === "binary" ? OPERATORS[condition.text] : undefined;
  if (operator) {
    const [left, right] = [kid(condition, 0), kid(condition, 1)];
    return operator.relation === "contains" ? build(operator, right, [left]) : build(operator, left, [right]);
  }
  const name = condition.kind === "call" ? lastName(pathOf(condition)) : "";
  const isExactPattern = name === "matches!" && isConstant(kid(condition, 2)) && kid(condition, 2).kind !== "binary";
  const matcher = name ? matcherNamed(isExactPattern ? "equal" : name) : undefined;
  if (!matcher || !["equal", "contains", "type"].includes(matcher.relation) || matcher.expects) return undefined;
  const callee = kid(condition, 0);
  const isMethod = callee.kind === "member" && condition.kids.length <= 2;
  const [subject = NOTHING, ...expected] = [...(isMethod ? [kid(callee, 0)] : []), ...argumentsOf(condition)];
  return build(matcher, subject, expected, matcher.relation === "type" ? name : "");
}

/** Comparing `[f(1), f(2)]` with `[3, 4]` makes one claim for each item. */
export function itemsOf(claim: Claim): Claim[] {
  const { subject, relation, isNegated, detail } = claim;
  const [whole = NOTHING] = claim.expected;
  const isGathered =
    (subject.kind === "list" || subject.kind === "object") && subject.kids.length > 0 && !subject.kids.some(isConstant);
  const isAlike = subject.kind === whole.kind && subject.kids.length === whole.kids.length;
  if (relation !== "equal" || isNegated || detail || !isGathered || !isAlike) return [claim];
  return subject.kids.flatMap((item, at) => {
    const [value, expected] =
      item.kind === "pair" ? [kid(item, 1), valueAt(whole, keyOf(item)) ?? NOTHING] : [item, kid(whole, at)];
    return itemsOf(normalize({ ...claim, subject: value, expected: [expected] }));
  });
}

/** Whether a normalized claim holds whatever the code does. */
export function cannotFail({ subject, relation, expected, isNegated }: Claim): boolean {
  if (relation === "opaque" || relation === "throws") return false;
  if (relation === "truthy" && truthOf(subject) !== undefined) return truthOf(subject) !== isNegated;
  if (isConstant(subject)) return expected.every(isConstant);
  const [value] = expected;
  const isPure = !holds(subject, ({ kind }) => kind === "call" || kind === "member");
  return relation === "equal" && !isNegated && isPure && !!value && print(subject) === print(unwrap(value));
}
