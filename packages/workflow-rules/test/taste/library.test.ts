import { clearUserGuards, registerGuard, runGuards } from "@checkrein/policy-core";
import { expect, it, onTestFinished } from "vitest";
import * as library from "../../src/index.js";
import { configOf, lines, tasteProject } from "./project.js";

const { root } = tasteProject();
const shell = (command: string) => ({ tool: "Bash", command, cwd: root });

it.each([
  ["securityGuard", shell("rm -rf /"), "block"],
  ["securityGuard", shell("rm a.txt"), "ask"],
  ["protectedPathGuard", { tool: "Write", filePath: ".git/config", cwd: root }, "block"],
  ["bashWriteGuard", shell("sed -i s/a/b/ a.ts"), "block"],
  ["interfaceSeparationGuard", { tool: "Write", filePath: "A.tsx", content: "type A = 1", cwd: root }, "block"],
  ["installGuard", shell("npm install zod"), "ask"],
  ["installGuard", shell("brew install jq"), "ask"],
] as const)("%s answers for its own rules alone (%j)", (name, ctx, kind) => {
  expect(library[name](ctx)).toMatchObject({ kind });
  expect(library.GUARDS.map((guard) => guard(ctx))).toContainEqual(library[name](ctx));
  expect(library[name](shell("git push --force"))).toBeNull();
});

it("takes levels from a config", () => {
  expect(library.installGuard(shell("npm install zod"), configOf({}))).toBeNull();
});

it("can be registered", () => {
  onTestFinished(clearUserGuards);
  registerGuard(library.bashWriteGuard);
  expect([runGuards(shell("ls")), runGuards(shell("echo > a.ts"))?.ruleId]).toEqual([null, "workflow/shell-write"]);
});

it("fails closed", () => {
  const ctx = { ...shell(""), command: JSON.parse('["ls"]') };
  expect(library.securityGuard(ctx)).toMatchObject({ kind: "block", title: library.FAIL_CLOSED.title });
});

it("checks staged content", () => {
  const staged: Record<string, string> = {
    "long.ts": lines(101),
    "short.ts": lines(100),
    "routeTree.gen.ts": lines(500),
    "checkrein.config.json": "{}",
  };
  expect(library.checkStaged(Object.keys(staged), (file) => staged[file] ?? "")).toEqual([
    expect.stringMatching(/^long.ts: \[BLOCKED\] File too long/),
  ]);
});
