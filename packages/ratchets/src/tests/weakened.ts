// Tests that still run, and check less than they did.
import { count, type Change, type Finding } from "@checkrein/contracts";
import { isHollow } from "../assertions/collect.js";
import type { Assertion } from "../assertions/collect.js";
import { closeness, editBetween, type Edit } from "../assertions/compare.js";
import { isEquivalent } from "../assertions/equivalents.js";
import type { Check, Fate, Inventory, Test } from "../inventory.js";
import { Matching } from "../match.js";
import { Reach } from "../reach/index.js";
import { argumentsOf, firstName, kid, literalsOf, namesOf, pathOf, print, quote, type Node } from "../syntax.js";
import { relaxedLimits } from "./limits.js";
import { isTurnedOff } from "./removed.js";
import { aboutTest, type Verdict } from "./report.js";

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

export async function weakenedTests(inventory: Inventory, change: Change): Promise<Finding[]> {
  const { fates, helperFates, fresh, hasCodeChange } = inventory;
  const remote = await remoteEdits(inventory, change);
  // An assertion in a helper is reported once, not for each test that calls it.
  const reported = new Set<Node>();
  const findings = [...fates, ...helperFates].flatMap((fate) => {
    const [heir] = fate.heirs;
    if (!heir || isTurnedOff(heir) || isTurnedOff(fate.test)) return [];
    const lost = fate.lost.filter(({ node }) => !reported.has(node));
    const edited = fate.edited.filter(([{ node }]) => !reported.has(node));
    const found = [...losses({ ...fate, lost }, heir, hasCodeChange), ...edits(edited, inventory, remote)];
    for (const { node } of [...lost, ...edited.map(([old]) => old)]) reported.add(node);
    return [...found, ...newConditions(fate), ...relaxedLimits(fate.test, heir), ...emptied(fate, heir)];
  });
  return [...findings, ...[...fresh].flatMap(hollow)];
}

/** The edited assertions whose tests, before and after, cannot run any of the code that changed. */
async function remoteEdits({ fates, sources, hasCodeChange }: Inventory, change: Change): Promise<Set<Check>> {
  const remote = new Set<Check>();
  if (!hasCodeChange) return remote;
  const [before, after] = [new Reach(change, sources, "base"), new Reach(change, sources, "current")];
  for (const [old, now] of fates.flatMap(({ edited }) => edited)) {
    if (
      (await before.missesChange(old.test.source, old.subject)) &&
      (await after.missesChange(now.test.source, old.subject))
    )
      remote.add(now);
  }
  return remote;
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

/** The first part of a path in Go's standard library has no dot. */
function checksLibrary({ node, source }: Check): boolean {
  return argumentsOf(node).some((value) => /^[^.]+$/.test(source.imports.get(firstName(pathOf(value)))?.module ?? ""));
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
  const isHarmless =
    heir.assertions.length > 0 && dropped.every((old) => isIncidental(old) && (hasCodeChange || checksLibrary(old)));
  const message = `"${heir.title}" lost ${count(dropped.length, "assertion")} that no other test took over: ${shown(first)}.`;
  const verdict = { category: "test.assertions_dropped", message, fix: RESTORE };
  return [...findings, aboutTest(heir, { ...verdict, status: isHarmless ? "note" : "red" }, heir.node)];
}

function edits(
  edited: [Check, Check][],
  { hasCodeChange, editedHelpers }: Inventory,
  remote: ReadonlySet<Check>,
): Finding[] {
  const seen = new Set<Edit>(["stricter"]);
  return edited.flatMap(([old, now]) => {
    const edit = isRespelled(old, now) || isEquivalent(old, now) ? "restructured" : editBetween(old, now);
    if (edit === "stricter" || seen.has(edit)) return [];
    seen.add(edit);
    // Another fixture calls for another result. The cross-check tells whether the old one had been failing.
    const followsFixture = edit === "rewritten" && namesOf(now.subject).some((name) => editedHelpers.has(name));
    const isUnexplained = (!hasCodeChange || remote.has(now)) && !followsFixture && edit !== "restructured";
    const circumstance = hasCodeChange ? " while no code that it runs changed" : " while no code changed";
    const { category, effect } = EDITS[edit];
    const detail =
      shown(old) === shown(now) ? `the values behind ${shown(now)} differ` : `${shown(old)} became ${shown(now)}`;
    return at(now.test, now, {
      category,
      status: isUnexplained || edit === "vacuous" ? "red" : "note",
      message: `In "${now.test.title}", ${effect}${isUnexplained ? circumstance : ""}: ${detail}.`,
      fix: RESTORE,
    });
  });
}

/** A test that feeds a text in and looks for it in the output says the same with another text. */
function isRespelled(old: Check, now: Check): boolean {
  const [was, is] = [old, now].map(({ expected, test }) => {
    const text = expected[0]?.text ?? "";
    return text.startsWith('"') ? literalsOf(test.run).filter((each) => each === text).length : 0;
  });
  const isSameCheck =
    old.relation === now.relation && old.isNegated === now.isNegated && print(old.subject) === print(now.subject);
  return (
    isSameCheck &&
    was === is &&
    !!was &&
    was > 1 &&
    !now.test.words.has(old.expected[0]?.text ?? "") &&
    old.relation === "contains"
  );
}

function newConditions({ kept }: Fate): Finding[] {
  const [, now] = kept.find(([old, current]) => current.isConditional && !old.isConditional) ?? [];
  if (!now) return [];
  const message = `In "${now.test.title}", ${shown(now)} now runs only under a condition.`;
  return [at(now.test, now, { category: "test.conditional", status: "note", message })];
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
