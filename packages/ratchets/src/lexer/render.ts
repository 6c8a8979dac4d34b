// Tokens as one line of text, which no change of layout alters.
import { closesBracket } from "./brackets.js";
import type { Token } from "./lex.js";

type Piece = Pick<Token, "kind" | "text">;

const NOTHING_AFTER = new Set(["(", "[", "{:", "⟨", "⦃", ".", "..", "!", "¬", "@", "#"]);
const NOTHING_BEFORE = new Set([")", "]", "⟩", "⦄", ".", "..", ",", ";", "'"]);

/**
 * Spaced as people write it, and without trailing commas. The `style` says whether a function is applied as in
 * `f(x: T)`, or as in `f (x : T)`.
 */
export function render(tokens: readonly Token[], style: "calls" | "terms" = "calls"): string {
  const kept = tokens.filter(({ text }, index) => text !== "," || !closesList(tokens[index + 1]));
  return kept.map((token, index) => (isSpaced(kept[index - 1], token, style) ? " " : "") + token.text).join("");
}

function closesList(token: Token | undefined): boolean {
  return closesBracket(token) || token?.text === ">";
}

function isSpaced(left: Piece | undefined, right: Piece, style: "calls" | "terms"): boolean {
  if (!left || NOTHING_AFTER.has(left.text) || NOTHING_BEFORE.has(right.text)) return false;
  if (style === "terms") return left.text !== "{" && right.text !== "}";
  const isCall = (right.text === "(" || right.text === "[") && (left.kind === "word" || /^[)\]]$/.test(left.text));
  return !isCall && right.text !== ":";
}
