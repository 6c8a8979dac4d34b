// Tests as `go test` finds them. Subtests count as part of their test.
import { kid, make, namesOf, type Syntax } from "../../syntax.js";
import type { Language, Mark, Outline } from "../language.js";
import { parse } from "./syntax.js";

const TEST = /^(Test|Fuzz)(?![a-z]|Main$)/;

export const go: Language = {
  name: "go",
  parse,
  outline: (syntax, isTestFile) => (isTestFile ? outline(syntax) : { tests: [], support: [] }),
  isDiscovered: (path) => path.endsWith("_test.go") && !/(^|\/)([_.]|testdata\/)/.test(path),
  hooks: /^(init|TestMain|_|(Setup|TearDown|Before|After)(Sub)?(Test|Suite))$/,
  emptyStatement: "",
};

function outline({ root, comments }: Syntax): Outline {
  const marks = comments
    .filter(({ text, start }) => start < kid(root, 0).start && /^\/\/(go:build| \+build) /.test(text))
    .map((comment): Mark => {
      const node = make("other", comment.text, [], comment);
      return { category: "test.skipped", node, isOrdinary: !/\bignore\b/.test(comment.text) };
    });
  const result: Outline = { tests: [], support: [] };
  for (const node of root.kids) {
    if (node.kind === "function" && TEST.test(node.text)) {
      const titles = [...namesOf(kid(node, 2)).slice(-1), node.text];
      result.tests.push({ titles, node, run: node, suites: [], marks, tables: [], settings: marks.map((m) => m.node) });
    } else if (node.text !== "package_clause") {
      result.support.push({ node, suites: [] });
    }
  }
  return result;
}
