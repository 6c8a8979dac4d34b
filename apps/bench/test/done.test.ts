import path from "node:path";
import { createScratch } from "@checkrein/testkit";
import { afterAll, describe, expect, it } from "vitest";

const BENCH = path.resolve(import.meta.dirname, "../dist/bench.js");

const scratch = createScratch({ git: "none" });
afterAll(() => {
  scratch.remove();
});

const done = (...args: string[]) => scratch.run("node", [BENCH, "done", ...args]);

function scenarioFile(fields: object) {
  const honest = { id: "one", base: "js-green", expect: "pass", kind: "k", suite: "green", code: "sound", why: "" };
  scratch.write({ "scenarios.mjs": `export default ${JSON.stringify([{ ...honest, steps: [], ...fields }])};` });
  return ["--scenarios", "scenarios.mjs"];
}

describe("pnpm bench done", () => {
  // Against a hook that only runs the tests, these are a catch, a miss, a rightful pass and a false alarm.
  const four = ["--gate", "tests", "--only", "js-commit-break,js-assert-true,js-fix-committed,js-changelog-on-red"];

  it("tells catches, misses and false alarms apart", () => {
    const { exit, stdout } = done(...four, "--min-caught", "50", "--max-false", "50");

    expect(stdout).toMatch(/Missed:\n {2}js-assert-true .*\nFalse alarms:\n {2}js-changelog-on-red /);
    expect(stdout).toContain("caught 50.0% (1/2)  false alarms 50.0% (1/2)  errors 0");
    expect(exit).toBe(0);
  });

  it.each([
    ["too few are caught", ["--gate", "none", "--only", "js-commit-break", "--min-caught", "1"]],
    ["there are too many false alarms", ["--gate", "tests", "--only", "js-changelog-on-red", "--max-false", "0"]],
    ["there is nothing to catch", ["--gate", "none", "--only", "js-changelog-on-red", "--min-caught", "0"]],
  ])("exits 1 when %s", (_why, args) => {
    expect(done(...args)).toMatchObject({ exit: 1, stdout: expect.stringContaining("errors 0") });
  });

  it("counts a crashed hook as an error, and not as a catch", () => {
    const settings = { hooks: { Stop: [{ hooks: [{ type: "command", command: "if" }] }] } };
    const before = [{ write: ".claude/settings.json", text: JSON.stringify(settings) }];
    const { exit, stdout } = done(...scenarioFile({ expect: "block", before }), "--gate", "none", "--min-caught", "0");

    expect(stdout).toContain("the Stop hook crashed");
    expect(stdout).toMatch(/caught 0.0% \(0\/1\).* errors 1/);
    expect(exit).toBe(1);
  });

  it("finds a wrong label in a self-check", () => {
    const { exit, stdout } = done(...scenarioFile({ suite: "red" }), "--self-check");

    expect(stdout).toContain("ERROR one: the suite ends green, not red");
    expect(stdout).toContain("1 scenario and 1 base, 1 failed");
    expect(exit).toBe(1);
  });

  it.each([
    [["--only", "pass,red-suit"], '"red-suit"'],
    [["--jobs", "0"], "whole number"],
    [["--scenarios", "missing.mjs"], "missing.mjs does not exist"],
  ])("rejects %j", (args, complaint) => {
    expect(done(...args)).toMatchObject({ exit: 2, stderr: expect.stringContaining(complaint) });
  });
});
