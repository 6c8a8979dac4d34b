// Aiken, the language of Cardano's validators.
import { closingOf, render, spells, type Token } from "../../../lexer/index.js";
import { hatchAt, hatchOf, reach, type Declaration } from "../declarations.js";
import type { Hatch } from "../language.js";
import type { Outline, Prover } from "../prover.js";
import { constantAt } from "./constants.js";
import { aikenDeclarations, asTest, handlersOf, statementEnd } from "./syntax.js";

const FILES = /\.ak$/;

export const aiken: Prover = {
  files: FILES,
  promptsArming: () => true,
  categories: {
    "aiken.todo": {
      version: 1,
      harm: "`todo` passes the type checker, and fails when it is reached.",
      fix: "Write the missing code.",
    },
    "aiken.expect": {
      version: 1,
      harm: "`expect` halts the script on a case that the type checker no longer makes you handle.",
      fix: "Handle each case with `when`.",
    },
    "aiken.trace": {
      version: 1,
      harm: "`trace` is debugging output, which adds to the script's size and cost when it is built in.",
      fix: "Remove it, or move it into a test.",
    },
    "aiken.vacuous_test": {
      version: 1,
      harm: "This test has the same result whatever the code does.",
      fix: "Call the code, and compare what it gives with what it should.",
    },
    "aiken.constant_predicate": {
      version: 1,
      harm: "This check gives the same answer whatever it is asked.",
      fix: "Write the real condition.",
    },
  },
  hatches: ({ text }) => aikenDeclarations(text)?.flatMap(hatchesIn),
  statements: { tool: "aiken", title: "Aiken", version: 1, files: FILES, outline: ({ text }) => outlineOf(text) },
};

function hatchesIn(declaration: Declaration): Hatch[] {
  const { keyword, tokens } = declaration;
  if (keyword.text === "validator") return handlersOf(declaration).flatMap(hatchesIn);
  const todos = tokens.flatMap((token) => (token.text === "todo" ? hatchOf(declaration, "aiken.todo", token) : []));
  if (asTest(declaration)?.isVacuous) return [hatchOf(declaration, "aiken.vacuous_test", keyword, tokens[1])];
  if (keyword.text === "test" || keyword.text === "bench") return todos;

  const statements = tokens.flatMap((token, index) => {
    if (token.text !== "expect" && token.text !== "trace") return [];
    const rest = reach(tokens, index);
    return hatchAt(declaration, `aiken.${token.text}`, token, rest.slice(0, statementEnd(rest, 0)));
  });
  const constants = constantsIn(declaration).map((token) => hatchOf(declaration, "aiken.constant_predicate", token));
  return [...todos, ...statements, ...constants];
}

function constantsIn({ keyword, header, tokens }: Declaration): Token[] {
  const whole = constantAt(tokens, header.length);
  // A handler that refuses everything is how a validator turns a purpose away.
  if (whole) return whole.value === "False" && keyword.text !== "fn" ? [] : [keyword];
  const found: Token[] = [];
  let next = header.length;
  for (const [index, token] of tokens.entries()) {
    if (index < next) continue;
    const start = candidateAt(tokens, index);
    const constant = start === undefined ? undefined : constantAt(tokens, start);
    if (!constant) continue;
    found.push(token);
    next = constant.end;
  }
  return found;
}

/** A `when`, an `if`, or the body of a `fn(…) -> Bool`. A bare `fn(_) { True }` is an everyday argument. */
function candidateAt(tokens: readonly Token[], index: number): number | undefined {
  const text = tokens[index]?.text;
  if (text === "when" || (text === "if" && !spells(tokens, index - 1, "else"))) return index;
  if (text !== "fn") return undefined;
  const close = closingOf(tokens, index + 1);
  return spells(tokens, close, ")", "->", "Bool", "{") ? close + 3 : undefined;
}

function outlineOf(source: string): Outline | undefined {
  const declarations = aikenDeclarations(source);
  if (!declarations) return undefined;
  const statements = declarations.flatMap((declaration) => {
    const test = asTest(declaration);
    if (!test) return [];
    const text = `(${render(test.parameters, "signature")}) ${test.fail ?? ""}`.trimEnd();
    return { name: test.name, namespace: "", line: test.keyword.line, text };
  });
  return { statements, definitions: declarations.filter(({ keyword }) => /^(?:fn|const|type)$/.test(keyword.text)) };
}
