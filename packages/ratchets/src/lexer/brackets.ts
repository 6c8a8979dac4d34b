// Walking tokens by their brackets.
import type { Token } from "./lex.js";

const OPENING = new Set(["(", "[", "{", "{:", "⟨", "⦃", "⟦"]);
const CLOSING = new Set([")", "]", "}", "⟩", "⦄", "⟧"]);

const opensBracket = (token: Token | undefined): boolean => OPENING.has(token?.text ?? "");
export const closesBracket = (token: Token | undefined): boolean => CLOSING.has(token?.text ?? "");

const partnersOf = new WeakMap<readonly Token[], Map<number, number>>();

/** From each bracket's index to its partner's, both ways. It is worked out once for a list, which must not change. */
function partners(tokens: readonly Token[]): Map<number, number> {
  let pairs = partnersOf.get(tokens);
  if (pairs) return pairs;
  partnersOf.set(tokens, (pairs = new Map<number, number>()));
  const open: number[] = [];
  for (const [index, token] of tokens.entries()) {
    if (opensBracket(token)) open.push(index);
    const opening = closesBracket(token) ? open.pop() : undefined;
    if (opening !== undefined) pairs.set(opening, index).set(index, opening);
  }
  return pairs;
}

/** The index of the bracket that closes the one at `index`: `tokens.length` if none does, `index` if it opens nothing. */
export function closingOf(tokens: readonly Token[], index: number): number {
  return opensBracket(tokens[index]) ? (partners(tokens).get(index) ?? tokens.length) : index;
}

/** The index of the bracket that the one at `index` closes: -1 if there is none, `index` if it closes nothing. */
export function openingOf(tokens: readonly Token[], index: number): number {
  return closesBracket(tokens[index]) ? (partners(tokens).get(index) ?? -1) : index;
}

/** The tokens between the bracket at `index` and its partner. */
export function inside(tokens: readonly Token[], index: number): Token[] {
  return tokens.slice(index + 1, closingOf(tokens, index));
}

export function isBalanced(tokens: readonly Token[]): boolean {
  return partners(tokens).size === tokens.filter((token) => opensBracket(token) || closesBracket(token)).length;
}

/** The first index from `from` on that `isWanted` picks, stepping over brackets. Failing that, where this level ends. */
export function findAtLevel(
  tokens: readonly Token[],
  from: number,
  isWanted: (token: Token, index: number) => boolean,
): number {
  for (let index = from; ; index = closingOf(tokens, index) + 1) {
    const token = tokens[index];
    if (!token) return tokens.length;
    if (closesBracket(token) || isWanted(token, index)) return index;
  }
}

/** The parts between separators that are in no bracket. Empty parts, as after a trailing comma, are left out. */
export function splitAtLevel(tokens: readonly Token[], separator: string): Token[][] {
  const parts: Token[][] = [];
  for (let from = 0; from < tokens.length;) {
    const to = findAtLevel(tokens, from, ({ text }) => text === separator);
    if (to > from) parts.push(tokens.slice(from, to));
    from = to + 1;
  }
  return parts;
}

/** Whether the tokens from `index` on have exactly these texts. */
export function spells(tokens: readonly Token[], index: number, ...texts: string[]): boolean {
  return texts.every((text, step) => tokens[index + step]?.text === text);
}
