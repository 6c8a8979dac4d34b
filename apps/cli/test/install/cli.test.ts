import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { createScratch } from "@checkrein/testkit";
import { afterAll, beforeAll, describe, expect, inject, it, onTestFinished } from "vitest";
import { createConsumer, outputOf, tarballOf } from "./consumer.js";

const repository = commitWorkingTree();
afterAll(() => {
  repository.remove();
});

const tarball = tarballOf("checkrein");
const gitUrl = `git+${pathToFileURL(repository.root).href}`;

// `module` is the name that the project imports it by. From git with no alias, that is the workspace root's.
const INSTALLS = [
  { how: "from the tarball", args: ["-D", tarball], module: "checkrein" },
  { how: "globally from the tarball", args: ["-g", tarball] },
  { how: "from git as checkrein", args: ["-D", `checkrein@${gitUrl}`], module: "checkrein" },
  { how: "from git with no alias", args: ["-D", gitUrl], module: "checkrein-monorepo" },
  { how: "globally from git", args: ["-g", "--install-links", gitUrl] },
];

const WIRING_FILES = { "claude-code": ".claude/settings.json", codex: ".codex/hooks.json" };

describe.each(INSTALLS)("installed $how", ({ args, module }) => {
  let consumer: ReturnType<typeof createConsumer>;
  const command = () =>
    path.join(module ? consumer.root : consumer.prefix, module ? "node_modules/.bin" : "bin", "checkrein");
  const checkrein = (...words: string[]) => outputOf(consumer.run(command(), words));

  beforeAll(() => {
    consumer = createConsumer();
    consumer.npmInstall(...args);
  });
  afterAll(() => {
    consumer.remove();
  });

  it("plays the demo", () => {
    expect(checkrein("demo")).toMatch(/git reset --hard[^]*\[(BLOCKED|CONFIRM)]/);
  });

  it("brings the parsers for other languages", () => {
    const test = "def test_sum():\n    assert total(2, 3) == 5\n";
    const project = createScratch({
      files: { "checkrein.config.json": '{ "checks": { "test": "true" } }', "test_sum.py": test },
    });
    onTestFinished(() => {
      project.remove();
    });
    project.write({ "test_sum.py": `import pytest\n\n@pytest.mark.skip\n${test}` });
    const { stdout } = consumer.run(command(), ["done", "-C", project.root, "--json"]);
    expect(JSON.parse(stdout).findings).toContainEqual(
      expect.objectContaining({ category: "test.skipped", status: "red" }),
    );
  });

  it("gives an extension the whole of checkrein/policy", () => {
    const guard = `import { countLines, registerGuard } from "checkrein/policy";
registerGuard(() => ({ kind: "block", title: "Lines: " + countLines("a"), reason: "No." }));`;
    const project = createScratch({
      files: { "checkrein.config.json": '{ "extensions": ["./guard.ts"] }', "guard.ts": guard },
    });
    onTestFinished(() => {
      project.remove();
    });
    expect(consumer.run(command(), ["explain", "-C", project.root, "ls"]).stdout).toContain("Lines: 1");
  });

  it.each(Object.entries(WIRING_FILES))("wires a hook for %s that answers", (host, file) => {
    checkrein("init", host, "--yes");
    expect(consumer.read("checkrein.config.json")).toContain("npm test");
    // A teammate who never ran init has only the project's own copy to go by.
    if (module) fs.rmSync(path.join(consumer.home, ".local/state/checkrein"), { recursive: true, force: true });

    const wired = JSON.parse(consumer.read(file)).hooks.PreToolUse[0].hooks[0].command;
    const answerTo = (command: string) => {
      const call = { tool_name: "Bash", tool_input: { command }, tool_use_id: "call_1" };
      const payload = { session_id: "one", cwd: consumer.root, hook_event_name: "PreToolUse", ...call };
      const env = { CLAUDE_PROJECT_DIR: consumer.root };
      return outputOf(consumer.run("sh", ["-c", wired], { input: JSON.stringify(payload), env }));
    };

    expect(answerTo("ls")).toBe("");
    expect(JSON.parse(answerTo("rm -rf /")).hookSpecificOutput).toMatchObject({ permissionDecision: "deny" });
  });

  if (module) {
    it("offers the policy as a typed library", () => {
      expect(consumer.decisionsFrom(`${module}/policy`)).toEqual(["allow", "deny"]);
    });
  }
});

/** A repository of what is in the checkout now, committed or not, less what git ignores. */
function commitWorkingTree() {
  const checkout = inject("checkout");
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const files = execFileSync("git", listing, { cwd: checkout, encoding: "utf8" }).split("\0").filter(Boolean);
  const scratch = createScratch({ git: "empty", name: "checkrein" });
  for (const file of files) {
    if (fs.existsSync(path.join(checkout, file))) fs.cpSync(path.join(checkout, file), path.join(scratch.root, file));
  }
  scratch.commit();
  return scratch;
}
