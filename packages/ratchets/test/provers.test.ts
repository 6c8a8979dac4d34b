import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { AIKEN, COQ, DAFNY, ISABELLE, LEAN, RUST, TLC_CONFIG, lex } from "../src/lexer/index.js";
import { PROVERS } from "../src/proof/languages/provers.js";
import { proofRatchet } from "../src/index.js";
import { censusOf } from "../src/spec/obligations.js";
import { ratchetProject } from "./scratch-ratchet.js";

const NO_TREE = { read: () => Promise.resolve(undefined), search: () => Promise.resolve([]) };
const whole = (extension: string, text: string) => (extension === "tla" ? `---- MODULE M ----\n${text}\n====` : text);

async function hatchesOf(extension: string, text: string) {
  const path = `a.${extension}`;
  return PROVERS.find(({ files }) => files.test(path))?.hatches({ path, text: whole(extension, text) }, NO_TREE);
}

/** As `name = statement`, by the last part of each id. */
async function statementsIn(files: Record<string, string>) {
  const paths = Object.keys(files);
  const { obligations } = await censusOf(paths, { list: () => Promise.resolve(paths), read: (path) => files[path] });
  return obligations.map(({ id, statement }) => `${id.split(":")[2] ?? ""} = ${statement}`);
}

const statementsOf = (extension: string, text: string) => statementsIn({ [`a.${extension}`]: whole(extension, text) });

describe("hatches", () => {
  it.each([
    ["ak", 'fn f(x) { expect Some(y) = x trace @"y" todo }', "todo expect trace"],
    ["ak", 'test t() { expect Some(y) = f() trace @"y" y > 0 } // todo', ""],
    [
      "ak",
      "test a() {} test b() { True } test c() fail { False } test d(n via between(1, 9)) { n == n }",
      "vacuous_test ".repeat(4),
    ],
    ["ak", "test a() { f(1) == f(1) } test b(n via g()) { n == n + 0 } test c() { True && f() }", ""],
    ["ak", 'fn a(x) -> Bool { True } pub fn b(x) { trace @"x" False }', "constant_predicate trace constant_predicate"],
    ["ak", "fn a(x) -> Bool { when x is { A -> True B(_) | C -> { True } } }", "constant_predicate"],
    ["ak", "fn a(x) -> Bool { f(x) && if x { True } else if and { y } { True } else { True } }", "constant_predicate"],
    ["ak", "fn a(x) -> Bool { when x is { A -> True B -> False } } fn b(x) { filter(x, fn(_) { True }) }", ""],
    ["ak", "fn a(x) -> Bool { when x is { A -> True && f(x) B -> True } } fn b(x) { True && x }", ""],
    [
      "ak",
      "validator v { spend(d, r, o, tx) { True } mint(r, p, tx) { False } else(_) { fail } }",
      "constant_predicate",
    ],
    ["ak", "validator { fn spend(d, r, c) -> Bool { True } }", "constant_predicate"],
    [
      "dfy",
      'lemma {:axiom} A() method {:verify false} {:extern "b"} B() { assume x; assert {:only} y; }',
      "axiom verify_false extern assume only",
    ],
    ["dfy", "@Axiom lemma A() @Verify(false) method B() {} module {:extern} M {}", "axiom verify_false extern"],
    ["dfy", 'method {:verify true} A() { var assumed := "assume x;"; /* {:axiom}\n assume y; */ }', ""],
    [
      "lean",
      "theorem a : P := sorry\ntheorem b : P := by\n  intro h\n  admit\ndef c := sorryAx _",
      "sorry sorry sorry",
    ],
    [
      "lean",
      "private axiom a : P\nexample : P := by native_decide\nexample : P := by decide +native",
      "axiom native_decide native_decide",
    ],
    ["lean", "theorem a : P := by simp <;> blaster (timeout: 2)\ntheorem b : P := blasterProven", "blaster blaster"],
    [
      "lean",
      'import Blaster\n/- sorry -/ def admit (sorry\' : Kind) := f .sorry ``sorryAx "sorry"\n#print axioms admit',
      "",
    ],
    ["lean", "theorem a : admit x = blaster := by\n  unfold admit\n  exact no_sorry", ""],
    ["v", "Lemma a : P. Proof. split; [admit | auto]. - admit. Admitted. Admit Obligations.", "admitted ".repeat(4)],
    ["v", "Axiom a : P. #[local] Parameter b : T. Section S. Hypotheses (c : P) (d e : Q). End S.", "axiom ".repeat(5)],
    [
      "v",
      "Local Unset Guard Checking. #[bypass_check(positivity)] Inductive t := c. Set Guard Checking.",
      "checks_off checks_off",
    ],
    ["v", 'Definition admit := "Admitted.". (* Axiom a : P. *) Lemma b : admit = x. Proof. unfold admit. Qed.', ""],
    ["v", "// Axiom a. \nmodule m; parameter admit = 1; always @(*) x = admit; endmodule", ""],
    ["v", "(* keep *) module m(input admit); assign x = (admit); // Done. Admitted. \nendmodule", ""],
    ["thy", 'lemma a: "P" sorry lemma "Q" oops text ‹sorry› lemma b: "sorry" by auto (* oops *)', "sorry sorry"],
    ["tla", "ASSUME N > 0 ASSUMPTION A == P AXIOM Q THEOREM T == P PROOF OMITTED", "assume assume assume omitted"],
    [
      "tla",
      "THEOREM T ==\nASSUME NEW x, ASSUME P PROVE Q PROVE R <1>1. SUFFICES\nASSUME P PROVE Q <1>2. ASSUME P PROVE Q <1> QED",
      "",
    ],
    ["tla", "THEOREM P <1>1. Q OBVIOUS <1> QED BY <1>1 ASSUME R", "assume"],
  ])("in .%s: %s", async (extension, text, expected) => {
    const hatches = await hatchesOf(extension, text);
    expect(hatches?.map(({ category }) => category.split(".")[1]).join(" ")).toBe(expected.trim());
  });

  it.each([
    ["ak", "fn f() { todo"],
    ["dfy", "method A() { assume x;"],
    ["lean", "/- theorem a : P := sorry"],
    ["v", "Lemma a : P. (* Admitted."],
    ["thy", 'lemma a: "P sorry'],
    ["tla", "(* ASSUME P"],
  ])("are unknown in a .%s file that does not parse", async (extension, text) => {
    expect(await hatchesOf(extension, text)).toBeUndefined();
  });

  it("cannot be swapped, but can be moved and renamed", async () => {
    const files = (first: string, second: string, name = "a") => ({
      "a.lean": `theorem ${name} : P := ${first}\ntheorem b : Q := ${second}`,
      "a.v": `Lemma ${name} : P. ${first.replace("sorry", "Admitted")}. Lemma b : Q. ${second.replace("sorry", "Admitted")}.`,
      "a.thy": `lemma ${name}: "P" ${first} lemma b: "Q" ${second}`,
      "a.dfy": `lemma ${name}() ensures P { ${first}; } lemma b() ensures Q { ${second}; }`.replace(
        "sorry",
        "assume false",
      ),
      "a.ak": `fn ${name}(p) { ${first} } fn b(q) { ${second} }`.replace("sorry", "todo"),
    });
    const project = ratchetProject(proofRatchet, files("sorry", "done"));
    await project.arm();
    project.write(files("done", "sorry"));
    expect((await project.reds()).map((id) => id.replace(/^.*:(.*):b$/, "$1")).sort()).toEqual([
      "aiken.todo",
      "coq.admitted",
      "dafny.assume",
      "isabelle.sorry",
      "lean.sorry",
    ]);
    project.write(files("sorry", "done", "renamed"));
    project.git("mv", "a.lean", "moved.lean");
    expect(await project.reds()).toEqual([]);
  });
});

describe("statements", () => {
  it.each<[string, string, string[]]>([
    [
      "ak",
      "test a() { f() } test b(n: List<Int> via between(-1, 9),) fail once { f(n) } fn c() { 1 }",
      ["a = ()", "b = (n: List<Int> via between(-1, 9)) fail once"],
    ],
    [
      "dfy",
      "method {:timeLimit 9} A(s: set<int>) requires s != {1}\n && |s| > 0; modifies this ensures f.requires(1) { } lemma B() {}",
      ["A = ensures f.requires(1) requires s != { 1 } && |s| > 0"],
    ],
    [
      "dfy",
      "method A() { while i < n invariant i <= |s| decreases n - i { } forall x ensures P(x) { } }",
      ["A = invariant i <= |s|"],
    ],
    [
      "dfy",
      "lemma A(t: T) ensures match t { case L => true } ensures |{t}| == 1 { }",
      ["A = ensures match t { case L => true } ensures |{ t }| == 1"],
    ],
    [
      "dfy",
      "class C { constructor() ensures P method A() ensures var x := 1; x > 0 var field: int }",
      ["constructor = ensures P", "A = ensures var x := 1; x > 0"],
    ],
    [
      "dfy",
      "module M.N { function method F(): int ensures P { 1 } } datatype D = D { static ghost function F(): int ensures Q }",
      ["M.N.F = ensures P", "D.F = ensures Q"],
    ],
    [
      "lean",
      "@[simp] private theorem a {n : Nat} (h : p := by simp) : |n| ≥ 0 := by simp\nlemma b : P where\n  x := 1",
      ["a = {n : Nat} (h : p := by simp) : |n| ≥ 0", "b = : P"],
    ],
    [
      "lean",
      "theorem a : let x := 1; x = 1 := rfl\ntheorem b : ∀ n, P n\n  | 0 => p\n  | _ => q",
      ["a = : let x := 1; x = 1", "b = : ∀ n, P n"],
    ],
    ["lean", "theorem a : match n with | 0 => P | _ => Q := p", ["a = : match n with | 0 => P | _ => Q"]],
    [
      "lean",
      "namespace A.B\nsection\ntheorem a : P := p\nend\nend B\ntheorem a : Q := q\nend A\ntheorem a : R := r",
      ["A.B.a = : P", "A.a = : Q", "a = : R"],
    ],
    [
      "lean",
      'macro "m" : command => `(theorem a : P := p)\ndef f := let lemma := 1; lemma\n#exit\ntheorem b : P := p',
      [],
    ],
    [
      "v",
      "#[local] Theorem a (n : nat) :\n Nat.add n 0 = r.(f). Proof. auto. Qed. Fact b : False. Abort. Fail Lemma c : P.",
      ["a = (n : nat) : Nat.add n 0 = r.(f)"],
    ],
    [
      "v",
      "Module K := L. Module A <: T with Definition t := nat. Section S. Lemma a : P. Qed. End S. End A. Lemma a : Q. Qed. Lemma a : R.",
      ["A.a = : P", "a = : Q", "a#2 = : R"],
    ],
    [
      "thy",
      'lemma a [simp]: assumes h: "P  x" shows ‹Q (x )› using h by auto lemma "R" by auto lemma assumes h: "S" shows "S" .',
      ['a = assumes h: "P x" shows "Q (x)"'],
    ],
    [
      "thy",
      'theory T begin locale l = fixes x begin lemma a: "P" .. end lemma (in m) a: "Q" proof qed end',
      ['l.a = "P"', 'm.a = "Q"'],
    ],
    [
      "tla",
      "THEOREM A == Spec => P BY DEF Spec LEMMA B == ASSUME NEW CONSTANT x PROVE Q <1> DEFINE c == 1 d == 2 <1> QED THEOREM R",
      ["A = Spec => P", "B = ASSUME NEW CONSTANT x PROVE Q"],
    ],
    [
      "tla",
      "THEOREM A == LET x == 1 IN x > 0 F(y) == y THEOREM B == P a ++ b == a",
      ["A = LET x == 1 IN x > 0", "B = P"],
    ],
    [
      "rs",
      "#[kani::unwind(3)] #[inline] #[kani::proof] pub(crate) fn a() { f() } #[test] fn b() { kani::any() }",
      ["a = #[kani::proof] #[kani::unwind(3)] fn a()"],
    ],
    [
      "rs",
      "mod m { #[cfg_attr(kani, kani::proof)] fn a() {} } impl<T: X> Y for Z<T> { #[kani::requires(x != 0)] fn a(x: &u8) -> u8 { 1 } }",
      ["m.a = #[cfg_attr(kani, kani::proof)] fn a()", "Z.a = #[kani::requires(x != 0)] fn a(x: &u8) -> u8"],
    ],
  ])("in .%s: %s", async (extension, text, expected) => {
    expect(await statementsOf(extension, text)).toEqual(expected);
  });

  it("of a TLC model are looked up from its own module outwards", async () => {
    const files = {
      "m/MC.cfg": "SPECIFICATION Spec \\* INVARIANT No\nINVARIANTS A B\n  C PROPERTY D E CHECK_DEADLOCK FALSE",
      "m/MC.tla": whole("tla", "EXTENDS Z A == 1"),
      "m/Decoy.tla": whole("tla", "A == 0 B == 0 C == 3"),
      "m/Z.tla": whole("tla", "B == LET C == 0 IN 2"),
      "a/Far.tla": whole("tla", "C == 0 D == 4"),
      "setup.cfg": '[metadata]\nname = "INVARIANT A',
    };
    expect(await statementsIn(files)).toEqual([
      "A = INVARIANT A == 1",
      "B = INVARIANT B == LET C == 0 IN 2",
      "C = INVARIANT C == 3",
      "D = PROPERTY D == 4",
      "E = PROPERTY E",
    ]);
  });
});

describe.each([
  [
    "ak",
    AIKEN,
    "// todo\n",
    "fn f(x) -> Bool { expect [y, ..] = x when y is { A -> True _ -> True } } test t(n via g(-1)) fail { n == n }",
  ],
  [
    "dfy",
    DAFNY,
    "/* assume a; */",
    "module M { lemma {:axiom} L(s: seq<int>) requires |s| > 0 ensures s[0] in {1} { assume s == []; } }",
  ],
  [
    "lean",
    LEAN,
    "/- sorry -/",
    "namespace N axiom a : P theorem t (h : a ≤ b) : let x := 1; f ⟨x, h⟩ := by simp; sorry",
  ],
  [
    "v",
    COQ,
    "(* admit. *)",
    "Module M. Axiom a : P. Lemma l : forall n, f (n + 0) = n. Proof. split; admit. Admitted. End M.",
  ],
  ["thy", ISABELLE, "(* oops *)", 'lemma (in l) a [simp]: fixes x assumes "P x" shows "Q x" using b sorry'],
  [
    "tla",
    TLC_CONFIG,
    "(* OMITTED *)",
    "ASSUME N \\in Nat F(x) == x + 1 THEOREM T == ASSUME NEW x PROVE F(x) > x <1>1. P OMITTED <1> QED BY <1>1",
  ],
  ["rs", RUST, "/* fn b() */", "mod m { #[kani::proof] #[kani::unwind(2)] fn a<T>(x: &T) -> u8 where T: X { 1 } }"],
])("any .%s text", (extension, lexicon, comment, sample) => {
  const words = (lex(sample, lexicon) ?? []).map(({ text }) => text);
  const readingOf = async (text: string) => ({
    hatches: (await hatchesOf(extension, text))?.map(({ category, scope, tokens, shape }) => [
      category,
      scope,
      tokens,
      shape,
    ]),
    statements: await statementsOf(extension, text),
  });

  it("reads the same however it is laid out", async () => {
    const expected = await readingOf(sample);
    expect(expected.statements).toHaveLength(1);
    const gap = fc.constantFrom(" ", "\n  ", "\n\n\t", ` ${comment} `);
    await fc.assert(
      fc.asyncProperty(fc.array(gap, { minLength: words.length, maxLength: words.length }), async (gaps) => {
        expect(await readingOf(words.map((word, index) => word + (gaps[index] ?? "")).join(""))).toEqual(expected);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it("gives distinct ids, and hatches inside the file, in whatever order its words come", async () => {
    const unbracketed = words.filter((word) => !/^(?:[()[\]{}]|\{:)$/.test(word));
    const run = fc.array(fc.constantFrom(...unbracketed)).map((some) => some.join(" "));
    const piece = fc.oneof(
      run,
      fc.constant(sample),
      run.map((text) => `(${text})`),
      run.map((text) => `{ ${text} }`),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece), async (pieces) => {
        const text = pieces.join("\n");
        const names = (await statementsOf(extension, text)).map((statement) => statement.split(" = ")[0]);
        expect(new Set(names).size).toBe(names.length);
        for (const { start, end } of (await hatchesOf(extension, text)) ?? [])
          expect(whole(extension, text).slice(start, end)).toMatch(/^\S(.*\S)?$/s);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
