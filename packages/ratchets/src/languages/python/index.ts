// Tests as pytest and unittest collect them.
import {
  argumentsOf,
  declaredBy,
  findAll,
  kid,
  lastName,
  make,
  pathOf,
  stringsOf,
  truthOf,
  valueAt,
  walk,
  type Node,
} from "../../syntax.js";
import type { Language, Mark, Outline, Table, TestCase } from "../language.js";
import { parse } from "./syntax.js";

const MARKS: [RegExp, Mark["category"]][] = [
  [/^(skip|skipif|skipIf|skipUnless|skipTest|SkipTest|importorskip)$/, "test.skipped"],
  [/^(xfail|expectedFailure)$/, "test.inverted"],
];
const TAKES_CONDITION = /^(skipif|skipIf|skipUnless|importorskip|xfail)$/;
const SET_UP = /^(setUp(Class|Module)?|asyncSetUp|setup(_\w+)?)$/;

export const python: Language = {
  name: "python",
  parse,
  outline: ({ root }, isTestFile) => (isTestFile ? outline(root) : { tests: [], support: [] }),
  // Only pytest takes a name that ends in _test.
  isDiscovered: (path, text) =>
    /(^|\/)test[^/]*\.py$/.test(path) ||
    (path.endsWith("_test.py") && (!/\bunittest\b/.test(text) || text.includes("pytest"))),
  hooks: /^((async)?(set_?up|tear_?down)\w*|pytest\w+|load_tests|collect_ignore\w*|run|failureException|__\w+__)$/i,
  emptyStatement: "pass",
};

type Context = Pick<TestCase, "titles" | "suites" | "marks" | "settings">;

function outline(root: Node): Outline {
  const result: Outline = { tests: [], support: [] };
  const bases = new Set(findAll(root, ({ kind }) => kind === "group").flatMap((group) => basesOf(group)));
  const values = new Map(root.kids.filter(({ kind }) => kind === "assign").map((n) => [kid(n, 0).text, kid(n, 1)]));
  const marksOf = (tag: Node): Mark[] => marksIn(tag.kind === "name" ? (values.get(tag.text) ?? tag) : tag);
  const isCollected = (group: Node): boolean =>
    /^Test|Mixin|Base/.test(group.text) || bases.has(group.text) || basesOf(group).some((base) => base !== "object");

  function scope(block: Node, outer: Context): void {
    const context = { ...outer, marks: [...outer.marks, ...block.kids.flatMap(scopeMarks)] };
    // A later definition of a name replaces the earlier one.
    const winners = new Map(block.kids.flatMap((node) => declaredBy(node).map((name) => [name, node] as const)));
    for (const node of block.kids) {
      const tags = node.tags ?? [];
      const inner = {
        titles: [...context.titles, node.text],
        suites: context.suites,
        marks: [...context.marks, ...tags.flatMap(marksOf)],
        settings: [...context.settings, ...tags],
      };
      const isLive = winners.get(node.text) === node && !tags.some((tag) => pathOf(tag).endsWith("fixture"));
      if (isLive && node.kind === "function" && node.text.startsWith("test")) {
        result.tests.push({ ...inner, node, run: node, tables: inner.settings.flatMap(tableOf) });
      } else if (isLive && node.kind === "group" && isCollected(node)) {
        scope(kid(node, 1), {
          ...inner,
          suites: [...context.suites, node],
          settings: [...inner.settings, kid(node, 0)],
        });
      } else {
        result.support.push({ node, suites: context.suites });
        if (node.kind === "if") branch(node, context);
      }
    }
  }

  function branch(node: Node, context: Context): void {
    for (const body of node.kids.slice(1).filter(({ kind }) => kind === "block")) {
      const isOrdinary = truthOf(kid(node, 0)) === undefined;
      scope(body, {
        ...context,
        marks: [...context.marks, { category: "test.skipped", node: kid(node, 0), isOrdinary }],
      });
    }
  }

  scope(root, { titles: [], suites: [], marks: [], settings: [] });
  return result;
}

function basesOf(group: Node): string[] {
  return kid(group, 0).kids.map((base) => lastName(pathOf(base)));
}

function marksIn(expression: Node): Mark[] {
  const marks: Mark[] = [];
  walk(expression, (node) => {
    const name = node.kind === "literal" ? "" : lastName(pathOf(node));
    const category = MARKS.find(([pattern]) => pattern.test(name))?.[1];
    if (!category) return true;
    const condition = node.kind === "call" ? (valueAt(node, "condition") ?? node.kids[1]) : undefined;
    const isConditional = !!condition && condition.kind !== "pair" && !/^(true|false)$/.test(condition.text);
    const isForOneRow = node !== expression && pathOf(expression).endsWith("parametrize");
    marks.push({ category, node, isOrdinary: isForOneRow || (TAKES_CONDITION.test(name) && isConditional) });
    return false;
  });
  return marks;
}

/** What a statement of a module or class does to all the tests beside it. */
function scopeMarks(statement: Node): Mark[] {
  const target = statement.kind === "assign" ? lastName(pathOf(kid(statement, 0))) : "";
  if (target === "pytestmark") return marksIn(kid(statement, 1));
  if (/^__(test|unittest_skip)__$/.test(target) && truthOf(kid(statement, 1)) === (target !== "__test__")) {
    return [{ category: "test.skipped", node: statement, isOrdinary: false }];
  }
  if (statement.kind === "call" || statement.kind === "throw") return marksIn(statement);
  const isSetUp = statement.kind === "function" && SET_UP.test(statement.text);
  return isSetUp || statement.kind === "if" ? kid(statement, 1).kids.flatMap(scopeMarks).map(ordinary) : [];
}

function ordinary(mark: Mark): Mark {
  return { ...mark, isOrdinary: true };
}

function tableOf(tag: Node): Table[] {
  if (tag.kind !== "call" || !pathOf(tag).endsWith("parametrize")) return [];
  const [names = tag, rows = tag] = argumentsOf(tag);
  const parameters = stringsOf(names)
    .flatMap((text) => text.split(","))
    .map((name) => make("name", name.trim(), [], names));
  const pattern = make("list", "", parameters, names);
  if (rows.kind !== "list") return [{ pattern: parameters.length === 1 ? kid(pattern, 0) : pattern, rows }];

  const valuesOf = (row: Node): Node => {
    if (row.kind === "call" && lastName(pathOf(row)) === "param") return make("list", "", argumentsOf(row), row);
    return parameters.length === 1 && names.kind === "literal" ? make("list", "", [row], row) : row;
  };
  return [{ pattern, rows: make("list", "", rows.kids.map(valuesOf), rows) }];
}
