// The top-level declarations of an Aiken module, and its tests.
import { AIKEN, closingOf, findAtLevel, inside, isBalanced, lex, render, spells } from "../../../lexer/index.js";
import type { Token } from "../../../lexer/index.js";

export interface AikenDeclaration {
  keyword: Token;
  name: Token;
  /** From the keyword on. */
  tokens: Token[];
}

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
export function aikenDeclarations(text: string): AikenDeclaration[] | undefined {
  const tokens = lex(text, AIKEN);
  if (!tokens || !isBalanced(tokens)) return undefined;
  const isStart = (token: Token, index: number): boolean =>
    KEYWORDS.has(token.text) && (token.text === "validator" || tokens[index + 1]?.kind === "word");
  const declarations: AikenDeclaration[] = [];
  for (let from = findAtLevel(tokens, 0, isStart); from < tokens.length; from = findAtLevel(tokens, from, isStart)) {
    const to = findAtLevel(tokens, from + 1, (token, index) => MODIFIERS.has(token.text) || isStart(token, index));
    const own = tokens.slice(from, to);
    const [keyword, next] = own;
    if (keyword) declarations.push({ keyword, name: next?.kind === "word" ? next : keyword, tokens: own });
    from = to;
  }
  return declarations;
}

/** Undefined for text that does not parse. */
export function aikenTests(text: string): AikenTest[] | undefined {
  return aikenDeclarations(text)?.flatMap((declaration) => asTest(declaration) ?? []);
}

export function asTest({ keyword, name, tokens }: AikenDeclaration): AikenTest | undefined {
  if (keyword.text !== "test" || !spells(tokens, 2, "(")) return undefined;
  const parameters = inside(tokens, 2);
  const after = closingOf(tokens, 2) + 1;
  const body = inside(
    tokens,
    findAtLevel(tokens, after, ({ text }) => text === "{"),
  );
  const fail = spells(tokens, after, "fail", "once") ? "fail once" : spells(tokens, after, "fail") ? "fail" : undefined;
  const hasGenerator = parameters.some(({ text }) => text === "via");
  return { name: name.text, keyword, parameters, hasGenerator, fail, body, isVacuous: isVacuous(body) };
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

export function literalOf(expression: Token[]): string | undefined {
  const [only, ...rest] = unwrapped(expression);
  return rest.length === 0 && (only?.text === "True" || only?.text === "False") ? only.text : undefined;
}

/** Less the brackets around all of it, and a `?`, which only traces. */
export function unwrapped(tokens: Token[]): Token[] {
  for (let [from, to] = [0, tokens.length - 1]; ;) {
    if (tokens[to]?.text === "?") to--;
    else if (/^[({]$/.test(tokens[from]?.text ?? "") && closingOf(tokens, from) === to) [from, to] = [from + 1, to - 1];
    else return tokens.slice(from, to + 1);
  }
}
