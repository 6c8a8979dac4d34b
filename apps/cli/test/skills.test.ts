import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { settingIn } from "@checkrein/adapters-core/wiring";
import { expect, it } from "vitest";
import { projectFiles } from "../src/plugin/project-files.js";
import { contents } from "./contents.js";
import { scratch } from "./harness.js";

const STATUS = ".claude/commands/checkrein-status.md";
const RECEIPT = ".checkrein/setup.json";

function withSkills(files: Record<string, string> = {}) {
  const project = scratch({ files });
  const init = (...flags: string[]) =>
    JSON.parse(project.cli("init", "claude", "codex", "--yes", "--json", ...flags).stdout);
  const before = contents(project.root);
  return {
    ...project,
    before,
    init,
    first: init("--skills"),
    /** As if an earlier version had placed these. */
    placeOlder(older: Record<string, string>) {
      const receipt = JSON.parse(project.read(RECEIPT));
      for (const [file, text] of Object.entries(older)) {
        receipt.hosts["claude-code"].skills[file] = createHash("sha256").update(text).digest("hex").slice(0, 16);
      }
      project.write({ ...older, [RECEIPT]: JSON.stringify(receipt) });
    },
  };
}

it("places each host's files under names of their own, once", () => {
  const project = withSkills();
  expect((project.first.edits as { file: string }[]).map(({ file }) => file)).toEqual(
    expect.arrayContaining([
      STATUS,
      ".claude/agents/checkrein-red-team-reviewer.md",
      ".claude/skills/checkrein-secret-handling/SKILL.md",
      ".agents/skills/checkrein-init/agents/openai.yaml",
      ".agents/skills/checkrein-loop-engineering/SKILL.md",
      ".codex/agents/checkrein-red-team-reviewer.toml",
    ]),
  );
  expect(project.read(STATUS)).toContain("/checkrein-init");
  expect(project.read(".agents/skills/checkrein-status/SKILL.md")).toContain("$checkrein-init");
  expect(project.read(".claude/agents/checkrein-red-team-reviewer.md")).toContain(
    "\nname: checkrein-red-team-reviewer\n",
  );
  expect(JSON.stringify(contents(project.root))).not.toMatch(/checkrein:[a-z]/);
  expect([project.init("--skills").edits, project.init().edits]).toEqual([[], []]);
  expect(project.cli("prompt-audit", "--strict").exit).toBe(0);
});

it("writes any agent's text as TOML that reads back the same", () => {
  const body = 'A \\n, a \\, """ and """" and "\n';
  const agent = { kind: "agent", name: "a", description: 'Says "hi".', isExplicit: false, body, source: "" } as const;
  const [[file, text] = []] = Object.entries(projectFiles("codex", [agent]) ?? {});
  const site = { root: "", mainRoot: "", userFolder: "", env: {}, read: () => text };
  expect(settingIn(site, file ?? "")).toEqual({
    name: "checkrein-a",
    description: 'Says "hi".',
    developer_instructions: body,
  });
});

it("places none unless asked, and says which host gets none", () => {
  const project = scratch();
  project.cli("init", "claude", "--yes");
  expect(project.exists(STATUS)).toBe(false);
  expect(project.cli("init", "gemini", "--skills", "--yes").stdout).toContain("Gemini CLI gets no skills");
});

it("is undone by uninstall, whatever the line endings", () => {
  const project = withSkills({ ".claude/commands/mine.md": "Mine.\n" });
  project.write({ [STATUS]: project.read(STATUS).replaceAll("\n", "\r\n") });
  project.cli("uninstall", "codex", "--yes");
  expect([project.exists(".agents"), project.exists(STATUS)]).toEqual([false, true]);
  project.cli("uninstall", "--yes");
  expect(contents(project.root)).toEqual(project.before);
});

it("keeps a file that the user has changed, or had before", () => {
  const theirs = ".claude/commands/checkrein-init.md";
  const project = withSkills({ [theirs]: "Mine.\n" });
  project.write({ [STATUS]: "Changed.\n" });
  expect(project.init("--skills")).toMatchObject({
    edits: [],
    warnings: expect.arrayContaining([expect.stringContaining(theirs), expect.stringContaining(STATUS)]),
  });
  expect(JSON.parse(project.cli("uninstall", "--yes", "--json").stdout).kept).toEqual([STATUS]);
  expect([project.read(theirs), project.read(STATUS)]).toEqual(["Mine.\n", "Changed.\n"]);
});

it("refreshes an earlier version's files, and drops those that are no more", () => {
  const project = withSkills();
  const [current, dropped] = [project.read(STATUS), ".claude/commands/checkrein-old.md"];
  project.placeOlder({ [STATUS]: "Older.\n", [dropped]: "Older.\n" });
  project.init("--skills");
  expect([project.read(STATUS), project.exists(dropped)]).toEqual([current, false]);
});

it("deletes nothing else that a receipt lists", () => {
  const project = withSkills();
  const others = ["README.md", "../outside.md", ".claude/skills/checkrein-x/../../../notes.md"];
  project.placeOlder(Object.fromEntries(others.map((file) => [file, "Mine.\n"])));
  project.cli("uninstall", "--yes");
  expect(others.filter((file) => fs.existsSync(path.join(project.root, file)))).toEqual(others);
});
