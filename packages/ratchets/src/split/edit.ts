// Cutting tests out of a file's text, and moving inline tests from one text to another.
import type { TestCase } from "../languages/language.js";
import type { Source } from "../sources.js";
import { findAll, holds, isWithin, kid, namesOf, walk, type Node, type Span } from "../syntax.js";

export interface Cut extends Span {
  text: string;
}

/** Applies the cuts that fall within a span. One that overlaps an earlier cut is already covered. */
export function applyCuts(text: string, cuts: Cut[], span: Span = { start: 0, end: text.length }): string {
  let [result, at] = ["", span.start];
  for (const cut of cuts.filter((each) => isWithin(each, span)).sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (cut.start >= at) result += text.slice(at, cut.start) + cut.text;
    at = Math.max(at, cut.end);
  }
  return result + text.slice(at, span.end);
}

/** Cuts these tests, the suites that they leave empty, and the imports that only they used. */
export function cutsFor(source: Source, unwanted: TestCase[]): Cut[] {
  const cut = new Set(unwanted.map(({ node }) => node));
  const keptSuites = new Set(source.tests.filter(({ node }) => !cut.has(node)).flatMap(({ suites }) => suites));
  // vitest fails a suite with no tests. A class or module may hold helpers that others use.
  const nodes = unwanted.map(
    ({ node, suites }) => suites.find((suite) => suite.kind !== "group" && !keptSuites.has(suite)) ?? node,
  );
  const cuts = nodes.map((node) => ({
    start: node.start,
    end: node.end,
    text: source.root.kids.includes(node) ? "" : source.language.emptyStatement,
  }));
  return [...cuts, ...orphanedImports(source, new Set(nodes))];
}

/** A new test may import what the old code does not have, and Go refuses an unused import. */
function orphanedImports(source: Source, removed: Set<Node>): Cut[] {
  const [usedByRemoved, stillUsed] = [new Set([...removed].flatMap(namesOf)), new Set<string>()];
  walk(source.root, (node) => {
    if (node.kind === "name") stillUsed.add(node.text);
    // Types are kept as text.
    if (node.kind === "list" || node.kind === "object") for (const word of node.text.split(/\W+/)) stillUsed.add(word);
    return node.kind !== "import" && !removed.has(node);
  });
  const isOrphan = (binding: Node): boolean =>
    usedByRemoved.has(kid(binding, 0).text) && !stillUsed.has(kid(binding, 0).text);

  return findAll(source.root, ({ kind }) => kind === "import").flatMap((statement) => {
    const bindings = statement.kids;
    if (!holds(statement, (node) => node.kind === "binding" && isOrphan(node))) return [];
    if (bindings.every(isOrphan)) {
      return {
        start: statement.start,
        end: statement.end,
        text: source.root.kids.includes(statement) ? "" : source.language.emptyStatement,
      };
    }
    return bindings.flatMap((binding, at) => {
      if (!isOrphan(binding)) return [];
      const takesNextComma = bindings.slice(at).some((later) => !isOrphan(later));
      const [start, end] = takesNextComma
        ? [binding.end, kid(statement, at + 1).start]
        : [kid(statement, at - 1).end, binding.start];
      const gap = source.text.slice(start, end);
      if (!gap.includes(",")) return { start: binding.start, end: binding.end, text: "" };
      return gap.trim() === ","
        ? { start: Math.min(start, binding.start), end: Math.max(end, binding.end), text: "" }
        : [];
    });
  });
}

/** The code of one source with the inline tests of another, each in the module that it came from. */
export function splice(code: Source, tests: Source | undefined, cuts: Cut[] = []): string {
  const removals = (code.inline ?? []).map(({ node }) => ({ start: node.start, end: node.end, text: "" }));
  const insertions = (tests?.inline ?? []).flatMap(({ node, parents }) => {
    let body: Node | undefined = code.root;
    for (const parent of parents)
      body = body?.kids.find(({ kind, text }) => kind === "group" && text === parent.text)?.kids[1];
    if (!body || !tests || (body !== code.root && body.kind !== "block")) return [];
    const at = body === code.root ? code.text.length : body.end - 1;
    return { start: at, end: at, text: `\n${applyCuts(tests.text, cuts, node)}\n` };
  });
  return applyCuts(code.text, [...removals, ...insertions]);
}
