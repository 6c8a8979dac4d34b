// What each language's comments, strings, names and operators look like.
import { balanced, interpolatedEnding, rawEnding } from "./endings.js";
import type { Lexicon, Rule } from "./lex.js";

const SLASH_COMMENT: Rule = { kind: "comment", pattern: /\/\/[^\n]*/y };
const STAR_COMMENT: Rule = { kind: "comment", pattern: /\/\*/y, close: balanced(/(?<open>\/\*)|(?<close>\*\/)/g) };
const ROUND_COMMENT: Rule = { kind: "comment", pattern: /\(\*/y, close: balanced(/(?<open>\(\*)|(?<close>\*\))/g) };
const NUMBER: Rule = { kind: "number", pattern: /\d\w*(?:\.\d\w*)?/y };
const CHARACTER: Rule = { kind: "string", pattern: /b?'(?:[^'\\\n]|\\[^\n][\da-fA-F{}_]{0,12})'/uy };
const ESCAPED = balanced(/\\[^]|(?<close>")/g);
const DOUBLED = balanced(/""|(?<close>")/g);
const CARTOUCHE = balanced(/(?<open>\\<open>|‹)|(?<close>\\<close>|›)/g);

export const AIKEN: Lexicon = {
  rules: [
    { kind: "word", pattern: /[\p{L}_][\p{L}\p{N}_]*/uy },
    SLASH_COMMENT,
    { kind: "string", pattern: /[@#]?"/y, close: ESCAPED },
    { kind: "number", pattern: /\d\w*/y },
    { kind: "symbol", pattern: /->|<-|\|>|[=!<>]=|&&|\|\||\.\./y },
  ],
};

export const DAFNY: Lexicon = {
  rules: [
    CHARACTER,
    { kind: "word", pattern: /[\p{L}_'][\p{L}\p{N}_'?]*/uy },
    SLASH_COMMENT,
    STAR_COMMENT,
    { kind: "string", pattern: /@"/y, close: DOUBLED },
    { kind: "string", pattern: /"/y, close: ESCAPED },
    NUMBER,
    { kind: "symbol", pattern: /<==>|==>|<==|-->|[-~=]>|[=!<>:]=|&&|\|\||::|:\||!!|\.\.\.?|\{:/y },
  ],
};

/** A dotted name is one word. */
export const LEAN: Lexicon = {
  rules: [
    { kind: "string", pattern: /r#*"/y, close: rawEnding },
    { kind: "string", pattern: /(?:[smf]!|throwError|println!)\s*"/y, close: interpolatedEnding },
    {
      kind: "word",
      pattern:
        /(?:(?![λΠΣ])[\p{Ll}\p{Lu}\p{Lo}_][\p{L}\p{Nd}_'!?₀-₉]*|«[^«»\n]*»)(?:\.(?:[\p{L}_][\p{L}\p{Nd}_'!?₀-₉]*|«[^«»\n]*»))*/uy,
    },
    { kind: "comment", pattern: /--[^\n]*/y },
    { kind: "comment", pattern: /\/-[-!]?/y, close: balanced(/(?<open>\/-)|(?<close>-\/)/g) },
    { kind: "string", pattern: /"/y, close: ESCAPED },
    CHARACTER,
    NUMBER,
    { kind: "symbol", pattern: /<->|<;>|<\|>|\|\|\||&&&|[-=|]>|<[-|]|[=!<>:]=|&&|\|\||::|\+\+|\/\\|\\\/|\.\./y },
  ],
};

/** A dotted name is one word. A comment is not closed from inside a string that it holds. */
export const COQ: Lexicon = {
  rules: [
    { kind: "word", pattern: /[\p{L}_][\p{L}\p{N}_']*(?:\.[\p{L}_][\p{L}\p{N}_']*)*/uy },
    { kind: "comment", pattern: /\(\*/y, close: balanced(/(?<open>\(\*)|(?<close>\*\))|"[^"]*"/g) },
    { kind: "string", pattern: /"/y, close: DOUBLED },
    NUMBER,
    { kind: "symbol", pattern: /<->|[-=<]>|<-|[=<>:]=\??|[=<]\?|\?=|&&|\|\||::|\+\+|\/\\|\\\/|\.\.\.?/y },
  ],
};

// Isabelle spells a Greek or script letter as `\<alpha>` or `\<A>`.
const ISABELLE_LETTER = String.raw`[\p{L}_]|\\<(?!open>|close>|comment>|equiv>|[Rr]ight)[A-Za-z]+>`;
const ISABELLE_NAME = new RegExp(
  String.raw`(?:${ISABELLE_LETTER})(?:${ISABELLE_LETTER}|[\p{N}'⇩]|\\<\^sub>|\.(?=\p{L}))*`,
  "uy",
);

const FORMAL_COMMENT: Rule = {
  kind: "comment",
  pattern: /(?:\\<comment>|―|\\<\^(?:cancel|marker)>|⌦|✐)\s*(?:\\<open>|‹)/y,
  close: CARTOUCHE,
};

/** The outer syntax, in which a term is a string or a cartouche. */
export const ISABELLE: Lexicon = {
  rules: [
    { kind: "word", pattern: ISABELLE_NAME },
    ROUND_COMMENT,
    FORMAL_COMMENT,
    { kind: "string", pattern: /\\<open>|‹/y, close: CARTOUCHE },
    { kind: "string", pattern: /"/y, close: ESCAPED },
    { kind: "string", pattern: /`/y, close: balanced(/\\[^]|(?<close>`)/g) },
    { kind: "string", pattern: /\{\*/y, close: balanced(/(?<close>\*\})/g) },
    NUMBER,
    { kind: "symbol", pattern: /\\<\^?\w+>|::|==?>|==|\.\./y },
  ],
};

/** What is inside the quotes of a term. Notation is the user's own, so a run of signs is one symbol. */
export const ISABELLE_TERM: Lexicon = {
  rules: [
    FORMAL_COMMENT,
    { kind: "string", pattern: /''[^']*''/y },
    { kind: "word", pattern: /(?:(?!λ)[\p{L}\p{N}_'?⇩]|\\<\^sub>)+/uy },
    { kind: "symbol", pattern: /\\<\^?\w+>|[-+*/<>=&|~^@#$%:!]+/y },
  ],
};

/** TLC's `.cfg` files: the tokens of TLA+, with no module around them. */
export const TLC_CONFIG: Lexicon = {
  rules: [
    { kind: "word", pattern: /\d*[\p{L}_][\p{L}\p{N}_]*/uy },
    { kind: "comment", pattern: /\\\*[^\n]*/y },
    ROUND_COMMENT,
    { kind: "string", pattern: /"/y, close: ESCAPED },
    NUMBER,
    // A module's opening is one token, and so is a proof step's label.
    { kind: "symbol", pattern: /-{4,}\s*MODULE\b|-{4,}|={4,}|<(?:\d+|[*+])>(?!>)\w*\.?/y },
    { kind: "symbol", pattern: /\\[A-Za-z]+|\/\\|\\\/|<=>|\|->|[-=~:<]>|<<|>>|<-|=<|[=<>/]=|\[\]|@@|::|\.\./y },
  ],
};

export const TLA: Lexicon = { rules: TLC_CONFIG.rules, module: { opens: /(?<!-)-{4,}\s*MODULE\b/, closes: /^={4}/ } };

/** A lifetime is one word, with its quote. `<` and `>` stay single, as they may be brackets. */
export const RUST: Lexicon = {
  rules: [
    { kind: "string", pattern: /[bc]?r#*"/y, close: rawEnding },
    { kind: "string", pattern: /[bc]?"/y, close: ESCAPED },
    CHARACTER,
    { kind: "word", pattern: /(?:r#|')?[\p{ID_Start}_]\p{ID_Continue}*/uy },
    SLASH_COMMENT,
    STAR_COMMENT,
    NUMBER,
    { kind: "symbol", pattern: /::|[-=]>|[=!]=|&&|\|\||\.\.=?/y },
  ],
};
