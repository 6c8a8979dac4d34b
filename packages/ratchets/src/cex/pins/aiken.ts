import { posix } from "node:path";
import { packageOf, quoteForShell } from "@checkrein/workspace";
import { closingOf, findAtLevel, type Token } from "../../lexer/index.js";
import { aikenDeclarations, asTest } from "../../proof/languages/aiken/syntax.js";
import type { Declaration } from "../../proof/languages/declarations.js";
import type { PinLanguage, PinTest } from "./language.js";
import { readBody, wordsIn, type Binding } from "./token-body.js";

/** Keywords, and constructors. */
const OWN_WORD = /^(let|expect|if|else|when|is|and|or|trace|fail|todo|as|fn|_|[A-Z].*)$/;

const projectOf = (root: string, file: string): string => packageOf(root, file, ["aiken.toml"]);

export const aikenPins: PinLanguage = {
  name: "Aiken",
  files: /\.ak$/,
  comment: "//",
  skeleton: (name, body) => `test ${name}() {\n  ${body}\n}`,
  whyUnread: ({ path }, _, { root }) =>
    /^(lib|validators|env)\//.test(posix.relative(projectOf(root, path), path))
      ? undefined
      : "is outside lib/, validators/ and env/, so Aiken never compiles it",
  testsNamed: (name, { text }) =>
    aikenDeclarations(text)?.flatMap((declaration) => (declaration.name === name && testOf(declaration)) || []),
  command({ file, testName }, _, { root }) {
    const folder = projectOf(root, file);
    const module = posix.relative(folder, file).replace(/^\w+\/|\.ak$/g, "");
    return { run: `aiken check -e -m ${quoteForShell(`${module}.{${testName}}`)}`, folder };
  },
  graft: (earlier, { text }, { start, end }) => `${earlier}\n${text.slice(start, end)}\n`,
};

function testOf(declaration: Declaration): PinTest | undefined {
  const test = asTest(declaration);
  if (!test) return undefined;
  const body = readBody(test.body, bindingsIn(test.body), (word) => OWN_WORD.test(word));
  return {
    ...body,
    start: test.keyword.start,
    end: declaration.tokens.at(-1)?.end ?? test.keyword.end,
    fault: test.fail && `is marked \`${test.fail}\`, so it passes by failing`,
    isVacuous: test.isVacuous || body.isVacuous,
  };
}

/** The compiler drops a `let` that nothing uses, and never works its value out. A `trace` decides nothing either. */
function bindingsIn(body: Token[]): Binding[] {
  return body.flatMap(({ text }, from): Binding[] => {
    if (text === "trace") return [{ names: [], from, to: endOfExpression(body, from + 1) }];
    if (text !== "let") return [];
    const equals = findAtLevel(body, from, (token) => token.text === "=" || token.text === "<-");
    if (body[equals]?.text !== "=") return [];
    const names = wordsIn(body.slice(from + 1, equals)).filter((word) => !OWN_WORD.test(word));
    return [{ names, from, to: endOfExpression(body, equals + 1) }];
  });
}

/** An expression goes on for as long as an operator joins what comes next to it. */
function endOfExpression(body: Token[], from: number): number {
  const isOperator = (token: Token | undefined): boolean =>
    token?.kind === "symbol" ? !/^[()[\]{}?]$/.test(token.text) : /^(if|else|when|is)$/.test(token?.text ?? "");
  return findAtLevel(body, closingOf(body, from) + 1, (token, index) => {
    const before = body[index - 1];
    const isApplied = /^[({?]$/.test(token.text) && token.line === before?.line;
    return !isApplied && !isOperator(before) && (!isOperator(token) || /^(!|if|when)$/.test(token.text));
  });
}
