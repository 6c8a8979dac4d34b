import fs from "node:fs";
import path from "node:path";
import { createScratch } from "@checkrein/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { auditPrompts } from "../src/index.js";

const LOUD = "NEVER push to main.\n";
const ENTRY = { path: "p/a.md", rule: "booster", text: "push to main" };

function project(files: Record<string, string>) {
  const scratch = createScratch({ files, git: "none" });
  onTestFinished(() => {
    scratch.remove();
  });
  return scratch.root;
}

const withList = (list: string) => project({ "p/a.md": LOUD, "q/b.md": LOUD, ".checkrein/prompt-audit.json": list });

it("scans each .md and .txt file once, through links too", () => {
  const root = project({ "p/a.md": "", "p/b/c.TXT": "", "p/d.js": "", "p/LICENSE.txt": "", "p/node_modules/e.md": "" });
  fs.symlinkSync("..", path.join(root, "p/b/up"));
  fs.symlinkSync("gone", path.join(root, "p/broken.md"));
  fs.symlinkSync("loop", path.join(root, "p/loop"));
  expect(auditPrompts({ root, paths: ["p", "p/a.md"] }).files).toEqual(["p/a.md", "p/b/c.TXT"]);
});

it.each([
  [{ paths: ["gone"] }, /gone does not exist/],
  [{ paths: ["a.js"] }, /a\.js is not a prompt/],
  [{ paths: ["."], allowlist: "gone.json" }, /gone\.json does not exist/],
])("refuses %j", (options, message) => {
  expect(() => auditPrompts({ root: project({ "a.js": "" }), ...options })).toThrow(message);
});

describe("the allowlist", () => {
  it.each(["p/a.md", "./p/a.md", "p\\a.md"])("allows a line in %s, and not its twin elsewhere", (file) => {
    const root = withList(`\uFEFF${JSON.stringify({ allow: [{ ...ENTRY, path: file, why: "Measured." }] })}`);
    expect(auditPrompts({ root, paths: ["."] })).toMatchObject({
      findings: [{ file: "q/b.md" }],
      suppressed: 1,
      spent: [],
      allowlistFault: null,
    });
  });

  it("reports entries that allow nothing, unless their file was left out of this scan", () => {
    const spent = [
      { ...ENTRY, rule: "dated" },
      { ...ENTRY, text: "other" },
      { ...ENTRY, path: "gone.md" },
    ];
    const root = withList(JSON.stringify({ allow: [...spent, { ...ENTRY, path: "q/b.md" }] }));
    expect(auditPrompts({ root, paths: ["p"] })).toMatchObject({ findings: [{ file: "p/a.md" }], spent });
  });

  it.each([
    ["{ allow", /prompt-audit\.json:1:3: this is not valid JSON/],
    ["[]", /must be an object/],
    [JSON.stringify({ allow: [ENTRY, { ...ENTRY, rule: "boster" }] }), /"allow\[1\]\.rule" must be one of booster/],
    [JSON.stringify({ allow: [ENTRY, { ...ENTRY, text: "" }] }), /"allow\[1\]\.text" must be a part of the line/],
    [JSON.stringify({ version: 2, allow: [ENTRY] }), /needs a newer checkrein/],
  ])("allows nothing when it is %s", (list, fault) => {
    expect(auditPrompts({ root: withList(list), paths: ["p"] })).toMatchObject({
      findings: [{ file: "p/a.md" }],
      allowlistFault: expect.stringMatching(fault),
    });
  });
});
