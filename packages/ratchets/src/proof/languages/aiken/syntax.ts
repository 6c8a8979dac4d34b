// The top-level declarations of an Aiken module, and its tests.
import { AIKEN, closingOf, findAtLevel, inside, isBalanced, lex, render, spells } from "../../../lexer/index.js";
import type { Token } from "../../../lexer/index.js";
import type { Declaration } from "../declarations.js";

export interface AikenTest {
  name: string;
  /** The `test` keyword. */
  keyword: Token;
  /** Between the round brackets. */
  parameters: Token[];
  /** Whether a parameter comes `via` a generator, which makes it a property. */
  hasGenerator: boolean;
  /** Set where the test passes by failing. */
  fail?: "fail" | "fail once";
  /** Between the braces. */
  body: Token[];
  /** Its body is empty, `True`, `False` or `x == x`. */
  isVacuous: boolean;
}

const KEYWORDS = new Set(["fn", "test", "bench", "validator", "const", "type", "use"]);
const MODIFIERS = new Set(["pub", "opaque", "@"]);

/** Undefined for text that does not parse. */
export function aikenDeclarations(text: string): Declaration[] | undefined {
  const tokens = lex(text, AIKEN);
  if (!tokens || !isBalanced(tokens)) return undefined;
  const isStart = (token: Token, index: number): boolean =>
    KEYWORDS.has(token.text) && (token.text === "validator" || tokens[index + 1]?.kind === "word");
  const declarations: Declaration[] = [];
  for (let from = findAtLevel(tokens, 0, isStart); from < tokens.length; from = findAtLevel(tokens, from, isStart)) {
    const to = findAtLevel(tokens, from + 1, (token, index) => MODIFIERS.has(token.text) || isStart(token, index));
    const own = tokens.slice(from, to);
    const [keyword, next] = own;
    if (keyword) declarations.push(declared(keyword, next?.kind === "word" ? next.text : "", "", own));
    from = to;
  }
  return declarations;
}

function declared(keyword: Token, name: string, namespace: string, tokens: Token[]): Declaration {
  const body = findAtLevel(tokens, 0, ({ text }) => text === "{" || text === "=");
  return { keyword, name, namespace, header: tokens.slice(0, body), tokens };
}

/** What a validator holds: `spend(…) { … }`, or in older Aiken `fn spend(…) { … }`. */
export function handlersOf({ name, header, tokens }: Declaration): Declaration[] {
  const body = inside(tokens, header.length);
  const handlers: Declaration[] = [];
  for (let from = 0; from < body.length;) {
    const to =
      closingOf(
        body,
        findAtLevel(body, from, ({ text }) => text === "{"),
      ) + 1;
    const own = body.slice(spells(body, from, "fn") ? from + 1 : from, to);
    if (own[0]) handlers.push(declared(own[0], own[0].text, name, own));
    from = to;
  }
  return handlers;
}

/** Words that want something after them, and words that go on with what came before. */
const LEADING = /^(?:expect|trace|if|when|is|else|as|let)$/;
const JOINING = /^(?:is|else|as)$/;

/** Where the statement at `from` ends. Line breaks play no part: it ends where one operand follows another. */
export function statementEnd(tokens: readonly Token[], from: number): number {
  return findAtLevel(tokens, from + 1, ({ kind, text }, index) => {
    const last = tokens[index - 1];
    const followsOperand = last?.kind === "symbol" ? /^[)\]}?]$/.test(last.text) : !LEADING.test(last?.text ?? "");
    return followsOperand && kind !== "symbol" && !JOINING.test(text);
  });
}

/** Undefined for text that does not parse. */
export function aikenTests(text: string): AikenTest[] | undefined {
  return aikenDeclarations(text)?.flatMap((declaration) => asTest(declaration) ?? []);
}

export function asTest({ keyword, name, tokens }: Declaration): AikenTest | undefined {
  if (keyword.text !== "test" || !spells(tokens, 2, "(")) return undefined;
  const parameters = inside(tokens, 2);
  const after = closingOf(tokens, 2) + 1;
  const body = inside(
    tokens,
    findAtLevel(tokens, after, ({ text }) => text === "{"),
  );
  const fail = spells(tokens, after, "fail", "once") ? "fail once" : spells(tokens, after, "fail") ? "fail" : undefined;
  const hasGenerator = parameters.some(({ text }) => text === "via");
  return { name, keyword, parameters, hasGenerator, fail, body, isVacuous: isVacuous(body) };
}

function isVacuous(body: Token[]): boolean {
  const tokens = unwrapped(body);
  if (tokens.length === 0 || literalOf(tokens) !== undefined) return true;
  const middle = findAtLevel(tokens, 0, ({ text }) => text === "==");
  const [left, right] = [unwrapped(tokens.slice(0, middle)), unwrapped(tokens.slice(middle + 1))];
  // `f(x) == f(x)` is left alone: it fails if `f` does.
  const calls = left.some(({ text }, index) => text === "(" && /^[a-z_]/.test(left[index - 1]?.text ?? ""));
  return !calls && render(left) === render(right);
}

function literalOf(expression: Token[]): string | undefined {
  const [only, ...rest] = unwrapped(expression);
  return rest.length === 0 && (only?.text === "True" || only?.text === "False") ? only.text : undefined;
}

/** Less the brackets around all of it, and a `?`, which only traces. */
function unwrapped(tokens: Token[]): Token[] {
  for (let [from, to] = [0, tokens.length - 1]; ;) {
    if (tokens[to]?.text === "?") to--;
    else if (/^[({]$/.test(tokens[from]?.text ?? "") && closingOf(tokens, from) === to) [from, to] = [from + 1, to - 1];
    else return tokens.slice(from, to + 1);
  }
}
