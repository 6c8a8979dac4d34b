// A test's body in a language that we parse.
import { TestReader } from "../../assertions/collect.js";
import type { Mark, TestCase } from "../../languages/language.js";
import type { Source } from "../../sources.js";
import { findAll, holds, kid, lastName, namesOf, pathOf, quote, statementsOf, type Node } from "../../syntax.js";
import type { Literal } from "../literals.js";
import type { PinTest } from "./language.js";

/** Calls that only build a value, print one or throw one away. */
const IDLE_CALL = /^([A-Z].*|new|from|to_string|to_owned|into|black_box|drop|(e?println|dbg|format)!)$/;

export function readTest(test: TestCase, source: Source, literalsOf: (node: Node) => Literal[]): PinTest {
  const { assertions, marks } = new TestReader([source]).read(test, source);
  const statements = test.run.kind === "function" ? statementsOf(kid(test.run, 1)) : [];
  const used = usedOf(statements);
  const literalsIn = (nodes: Node[]): Literal[] =>
    nodes.flatMap((node) => findAll(node, () => true)).flatMap(literalsOf);
  // Without an assertion, a call is still a test that it does not throw.
  const canFail = assertions.length > 0 ? assertions.some(({ fault }) => !fault) : used.length > 0;
  return {
    start: test.node.start,
    end: test.node.end,
    fault: faultOf([...test.marks, ...marks], source),
    isVacuous: !canFail,
    written: literalsIn(statements),
    used: literalsIn(used),
  };
}

function faultOf(marks: Mark[], { text }: Source): string | undefined {
  const mark = marks.find(({ category }) => category !== "test.focused");
  if (!mark) return undefined;
  const by = mark.node.start < 0 ? "a helper" : quote(text, mark.node);
  return mark.category === "test.inverted" ? `passes by failing, through ${by}` : `is skipped by ${by}`;
}

/** The statements that do something, and those that give them their values. */
function usedOf(statements: Node[]): Node[] {
  const leaves = statements.findIndex(({ kind }) => kind === "jump");
  const needed = new Set<string>();
  const isUsed = (statement: Node): boolean => {
    const isNeeded = statement.kind === "assign" && namesOf(kid(statement, 0)).some((name) => needed.has(name));
    const isCalled = statement.kind === "function" && needed.has(statement.text);
    if (!isNeeded && !isCalled && !acts(statement)) return false;
    for (const name of namesOf(statement)) needed.add(name);
    return true;
  };
  return (leaves < 0 ? statements : statements.slice(0, leaves + 1)).toReversed().filter(isUsed).reverse();
}

function acts(statement: Node): boolean {
  if (statement.kind === "function" || (statement.kind === "assign" && kid(statement, 1).kind === "function"))
    return false;
  const isIdle = (call: Node): boolean => pathOf(call).startsWith("console.") || IDLE_CALL.test(lastName(pathOf(call)));
  return holds(statement, (node) => node.kind === "throw" || (node.kind === "call" && !isIdle(node)));
}
