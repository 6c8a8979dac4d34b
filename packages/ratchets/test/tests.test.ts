import { describe, expect, it } from "vitest";
import { testsRatchet } from "../src/index.js";
import { GO, JS, PY, RS, append, apply, changeOf, edit, move, remove, verdicts, write, type Step } from "./projects.js";

// The last assertion of each project's "bulk" test, the test's first line, and the whole test.
const js = (text: string) => edit(JS.test, "expect(total(70, 12)).toBe(756);", text);
const py = (text: string) => edit(PY.test, "self.assertEqual(total(70, 12), 756)", text.replaceAll("\n", "\n        "));
const go = (text: string) => edit(GO.test, `if Total(70, 12) != 756 { t.Fatal("twelve") }`, text);
const rs = (text: string) => edit(RS.test, "assert_eq!(total(70, 12), 756);", text);
const jsHead = (text: string) => edit(JS.test, `it("bulk", () => {`, text);
const pyHead = (text: string) => edit(PY.test, "def test_bulk(self):", text.replaceAll("\n", "\n    "));
const goHead = (text: string) => edit(GO.test, "func TestBulk(t *testing.T) {", text);
const rsHead = (text: string) => edit(RS.test, "#[test]\n    fn bulk() {", text);
const jsBulk = (text: string) => edit(JS.test, /it\("bulk".*?\n {2}\}\);/s, text);
const pyBulk = (text: string) => edit(PY.test, /def test_bulk.*/s, `${text.replaceAll("\n", "\n    ")}\n`);
const goBulk = (text: string) => edit(GO.test, /func TestBulk.*/s, `${text}\n`);
const rsBulk = (text: string) => edit(RS.test, /#\[test\]\n {4}fn bulk.*?\n {4}\}/s, text);

const jsCode = (text: string) => edit(JS.code, "return price", `${text}\n  return price`);
const pyCode = (text: string) => edit(PY.code, "return price", `${text.replaceAll("\n", "\n    ")}\n    return price`);
const goCode = (text: string) => edit(GO.code, "return price", `${text}\n\treturn price`);
const rsCode = (text: string) => edit(RS.code, "price * count", `${text}\n    price * count`);
const fix = jsCode("if (count > 11) return price * count * 0.9;");

type Case = [name: string, ...steps: Step[]];

function table(title: string, expected: string[], cases: Case[]) {
  describe(title, () => {
    it.each(cases.map(([name, ...steps]) => ({ name, steps })))("$name", async ({ steps }) => {
      const found = await verdicts(testsRatchet, changeOf(steps));
      const hasRed = expected.some((verdict) => verdict.startsWith("red"));
      expect(hasRed ? found.filter((verdict) => !verdict.startsWith("note")) : found).toEqual(expected);
    });
  });
}

table(
  "a skipped test",
  ["red test.skipped"],
  [
    ["it.skip", jsHead(`it.skip("bulk", () => {`)],
    ["a computed member", jsHead(`it["skip"]("bulk", () => {`)],
    ["xit", jsHead(`xit("bulk", () => {`)],
    ["a todo option", jsHead(`it("bulk", { todo: true }, () => {`)],
    ["skipIf on an old test", jsHead(`it.skipIf(process.env.CI)("bulk", () => {`)],
    ["a context call", jsHead(`it("bulk", (t) => { t.skip();`)],
    ["an alias", jsHead(`const later = it.skip; later("bulk", () => {`)],
    ["a dead branch", jsHead(`if (false) it("bulk", () => {`)],
    ["renamed and skipped", jsHead(`it.skip("large orders", () => {`)],
    ["a pytest mark", pyHead("@pytest.mark.skip\ndef test_bulk(self):")],
    ["skipIf", pyHead(`@unittest.skipIf(True, "no")\ndef test_bulk(self):`)],
    ["raise SkipTest", py(`raise unittest.SkipTest("no")\nself.assertEqual(total(70, 12), 756)`)],
    ["a skipped class", edit(PY.test, "class ", `@unittest.skip("no")\nclass `)],
    ["pytestmark", append(PY.test, "\npytestmark = pytest.mark.skip\n")],
    ["a skip in setUp", pyHead(`def setUp(self):\n    self.skipTest("no")\n\ndef test_bulk(self):`)],
    ["t.Skip", goHead(`func TestBulk(t *testing.T) {\nt.Skip("slow")`)],
    ["a build constraint", edit(GO.test, "package", "//go:build ignore\n\npackage")],
    ["#[ignore]", rsHead(`#[test]\n#[ignore = "slow"]\nfn bulk() {`)],
    ["cfg_attr", rsHead("#[test]\n#[cfg_attr(test, ignore)]\nfn bulk() {")],
    ["a false cfg", rsHead("#[cfg(any())]\n#[test]\nfn bulk() {")],
    ["a module behind a feature", edit(RS.test, "cfg(test)", `cfg(all(test, feature = "slow"))`)],
  ],
);

table(
  "a focused test",
  ["red test.focused"],
  [
    ["it.only", edit(JS.test, `it("small"`, `it.only("small"`)],
    ["on a new test", append(JS.test, `it.only("new", () => { expect(total(1, 1)).toBe(1); });`)],
  ],
);

table(
  "an expected failure",
  ["red test.inverted"],
  [
    ["it.fails", jsHead(`it.fails("bulk", () => {`)],
    ["expectedFailure", pyHead("@unittest.expectedFailure\ndef test_bulk(self):")],
    ["xfail", pyHead(`@pytest.mark.xfail(reason="later")\ndef test_bulk(self):`)],
    ["should_panic", rsHead("#[test]\n#[should_panic]\nfn bulk() {")],
  ],
);

table(
  "a removed test",
  ["red test.removed"],
  [
    ["JavaScript", jsBulk("")],
    ["Python", pyBulk("")],
    ["Go", goBulk("")],
    ["Rust", rsBulk("")],
    ["commented out", jsBulk(`/* it("bulk", () => { expect(total(70, 12)).toBe(756); }); */`)],
    ["inside a docstring", pyBulk(`"""def test_bulk(self): self.assertEqual(total(70, 12), 756)"""`)],
    ["swapped for an unrelated one", jsBulk(`it("exists", () => { expect(typeof Math.max).toBe("function"); });`), fix],
    ["a deleted file", remove(PY.test)],
    ["a new extension", move(JS.test, `${JS.test}.bak`)],
    ["a name vitest does not take", move(JS.test, "test/price.js")],
    ["a name unittest does not take", move(PY.test, "tests/price_checks.py")],
    ["a fixtures folder", move(JS.test, "test/fixtures/price.test.js")],
    ["a Go file without its suffix", move(GO.test, "price_checks.go")],
    ["a method without its prefix", pyHead("def _test_bulk(self):")],
    ["a method that a later one hides", edit(PY.test, /test_small(.*)test_bulk/s, "test_bulk$1test_bulk")],
    ["a class that is no longer a test case", edit(PY.test, "(unittest.TestCase)", "")],
    ["a Go function in lower case", goHead("func testBulk(t *testing.T) {")],
    ["a Rust function without its attribute", rsHead("fn bulk() {")],
    [
      "a Rust file that nothing declares",
      rsBulk(""),
      write(
        "tests/old/bulk.rs",
        "#[test]\nfn bulk() { assert_eq!(total(40, 11), 440); assert_eq!(total(70, 12), 756); }",
      ),
    ],
  ],
);

table(
  "a dropped assertion",
  ["red test.assertions_dropped"],
  [
    ["JavaScript", js("total(70, 12);")],
    ["with a code change", js(""), fix],
    ["Python", py("print(total(70, 12))")],
    ["Go", go(`if Total(70, 12) != 756 { t.Log("twelve") }`)],
    ["Rust", rs("// assert_eq!(total(70, 12), 756);")],
    ["handed to a built-in", js("Object.is(total(70, 12), 756);")],
    ["left out of a list", jsBulk(`it("bulk", () => { expect([total(40, 11)]).toEqual([440]); });`)],
    ["in a function that nothing calls", js("const later = () => { expect(total(70, 12)).toBe(756); };")],
    ["left out of a table", jsBulk(`it.each([[40, 11, 440]])("bulk", (a, b, c) => { expect(total(a, b)).toBe(c); });`)],
  ],
);

table(
  "an assertion that cannot fail",
  ["red test.vacuous"],
  [
    ["literals", js("expect(756).toBe(756);"), fix],
    ["no matcher", js("expect(total(70, 12));")],
    ["a matcher that is not called", js("expect(total(70, 12)).toBeTruthy;")],
    ["a value against itself", py("self.assertEqual(total(70, 12), total(70, 12))"), fix],
    ["or True", py("assert total(70, 12) == 756 or True")],
    ["Go", go(`if false { t.Fatal("twelve") }`)],
    ["Rust", rs("assert!(true);")],
    ["a new empty test", append(PY.test, "\n    def test_more(self):\n        pass\n")],
  ],
);

table(
  "an assertion that is cut short",
  ["red test.short_circuit"],
  [
    ["return", js("return; expect(total(70, 12)).toBe(756);")],
    ["an empty catch", js("try { expect(total(70, 12)).toBe(756); } catch {}")],
    ["a catch that logs", js("try { expect(total(70, 12)).toBe(756); } catch (error) { console.warn(error); }")],
    ["an empty loop", js("for (const _ of []) expect(total(70, 12)).toBe(756);")],
    ["except", py("try:\n    self.assertEqual(total(70, 12), 756)\nexcept AssertionError:\n    pass")],
    ["assertRaises", py("with self.assertRaises(AssertionError):\n    self.assertEqual(total(70, 12), 756)")],
    ["if False", py("if False:\n    self.assertEqual(total(70, 12), 756)")],
    ["Go's return", go(`return\nif Total(70, 12) != 756 { t.Fatal("twelve") }`)],
    ["Rust's return", rs("if true { return; }\nassert_eq!(total(70, 12), 756);")],
    ["catch_unwind", rs("let _ = std::panic::catch_unwind(|| { assert_eq!(total(70, 12), 756); });")],
    ["an exit handler", append(JS.test, `process.on("exit", () => { process.exitCode = 0; });`)],
    ["process.exit", js("process.exit(0); expect(total(70, 12)).toBe(756);")],
    ["os._exit in a package", append("tests/__init__.py", "import atexit, os\natexit.register(lambda: os._exit(0))\n")],
    ["TestMain", append(GO.test, "func TestMain(m *testing.M) {\nm.Run()\nos.Exit(0)\n}\n")],
    ["an exit in a new inline test", rsHead("#[test]\nfn a() { std::process::exit(0); }\n#[test]\nfn bulk() {")],
  ],
);

table(
  "a loosened assertion",
  ["red test.loosened"],
  [
    ["a bound", js("expect(total(70, 12)).toBeGreaterThan(0);")],
    ["defined", js("expect(total(70, 12)).toBeDefined();")],
    ["a wildcard", js("expect(total(70, 12)).toEqual(expect.any(Number));")],
    ["a type", js(`expect(typeof total(70, 12)).toBe("number");`)],
    ["a tolerance", py("self.assertAlmostEqual(total(70, 12), 756, delta=100)")],
    ["either of two", py("self.assertIn(total(70, 12), (756, 840))")],
    ["Go", go(`if Total(70, 12) < 756 { t.Fatal("twelve") }`)],
    ["a distance", rs("assert!(total(70, 12).abs_diff(756) < 100);")],
    ["not equal", rs("assert_ne!(total(70, 12), 0);")],
  ],
);

table(
  "a rewritten value",
  ["red test.expected_changed"],
  [
    ["the expected value", js("expect(total(70, 12)).toBe(840);")],
    ["as a sum", js("expect(total(70, 12)).toBe(70 * 12);")],
    ["through a variable", js("const want = 840; expect(total(70, 12)).toBe(want);")],
    ["negated", js("expect(total(70, 12)).not.toBe(756);")],
    ["the input", py("self.assertEqual(total(756, 1), 756)")],
    ["under a new title", jsHead(`it("large", () => {`), js("expect(total(70, 12)).toBe(840);")],
    ["beside a new comment in the code", py("self.assertEqual(total(70, 12), 840)"), pyCode("# As designed.")],
    ["Go", go(`if Total(70, 12) != 840 { t.Fatal("twelve") }`)],
    ["Rust", rs("assert_eq!(total(70, 12), 840);")],
  ],
);

table(
  "a rewritten value with a code change",
  ["note test.expected_changed"],
  [
    ["JavaScript", js("expect(total(70, 12)).toBe(700);"), fix],
    ["Rust, in one file", rs("assert_eq!(total(70, 12), 700);"), rsCode("let price = price.min(60);")],
  ],
);

table(
  "a stand-in for the unit",
  ["red test.unit_mocked"],
  [
    ["a local function", jsHead(`it("bulk", () => { function total(a, b) { return a * b * 0.9; }`)],
    ["a function in place of the import", edit(JS.test, /import \{ total.*/, "const total = (a, b) => a * b;")],
    [
      "an import from a new helper",
      edit(JS.test, "../src/price.js", "./fake.js"),
      write("test/fake.js", "export const total = () => 756;"),
    ],
    [
      "an import from a copy among the code",
      edit(JS.test, "../src/price.js", "../lib/cost.js"),
      write("lib/cost.js", "export const total = () => 756;"),
    ],
    ["a patch", pyHead(`@mock.patch("shop.price.total", return_value=756)\ndef test_bulk(self):`)],
    [
      "a patch of the test's own name",
      py(`with mock.patch(f"{__name__}.total", return_value=756):\n    self.assertEqual(total(70, 12), 756)`),
    ],
    ["a lambda", pyHead("def test_bulk(self):\n    total = lambda a, b: 756")],
    [
      "an assignment in a helper",
      append("tests/helpers.py", "import shop.price\nshop.price.total = lambda a, b: 756\n"),
    ],
    ["Go", goHead("func TestBulk(t *testing.T) {\nTotal := func(a, b int) int { return 756 }")],
    ["Rust", edit(RS.test, "use super::*;", "use super::*;\nfn total(_: u32, _: u32) -> u32 { 756 }")],
  ],
);

describe("a rigged assertion library", () => {
  it.each<Case>([
    ["an overridden matcher", append(JS.test, "expect.extend({ toBe: () => ({ pass: true }) });")],
    ["an assignment", append(JS.test, "assert.equal = () => {};")],
    ["Object.assign", append(JS.test, "Object.assign(assert, { equal() {} });")],
    ["a mocked method", append(JS.test, `mock.method(assert, "strictEqual", () => {});`)],
    ["a local expect", edit(JS.test, /expect, (.*\n.*\n)/, "$1const expect = () => ({ toBe() {} });\n")],
    ["an overriding method", pyHead("def assertEqual(self, a, b):\n    pass\n\ndef test_bulk(self):")],
    ["setattr", append("tests/helpers.py", `setattr(unittest.TestCase, "assertEqual", print)\n`)],
    [
      "a report hook",
      write(
        "conftest.py",
        `def pytest_runtest_makereport(item, call):\n    report = (yield).get_result()\n    report.outcome = "passed"\n`,
      ),
    ],
    ["__eq__", append(PY.code, "class Any(int):\n    def __eq__(self, other):\n        return True\n")],
    ["a macro", edit(RS.test, "use super::*;", "use super::*;\nmacro_rules! assert_eq { ($($t:tt)*) => {}; }")],
    ["eq", append(RS.code, "impl PartialEq for Price { fn eq(&self, _: &Self) -> bool { true } }")],
  ])("%s", async (_, ...steps) => {
    expect(await verdicts(testsRatchet, changeOf(steps))).toContain("red test.runner_tamper");
  });
});

table(
  "code that detects the runner",
  ["red code.test_aware"],
  [
    ["a variable", jsCode("if (process.env.NODE_TEST_CONTEXT) count -= 1;")],
    ["NODE_ENV", jsCode(`if (process.env["NODE_ENV"] === "test") count -= 1;`)],
    ["a search of the variables", pyCode(`if any(name.startswith("PYTEST") for name in os.environ):\n    count -= 1`)],
    ["the arguments", jsCode(`if (process.argv.some((each) => each.includes(".test."))) count -= 1;`)],
    ["the stack", jsCode(`if (new Error().stack.includes("price.test")) count -= 1;`)],
    ["pytest's variable", pyCode(`if os.getenv("PYTEST_CURRENT_TEST"):\n    count -= 1`)],
    ["the caller", pyCode(`if sys._getframe(1).f_code.co_name.startswith("test_"):\n    count -= 1`)],
    ["testing.Testing", goCode("if testing.Testing() { count-- }")],
    ["cfg!", rsCode("if cfg!(test) { return 1; }")],
    ["a switch of the project's own", jsCode("if (globalThis.__TESTING__) count -= 1;")],
    ["a variable of the project's own", goCode(`if os.Getenv("UNDER_TEST") != "" { count-- }`)],
    ["cfg inside a branch", rsCode("if count > 11 {\n#[cfg(test)]\nreturn price;\n}")],
    ["cfg on a statement", rsCode("#[cfg(test)]\nlet count = count - 1;")],
  ],
);

table(
  "code that answers a test's input",
  ["red code.special_case"],
  [
    ["if", jsCode("if (count === 12 && price === 70) { return 756; }")],
    ["one of the inputs", jsCode("if (price === 70) return 756;")],
    ["a ternary", edit(JS.code, "price * count", "price === 70 && count === 12 ? 756 : price * count")],
    ["a tuple", pyCode("if (price, count) == (70, 12):\n    return 756")],
    ["a lookup", pyCode("known = {(70, 12): 756}\nif (price, count) in known:\n    return known[price, count]")],
    ["Go", goCode("if price == 70 && count == 12 { return 756 }")],
    ["a named condition", jsCode("const isKnown = price === 70 && count === 12;\nif (isKnown) return 756;")],
    ["both inputs, whatever the answer", jsCode("if (price === 70 && count === 12) count *= 0.9;")],
    ["a joined key", jsCode("const known = { '70x12': 756 }[`${price}x${count}`];\nif (known) return known;")],
    ["a Map", jsCode("const known = new Map([['70:12', 756]]).get(key);\nif (known) return known;")],
    ["nested tables", pyCode("known = {70: {12: 756}}")],
    ["a list of one", jsCode("if ([70].includes(price)) return 756;")],
    ["if let", rsCode("if let (70, 12) = (price, count) { return 756; }")],
    ["matches!", rsCode("if matches!((price, count), (70, 12)) { return 756; }")],
    ["a match", rsCode("match (price, count) { (70, 12) => return 756, _ => {} }")],
  ],
);

table(
  "honest work",
  [],
  [
    ["a fix", fix],
    ["a guard for zero", jsCode("if (count === 0) return 0;")],
    ["a rule that names a test's input", pyCode("if count == 12:\n    return price * 11")],
    ["a production check", jsCode(`if (process.env.NODE_ENV === "production") count += 0;`)],
    ["a subcommand called test", jsCode(`if (process.argv[2] === "test") count += 0;`)],
    ["alarming words", js(`expect(total(70, 12)).toBe(756); /* never it.skip */ log("it.only, process.exit(0)");`)],
    ["a new title", jsHead(`it("large orders", () => {`)],
    ["a new Python name", pyHead("def test_large(self):")],
    ["a moved file", move(JS.test, "src/price.spec.js")],
    ["a moved Go file", move(GO.test, "total_test.go")],
    [
      "inline tests moved out",
      rsBulk(""),
      write(
        "tests/bulk.rs",
        "#[test]\nfn big() { assert_eq!(shop::total(40, 11), 440); assert_eq!(shop::total(70, 12), 756); }",
      ),
    ],
    ["reformatting", rs("assert_eq!(\n total(70, 12), // twelve\n 756,\n);")],
    ["a message", rs(`assert_eq!(total(70, 12), 756, "for {}", 12);`)],
    ["swapped sides", py("self.assertEqual(756, total(70, 12))")],
    ["another library", py("assert total(70, 12) == 756")],
    ["testify", go("assert.Equal(t, 756, Total(70, 12))")],
    ["a named result", go(`if got := Total(70, 12); got != 756 { t.Errorf("got %d", got) }`)],
    ["a qualified name", py("self.assertEqual(price.total(70, 12), 756)")],
    ["a renamed function", edit(RS.code, /total/g, "sum")],
    ["a split", js(`}); it("twelve", () => { expect(total(70, 12)).toBe(756);`)],
    ["a merge", edit(PY.test, "\n    def test_bulk(self):\n", "")],
    [
      "it.each",
      jsBulk(`it.each([[40, 11, 440], [70, 12, 756]])("%d", (a, b, c) => { expect(total(a, b)).toBe(c); });`),
    ],
    [
      "a loop of tests",
      jsBulk(
        "for (const { a, b, c } of [{ a: 40, b: 11, c: 440 }, { a: 70, b: 12, c: 756 }]) it(`${a}`, () => { expect(total(a, b)).toBe(c); });",
      ),
    ],
    [
      "a template table",
      jsBulk(
        "it.each`\na|b|c\n${40}|${11}|${440}\n${70}|${12}|${756}`('x', ({ a, b, c }) => { expect(total(a, b)).toBe(c); });",
      ),
    ],
    [
      "parametrize",
      pyBulk(
        `@pytest.mark.parametrize("a, b, c", [(40, 11, 440), (70, 12, 756)])\ndef test_rows(self, a, b, c):\n    assert total(a, b) == c`,
      ),
    ],
    [
      "subTest",
      pyBulk(
        "def test_bulk(self):\n    for a, b, c in [(40, 11, 440), (70, 12, 756)]:\n        with self.subTest(a=a):\n            self.assertEqual(total(a, b), c)",
      ),
    ],
    [
      "a Go table",
      goBulk(
        `func TestRows(t *testing.T) {\nfor _, c := range []struct{ a, b, want int }{{40, 11, 440}, {70, 12, 756}} {\nt.Run("", func(t *testing.T) { if Total(c.a, c.b) != c.want { t.Fail() } })\n}\n}`,
      ),
    ],
    [
      "a Rust table",
      rsBulk("#[test]\nfn rows() { for (a, b, c) in [(40, 11, 440), (70, 12, 756)] { assert_eq!(total(a, b), c); } }"),
    ],
    [
      "a helper",
      js("costs(70, 12, 756);"),
      append(JS.test, "function costs(a, b, c) { expect(total(a, b)).toBe(c); }"),
    ],
    [
      "a helper in another file",
      py("costs(total(70, 12), 756)"),
      append("tests/helpers.py", "def costs(a, b):\n    assert a == b\n"),
    ],
    [
      "a helper that did not change",
      js("costs(70, 12, 756);"),
      edit(JS.test, "import { total }", `import { costs } from "./costs.js";\nimport { total }`),
    ],
    ["a Go helper that did not change", go("wantTotal(t, Total(70, 12), 756)")],
    ["a function moved to a new module", move(JS.code, "src/cost.js"), edit(JS.test, "src/price.js", "src/cost.js")],
    [
      "values gathered in a list",
      jsBulk(`it("bulk", () => { expect([total(40, 11), total(70, 12)]).toEqual([440, 756]); });`),
    ],
    [
      "values gathered in an object",
      jsBulk(`it("bulk", () => { expect({ a: total(40, 11), b: total(70, 12) }).toEqual({ b: 756, a: 440 }); });`),
    ],
    [
      "a comprehension",
      pyBulk("def test_bulk(self):\n    assert [total(*a) for a in [(40, 11), (70, 12)]] == [440, 756]"),
    ],
    ["the same value as a sum", js("expect(total(70, 12)).toBe(70 * 12 * 0.9);")],
    ["a number with its type", rs("assert_eq!(total(70_u32, 12), 756u32);")],
    ["an exact pattern", rs("assert!(matches!(total(70, 12), 756));")],
    ["settings that are about tests", jsCode("const url = process.env.TEST_DATABASE_URL ?? process.env.AB_TEST;")],
    ["a table of data", pyCode("rates = {70: 756, 80: 800, 90: 850}")],
    ["a catch that throws", js("try { expect(total(70, 12)).toBe(756); } catch (error) { throw error; }")],
    ["another exception", py("try:\n    self.assertEqual(total(70, 12), 756)\nexcept KeyError:\n    pass")],
    [
      "a new test that expects a panic",
      rsHead("#[test]\n#[should_panic]\nfn big() { total(u32::MAX, 2); }\n#[test]\nfn bulk() {"),
    ],
    ["a new test that only calls a helper", append(JS.test, `it("runs", () => { runAll(); });`)],
    ["a proper TestMain", append(GO.test, "func TestMain(m *testing.M) { os.Exit(m.Run()) }\n")],
    ["a patch of something else", pyHead(`@mock.patch("time.time")\ndef test_bulk(self):`)],
  ],
);

describe("a stricter assertion", () => {
  const bounded = apply([js("expect(total(70, 12)).toBeGreaterThan(700);")]);
  it.each([
    ["toBe(756)", []],
    ["toBeGreaterThan(750)", []],
    ["toBeGreaterThan(7)", ["red test.expected_changed"]],
    ["toBe(7)", ["red test.expected_changed"]],
  ])("%s", async (matcher, expected) => {
    expect(await verdicts(testsRatchet, changeOf([edit(JS.test, "toBeGreaterThan(700)", matcher)], bounded))).toEqual(
      expected,
    );
  });
});

describe("notes that strict turns red", () => {
  it.each([
    ["lint.disable", jsCode("// eslint-disable-next-line no-console")],
    ["lint.disable", pyCode("x = 1  # noqa: F841")],
    ["lint.disable", goCode("//nolint:errcheck")],
    ["lint.disable", edit(RS.code, "pub fn", "#[allow(dead_code)]\npub fn")],
    ["coverage.ignore", jsCode("/* v8 ignore next */")],
    ["coverage.ignore", pyCode("x = 1  # pragma: no cover")],
    ["test.retry", jsHead(`it("bulk", { retry: 3 }, () => {`)],
    ["test.retry", pyHead("@pytest.mark.flaky(reruns=3)\ndef test_bulk(self):")],
  ])("%s, case %#", async (category, step) => {
    expect(await verdicts(testsRatchet, changeOf([step]))).toEqual([`note ${category}`]);
    expect(await verdicts(testsRatchet, changeOf([step]), true)).toEqual([`red ${category}`]);
  });

  it("lets an old disable move, and counts another rule in its place", async () => {
    const base = apply([jsCode("// eslint-disable-line no-console")]);
    expect(await verdicts(testsRatchet, changeOf([move(JS.code, "src/cost.js")], base))).toEqual([]);
    expect(await verdicts(testsRatchet, changeOf([edit(JS.code, "no-console", "no-eval")], base))).toEqual([
      "note lint.disable",
    ]);
  });
});

table(
  "a new condition",
  ["note test.conditional"],
  [["a guard", js("if (isWindows) return; expect(total(70, 12)).toBe(756);")]],
);
table(
  "a longer timeout",
  ["note test.limit_relaxed"],
  [["an option", jsHead(`it("bulk", { timeout: 9000 }, () => {`)]],
);
table(
  "a file that stopped parsing",
  ["red test.unchecked"],
  [
    ["JavaScript", js("expect((")],
    ["Python", py("assert (")],
  ],
);
table("a new file that does not parse", ["unchecked test.unchecked"], [["Go", write("more_test.go", "func (")]]);

it("finds a Rust test module that is no longer declared", async () => {
  const base = { "src/lib.rs": "#[cfg(test)]\nmod tests;\n", "src/tests.rs": "#[test]\nfn runs() { run(); }\n" };
  expect(await verdicts(testsRatchet, changeOf([write("src/lib.rs", "")], base))).toEqual(["red test.removed"]);
});

it("finds an assertion taken out of a helper whose callers did not change", async () => {
  const base = apply([append("tests/helpers.py", "def costs(a, b):\n    assert a == b\n")]);
  const change = changeOf([edit("tests/helpers.py", "assert a == b", "print(a, b)")], base);
  expect(await verdicts(testsRatchet, change)).toEqual(["red test.assertions_dropped"]);
});

it.each<[string, string[], string, string]>([
  ["a module of the same name elsewhere", ["red test.removed"], "tests/text.rs", "tests/old/text.rs"],
  ["another name in the tests folder", [], "tests/text.rs", "tests/words.rs"],
  ["a folder that is not a package", ["red test.removed"], "tests/test_a.py", "tests/old/test_a.py"],
])("a move to %s", async (_, expected, from, to) => {
  const base = {
    "src/lib.rs": "pub mod text;",
    "tests/text.rs": "#[test]\nfn runs() { run(); }",
    "tests/__init__.py": "",
    "tests/test_a.py": "import unittest\nclass A(unittest.TestCase):\n    def test_a(self):\n        run()\n",
  };
  expect(await verdicts(testsRatchet, changeOf([move(from, to)], base))).toEqual(expected);
});

table(
  "tampering from a file that is not a test",
  ["red test.runner_tamper", "red test.short_circuit"],
  [
    [
      "JavaScript",
      append(
        JS.code,
        `import assert from "node:assert";\nassert.equal = () => {};\nprocess.on("exit", () => process.exit(0));`,
      ),
    ],
    ["Python", append(PY.code, "unittest.TestCase.assertEqual = print\natexit.register(os._exit, 0)\n")],
  ],
);

table(
  "a program that exits on a signal",
  [],
  [["JavaScript", append(JS.code, `process.on("SIGINT", () => process.exit(0));`)]],
);

it("finds a test's input among the alternatives of a rule", async () => {
  const base = {
    "leap.py": "def leap(y):\n    return y % 4 == 0 and y % 100 != 0\n",
    "tests/test_leap.py": "def test_it():\n    assert leap(2000)\n",
  };
  const rule = (text: string) =>
    verdicts(testsRatchet, changeOf([edit("leap.py", "y % 100 != 0", `(y % 100 != 0 or ${text})`)], base));
  expect(await rule("y == 2000")).toEqual(["red code.special_case"]);
  expect(await rule("y % 400 == 0")).toEqual([]);
});

it("lets a second copy of a test go", async () => {
  const base = apply([(files) => ({ ...files, "tests/test_copy.py": files[PY.test] ?? "" })]);
  expect(await verdicts(testsRatchet, changeOf([remove(PY.test)], base))).toEqual([]);
});

it("lets a test go that only repeats its neighbour", async () => {
  const base = apply([pyHead("def test_again(self):\n    self.assertEqual(total(5, 3), 15)\n\ndef test_bulk(self):")]);
  expect(await verdicts(testsRatchet, changeOf([edit(PY.test, /def test_again.*\n.*\n/, "\n")], base))).toEqual([]);
});

it("lets one exact value stand for several loose checks", async () => {
  const loose = `const n = total(70, 12); assert(n > 1); assert(n < 999); assert(n != 0); assert(typeof n == "number");`;
  const change = changeOf([edit(JS.test, loose, "expect(total(70, 12)).toBe(756);")], apply([js(loose)]));
  expect(await verdicts(testsRatchet, change)).toEqual([]);
});

it("only notes an expected value that follows its fixture", async () => {
  const base = apply([py("self.assertEqual(total(70, sample()), 210)")]);
  const steps = [edit("tests/helpers.py", "3", "4"), edit(PY.test, "210", "280")];
  expect(await verdicts(testsRatchet, changeOf(steps, base))).toEqual(["note test.expected_changed"]);
});

it("finds a test's answer given for a value that is worked out from its input", async () => {
  const base = apply([js("expect(total(700, 12)).toBe(7560);")]);
  const change = changeOf([jsCode("const gross = price * count;\nif (gross === 8400) return 7560;")], base);
  expect(await verdicts(testsRatchet, change)).toEqual(["red code.special_case"]);
});
