// What the assertion libraries call things. Names are compared in lower case, without `assert`, `toBe` or `_`.

export type Relation =
  | "equal"
  | "snapshot"
  | "near"
  | "unordered"
  | "contains"
  | "above"
  | "below"
  | "type"
  | "truthy"
  | "throws"
  /** A helper or matcher that we cannot see into. */
  | "opaque";

export interface Matcher {
  names: RegExp;
  relation: Relation;
  isNegated?: boolean;
  /** The literal that the name itself compares with. */
  expects?: string;
}

export const MATCHERS: Matcher[] = [
  { names: /^(|ok|true|truthy|that)$/, relation: "truthy" },
  { names: /^(false|falsy)$/, relation: "truthy", isNegated: true },
  { names: /^(is)?(null|none|nil)$|^(noerror|iferror)$/, relation: "equal", expects: "null" },
  { names: /^(is)?undefined$/, relation: "equal", expects: "undefined" },
  { names: /^(is)?defined$|^exists?$/, relation: "equal", expects: "undefined", isNegated: true },
  { names: /^(deep|strict|deepstrict|list|dict|tuple|set|sequence|multiline)?equals?(values)?$/, relation: "equal" },
  { names: /^(be|is|eq|eql|same|exactly|havetext|havelength|len|lengthof|havecount)$/, relation: "equal" },
  { names: /^havebeencalled(times|with|once|oncewith)$|^called(once)?with$|^calledonce$/, relation: "equal" },
  { names: /^ne$/, relation: "equal", isNegated: true },
  { names: /^match(inline|file)?snapshot$/, relation: "snapshot" },
  {
    names: /^(closeto|almostequals?|approximately|indelta|inepsilon|allclose|(relative|absdiff|approx)eq)$/,
    relation: "near",
  },
  { names: /^(countequal|elementsmatch|members|samemembers)$/, relation: "unordered" },
  {
    names: /^(contains?(equal|text)?|in|includes?|match(es|object)?|regexp?|subset|haveproperty)$/,
    relation: "contains",
  },
  { names: /^(partialdeepstrictequal|(starts|ends)with|has(prefix|suffix)|anycall|some|any)$/, relation: "contains" },
  { names: /^(is)?(greater(than)?(or)?(equal)?|above|least|atleast|gte?)$/, relation: "above" },
  { names: /^(is)?(less(than)?(or)?(equal)?|below|most|atmost|lte?)$/, relation: "below" },
  { names: /^((is)?instance(of)?|(is)?type(of)?|isarray|an?|is(integer|finite|ok|err|some))$/, relation: "type" },
  { names: /^(havebeen)?called$/, relation: "truthy" },
  { names: /^(throws?(error|async)?|rejects|raises(regex)?|panics|warns(regex)?|error)$/, relation: "throws" },
];

/** How much a passing assertion says about its subject. A negated one says the least. */
export const STRENGTH: Record<Relation, number | undefined> = {
  equal: 4,
  snapshot: 4,
  near: 3,
  unordered: 3,
  contains: 2,
  above: 2,
  below: 2,
  throws: 2,
  type: 1,
  truthy: 1,
  opaque: undefined,
};

export const OPERATORS: Record<string, Omit<Matcher, "names">> = {
  "==": { relation: "equal" },
  "===": { relation: "equal" },
  is: { relation: "equal" },
  "!=": { relation: "equal", isNegated: true },
  "!==": { relation: "equal", isNegated: true },
  "is not": { relation: "equal", isNegated: true },
  ">": { relation: "above" },
  ">=": { relation: "above" },
  "<": { relation: "below" },
  "<=": { relation: "below" },
  in: { relation: "contains" },
  "not in": { relation: "contains", isNegated: true },
  instanceof: { relation: "type" },
};

/** Functions that start a chain, as in `expect(x).toBe(y)`. */
export const CHAIN_START = /^(expect(\.(soft|poll|element))?|Expect|expectTypeOf|assertThat|assert_that!?)$/;

/** Calls that assert by their name alone, or by the name of what they are called on. */
export const ASSERTING_NAME = /^(_|debug_|prop_)?(assert|Assert)|^(expect|verify)[A-Z_]/;
export const ASSERTING_OWNER = /(^|\.)(assert|require|Assert|Require)(\.strict)?$/;
export const ASSERTING_MODULE = /^(node:)?assert(\/strict)?$/;
/** These also have methods that are not assertions, so only known matchers count. */
export const TEST_OBJECT = /^(t|s|suite|is|pytest)$/;

/** Calls that fail the test. Under an `if`, they assert that the condition is false. */
export const FAILURE = /^((t|b|tb|f|tt)\.(Errorf?|Fatalf?|Fail(Now)?)|((self|pytest|assert|expect|t)\.)?fail|panic!)$/;

/** Expected values that fit many results. */
export const WILDCARD =
  /^(expect\.(any|anything|closeTo|\w+Containing|stringMatching)|(mock\.)?ANY|(pytest\.)?approx)$/;

/** Calls that throw away part of a value before it is compared. */
export const BLURRING =
  /^(sort|sorted|toSorted|set|Set|len|length|round|floor|ceil|trunc|abs|bool|Boolean|type|typeof)$/;

export const SKIP_CALL =
  /^((t|b|tb|f|this|ctx|context|test|pytest|self|s\.T|suite\.T)\.)?(skip|todo|fixme|skipTest|importorskip|Skip(f|Now)?)$|(^|\.)SkipTest$/;
export const INVERT_CALL = /^(pytest\.xfail|test\.fail)$/;
export const EXIT_CALL =
  /^((std\.)?process\.(exit|reallyExit)|(sys|pytest)\.exit|(os\.)?_exit|exit|quit|(os|syscall)\.Exit|runtime\.Goexit)$/;

/** Calls that catch a failure inside them, and the errors that a failed assertion is among. */
export const CATCHING_CALL = /(^|\.)(suppress|catch_unwind)$/;
export const ASSERTION_ERROR = /^(AssertionError|Exception|BaseException|failureException)$/;

export function matcherNamed(name: string): Omit<Matcher, "names"> | undefined {
  const word = name
    .toLowerCase()
    .replace(/[_!]/g, "")
    .replace(/^(debug|prop)?assert|^to(be(?=.))?/, "");
  const positive = word.replace(/^(is|does)?not/, (prefix) => (prefix === "isnot" ? "is" : ""));
  const matcher = MATCHERS.find(({ names }) => names.test(positive) || names.test(positive.replace(/f$/, "")));
  return matcher && { ...matcher, isNegated: !!matcher.isNegated !== (positive !== word) };
}
