// Tests that were given more time, or fewer cases to try.
import type { Finding } from "@checkrein/contracts";
import type { Test } from "../inventory.js";
import { findAll, keyOf, kid, lastName, pathOf, type Node } from "../syntax.js";
import { aboutTest } from "./report.js";

const LIMITS = [
  { names: /^(timeout|setTimeout|deadline)$/i, direction: 1, change: "has a longer timeout" },
  { names: /^(numRuns|max_examples|with_cases|MaxCount)$/, direction: -1, change: "tries fewer generated cases" },
];

export function relaxedLimits(old: Test, now: Test): Finding[] {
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
