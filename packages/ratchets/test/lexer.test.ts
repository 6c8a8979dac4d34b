import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AIKEN, COQ, DAFNY, ISABELLE, LEAN, RUST, TLA, TLC_CONFIG } from "../src/lexer/index.js";
import { closingOf, isBalanced, lex, openingOf, render, splitAtLevel } from "../src/lexer/index.js";

const LEXICONS = { AIKEN, COQ, DAFNY, ISABELLE, LEAN, RUST, TLA, TLC_CONFIG };
type Name = keyof typeof LEXICONS;
const NAMES = Object.keys(LEXICONS) as Name[];
const SEEDED = { seed: 1, numRuns: 200 };

const tokensOf = (text: string, name: Name = "RUST") => lex(text, LEXICONS[name]) ?? [];

describe("lex", () => {
  it.each<[Name, string, string[]]>([
    ["AIKEN", 'a // todo\n@"b // c" #"ff" "\\"" 1..2', ["a", '@"b // c"', '#"ff"', '"\\""', "1", "..", "2"]],
    ["DAFNY", "a /* b /* c */ d */ x' '\"' Some? y'' '\\''", ["a", "x'", "'\"'", "Some?", "y''", "'\\''"]],
    ["DAFNY", '@"a\\"" b" {:axiom}', ['@"a\\"" b"', "{:", "axiom", "}"]],
    ["LEAN", "a /- b /- c -/ -- -/ h' /--/ d -/ α₁.β -- e", ["a", "h'", "α₁.β"]],
    ["LEAN", '\'"\' «a -- b» r#"a"b"# λx', ["'\"'", "«a -- b»", 'r#"a"b"#', "λ", "x"]],
    ["LEAN", 's!"a {f "--" \'}\'} b" c', ['s!"a {f "--" \'}\'} b"', "c"]],
    ["COQ", 'a (* "*)" (* b *) *) "c""(*" Nat.add x\'.', ["a", '"c""(*"', "Nat.add", "x'", "."]],
    ["ISABELLE", 'a (* " *) ‹b ‹c› "› \\<comment> \\<open>sorry\\<close> "(*)"', ["a", '‹b ‹c› "›', '"(*)"']],
    ["ISABELLE", "x\\<^sub>1 {* sorry *} `a`", ["x\\<^sub>1", "{* sorry *}", "`a`"]],
    ["TLA", 'it\'s " (*\n---- MODULE M ----\na \\* b\n====\n" c', ["---- MODULE", "M", "----", "a", "===="]],
    [
      "TLA",
      "---- MODULE A ---- ---- MODULE B ==== a ==== b",
      ["---- MODULE", "A", "----", "---- MODULE", "B", "====", "a", "===="],
    ],
    ["TLC_CONFIG", "<<1>> <1>2. \\in 1a", ["<<", "1", ">>", "<1>2.", "\\in", "1a"]],
    [
      "RUST",
      "'a '\"' b'\\'' '\\u{1F600}' '😀' r#type größe",
      ["'a", "'\"'", "b'\\''", "'\\u{1F600}'", "'😀'", "r#type", "größe"],
    ],
    ["RUST", 'br##"a"#\\"## /* /* */ " */ "\n//"', ['br##"a"#\\"##', '"\n//"']],
  ])("reads %s: %s", (name, text, expected) => {
    expect(tokensOf(text, name).map((token) => token.text)).toEqual(expected);
  });

  it.each<[Name, string]>([
    ["AIKEN", '"a'],
    ["DAFNY", "/* /* */"],
    ["LEAN", "/- a"],
    ["COQ", '(* "*)"'],
    ["ISABELLE", "‹a ‹b›"],
    ["TLA", "---- MODULE M ---- a"],
    ["RUST", 'r#"a"'],
  ])("refuses what %s never closes: %s", (name, text) => {
    expect(lex(text, LEXICONS[name])).toBeUndefined();
  });

  it("reads deep nesting and long strings", () => {
    const many = 200_000;
    expect(tokensOf(`${"/*".repeat(many)} ${"*/".repeat(many)} "${"\\n".repeat(many)}"`)).toHaveLength(1);
    expect(closingOf(tokensOf("(".repeat(many) + ")".repeat(many)), 0)).toBe(2 * many - 1);
  });

  const pieces = String.raw`( ) * / - " ' \ # r @ { } ‹ › « » \<open> \<close> a é 1 😀 s! ----MODULE ====`.split(" ");
  const soup = fc.array(fc.constantFrom(...pieces, " ", "\n"), { size: "medium" }).map((all) => all.join(""));

  it.each(NAMES)("gives tokens in order, each at its place, for any %s text", (name) => {
    fc.assert(
      fc.property(soup, (text) => {
        let reached = 0;
        for (const { text: own, start, end, line, column } of tokensOf(text, name)) {
          const before = text.slice(0, start).split("\n");
          expect([own, line, column]).toEqual([
            text.slice(start, end),
            before.length,
            (before.at(-1)?.length ?? 0) + 1,
          ]);
          expect(start >= reached && end > start).toBe(true);
          reached = end;
        }
      }),
      SEEDED,
    );
  });

  it.each<[Name, string, string]>([
    ["DAFNY", "/*", "*/"],
    ["RUST", "/*", "*/"],
    ["LEAN", "/-", "-/"],
    ["COQ", "(*", "*)"],
    ["ISABELLE", "(*", "*)"],
    ["TLC_CONFIG", "(*", "*)"],
  ])("sees nothing in any nest of %s comments", (name, open, close) => {
    const { comment } = fc.letrec<{ comment: string }>((tie) => ({
      comment: fc
        .array(fc.oneof({ maxDepth: 3 }, fc.constantFrom("sorry", "\n", "'", "//", '""', "{"), tie("comment")), {
          maxLength: 4,
        })
        .map((inner) => [open, ...inner, close].join(" ")),
    }));
    fc.assert(
      fc.property(comment, (text) => {
        expect(render(tokensOf(`a ${text} b`, name))).toBe("a b");
      }),
      SEEDED,
    );
  });
});

describe("brackets", () => {
  it("pairs them both ways, and splits between them", () => {
    const tokens = tokensOf('f(a, [b, ")"]), c,');
    expect([closingOf(tokens, 1), openingOf(tokens, 9), isBalanced(tokens)]).toEqual([9, 1, true]);
    expect(splitAtLevel(tokens, ",").map((part) => render(part))).toEqual(['f(a, [b, ")"])', "c"]);
    expect(isBalanced(tokensOf("f(a))"))).toBe(false);
  });
});
