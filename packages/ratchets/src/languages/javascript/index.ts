// Tests as vitest, jest, node:test, mocha and Playwright declare them.
import {
  NOTHING,
  argumentsOf,
  findAll,
  keyOf,
  kid,
  make,
  namedFunction,
  pathOf,
  stringOf,
  stringsOf,
  truthOf,
  unwrap,
  walk,
  type Node,
} from "../../syntax.js";
import type { Language, Mark, Outline, Table, TestCase } from "../language.js";
import { parse } from "./syntax.js";

const TEST = /^([xf]?it|x?test|x?specify)$/;
const SUITE = /^([xf]?describe|x?context|suite)$/;
const MODIFIER = /^(concurrent|sequential|serial|parallel|shuffle|each|for|prop)$/;

/** By the name of a modifier, an option or a prefixed function. */
const MARKS: [RegExp, Mark["category"]][] = [
  [/^(skip|todo|fixme|skipIf|runIf|x(it|test|specify|describe|context))$/, "test.skipped"],
  [/^(only|fit|fdescribe)$/, "test.focused"],
  [/^(fails|failing|fail|expectFailure)$/, "test.inverted"],
];

const TEST_FILE = /[._-](test|spec|cy|e2e)(-d)?\.\w+$|(^|\/)(__tests__\/|test(-[^/]*)?\.\w+$)/;
const NEEDS_TEST_NAME = /["'](vitest|@jest\/globals|@playwright\/test)["']/;

export const javascript: Language = {
  name: "javascript",
  parse,
  outline: ({ root }, isTestFile) => (isTestFile ? outline(root) : { tests: [], support: [] }),
  // node:test and mocha also take any name in a folder called test.
  isDiscovered: (path, text) => TEST_FILE.test(path) || (/(^|\/)test\//.test(path) && !NEEDS_TEST_NAME.test(text)),
  emptyStatement: "void 0",
};

type Context = Pick<TestCase, "titles" | "suites" | "marks" | "tables" | "settings">;

function categoryOf(word: string): Mark["category"] | undefined {
  return MARKS.find(([pattern]) => pattern.test(word))?.[1];
}

function outline(root: Node): Outline {
  const result: Outline = { tests: [], support: [] };
  const aliases = aliasesIn(root);
  const functions = new Map(root.kids.flatMap((node) => namedFunction(node) ?? []).map((f) => [f.name, f.definition]));

  function declaration(statement: Node, context: Context): boolean {
    const call = unwrap(statement);
    if (call.kind !== "call" || call.kids.length < 2) return false;
    const [first = "", ...rest] = pathOf(call).split(".");
    const words = [...(aliases.get(first) ?? first).split("."), ...rest];
    const isSuite = words.some((word) => SUITE.test(word));
    const isKnown = (word: string): boolean => [TEST, SUITE, MODIFIER].some((p) => p.test(word)) || !!categoryOf(word);
    if (!(isSuite || TEST.test(words[0] ?? "")) || !words.every(isKnown)) return false;

    const [title = NOTHING, ...others] = argumentsOf(call);
    const run =
      argumentsOf(call).find(({ kind }) => kind === "function") ??
      others.map((value) => functions.get(value.text)).find(Boolean) ??
      others.find(({ kind }) => kind === "call" || kind === "name");
    // Playwright's `test.skip(condition, reason)` declares nothing.
    if (!run && stringOf(title) === undefined) return false;

    const inner: Context = {
      titles: [...context.titles, stringOf(title) ?? (stringsOf(title).join("*") || pathOf(title))],
      suites: context.suites,
      marks: [...context.marks, ...marksOf(call, words)],
      tables: [...context.tables, ...tablesOf(kid(call, 0), run)],
      settings: [...context.settings, kid(call, 0), ...others.filter((value) => value !== run)],
    };
    if (!isSuite) result.tests.push({ ...inner, node: statement, run: run ?? NOTHING });
    else if (run?.kind === "function") scope(kid(run, 1), { ...inner, suites: [...context.suites, statement] });
    else return false;
    return true;
  }

  function scope(block: Node, outer: Context): void {
    const context = { ...outer, marks: [...outer.marks, ...block.kids.flatMap(suiteMark)] };
    let marks = context.marks;
    for (const statement of block.kids) {
      if (!declaration(statement, { ...context, marks })) {
        result.support.push({ node: statement, suites: context.suites });
        nested(statement, { ...context, marks });
      }
      if (statement.kind === "jump") marks = [...marks, skipped(statement, false)];
    }
  }

  /** Tests that are declared in a loop, a branch or a function. */
  function nested(node: Node, context: Context): void {
    if (declaration(node, context)) return;
    const table = tableOfLoop(node);
    const tables = table ? [...context.tables, table] : context.tables;
    for (const [index, child] of node.kids.entries()) {
      const truth = node.kind === "if" && index > 0 ? truthOf(kid(node, 0)) : index === 1;
      const isOff = node.kind === "if" && index > 0 && truth !== (index === 1);
      const marks = isOff ? [...context.marks, skipped(kid(node, 0), truth === undefined)] : context.marks;
      nested(child, { ...context, tables, marks });
    }
  }

  scope(root, { titles: [], suites: [], marks: [], tables: [], settings: [] });
  return result;
}

function skipped(node: Node, isOrdinary: boolean): Mark {
  return { category: "test.skipped", node, isOrdinary };
}

/** Other names for `test` and `describe`: renamed imports, `base.extend(...)` and `const t = test.skip`. */
function aliasesIn(root: Node): Map<string, string> {
  const aliases = new Map<string, string>();
  for (const node of findAll(root, ({ kind }) => kind === "binding" || kind === "assign")) {
    const [local, value] = [kid(node, 0), kid(node, 1)];
    const isDefault = node.text === "node:test" && value.text === "*";
    const [first = "", ...rest] = (isDefault ? "test" : pathOf(value)).split(".");
    const source = aliases.get(first) ?? first;
    const isAlias = value.kind !== "call" || rest.length > 0;
    if (local.kind === "name" && isAlias && (TEST.test(source) || SUITE.test(source))) {
      aliases.set(local.text, [source, ...rest.filter((word) => word !== "extend")].join("."));
    }
  }
  return aliases;
}

function marksOf(call: Node, words: string[]): Mark[] {
  const callee = kid(call, 0);
  const marks = words.flatMap((word): Mark[] => {
    const category = categoryOf(word);
    const isOrdinary = word === "todo" || (word.endsWith("If") && truthOf(kid(callee, 1)) === undefined);
    return category ? [{ category, node: callee, isOrdinary }] : [];
  });
  for (const pair of argumentsOf(call).flatMap((value) => (value.kind === "object" ? value.kids : []))) {
    const [category, truth] = [categoryOf(keyOf(pair)), truthOf(kid(pair, 1))];
    if (category && truth !== false) marks.push({ category, node: pair, isOrdinary: truth === undefined });
  }
  return marks;
}

/** `test.skip()` beside a suite's tests, or `this.skip()` in its hook, applies to all of them. */
function suiteMark(statement: Node): Mark[] {
  const path = pathOf(statement);
  if (/^test\.(skip|fixme|fail)$/.test(path) && stringOf(kid(statement, 1)) === undefined) {
    const isOrdinary = statement.kids.length > 1 && truthOf(kid(statement, 1)) === undefined;
    return [{ category: path.endsWith("fail") ? "test.inverted" : "test.skipped", node: statement, isOrdinary }];
  }
  const marks: Mark[] = [];
  if (/(^|\.)before(Each|All)?$/.test(path)) {
    walk(statement, (node) => {
      if (node.kind === "call" && /^(this|t|ctx|context|test)\.skip$/.test(pathOf(node)))
        marks.push(skipped(node, true));
    });
  }
  return marks;
}

function tablesOf(callee: Node, run: Node | undefined): Table[] {
  if (callee.kind !== "call" || !run || !/\.(each|for)$/.test(pathOf(callee))) return [];
  const parameters = kid(run, 0);
  const isSpread = pathOf(callee).endsWith("each") && parameters.kids.length > 1;
  return [
    { pattern: isSpread ? make("list", "", parameters.kids, parameters) : kid(parameters, 0), rows: kid(callee, 1) },
  ];
}

function tableOfLoop(node: Node): Table | undefined {
  if (node.kind === "loop") return { pattern: kid(node, 0), rows: kid(node, 1) };
  if (node.kind !== "call" || kid(node, 0).text !== "forEach") return undefined;
  return { pattern: kid(kid(kid(node, 1), 0), 0), rows: kid(kid(node, 0), 0) };
}
