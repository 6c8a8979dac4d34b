import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, governed, scratch } from "./harness.js";

const extension = {
  config: { extensions: ["guards.js"] },
  files: {
    "guards.js": `require("checkrein/policy").registerGuard(({ content, command }) =>
      /FORBID+EN/.test(content ?? command) ? { kind: "block", title: "Forbidden word", reason: "No." } : null);`,
  },
};

describe("explain", () => {
  it("shows the effects, each rule, its match and its setting, and runs and stores nothing", () => {
    const project = governed(extension);
    project.write({ "notes.txt": "mine" });
    const command = "touch made && rm notes.txt; sudo echo FORBIDDEN";
    const { exit, stdout } = project.cli("explain", command);
    expect(exit).toBe(0);
    expect(stdout).toMatch(/^BLOCK[^]*deletes +notes.txt[^]*At risk\n +notes.txt[^]*Forbidden word/);
    expect(stdout).toMatch(/Matched: rm notes.txt[^]*"filesystem\/delete-uncommitted": "off"/);
    expect(JSON.parse(project.cli("explain", "--json", command).stdout).findings).toHaveLength(3);
    expect([project.exists("made"), project.exists("notes.txt")]).toEqual([false, true]);
    expect(project.cli("undo", "--list").stdout).toContain("no snapshots");
  });

  it("works outside a repository", () => {
    expect(scratch({ git: "none" }).cli("explain", "echo 'rm -rf /'").stdout).toMatch(/^PASS/);
  });
});

describe("log", () => {
  it("lists refusals, asks, notes, approvals and stops, newest first, but no silent pass", () => {
    const project = governed({ config: { rules: { "install/system": "inform" } } });
    const agent = project.session().start();
    for (const command of ["ls", "rm -rf ~", "brew install jq"]) agent.attempt("Bash", { command });
    agent.call("Bash", { command: "sudo ls" }, () => undefined);
    agent.shell("echo bad > value.js").stop();
    agent.shell("echo fine > value.js").stop();
    const decisions: object[] = JSON.parse(project.cli("log", "--json").stdout).decisions;
    expect(decisions.toReversed()).toMatchObject([
      { kind: "block", call: "rm -rf ~" },
      { kind: "inform", ruleId: "install/system" },
      { kind: "ask", call: "sudo ls" },
      { kind: "approved", call: "sudo ls" },
      { kind: "block", reason: expect.stringContaining("FAIL bad") },
      { kind: "stop", title: expect.stringMatching(/^DONE/) },
    ]);
    expect(project.cli("log", "-n", "1").stdout).toMatch(/^\d{4}-\S+ \S+ +stop +DONE[^\n]*\n$/);
    expect(project.cli("log", "-n", "x").exit).toBe(2);
  });

  it("writes no secret to the state folder, and hides no code from the person who approves", () => {
    const project = governed({ host: "codex" });
    const agent = project.session().start();
    agent.attempt("Bash", {
      command: 'sudo env DB_PASSWORD=canary123 TOKEN="$(cat x)" psql postgres://me:canary456@db/app',
    });
    expect(
      project.run("grep", ["-rl", "canary", path.join(project.home, ".local/state/checkrein/projects")]).stdout,
    ).toBe("");
    expect(project.cli("approve").stdout).toContain('DB_PASSWORD=*** TOKEN="$(cat x)" psql postgres://me:***@db/app');
  });
});

describe("check", () => {
  it("judges what is staged, not the working copy, under any name", () => {
    const project = governed(extension);
    const odd = '-a "b"\n$(é)*.txt';
    project.write({ [odd]: "FORBIDDEN", "clean.txt": "fine" });
    project.git("add", "--all");
    project.write({ [odd]: "fine", "clean.txt": "FORBIDDEN" });
    const { exit, stdout } = project.cli("check", "--json");
    expect([exit, JSON.parse(stdout)]).toMatchObject([
      1,
      { files: 2, findings: [{ path: odd, title: "Forbidden word" }] },
    ]);
  });

  it("sees what `git commit -a` is about to commit", () => {
    const project = governed(extension);
    fs.writeFileSync(path.join(project.root, ".git/hooks/pre-commit"), `#!/bin/sh\nexec node '${BIN}' check`, {
      mode: 0o755,
    });
    project.write({ "value.js": "FORBIDDEN" });
    expect(project.run("git", ["commit", "-am", "Bad"])).toMatchObject({
      exit: 1,
      stderr: expect.stringContaining("value.js: Forbidden word"),
    });
  });

  it("passes a first commit of the config, the wiring and an extension", () => {
    const project = governed({ ...extension, git: "empty" });
    project.cli("init", "codex", "--yes");
    project.git("add", "--all");
    expect(project.cli("check")).toMatchObject({
      exit: 0,
      stdout: expect.stringMatching(/^0 violations in \d+ staged/),
    });
  });
});
