// A test's body in a language that we only have tokens for.
import type { Token } from "../../lexer/index.js";
import { tokensIn, type Literal } from "../literals.js";
import type { PinTest } from "./language.js";

/** Gives names to a value, and checks nothing by itself. `to` is the index after its last token. */
export interface Binding {
  names: string[];
  from: number;
  to: number;
}

/** `isOwnWord` picks the words that belong to the language. A body with no other, but its own names, tests nothing. */
export function readBody(
  body: readonly Token[],
  bindings: readonly Binding[],
  isOwnWord: (word: string) => boolean,
): Pick<PinTest, "written" | "used" | "isVacuous"> {
  const ignored = new Set<Token>();
  // From the last, so that a name which only an ignored binding uses is ignored too.
  for (const { names, from, to } of bindings.toReversed()) {
    const isUsed = body.slice(to).some((token) => !ignored.has(token) && names.includes(token.text));
    if (!isUsed) for (const token of body.slice(from, to)) ignored.add(token);
  }
  const used = body.filter((token) => !ignored.has(token));
  const locals = new Set(bindings.flatMap(({ names }) => names));
  const isVacuous = !used.some(({ kind, text }) => kind === "word" && !locals.has(text) && !isOwnWord(text));
  return { written: literalsIn(body), used: literalsIn(used), isVacuous };
}

function literalsIn(tokens: readonly Token[]): Literal[] {
  return tokensIn(tokens.map(({ text, start }, at) => (tokens[at - 1]?.end === start ? text : ` ${text}`)).join(""));
}

export function wordsIn(tokens: readonly Token[]): string[] {
  return tokens.filter(({ kind, text }) => kind === "word" && text !== "_").map(({ text }) => text);
}
