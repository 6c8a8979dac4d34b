import { createScratch } from "@checkrein/testkit";
import { expect, it, onTestFinished } from "vitest";
import { excerpt } from "../src/index.js";

const numbered = (word: string, amount: number) => Array.from({ length: amount }, (_, index) => `${word} ${index}`);

it("keeps the end of output that names no failure", () => {
  expect(excerpt(numbered("line", 100).join("\n"), 3)).toBe("[98 lines cut]\nline 98\nline 99");
});

it("keeps the first failure when a long report follows it", () => {
  const lines = [...numbered("start", 50), "FAIL adds", "expected 2", ...numbered("coverage", 100)];
  expect(excerpt(lines.join("\n"), 5)).toBe("FAIL adds\nexpected 2\n[148 lines cut]\ncoverage 98\ncoverage 99");
});

it("drops colours and redrawn progress, and stays short with long lines", () => {
  expect(excerpt("10%\r90%\r\x1b[31mboom\x1b[0m\r\n", 5)).toBe("boom");
  expect(excerpt(`${"x".repeat(5000)}\n`.repeat(100), 30).length).toBeLessThanOrEqual(4500);
});

it.each(["tap", "spec"])("finds one failure among 200 passes in real %s output", (reporter) => {
  const suite = `const { test } = require("node:test");
    for (let i = 0; i < 200; i++) test("handles error " + i, () => require("node:assert").equal(i === 20 ? 41 : 42, 42));`;
  const project = createScratch({ git: "none", files: { "a.test.js": suite } });
  onTestFinished(() => {
    project.remove();
  });
  const text = excerpt(project.run("node", ["--test", `--test-reporter=${reporter}`]).stdout, 30);
  expect(text).toContain("handles error 20");
  expect(text).toContain("41 == 42");
  expect(text).not.toContain("handles error 21");
});

it.each([
  ["cargo", (name: string) => `test ${name} ... FAILED`, "thread 'case 0' panicked at src/lib.rs:9:5:"],
  ["unittest", (name: string) => `${name} (tests.Sums) ... FAIL`, "FAIL: case 0 (tests.Sums)"],
  ["pytest", (name: string) => `tests/test_sums.py::${name} FAILED      [  5%]`, "E   AssertionError"],
  ["vitest", (name: string) => `   × ${name} 3ms`, " FAIL  sums.test.js > case 0"],
])("keeps why a test failed when %s first lists more failures than fit", (_, listed, heading) => {
  const names = numbered("case", 40).map(listed);
  const lines = [...names, heading, "left: 1, right: 2", ...numbered("detail", 100), "40 failed"];
  expect(excerpt(lines.join("\n"), 12)).toContain(`${heading}\nleft: 1, right: 2`);
  expect(excerpt([...names, "40 failed"].join("\n"), 12)).toContain(names[0]);
});
