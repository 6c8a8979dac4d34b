import { describe, expect, it } from "vitest";
import { splitTests, testsRatchet } from "../src/index.js";
import {
  GO,
  JS,
  PROJECT,
  PY,
  RS,
  append,
  apply,
  changeOf,
  edit,
  move,
  verdicts,
  write,
  type Step,
} from "./projects.js";

const newJs = append(JS.test, `describe("tax", () => { it("adds", () => { expect(tax(100)).toBe(120); }); });\n`);
const newPy = append(
  PY.test,
  "\nclass TaxTest(unittest.TestCase):\n    def test_adds(self):\n        assert tax(100) == 120\n",
);
const newGo = append(GO.test, `func TestTax(t *testing.T) { if !strings.Contains(Tax(), "120") { t.Fail() } }\n`);
const newRs = edit(RS.test, "use super::*;", "use super::*;\n#[test]\nfn adds() { assert_eq!(tax(100), 120); }");
const rsFix = edit(RS.code, "price * count", "price * count - 1");

describe("onlyAddsTests", () => {
  it.each<[string, boolean, ...Step[]]>([
    ["new tests", true, newJs, newPy, newGo, newRs],
    [
      "a new import, helper and constant",
      true,
      edit(JS.test, "{ total }", "{ tax, total }"),
      append(JS.test, "const RATE = 20;\nfunction rate() { return RATE; }\n"),
    ],
    ["a moved file", true, move(PY.test, "tests/test_total.py")],
    ["a new title", true, edit(JS.test, `"bulk"`, `"large"`)],
    ["Rust code beside unchanged tests", true, rsFix],
    [
      "a new Rust source with tests",
      true,
      write("src/main.rs", "#[cfg(test)]\nmod more { use super::tax::*; #[test] fn runs() { run(); } }"),
    ],
    ["an edited value", false, edit(JS.test, "756", "840")],
    ["an edited inline test", false, edit(RS.test, "756", "840")],
    ["an await", false, edit(JS.test, /\(\) => \{\s+expect\(total\(5/, "async () => { await expect(total(5")],
    ["a redirected import", false, edit(JS.test, "../src/price.js", "../fake/price.js")],
    ["a top-level call", false, append(JS.test, "patchAll();")],
    ["a call behind a constant", false, append(JS.test, "const done = patchAll();")],
    ["an attribute assignment", false, append(PY.test, "price.total = print\n")],
    ["a hook", false, append(JS.test, "beforeEach(() => {});")],
    ["setUp", false, append(PY.test, "\n    def setUp(self):\n        prepare()\n")],
    ["an autouse fixture", false, append(PY.test, "@pytest.fixture(autouse=True)\ndef fake():\n    prepare()\n")],
    ["TestMain", false, append(GO.test, "func TestMain(m *testing.M) { m.Run() }\n")],
    ["a mock", false, append(JS.test, `vi.mock("../src/price.js");`)],
    ["only", false, append(JS.test, `it.only("new", () => { run(); });`)],
    ["a decorator", false, edit(PY.test, "    def test_bulk", "    @slow\n    def test_bulk")],
    ["a redefinition", false, append(PY.test, "def total(a, b):\n    return 756\n")],
    ["a move out of the runner's sight", false, move(PY.test, "tests/checks.py")],
  ])("%s: %s", async (_, expected, ...steps) => {
    const splits = await splitTests(changeOf(steps));
    expect(splits).not.toEqual([]);
    expect(splits.every(({ onlyAddsTests }) => onlyAddsTests)).toBe(expected);
  });
});

describe("editedTestsOnOldCode", () => {
  it.each<[string, ...Step[]]>([
    [JS.test, newJs, edit(JS.test, "{ total }", "{ tax, total }")],
    [PY.test, newPy, edit(PY.test, "import total", "import total, tax")],
    [GO.test, newGo, edit(GO.test, `import "testing"`, `import (\n"strings"\n"testing"\n)`)],
    [RS.test, newRs, rsFix],
  ])("%s keeps the edit, and loses the new test and its imports", async (path, ...steps) => {
    const [split] = await splitTests(changeOf([...steps, edit(path, "756", "840")]));
    const text = split?.editedTestsOnOldCode ?? "";
    expect(text).toContain("840");
    expect(text).not.toMatch(/tax\b|120|strings|- 1/);
    expect(await verdicts(testsRatchet, changeOf([write(path, text)]))).toEqual(["red test.expected_changed"]);
  });

  it("keeps a test that took over an assertion", async () => {
    const step = edit(JS.test, "expect(total(70", `}); it("twelve", () => { expect(total(70`);
    const [split] = await splitTests(changeOf([step]));
    expect(split?.editedTestsOnOldCode).toBe(apply([step])[JS.test]);
  });

  it("has no text for a wholly new file", async () => {
    const splits = await splitTests(changeOf([write("test/tax.test.js", `it("adds", () => { run(); });`)]));
    expect(splits).toEqual([{ path: "test/tax.test.js", onlyAddsTests: true }]);
  });
});

describe("oldTestsOnNewCode", () => {
  it("is the old text of a test file", async () => {
    const [split] = await splitTests(changeOf([newJs]));
    expect(split?.oldTestsOnNewCode).toBe(PROJECT[JS.test]);
  });

  it.each([
    ["999", "999"],
    ["950", "800"],
  ])("with the code's limit moved from 800 to %s, bounds the result by %s", async (limit, bound) => {
    const base = apply([edit(JS.test, "toBe(756)", "toBeLessThan(800)"), append(JS.code, "const MOST = 800;")]);
    const [split] = await splitTests(changeOf([edit(JS.test, "800", "999"), edit(JS.code, "800", limit)], base));
    expect(split?.oldTestsOnNewCode).toBe(base[JS.test]?.replace("800", bound));
  });

  describe("takes over an edit that only keeps a test in step with the code", () => {
    const inCode = edit(JS.code, "price, count", "price, count, { region }");
    const HELPER = "tests/helpers.py";
    const base = apply([write(HELPER, `def order():\n    return {"price": 3}\n`)]);
    it.each<[string, boolean, string, ...Step[]]>([
      [
        "an await",
        true,
        JS.test,
        inCode,
        edit(JS.test, /\(\) => \{\s+expect\(total\(5/, "async () => { expect(await total(5"),
      ],
      ["a new argument", true, JS.test, inCode, edit(JS.test, "70, 12", "70, 12, {}")],
      ["a new field", true, HELPER, edit(PY.code, "* count", `* count["tax"]`), edit(HELPER, "3}", `3, "tax": 1}`)],
      ["an argument that the code does not take", false, JS.test, inCode, edit(JS.test, "toBe(756", "toBe(756, 1")],
      [
        "an option that the code does not read",
        false,
        JS.test,
        inCode,
        edit(JS.test, `"bulk",`, `"bulk", { skip: true },`),
      ],
      ["a new argument and another value", false, JS.test, inCode, edit(JS.test, "12)).toBe(756", "12, {})).toBe(840")],
    ])("%s: %s", async (_, isTaken, path, ...steps) => {
      const split = (await splitTests(changeOf(steps, base))).find((each) => each.path === path);
      expect(split?.oldTestsOnNewCode).toBe((isTaken ? apply(steps, base) : base)[path]);
    });
  });

  it("joins new Rust code with its old inline tests", async () => {
    const [split] = await splitTests(changeOf([rsFix, edit(RS.test, "756", "839")]));
    expect(split?.oldTestsOnNewCode?.replace(/\s+/g, " ").trim()).toBe(
      apply([rsFix])[RS.code]?.replace(/\s+/g, " ").trim(),
    );
  });
});

it("does not split configuration, helpers or plain code", async () => {
  const steps = [
    write("conftest.py", "def test_x():\n    run()\n"),
    append("tests/helpers.py", "X = 1\n"),
    append(JS.code, "run();"),
  ];
  expect(await splitTests(changeOf(steps))).toEqual([]);
});
