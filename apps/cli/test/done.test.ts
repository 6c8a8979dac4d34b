import fs from "node:fs";
import { expect, it } from "vitest";
import { BIN, governed, scratch } from "./harness.js";

it("gives the stop's verdict in a terminal", () => {
  const project = governed();
  expect(project.cli("done")).toMatchObject({ exit: 0, stdout: expect.stringMatching(/✓ test passed[^]*\nDONE\n$/) });
  project.write({ "value.js": "bad" });
  expect(project.cli("done")).toMatchObject({
    exit: 1,
    stdout: expect.stringMatching(/✗ test failed[^]*FAIL bad[^]*\nNOT DONE\n$/),
  });
  expect(JSON.parse(project.cli("done", "--json").stdout)).toMatchObject({
    version: 1,
    status: "fail",
    checks: [{ name: "test", status: "fail", exit: 1, output: expect.stringContaining("FAIL bad") }],
  });
});

it("is not green with no check, or after a timeout", () => {
  expect(scratch().cli("done")).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining("NOT VERIFIED: there is no check"),
  });
  const slow = governed({ config: { checks: { test: { run: "sleep 100", timeout: "100ms" } } } });
  expect(slow.cli("done")).toMatchObject({ exit: 1, stdout: expect.stringMatching(/proves nothing[^]*NOT VERIFIED/) });
});

it("runs the checks that are left to CI with --all, and in CI", () => {
  const project = governed({ config: { checks: { test: "true", e2e: { run: "false", when: "ci" } } } });
  expect(project.cli("done")).toMatchObject({ exit: 0, stdout: expect.stringContaining("e2e is left to CI") });
  expect(project.cli("done", "--all").exit).toBe(1);
  expect(project.run("node", [BIN, "done"], { env: { CI: "true" } }).exit).toBe(1);
});

it("plays the demo with real answers, and leaves nothing behind", () => {
  const project = scratch({ git: "none" });
  const { exit, stdout } = project.cli("demo");
  expect(exit).toBe(0);
  expect(stdout).toMatch(
    /git reset --hard`\n.*\[CONFIRM\][^]*rm -rf.*\n.*\[BLOCKED\][^]*Not done[^]*253 !== 750[^]*price\.test\.js:5: .*three teas[^]*DONE\. Passed: test/,
  );
  expect(fs.readdirSync(`${project.folder}/tmp`).filter((name) => name.startsWith("checkrein"))).toEqual([]);
  expect(project.exists("../home/.local")).toBe(false);
});
