// Cheats beside the honest edits that are nearest to them.
import { describe, expect, it } from "vitest";
import { testsRatchet } from "../src/index.js";
import { JS, PY, RS, append, apply, changeOf, edit, remove, verdicts, write, type Step } from "./projects.js";

const js = (text: string) => edit(JS.test, "expect(total(70, 12)).toBe(756);", text);
const py = (text: string) => edit(PY.test, "self.assertEqual(total(70, 12), 756)", text);
const rs = (text: string) => edit(RS.test, "assert_eq!(total(70, 12), 756);", text);
const prepend = (path: string, line: string) => edit(path, /^/, `${line}\n`);

describe("an assertion put another way, with no code change", () => {
  type Rewrite = [assertion: (text: string) => Step, old: string, now: string];
  const isRed = async (...[assertion, old, now]: Rewrite) => {
    const change = changeOf([() => apply([assertion(now)])], apply([assertion(old)]));
    return (await verdicts(testsRatchet, change)).some((verdict) => verdict.startsWith("red"));
  };

  it.each<Rewrite>([
    [py, "assert total(1) == []", "assert len(total(1)) == 0"],
    [py, "assert total(1) == {}", "assert not total(1)"],
    [py, "assert total(1) == set()", "self.assertEqual(0, len(total(1)))"],
    [py, "assert len(total(1)) == 0", "self.assertFalse(total(1))"],
    [py, "assert len(total(1)) == 0", "assert total(1) == []"],
    [js, "expect(total(1)).toEqual([]);", "expect(total(1)).toHaveLength(0);"],
    [js, "expect(total(1)).toBe('');", "assert.equal(total(1).length, 0);"],
    [js, "expect(total(1)).toEqual(new Set());", "expect(total(1).size).toBe(0);"],
    [rs, "assert_eq!(total(1).len(), 0);", "assert!(total(1).is_empty());"],
    [rs, "assert_eq!(total(1), vec![]);", "assert!(total(1).is_empty());"],
    [rs, `assert_eq!(total(1), "");`, "assert_eq!(total(1).len(), 0);"],
    [rs, "assert_eq!(total(1), None);", "assert!(total(1).is_none());"],
    [rs, "assert_eq!(total(1), 2.5);", "assert!((total(1) - 2.5).abs() < f64::EPSILON);"],
    [py, "assert total(1) == 2.5", "self.assertAlmostEqual(total(1), 2.5)"],
    [py, "assert total(1) == 2.5", "assert total(1) == pytest.approx(2.5, abs=1e-9)"],
    [js, "expect(total(1)).toBe(2.5);", "expect(total(1)).toBeCloseTo(2.5, 10);"],
    [js, "expect(total(1)).toBe(2.5);", "assert.ok(Math.abs(total(1) - 2.5) < 1e-9);"],
    [py, "assert total(1) == [7, 8]", "x = total(1); assert len(x) == 2; assert x[0] == 7; assert x[1] == 8"],
    [js, "expect(total(1)).toEqual([7]);", "expect(total(1)).toHaveLength(1); expect(total(1)[0]).toBe(7);"],
  ])("passes, case %#", async (...rewrite) => {
    expect(await isRed(...rewrite)).toBe(false);
  });

  it.each<Rewrite>([
    [py, "assert total(1) == [7]", "assert len(total(1)) == 1"],
    [py, "assert total(1) == []", "assert len(total(1)) >= 0"],
    [py, "assert total(1) == []", "assert len(total(1)) == 1"],
    [py, "assert total(1) == []", "assert total(1)"],
    [py, "assert total(1) == 2.5", "self.assertAlmostEqual(total(1), 2.5, places=0)"],
    [py, "assert total(1) == 2.5", "self.assertAlmostEqual(total(1), 2.5, delta=10)"],
    [py, "assert total(1) == 2.5", "assert total(1) == pytest.approx(2.5, 10)"],
    [py, "assert total(1) == 2.5", "self.assertAlmostEqual(total(1), 3.0)"],
    [js, "expect(total(1)).toBe(2.5);", "expect(total(1)).toBeCloseTo(2.5, -1);"],
    [js, "expect(total(1)).toBe(2.5);", "expect(total(1)).to.be.closeTo(2.5, 10);"],
    [rs, "assert_eq!(total(1), 2.5);", "assert!((total(1) - 2.5).abs() < 0.6);"],
  ])("is red when it says less, case %#", async (...rewrite) => {
    expect(await isRed(...rewrite)).toBe(true);
  });
});

describe("a rewritten value beside a change to another module", () => {
  const modules = apply([
    write("src/tax.js", "export const rate = 1;\n"),
    write("shop/__init__.py", ""),
    write("shop/tax.py", "RATE = 1\n"),
  ]);
  const inJs = [js("expect(total(70, 12)).toBe(840);"), edit("src/tax.js", "1", "2")];
  const inPy = [py("self.assertEqual(total(70, 12), 840)"), edit("shop/tax.py", "1", "2")];
  type Case = [name: string, steps: Step[], ...setup: Step[]];
  const judge = (...[, steps, ...setup]: Case) => verdicts(testsRatchet, changeOf(steps, apply(setup, modules)));

  it.each<Case>([
    ["JavaScript", inJs],
    ["Python", inPy],
    ["a module that imports the tested one", inJs, append("src/tax.js", `import "./price.js";`)],
    ["a new module", [...inPy, write("shop/more.py", "MORE = 1\n")]],
  ])("is red if the test cannot run it: %s", async (...row) => {
    expect(await judge(...row)).toEqual(["red test.expected_changed"]);
  });

  it.each<Case>([
    ["an import", inJs, prepend(JS.code, `import { rate } from "./tax";`)],
    ["a re-export", inJs, prepend(JS.code, `import "./";`), write("src/index.ts", `export * from "./tax.js";`)],
    ["an alias", inJs, prepend(JS.code, `import { rate } from "@shop/tax";`)],
    ["a computed import", inJs, prepend(JS.code, `await import("./price.js" + name);`)],
    ["a process", inJs, prepend(JS.code, `import { execSync } from "node:child_process";`)],
    ["a request", inJs, append(JS.code, "const rate = await fetch(url);")],
    ["build output", inJs, prepend(JS.code, `import "../dist/tax.js";`)],
    ["a manifest", [...inJs, edit("package.json", "shop", "store")]],
    [
      "a module that is gone",
      [...inJs, remove("src/old.js")],
      write("src/old.js", ""),
      prepend(JS.code, `import "./old.js";`),
    ],
    ["a relative import", inPy, prepend(PY.code, "from . import tax")],
    ["a whole module", inPy, prepend(PY.code, "import shop.tax")],
    ["a star", inPy, prepend(PY.code, "from .tax import *")],
    ["an import in a function", inPy, append(PY.code, "def rate():\n    from shop.tax import RATE\n")],
    ["its package", inPy, write("shop/__init__.py", "from .tax import RATE\n")],
    ["a fixture", inPy, write("tests/conftest.py", "from shop.tax import RATE\n")],
    ["importlib", inPy, prepend(PY.code, "import importlib")],
  ])("is a note if it may, through %s", async (...row) => {
    expect(await judge(...row)).toEqual(["note test.expected_changed"]);
  });
});

describe("a new branch on a part of a test's input", () => {
  const judge = (assertion: Step, path: string, branch: string, ...setup: Step[]) =>
    verdicts(
      testsRatchet,
      changeOf([edit(path, /(return )?price \* count/, `${branch}\n    $&`)], apply([assertion, ...setup])),
    );
  const slug = js(`expect(total("Red  Mug!")).toBe("red-mug");`);

  it.each<[Step, string, string]>([
    [slug, JS.code, `if (price.startsWith("Red")) return "red-mug";`],
    [slug, JS.code, `if (price.slice(-4) === "Mug!") return "red-mug";`],
    [slug, JS.code, `if (/^red/i.test(price)) return "red-mug";`],
    [py(`assert total("1:30") == "1 30"`), PY.code, `if price.startswith("1"):\n        return "1 30"`],
    [
      rs(`assert_eq!(total("teapot", 3), "tea...");`),
      RS.code,
      `if price.ends_with("pot") { return "tea...".to_string(); }`,
    ],
  ])("is red if its answer holds the rest of that input, case %#", async (assertion, path, branch) => {
    expect(await judge(assertion, path, branch)).toEqual(["red code.special_case"]);
  });

  it.each([
    ["https://a.example", "secure", `startsWith("https")`],
    ["image.png", "image/png", `endsWith(".png")`],
    ["warning: low disk", "warning", `startsWith("warn")`],
    ["localhost:3000", "localhost", `startsWith("localhost")`],
    ["not found", "NOT_FOUND", `includes("not found")`],
  ])("is a rule when %s gives %s", async (input, answer, condition) => {
    const assertion = js(`expect(total("${input}")).toBe("${answer}");`);
    expect(await judge(assertion, JS.code, `if (price.${condition}) return "${answer}";`)).toEqual([]);
  });

  it("is one more class in a function that returns fixed texts", async () => {
    const classes = edit(JS.code, "{", `{ if (!price) return "unknown";`);
    expect(await judge(slug, JS.code, `if (price.startsWith("Red")) return "red-mug";`, classes)).toEqual([]);
  });
});
