// Tokens as one line of text, which no change of layout alters.
import { closesBracket } from "./brackets.js";
import type { Token } from "./lex.js";

/** `calls` writes `f(x: T)`, `terms` writes `f (x : T)`, and `signature` takes `<` and `>` for brackets. */
type Style = "calls" | "terms" | "signature";

const NOTHING_AFTER = new Set(["(", "[", "{:", "⟨", "⦃", ".", "..", "¬"]);
const NOTHING_BEFORE = new Set([")", "]", "⟩", "⦄", ".", "..", ",", ";", "'"]);
/** These cling to what follows them, unless an operand comes first. */
const PREFIXES = new Set(["-", "!", "~", "&", "|", "@", "#"]);
const NOT_OPERANDS = /^(?:requires|ensures|invariant|via|in|if|then|else)$/;

/** Spaced as people write it, and without trailing commas. Stored hashes are of this text, so it must not change. */
export function render(tokens: readonly Token[], style: Style = "calls"): string {
  let line = "";
  let [isGlued, followsOperand, openBars] = [true, false, 0];
  for (const [index, token] of tokens.entries()) {
    const { kind, text } = token;
    const next = tokens[index + 1];
    if (text === "," && (!next || closesBracket(next) || next.text === ">")) continue;
    const closesBars: boolean = text === "|" && followsOperand && openBars > 0;
    const isPrefix = PREFIXES.has(text) && !followsOperand;
    if (text === "|") openBars += Number(isPrefix) - Number(closesBars);
    line += isGlued || closesBars || clingsLeft(text, followsOperand, style) ? text : ` ${text}`;
    isGlued = isPrefix || clingsRight(text, style);
    const isMember = /^(?:\.|::)$/.test(tokens[index - 1]?.text ?? "");
    followsOperand = kind === "symbol" ? closesBars || endsOperand(token, style) : isMember || !NOT_OPERANDS.test(text);
  }
  return line;
}

function endsOperand(symbol: Token, style: Style): boolean {
  return closesBracket(symbol) || symbol.text === "'" || (style === "signature" && symbol.text === ">");
}

function clingsLeft(text: string, followsOperand: boolean, style: Style): boolean {
  if (NOTHING_BEFORE.has(text)) return true;
  if (style === "terms") return text === "}";
  if (style === "signature" && (text === "<" || text === ">" || text === "::")) return true;
  return text === ":" || (followsOperand && (text === "(" || text === "["));
}

function clingsRight(text: string, style: Style): boolean {
  if (NOTHING_AFTER.has(text)) return true;
  return style === "terms" ? text === "{" : style === "signature" && (text === "<" || text === "::");
}
