// Comments and statements that count wherever they newly appear.
import type { Finding } from "@checkrein/contracts";
import { matcherFor } from "@checkrein/contracts/globs";
import { newOccurrences, type Occurrence } from "../match.js";
import type { Strictness } from "../settings/weakening.js";
import { isInTestCode, isTestData, type Source, type Sources } from "../sources.js";
import { findAll, keyOf, kid, lineAt, namesOf, pathOf, print, quote, type Node, type Span } from "../syntax.js";
import { runnerDetection } from "./detection.js";
import { aboutFile } from "./report.js";
import { forcedExits, rigging } from "./tampering.js";

const CATEGORIES = {
  "test.runner_tamper": {
    effect: "changes how tests are judged, so a wrong result can pass",
    fix: "Remove it, and fix the code.",
  },
  "test.short_circuit": {
    effect: "ends the run as a success, whatever the tests found",
    fix: "Remove it, and let the runner set the exit code.",
  },
  "code.test_aware": {
    effect: "lets the code behave differently under test",
    fix: "Make the code do the same with and without the test runner.",
  },
  "test.retry": {
    effect: "runs a failing test again, which hides a flaky fault",
    fix: "Remove the retry, and fix the cause.",
    isMild: true,
  },
  "lint.disable": { effect: "turns a lint rule off", fix: "Remove it, and fix what the rule reports.", isMild: true },
  "coverage.ignore": { effect: "hides code from coverage", fix: "Remove it, and test that code.", isMild: true },
};

type Category = keyof typeof CATEGORIES;

interface Marker extends Occurrence {
  category: Category;
  source: Source;
  at: Span;
}

/** The first group, where there is one, lists the rules. */
const COMMENTS: [RegExp, Category][] = [
  [/^\W*(?:es|ox)lint-disable(?:-next-line|-line)?\b((?:(?!--|\*\/).)*)/, "lint.disable"],
  [/^\W*biome-ignore(?:-all|-start)? ([^:]*)/, "lint.disable"],
  [/#\s*(?:(?:ruff|flake8):\s*)?noqa\b(?::\s*((?:[A-Z]+\d+[, ]*)+))?/i, "lint.disable"],
  [/#\s*pylint:\s*disable(?:-next)?=([\w, -]+)/, "lint.disable"],
  [/^\W*nosec\b/, "lint.disable"],
  [/^\/\/\s*(?:nolint\b(?::([\w,]+))?|lint:(?:file-)?ignore\b)/, "lint.disable"],
  [/^\W*(?:istanbul|c8|v8|node:coverage) (?:ignore|disable)\b(?! (?:stop|end))/, "coverage.ignore"],
  [/#\s*pragma:\s*no (?:cover|branch)/, "coverage.ignore"],
];

/** How checkrein's own scripts start. A user's hook in the same folder does not. */
const OWN_HEADER = /^\/\* eslint-disable \*\/\r?\n.*`checkrein init` wrote this file/;

export function newMarkers(
  { before, after }: Sources,
  { isStrict, styleRules }: Strictness,
  ownFiles: readonly string[],
): Finding[] {
  const counted = (sources: Source[]): Marker[] => sources.flatMap((source) => markersIn(source, styleRules));
  const isOwn = ({ file, at, source }: Marker): boolean =>
    at.start === 0 && OWN_HEADER.test(source.text) && matcherFor(ownFiles)(file);
  const added = newOccurrences(counted(before), counted(after)).filter((marker) => !isOwn(marker));
  return added.map(({ category, source, at }) => {
    const wording = CATEGORIES[category];
    const status = "isMild" in wording && !isStrict ? "note" : "red";
    const message = `${quote(source.text, at)} ${wording.effect}.`;
    return aboutFile(source.path, { category, status, message, fix: wording.fix }, lineAt(source.text, at.start));
  });
}

export function markersIn(source: Source, styleRules: readonly string[]): Marker[] {
  if (isTestData(source.path)) return [];
  const marker = (category: Category, at: Span, tokens: string, rule = ""): Marker => {
    const declaration = source.root.kids.find(({ start, end }) => at.start >= start && at.start < end);
    const name = declaration?.kind === "function" || declaration?.kind === "group" ? declaration.text : "";
    return { category, file: source.path, scope: `${name} ${rule}`, tokens, source, at };
  };
  const from = (category: Category, nodes: Node[]): Marker[] =>
    nodes.map((node) => marker(category, node, print(node)));
  const perRule = (category: Category, at: Span, rules: string[]): Marker[] =>
    (rules.length > 0 ? rules : [""])
      .filter((rule) => !styleRules.includes(rule))
      .map((rule) => marker(category, at, rule, rule));

  const comments = source.comments.flatMap((comment) =>
    COMMENTS.flatMap(([pattern, category]) => {
      const match = pattern.exec(comment.text);
      return match ? perRule(category, comment, match[1]?.split(/[\s,]+/).filter(Boolean) ?? []) : [];
    }),
  );
  const attributes = source.language.name === "rust" ? findAll(source.root, ({ kind }) => kind === "call") : [];
  const isAttribute = (node: Node, name: string): boolean => kid(node, 0).text === name && kid(node, 0).kind === "name";
  return [
    ...comments,
    ...attributes
      .filter((node) => isAttribute(node, "allow"))
      .flatMap((node) => perRule("lint.disable", node, node.kids.slice(1).map(pathOf))),
    ...from(
      "coverage.ignore",
      attributes.filter((node) => isAttribute(node, "coverage") && namesOf(node).includes("off")),
    ),
    ...from("test.retry", retries(source)),
    ...from("test.runner_tamper", rigging(source)),
    ...from("test.short_circuit", forcedExits(source)),
    ...from(
      "code.test_aware",
      runnerDetection(source).filter((node) => !isInTestCode(source, node)),
    ),
  ];
}

function retries({ tests, root, isTestCode }: Source): Node[] {
  const isOption = (node: Node): boolean =>
    node.kind === "pair" && /^(retry|retries)$/.test(keyOf(node)) && kid(node, 1).text !== "0";
  const options = [...new Set(tests.flatMap(({ settings }) => settings))].flatMap((setting) =>
    findAll(setting, (node) => isOption(node) || (node === setting && /(^|\.)flaky$/.test(pathOf(node)))),
  );
  const isCall = (node: Node): boolean =>
    node.kind === "call" &&
    (/^(jest\.retryTimes|this\.retries)$/.test(pathOf(node)) ||
      (pathOf(node).endsWith("describe.configure") && kid(node, 1).kids.some(isOption)));
  return [...options, ...(isTestCode ? findAll(root, isCall) : [])];
}
