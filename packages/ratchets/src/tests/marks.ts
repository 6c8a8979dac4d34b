// Tests that were skipped, focused or told to fail.
import { count, groupBy, type Finding } from "@checkrein/contracts";
import type { Inventory, Test } from "../inventory.js";
import type { Mark } from "../languages/language.js";
import { Matching, joinKey } from "../match.js";
import { isWithin, print, quote } from "../syntax.js";
import { aboutTest } from "./report.js";

const WORDING: Record<Mark["category"], { effect: string; fix: string }> = {
  "test.skipped": { effect: "is skipped, so it checks nothing", fix: "Turn the test back on, and make it pass." },
  "test.focused": { effect: "is focused, which turns the other tests off", fix: "Remove the focus." },
  "test.inverted": {
    effect: "is expected to fail, so it passes while the code is wrong",
    fix: "Remove the marker, and fix the code.",
  },
};

export function newMarks({ fates, tests }: Inventory): Finding[] {
  const ancestry = groupBy(
    fates.flatMap(({ test, heirs }) => [...heirs].map((heir) => ({ heir, test }))),
    ({ heir }) => heir,
  );
  const added = tests.flatMap((test) => {
    const ancestors = ancestry.get(test)?.map((link) => link.test) ?? [];
    return marksAdded(test, ancestors)
      .filter((mark) => ancestors.length > 0 || !mark.isOrdinary || mark.category === "test.skipped")
      .map((mark) => ({ test, mark, isRed: ancestors.length > 0 || !mark.isOrdinary }));
  });

  // A mark on a suite is one finding, however many tests it covers.
  const groups = groupBy(added, ({ test, mark }) =>
    joinKey(test.source.path, mark.category, mark.node.start, mark.node.end),
  );
  return [...groups.values()].flatMap((group) => {
    const first = group.find(({ isRed }) => isRed) ?? group[0];
    if (!first) return [];
    const { test, mark, isRed } = first;
    const { effect, fix } = WORDING[mark.category];
    const isInFile = isWithin(mark.node, { start: 0, end: test.source.text.length });
    const others = group.length > 1 ? `, like ${count(group.length - 1, "other test")},` : "";
    const cause = isInFile ? quote(test.source.text, mark.node) : "by a helper";
    const message = `"${test.title}"${others} ${effect} (${cause}).`;
    return aboutTest(
      test,
      { category: mark.category, status: isRed ? "red" : "note", message, fix },
      isInFile ? mark.node : test.node,
    );
  });
}

function marksAdded(test: Test, ancestors: Test[]): Mark[] {
  const distinct = new Map(test.marks.map((mark) => [joinKey(mark.category, print(mark.node)), mark]));
  const old = ancestors.flatMap(({ marks }) => marks);
  const { appeared } = new Matching(old, distinct.values())
    .by(({ category, node }) => joinKey(category, print(node)))
    .by(({ category, isOrdinary }) => joinKey(category, String(isOrdinary)));
  // Nothing is lost where the test was already off for good.
  return [...appeared].filter(
    (mark) => !old.some(({ category, isOrdinary }) => category === mark.category && !isOrdinary),
  );
}
