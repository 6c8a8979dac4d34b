// Tests as `cargo test` finds them, in test files and inside sources.
import type { TreeReader } from "@checkrein/contracts";
import { NOTHING, argumentsOf, findAll, kid, lastName, make, namesOf, pathOf, type Node } from "../../syntax.js";
import type { Language, Mark, Outline, Table, TestCase } from "../language.js";
import { parse } from "./syntax.js";

const TEST_ATTRIBUTE = /^(\w*_)?test$|^(rstest|test_case|quickcheck|proptest)$/;
const CASE_ATTRIBUTE = /^(case|test_case)\b/;
/** Macros that take a name first and declare something that is not a test. */
const NOT_A_TEST = /^(lazy_static|thread_local|include|bitflags|criterion_\w+|impl\w*)!$/;

export const rust: Language = {
  name: "rust",
  parse,
  outline: ({ root }, isTestFile) => outline(root, isTestFile),
  isDiscovered,
  emptyStatement: "",
};

/** A file is built if it is a crate's root, or if some file declares it as a module. */
async function isDiscovered(path: string, _text: string, tree: TreeReader): Promise<boolean> {
  if (/(^|\/)((tests|bin)\/[^/]+|lib|main)\.rs$/.test(path)) return true;
  const name = path.replace(/(\/mod)?\.rs$/, "").replace(/.*\//, "");
  const mentions = await Promise.all([tree.search(`mod ${name};`), tree.search(`${name}.rs"`)]);
  return mentions.flat().length > 0;
}

/** `cfg(test)`, alone or inside `all`. */
function isTestOnly(tag: Node): boolean {
  const needsTest = (node: Node): boolean =>
    node.kind === "name" ? node.text === "test" : /^(cfg|all)$/.test(pathOf(node)) && argumentsOf(node).some(needsTest);
  return pathOf(tag) === "cfg" && needsTest(tag);
}

function innerAttributes(block: Node): Node[] {
  return block.kids.filter(({ text }) => text === "inner attribute").map((node) => kid(node, 0));
}

type Context = Pick<TestCase, "titles" | "suites" | "settings">;

function outline(root: Node, isTestFile: boolean): Outline {
  const result: Required<Outline> = { tests: [], support: [], inline: [] };

  function scope(block: Node, outer: Context, isTestCode: boolean): void {
    const context = { ...outer, settings: [...outer.settings, ...innerAttributes(block)] };
    for (const node of block.kids) {
      const tags = node.tags ?? [];
      const settings = [...context.settings, ...tags];
      const isTest = node.kind === "function" && tags.some((tag) => TEST_ATTRIBUTE.test(lastName(pathOf(tag))));
      const isForTests = isTestCode || isTest || tags.some(isTestOnly);
      if (isForTests && !isTestCode) result.inline.push({ node, parents: context.suites });

      const name = isTest ? node.text : isForTests ? macroTestName(node) : undefined;
      const body = node.kind === "group" || node.kind === "call" ? kid(node, 1) : NOTHING;
      if (name !== undefined) {
        const run = isTest ? node : make("function", name, [NOTHING, make("block", "", [unnamed(node)], node)], node);
        const [titles, marks] = [[...context.titles, name], settings.flatMap(marksOf)];
        result.tests.push({ titles, node, run, suites: context.suites, marks, tables: tablesOf(node), settings });
      } else if (body.kind === "block" && (!isForTests || holdsTests(body))) {
        const titles = node.text ? [...context.titles, node.text] : context.titles;
        scope(body, { titles, suites: [...context.suites, node], settings }, isForTests);
      } else if (isForTests) {
        result.support.push({ node, suites: context.suites });
      }
    }
  }

  scope(root, { titles: [], suites: [], settings: [] }, isTestFile || innerAttributes(root).some(isTestOnly));
  return result;
}

function holdsTests(body: Node): boolean {
  const isTest = (node: Node): boolean => TEST_ATTRIBUTE.test(lastName(pathOf(node)));
  return body.kids.some((node) => macroTestName(node)) || findAll(body, (node) => !!node.tags?.some(isTest)).length > 0;
}

/** Among test code, `my_test!(name, ...)` declares a test. */
function macroTestName(node: Node): string | undefined {
  const isMacro = node.kind === "call" && pathOf(node).endsWith("!") && !NOT_A_TEST.test(pathOf(node));
  return isMacro && node.kids.length > 2 && kid(node, 1).kind === "name" ? kid(node, 1).text : undefined;
}

/** A macro's test without its name. With no closure to look into, its input is one assertion. */
function unnamed(macro: Node): Node {
  const input = macro.kids.slice(2);
  const callee = input.some(({ kind }) => kind === "function") ? pathOf(macro) : `assert_${pathOf(macro)}`;
  return make("call", "", [make("name", callee, [], macro), ...input], macro);
}

function marksOf(node: Node): Mark[] {
  const [name, words] = [pathOf(node), namesOf(node)];
  const applies = (attribute: string): boolean =>
    name === attribute || (name === "cfg_attr" && words.includes(attribute));
  if (applies("should_panic")) return [{ category: "test.inverted", node, isOrdinary: true }];
  if (applies("ignore")) return [{ category: "test.skipped", node, isOrdinary: name === "cfg_attr" }];
  const isGate = name === "cfg" && kid(node, 1).text !== "test";
  return isGate ? [{ category: "test.skipped", node, isOrdinary: words.join() !== "cfg,any" }] : [];
}

function tablesOf(test: Node): Table[] {
  const cases = (test.tags ?? []).filter((tag) => CASE_ATTRIBUTE.test(pathOf(tag)));
  const rows = cases.map((tag) => make("list", "", argumentsOf(tag), tag));
  return rows.length > 0 ? [{ pattern: kid(test, 0), rows: make("list", "", rows, test) }] : [];
}
