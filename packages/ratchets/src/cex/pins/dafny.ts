import { quoteForShell } from "@checkrein/workspace";
import { findAtLevel, render, spells, type Token } from "../../lexer/index.js";
import { clausesOf, dafnyDeclarations } from "../../proof/languages/dafny/syntax.js";
import type { Declaration } from "../../proof/languages/declarations.js";
import type { PinLanguage, PinTest } from "./language.js";
import { readBody, wordsIn, type Binding } from "./token-body.js";

const OWN_WORD =
  /^(var|ghost|assert|expect|ensures|requires|by|if|then|else|true|false|null|in|as|return|print|int|nat|real|bool|string|char|seq|set|map)$/;

export const dafnyPins: PinLanguage = {
  name: "Dafny",
  files: /\.dfy$/,
  comment: "//",
  skeleton: (name, body) => `method ${name}() {\n  ${body}\n}`,
  testsNamed(name, { text }) {
    const all = dafnyDeclarations(text);
    return all?.filter((declaration) => declaration.name === name).map((declaration) => testOf(declaration, all));
  },
  command: ({ file, testName }) => ({
    run: `dafny verify --filter-symbol ${quoteForShell(testName)} ${quoteForShell(file)}`,
    folder: ".",
  }),
  graft(earlier, { text }, { start, end }) {
    const test = dafnyDeclarations(text)?.find(({ tokens }) => tokens[0]?.start === start);
    const neighbour = dafnyDeclarations(earlier)?.findLast(({ namespace }) => namespace === test?.namespace);
    const at = test?.namespace && neighbour ? (neighbour.tokens[0]?.start ?? 0) : earlier.length;
    return `${earlier.slice(0, at)}\n${text.slice(start, end)}\n${earlier.slice(at)}`;
  },
};

/** A lemma may well have its value in an `ensures`, so its clauses count as its body. */
function testOf(declaration: Declaration, all: Declaration[]): PinTest {
  const { header, tokens } = declaration;
  const clauses = clausesOf({ ...declaration, tokens: header });
  const body = [...clauses.flat(), ...tokens.slice(header.length)];
  const read = readBody(body, bindingsIn(body), (word) => OWN_WORD.test(word));
  const claimsSomething =
    /^(method|lemma)$/.test(declaration.keyword.text) ||
    body.some(({ text }) => text === "assert" || text === "ensures");
  return {
    ...read,
    start: tokens[0]?.start ?? 0,
    end: tokens.at(-1)?.end ?? 0,
    fault: faultOf(declaration, all),
    isVacuous: read.isVacuous || !claimsSomething || clauses.some((clause) => render(clause) === "requires false"),
  };
}

function faultOf(test: Declaration, all: Declaration[]): string | undefined {
  const has = (tokens: Token[], ...texts: string[]): boolean => tokens.some((_, at) => spells(tokens, at, ...texts));
  const around = all.filter(
    ({ name, keyword }) => /^(module|class|trait)$/.test(keyword.text) && `.${test.namespace}.`.includes(`.${name}.`),
  );
  const isOff = ({ tokens }: Declaration): boolean =>
    has(tokens, "{:", "verify", "false") || has(tokens, "@", "Verify", "(", "false");
  if ([test, ...around].some(isOff)) return "is under `{:verify false}`";
  if (has(test.tokens, "assume")) return "holds an `assume`";
  if (has(test.tokens, "{:", "axiom") || has(test.tokens, "@", "Axiom")) return "is an axiom";
  if (test.tokens.length === test.header.length) return "has no body, so it is taken on trust";
  const isOnly = ({ header }: Declaration): boolean => has(header, "{:", "only");
  return all.some(isOnly) && !isOnly(test) ? "is shut out by an `{:only}` in its file" : undefined;
}

/** A call's precondition is verified even if its result is not used, so only plain values can be ignored. */
function bindingsIn(body: Token[]): Binding[] {
  return body.flatMap(({ text }, from): Binding[] => {
    if (text !== "var" && text !== "print") return [];
    const to = findAtLevel(body, from, (token) => token.text === ";");
    const statement = body.slice(from, to);
    if (statement.some(({ kind }, at) => at > 0 && kind === "word" && spells(statement, at + 1, "("))) return [];
    const names =
      text === "var"
        ? statement.slice(
            1,
            findAtLevel(statement, 0, (token) => token.text === ":="),
          )
        : [];
    return [{ names: wordsIn(names).filter((word) => !OWN_WORD.test(word)), from, to }];
  });
}
