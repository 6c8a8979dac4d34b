import { expect, it } from "vitest";
import { scratch } from "./harness.js";

const LOUD = "NEVER guess.\n";

it("scans the usual places from any folder, and fails only under --strict", () => {
  const prompts = [
    ".agents/skills/a/SKILL.md",
    ".claude/commands/b.md",
    "AGENTS.md",
    "WORK_PROMPT.md",
    "templates/c.txt",
  ];
  const project = scratch({ files: Object.fromEntries([...prompts, "docs/d.md"].map((file) => [file, LOUD])) });
  const { exit, stdout } = project.cli("prompt-audit", "-C", "docs", "--json");
  expect(exit).toBe(0);
  expect((JSON.parse(stdout).files as string[]).toSorted()).toEqual(prompts);

  const strict = project.cli("prompt-audit", "-C", "docs", "d.md", "--strict");
  expect(strict).toMatchObject({ exit: 1, stdout: expect.stringMatching(/^docs\/d\.md:1: booster: NEVER\n/) });
});

it.each([[[]], [["src"]], [["gone"]]])("exits 2 when %j gives nothing to scan", (paths) => {
  expect(scratch({ files: { "src/a.js": "" } }).cli("prompt-audit", ...paths)).toMatchObject({
    exit: 2,
    stderr: expect.stringMatching(/Nothing was scanned|does not exist/),
  });
});

it("goes by the allowlist, and reports one that is spent or malformed", () => {
  const allow = ["guess", "gone"].map((text) => ({ path: "AGENTS.md", rule: "booster", text }));
  const project = scratch({
    files: { "AGENTS.md": LOUD, ".checkrein/prompt-audit.json": JSON.stringify({ allow }), "bad.json": '{"alow":[]}' },
  });
  expect(project.cli("prompt-audit", "--strict")).toMatchObject({
    exit: 0,
    stdout: expect.stringMatching(/^Spent: .*"gone".*\n0 findings in 1 file, and 1 allowed/),
  });
  expect(project.cli("prompt-audit", "--strict", "--allowlist", "bad.json")).toMatchObject({
    exit: 1,
    stderr: expect.stringMatching(/allows nothing[^]*bad\.json:1:\d+/),
  });
});
