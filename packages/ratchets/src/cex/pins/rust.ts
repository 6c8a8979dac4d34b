import { packageOf, quoteForShell } from "@checkrein/workspace";
import type { Mark, TestCase } from "../../languages/language.js";
import { rust } from "../../languages/rust/index.js";
import type { SourceText } from "../../proof/languages/language.js";
import { parseSource, type Source } from "../../sources.js";
import { findAll, isWithin, lastName, namesOf, pathOf, type Node } from "../../syntax.js";
import { tokensIn, type Literal } from "../literals.js";
import type { PinLanguage } from "./language.js";
import { readTest } from "./tree-body.js";

const parse = ({ path, text }: SourceText): Promise<Source | undefined> => parseSource({ path, role: "code" }, text);

export const rustPins: PinLanguage = {
  name: "Rust",
  files: /\.rs$/,
  buildFiles: /\.rs$|(^|\/)Cargo\.toml$/,
  comment: "//",
  skeleton: (name, body) => `#[test]\nfn ${name}() {\n    ${body}\n}`,
  whyUnread: async ({ path, text }, _, { change }) =>
    (await rust.isDiscovered(path, text, change.current))
      ? undefined
      : "is not a crate's root and no `mod` names it, so it is never compiled",
  async testsNamed(name, text) {
    const source = await parse(text);
    if (!source) return undefined;
    return functionsNamed(name, source).map((node) => {
      const test = readTest(asTestCase(node, source), source, (each) => literalsOf(each, source));
      const isTest = isHarness(node) || source.tests.some((known) => known.node === node);
      return isTest ? test : { ...test, fault: "has neither `#[test]` nor `#[kani::proof]`, so it never runs" };
    });
  },
  async command({ file, testName }, text, { root }) {
    const source = await parse(text);
    const [test] = source ? functionsNamed(testName, source) : [];
    const name = quoteForShell(testName);
    const isPlayback = test && namesOf(test).includes("concrete_playback_run");
    const other = isPlayback ? `cargo kani playback -Z concrete-playback -- ${name}` : `cargo test ${name}`;
    const run = test && isHarness(test) ? `cargo kani --harness ${name}` : other;
    return { run, folder: packageOf(root, file, ["Cargo.toml"]) };
  },
  async graft(earlier, source, test) {
    if (/(^|\/)tests(\/|\.rs$)/.test(source.path)) return source.text;
    // The module around the test comes with it, since that holds its imports and helpers.
    const now = (await parse(source))?.root.kids.find((node) => isWithin(test, node));
    const item = now ?? test;
    const old = (await parse({ ...source, text: earlier }))?.root.kids.find(
      ({ kind, text }) => kind === now?.kind && text === now.text,
    );
    const { start, end } = old ?? { start: earlier.length, end: earlier.length };
    const isTestCode = now?.tags?.some((tag) => namesOf(tag).some((word) => /^(test|kani)$/.test(word)));
    if (isTestCode || !old)
      return `${earlier.slice(0, start)}\n${source.text.slice(item.start, item.end)}\n${earlier.slice(end)}`;
    return `${earlier.slice(0, end - 1)}\n${source.text.slice(test.start, test.end)}\n${earlier.slice(end - 1)}`;
  },
};

function functionsNamed(name: string, { root }: Source): Node[] {
  return findAll(root, ({ kind, text }) => kind === "function" && text === name.replace(/.*::/, ""));
}

function isHarness({ tags = [] }: Node): boolean {
  return tags.some((tag) => /^kani\.proof/.test(pathOf(tag)) || namesOf(tag).join().includes("kani,proof,kani"));
}

/** Its own attributes count, and those of the modules around it. */
function asTestCase(node: Node, { root }: Source): TestCase {
  const suites = findAll(root, (outer) => outer.kind === "group" && isWithin(node, outer));
  const marks = [...suites, node].flatMap(({ tags = [] }) => tags.flatMap(marksOf));
  return { titles: [node.text], node, run: node, suites, marks, tables: [], settings: [] };
}

function marksOf(tag: Node): Mark[] {
  const words = pathOf(tag) === "cfg_attr" ? namesOf(tag) : [lastName(pathOf(tag))];
  const isCompiledOut = /^cfg(,any|,not,test|,FALSE)?$/.test(namesOf(tag).join());
  if (words.includes("should_panic")) return [{ category: "test.inverted", node: tag, isOrdinary: false }];
  return words.includes("ignore") || isCompiledOut ? [{ category: "test.skipped", node: tag, isOrdinary: false }] : [];
}

function literalsOf(node: Node, { text }: Source): Literal[] {
  if (node.kind === "literal") return tokensIn(text.slice(node.start, node.end));
  return /^(name|member|object)$/.test(node.kind) ? tokensIn(node.text) : [];
}
