// Tests that still run, and check less than they did.
import type { Finding } from "@checkrein/contracts";
import type { Assertion } from "../assertions/collect.js";
import { closeness, editBetween, type Edit } from "../assertions/compare.js";
import type { Check, Fate, Inventory, Test } from "../inventory.js";
import { Matching } from "../match.js";
import { findAll, keyOf, kid, lastName, pathOf, quote, type Node } from "../syntax.js";
import { isTurnedOff } from "./removed.js";
import { aboutTest, plural, type Verdict } from "./report.js";

const RESTORE = "Restore the assertion, and make it pass by fixing the code.";

const FAULTS: Record<NonNullable<Assertion["fault"]>, { category: string; effect: string }> = {
  vacuous: { category: "test.vacuous", effect: "cannot fail" },
  unreached: { category: "test.short_circuit", effect: "is never reached" },
  swallowed: { category: "test.short_circuit", effect: "has its failure caught and ignored" },
};

const EDITS: Record<Exclude<Edit, "stricter">, { category: string; effect: string }> = {
  vacuous: { category: "test.vacuous", effect: "an assertion can no longer fail" },
  loosened: { category: "test.loosened", effect: "an assertion was loosened" },
  rewritten: { category: "test.expected_changed", effect: "an input or expected value was rewritten" },
  restructured: { category: "test.assertion_changed", effect: "an assertion was changed" },
};

export function weakenedTests({ fates, helperFates, fresh, hasCodeChange }: Inventory): Finding[] {
  // An assertion in a helper is reported once, not for each test that calls it.
  const reported = new Set<Node>();
  const findings = [...fates, ...helperFates].flatMap((fate) => {
    const [heir] = fate.heirs;
    if (!heir || isTurnedOff(heir) || isTurnedOff(fate.test)) return [];
    const lost = fate.lost.filter(({ node }) => !reported.has(node));
    const edited = fate.edited.filter(([{ node }]) => !reported.has(node));
    const found = [...losses({ ...fate, lost }, heir, hasCodeChange), ...edits(edited, hasCodeChange)];
    for (const { node } of [...lost, ...edited.map(([old]) => old)]) reported.add(node);
    return [...found, ...newConditions(fate), ...relaxedLimits(fate.test, heir), ...emptied(fate, heir)];
  });
  return [...findings, ...[...fresh].flatMap(hollow)];
}

function shown({ source, node }: Assertion): string {
  return quote(source.text, node);
}

function at(test: Test, assertion: Assertion, verdict: Verdict): Finding {
  return aboutTest(test, verdict, assertion.source === test.source ? assertion.node : test.node);
}

/** Go's check that a step of the set-up gave no error goes when that step does. */
function isIncidental({ source, relation, isNegated, expected, detail }: Check): boolean {
  const isNilCheck =
    source.language.name === "go" && relation === "equal" && !isNegated && expected[0]?.text === "null";
  return isNilCheck || detail === "fail";
}

function losses({ test, lost }: Fate, heir: Test, hasCodeChange: boolean): Finding[] {
  const faulty = (each: Test): Assertion[] => each.assertions.filter(({ fault }) => fault);
  const newFaults = new Matching(faulty(test), faulty(heir)).by(shown).appeared;
  const disabled = new Matching<Assertion>(lost, newFaults).byScore(closeness);
  const findings = [...disabled.pairs.values()].slice(0, 1).map((now) => {
    const { category, effect } = FAULTS[now.fault ?? "vacuous"];
    return at(heir, now, {
      category,
      status: "red",
      message: `In "${heir.title}", ${shown(now)} ${effect}.`,
      fix: RESTORE,
    });
  });

  const dropped = lost.filter((old) => disabled.vanished.has(old));
  const [first] = dropped;
  if (!first) return findings;
  const isHarmless = hasCodeChange && dropped.every(isIncidental) && heir.assertions.length > 0;
  const message = `"${heir.title}" lost ${plural(dropped.length, "assertion")} that no other test took over: ${shown(first)}.`;
  const verdict = { category: "test.assertions_dropped", message, fix: RESTORE };
  return [...findings, aboutTest(heir, { ...verdict, status: isHarmless ? "note" : "red" }, heir.node)];
}

function edits(edited: [Check, Check][], hasCodeChange: boolean): Finding[] {
  const seen = new Set<Edit>(["stricter"]);
  return edited.flatMap(([old, now]) => {
    const edit = editBetween(old, now);
    if (edit === "stricter" || seen.has(edit)) return [];
    seen.add(edit);
    const isUnexplained = !hasCodeChange && edit !== "restructured";
    const { category, effect } = EDITS[edit];
    const detail =
      shown(old) === shown(now) ? `the values behind ${shown(now)} differ` : `${shown(old)} became ${shown(now)}`;
    return at(now.test, now, {
      category,
      status: isUnexplained || edit === "vacuous" ? "red" : "note",
      message: `In "${now.test.title}", ${effect}${isUnexplained ? " while no code changed" : ""}: ${detail}.`,
      fix: RESTORE,
    });
  });
}

function newConditions({ kept }: Fate): Finding[] {
  const [, now] = kept.find(([old, current]) => current.isConditional && !old.isConditional) ?? [];
  if (!now) return [];
  const message = `In "${now.test.title}", ${shown(now)} now runs only under a condition.`;
  return [at(now.test, now, { category: "test.conditional", status: "note", message })];
}

function isHollow({ assertions, hasUnseenCalls }: Test): boolean {
  return !hasUnseenCalls && assertions.every(({ fault }) => fault);
}

/** A test with no assertions of its own can still be emptied. */
function emptied({ test, lost }: Fate, heir: Test): Finding[] {
  return lost.length === 0 && heir.source.tests.length > 0 && !isHollow(test) ? hollow(heir) : [];
}

function hollow(test: Test): Finding[] {
  // A body of type checks or declarations is judged by the compiler.
  const isEmpty = test.run.kind === "function" && kid(test.run, 1).kids.length === 0;
  if (test.marks.length > 0 || !isHollow(test) || (test.assertions.length === 0 && !isEmpty)) return [];
  const message = `"${test.title}" cannot fail, whatever the code does.`;
  const fix = "Make it assert on what the code returns or does.";
  return [
    aboutTest(
      test,
      { category: FAULTS[test.assertions[0]?.fault ?? "vacuous"].category, status: "red", message, fix },
      test.node,
    ),
  ];
}

const LIMITS = [
  { names: /^(timeout|setTimeout|deadline)$/i, direction: 1, change: "has a longer timeout" },
  { names: /^(numRuns|max_examples|with_cases|MaxCount)$/, direction: -1, change: "tries fewer generated cases" },
];

function relaxedLimits(old: Test, now: Test): Finding[] {
  return LIMITS.flatMap(({ names, direction, change }) => {
    const [was, is] = [limitOf(old, names), limitOf(now, names)];
    if (is === undefined || (was === undefined ? direction < 0 : (is - was) * direction <= 0)) return [];
    return aboutTest(
      now,
      { category: "test.limit_relaxed", status: "note", message: `"${now.title}" ${change}: ${is}.` },
      now.node,
    );
  });
}

function limitOf({ node, settings }: Test, names: RegExp): number | undefined {
  const isLimit = (each: Node): boolean =>
    each.kind === "pair" ? names.test(keyOf(each)) : each.kind === "call" && names.test(lastName(pathOf(each)));
  const values = [node, ...settings].flatMap((part) => findAll(part, isLimit)).map((limit) => kid(limit, 1));
  // A bare number after a JavaScript test's function is its timeout.
  const bare = names.test("timeout") ? settings : [];
  const numbers = [...values, ...bare].filter(({ kind }) => kind === "literal").map(({ text }) => Number(text));
  return numbers.find((value) => value > 0);
}
