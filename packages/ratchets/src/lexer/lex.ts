// One lexer for the languages that we have no parser for. It tells code from comments and strings, in one pass.
import type { Span } from "../syntax.js";

export interface Token extends Span {
  /** A `string` keeps its quotes, so it never equals a keyword or a bracket. Character literals are strings too. */
  kind: "word" | "number" | "string" | "symbol";
  text: string;
  /** From 1. */
  line: number;
  /** From 1. */
  column: number;
}

/** Every pattern of a lexicon is sticky (`y`) unless it says otherwise. */
export interface Rule {
  kind: Token["kind"] | "comment";
  /** The whole token, or its opening if there is a `close`. */
  pattern: RegExp;
  /** Where a token ends whose opening ends at `from`. Undefined if it never does. */
  close?: (text: string, from: number, opening: string) => number | undefined;
}

export interface Lexicon {
  /** The first that matches wins. Any other character is a symbol by itself. */
  rules: readonly Rule[];
  /** For a language whose files may hold other text around the code. Both patterns of a module may nest. */
  module?: { opens: RegExp; closes: RegExp };
}

const BLANK = /\s*/y;

/** The tokens, less the comments. Undefined if a comment, a string or a module is never closed. */
export function lex(text: string, { rules, module }: Lexicon): Token[] | undefined {
  const tokens: Token[] = [];
  const placeOf = placesIn(text);
  let depth = 0;
  for (let at = 0; ;) {
    if (module && depth === 0) {
      const skipped = text.slice(at).search(module.opens);
      if (skipped < 0) return tokens;
      at += skipped;
    }
    const start = endOf(BLANK, text, at) ?? at;
    if (start >= text.length) return depth === 0 ? tokens : undefined;
    const { kind, end } = read(text, start, rules);
    if (end === undefined) return undefined;
    at = end;
    if (kind === "comment") continue;
    const token = { kind, text: text.slice(start, end), start, end, ...placeOf(start) };
    tokens.push(token);
    if (kind === "symbol" && module?.opens.test(token.text)) depth++;
    if (kind === "symbol" && module?.closes.test(token.text)) depth--;
  }
}

function read(text: string, start: number, rules: readonly Rule[]): { kind: Rule["kind"]; end: number | undefined } {
  for (const { kind, pattern, close } of rules) {
    const end = endOf(pattern, text, start);
    if (end !== undefined) return { kind, end: close ? close(text, end, text.slice(start, end)) : end };
  }
  return { kind: "symbol", end: start + ((text.codePointAt(start) ?? 0) > 0xffff ? 2 : 1) };
}

function endOf(pattern: RegExp, text: string, start: number): number | undefined {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** For offsets that never go back. */
function placesIn(text: string): (offset: number) => Pick<Token, "line" | "column"> {
  let [line, lineStart, lineEnd] = [1, 0, text.indexOf("\n")];
  return (offset) => {
    while (lineEnd >= 0 && lineEnd < offset) {
      line++;
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf("\n", lineStart);
    }
    return { line, column: offset - lineStart + 1 };
  };
}
