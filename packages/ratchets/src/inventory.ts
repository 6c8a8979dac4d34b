// The tests on each side of a change, and what became of each old test and each of its assertions.
import type { Change } from "@checkrein/contracts";
import { TestReader, type Assertion, type Behaviour } from "./assertions/collect.js";
import {
  areRelated,
  claimKey,
  closeness,
  literalsIn,
  namesIn,
  subsumes,
  takesOver,
  withoutNames,
} from "./assertions/compare.js";
import type { TestCase } from "./languages/language.js";
import { Matching, joinKey, likeness } from "./match.js";
import { codeChanged, sourcesOf, type Source, type SourcePair, type Sources } from "./sources.js";
import { holds, kid, literalsOf, namedFunction, namesOf, print, wordsOf, type Node } from "./syntax.js";

export interface Test extends TestCase, Behaviour {
  source: Source;
  title: string;
  /** The tokens of its body. */
  body: string;
  words: Set<string>;
}

/** An assertion that can fail, with the test that runs it. */
export interface Check extends Assertion {
  test: Test;
  key: string;
}

export interface Fate {
  test: Test;
  /** The same test now, perhaps moved, renamed or edited. */
  successor?: Test;
  /** The successor, and the other tests that took over assertions. */
  heirs: Set<Test>;
  kept: [Check, Check][];
  edited: [Check, Check][];
  lost: Check[];
}

export interface Inventory {
  sources: Sources;
  hasCodeChange: boolean;
  /** The names of the test code's own functions, such as fixtures, whose bodies changed. */
  editedHelpers: Set<string>;
  fates: Fate[];
  tests: Test[];
  /** The current tests that owe nothing to an old one. */
  fresh: Set<Test>;
  /** The assertion helpers of files with no tests, whose callers may not have changed. */
  helperFates: Fate[];
}

/** How alike two tests with different titles must be to count as one. */
const LIKENESS = { sameFile: 0.5, otherFile: 0.75 };

const ITERATION = /^(map|every|\w+_comprehension|generator_expression)$/;

const cache = new WeakMap<Change, Promise<Inventory>>();

export function inventoryOf(change: Change): Promise<Inventory> {
  const inventory = cache.get(change) ?? sourcesOf(change).then((sources) => take(change, sources));
  cache.set(change, inventory);
  return inventory;
}

function take(change: Change, sources: Sources): Inventory {
  const [before, after] = [readTests(sources.before), readTests(sources.after)];
  const hasCodeChange = codeChanged(change, sources);
  const fates = trace(matchTests(before.tests, after.tests), before.tests, after.tests);
  const heirs = new Set(fates.flatMap((fate) => [...fate.heirs]));
  const helpers = new Matching(before.helpers, after.helpers).by(({ source, title }) => joinKey(source.path, title));
  const helperFates = trace(helpers, [...helpers.pairs.keys()], after.helpers);
  const fresh = new Set(after.tests.filter((test) => !heirs.has(test)));
  const editedHelpers = new Set(sources.pairs.flatMap(helpersEditedIn));
  return { sources, hasCodeChange, editedHelpers, fates, tests: after.tests, fresh, helperFates };
}

function helpersEditedIn({ before, after }: SourcePair): string[] {
  const helpersOf = (source: Source | undefined): Map<string, Node> =>
    new Map(source?.support.flatMap(({ node }) => namedFunction(node) ?? []).map((f) => [f.name, f.definition]));
  const old = helpersOf(before);
  return [...helpersOf(after)].flatMap(([name, now]) => (print(old.get(name) ?? now) === print(now) ? [] : name));
}

function readTests(sources: Source[]): { tests: Test[]; helpers: Test[] } {
  const reader = new TestReader(sources);
  const read = (test: TestCase, source: Source): Test => {
    const { assertions, marks, hasUnseenCalls, handOffs } = reader.read(test, source);
    const body = test.run.kind === "function" ? kid(test.run, 1) : test.run;
    const text = { title: test.titles.join(" > "), body: print(body), words: wordsOf(body) };
    return { ...test, ...text, source, assertions, hasUnseenCalls, handOffs, marks: [...test.marks, ...marks] };
  };
  const asTest = (name: string, run: Node): TestCase => ({
    titles: [name],
    node: run,
    run,
    suites: [],
    marks: [],
    tables: [],
    settings: [],
  });
  return {
    tests: sources.flatMap((source) => source.tests.map((test) => read(test, source))),
    helpers: sources
      .filter((source) => source.tests.length === 0)
      .flatMap((source) => [...reader.helpersIn(source)].map(([name, run]) => read(asTest(name, run), source))),
  };
}

function matchTests(before: Test[], after: Test[]): Matching<Test> {
  const ownTitle = ({ titles }: Test): string | undefined => titles.at(-1);
  return new Matching(before, after)
    .by(({ source, title, body }) => joinKey(source.path, title, body))
    .by((test) => joinKey(ownTitle(test), test.body))
    .by(({ source, title }) => joinKey(source.path, title))
    .by(({ body }) => body)
    .by((test) => joinKey(test.source.path, ownTitle(test)))
    .by(({ title }) => title)
    .byScore((old, now) => {
      const score = likeness(old.words, now.words) + (ownTitle(old) === ownTitle(now) ? 0.4 : 0);
      return score >= (old.source.path === now.source.path ? LIKENESS.sameFile : LIKENESS.otherFile) ? score : 0;
    });
}

function checksOf(test: Test): Check[] {
  return test.assertions.filter(({ fault }) => !fault).map((each) => ({ ...each, test, key: claimKey(each) }));
}

/** Follows each old assertion: first within its own test, then into any other. */
function trace(tests: Matching<Test>, before: Test[], after: Test[]): Fate[] {
  const [oldChecks, newChecks] = [before, after].map((side) => new Map(side.map((test) => [test, checksOf(test)])));
  const checksIn = (test: Test | undefined): Check[] => (test && (oldChecks?.get(test) ?? newChecks?.get(test))) ?? [];
  const checks = new Matching(before.flatMap(checksIn), after.flatMap(checksIn));
  const numbers = new Map([...tests.pairs].flatMap((pair, at) => pair.map((test) => [test, at] as const)));
  const inOwnTest = (check: Check, key: string): string | undefined =>
    numbers.has(check.test) ? joinKey(numbers.get(check.test), key) : undefined;
  checks.by((check) => inOwnTest(check, check.key)).by(({ key }) => key);
  pairRenamed(checks);

  const fates = before.map((test): Fate => {
    const successor = tests.pairs.get(test);
    const kept = checksIn(test).flatMap((old): [Check, Check][] => {
      const now = checks.pairs.get(old);
      return now ? [[old, now]] : [];
    });
    const heirs = new Set([...(successor ? [successor] : []), ...kept.map(([, now]) => now.test)]);
    return { test, successor, heirs, kept, edited: [], lost: checksIn(test).filter((old) => checks.vanished.has(old)) };
  });

  const unsettled = fates.filter(({ lost }) => lost.length > 0);
  const spare = (candidates: Iterable<Test>): Check[] =>
    [...candidates].flatMap(checksIn).filter((now) => checks.appeared.has(now));
  const pairEdits = (fate: Fate, candidates: Check[], score: (old: Check, now: Check) => number): void => {
    const edits = new Matching(fate.lost, candidates).byScore(score);
    for (const [old, now] of edits.pairs) {
      checks.pair(old, now);
      fate.edited.push([old, now]);
      fate.heirs.add(now.test);
    }
    fate.lost = [...edits.vanished];
  };
  const newTests = [...tests.appeared].filter((test) => spare([test]).length > 0 || test.handOffs.length > 0);
  for (const fate of unsettled) {
    const neighbours = [...new Set([...fate.heirs, ...newTests])];
    fate.lost = fate.lost.filter((old) => {
      const heir = neighbours.find((test) => covers(test, spare([test]), old, fate));
      if (heir) fate.heirs.add(heir);
      return !heir && !isMerged(old, fate, checksIn);
    });
  }
  for (const fate of unsettled) pairEdits(fate, spare(fate.heirs), closeness);
  for (const fate of unsettled) {
    pairEdits(fate, spare(newTests), (old, now) => (areRelated(old, now) ? closeness(old, now) : 0));
  }
  return fates;
}

/** Pairs assertions that differ only in names that have left the old file and are new to it. */
function pairRenamed(checks: Matching<Check>): void {
  const vocabularies = new Map<Source, Set<string>>();
  const knows = ({ source }: Test, name: string): boolean => {
    if (!vocabularies.has(source)) vocabularies.set(source, new Set(namesOf(source.root)));
    return !!vocabularies.get(source)?.has(name);
  };
  const shapes = new Map(
    [...checks.vanished, ...checks.appeared].map((check) => [check, claimKey(check, withoutNames)]),
  );
  checks.byScore((old, now) => {
    if (shapes.get(old) !== shapes.get(now)) return 0;
    const [was, is] = [namesIn(old), namesIn(now)];
    const isRename = was.every(
      (name, at) => name === is[at] || !knows(now.test, name) || !knows(old.test, is[at] ?? ""),
    );
    return isRename ? 1 + Number(old.test.title === now.test.title) : 0;
  });
}

/** Two merged tests need only one copy of an assertion that both had. */
function isMerged(old: Check, { heirs, successor }: Fate, checksIn: (test: Test) => Check[]): boolean {
  return [...heirs].some((heir) => heir !== successor && checksIn(heir).some(({ key }) => key === old.key));
}

/** Whether a test checks the same thing as part of a larger value, or through a table or helper that we cannot read. */
function covers(test: Test, spare: Check[], old: Check, fate: Fate): boolean {
  if (fate.heirs.has(test) && spare.some((now) => subsumes(now, old))) return true;
  const isNew = (call: Node): boolean => !fate.test.handOffs.some((each) => print(each) === print(call));
  if (test.handOffs.some((call) => takesOver(call, old) && isNew(call))) return true;
  const isIndirect = spare.some(
    (now) => (isOverTable(now) && !isOverTable(old)) || (now.relation === "opaque" && old.relation !== "opaque"),
  );
  const literals = literalsIn(old);
  if (!isIndirect || literals.length === 0) return false;
  const present = new Set([...spare.flatMap(literalsIn), ...[test.node, ...test.settings].flatMap(literalsOf)]);
  const cells = new Set([...present].flatMap((text) => text.split(/[\s|"]+/)));
  return literals.every((literal) => present.has(literal) || cells.has(literal));
}

/** It is run for each row of a table, or goes over the rows itself. */
function isOverTable({ isRepeated, subject }: Check): boolean {
  return isRepeated || holds(subject, ({ kind, text }) => kind !== "literal" && ITERATION.test(text));
}
