import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { contents } from "./contents.js";
import { BIN, scratch } from "./harness.js";

const NPM = { "package.json": '{ "scripts": { "test": "node --test" } }' };
const THEIRS = `{
\t// Say it aloud.
\t"hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "say done" }] }] },
\t"model": "x" // the cheap one
}
`;

describe("init", () => {
  it("shows its plan, and writes nothing without a terminal or --yes", () => {
    const project = scratch({ files: NPM });
    const before = contents(project.folder);
    expect(project.cli("init", "claude")).toEqual({
      exit: 2,
      stdout: expect.stringMatching(
        /create checkrein.config.json[^]*"test": "npm test"[^]*create .claude\/settings.json/,
      ),
      stderr: expect.stringContaining("--yes"),
    });
    expect(contents(project.folder)).toEqual(before);
  });

  it("writes at the root from any folder, with nothing of this machine, and changes nothing the second time", () => {
    const project = scratch({ files: { ...NPM, "src/a.js": "" } });
    expect(project.cli("init", "claude", "codex", "--yes", "-C", "src")).toMatchObject({
      exit: 0,
      stdout: expect.stringMatching(/inert until you trust.*\/hooks/),
    });
    expect(JSON.parse(project.read("checkrein.config.json"))).toEqual({ version: 1, checks: { test: "npm test" } });
    const written = contents(project.root);
    for (const local of [project.folder, path.dirname(BIN), "npx"])
      expect(JSON.stringify(written)).not.toContain(local);

    expect(project.cli("init")).toMatchObject({ exit: 0, stdout: expect.stringContaining("Already set up") });
    expect(contents(project.root)).toEqual(written);
  });

  it.each([
    [{ "CLAUDE.md": "" }, {}, ["claude-code"]],
    [{ ".codex/config.toml": "", "../home/.claude/x": "" }, {}, ["codex"]],
    [{}, { CLAUDECODE: "1" }, ["claude-code"]],
    [{ "../home/.codex/x": "" }, {}, ["codex"]],
    [{ "AGENTS.md": "" }, {}, ["codex"]],
    [{ "AGENTS.md": "", ".cursor/rules/a": "", ".github/workflows/a": "" }, {}, ["cursor"]],
    [{ "GEMINI.md": "", ".github/copilot-instructions.md": "" }, {}, ["gemini-cli", "copilot"]],
    [{ "../home/.config/opencode/x": "", "../home/.kimi-code/x": "" }, {}, ["kimi", "opencode"]],
    [{}, { AIDER: "1" }, ["aider"]],
    [{}, {}, ["claude-code", "codex"]],
  ])("detects the host from %j %j", (files, env, hosts) => {
    const { stdout } = scratch({ files }).run("node", [BIN, "init", "--yes", "--json"], { env });
    expect(JSON.parse(stdout)).toMatchObject({ hosts, isWritten: true });
  });

  it("keeps other hooks and comments, and warns that the host may not read comments", () => {
    const project = scratch({ files: { ".claude/settings.json": THEIRS } });
    expect(project.cli("init", "--yes").stdout).toMatch(/settings.json has a comment/);
    expect(project.read(".claude/settings.json")).toMatch(
      /\/\/ Say it aloud[^]*say done[^]*hook\.cjs[^]*"x" \/\/ the cheap one/,
    );
  });

  it("writes through a linked settings file, keeping its mode", () => {
    const project = scratch({ files: { "shared.json": "{}", ".claude/x": "" } });
    fs.chmodSync(path.join(project.root, "shared.json"), 0o600);
    fs.symlinkSync("../shared.json", path.join(project.root, ".claude/settings.json"));
    project.cli("init", "--yes");
    expect(project.read("shared.json")).toContain("hook.cjs");
    expect(fs.statSync(path.join(project.root, "shared.json")).mode & 0o777).toBe(0o600);
  });

  it("fills in the checks of a project that had none at first, and leaves an edited config alone", () => {
    const project = scratch();
    expect(project.cli("init", "--yes").stdout).toContain("There is no check");
    project.write(NPM);
    project.cli("init", "--yes");
    expect(project.read("checkrein.config.json")).toContain("npm test");
    project.write({ "checkrein.config.json": "{ /* none, on purpose */ }" });
    project.cli("init", "--yes");
    expect(project.read("checkrein.config.json")).toBe("{ /* none, on purpose */ }");
  });

  it.each([
    [".codex/hooks.json", '{\n  "hooks": {', /\.codex\/hooks\.json:2:\d+: this is not valid JSON/],
    [".claude/settings.json", Buffer.from('{"a":"é"}', "latin1"), /settings\.json is not UTF-8/],
    ["checkrein.config.json", '{ "check": {} }', /Did you mean "checks"/],
    ["package.json", "{,}", /package\.json:1:2/],
  ])("changes nothing when it cannot read %s", (file, content, message) => {
    const project = scratch({ files: { [file]: "" } });
    fs.writeFileSync(path.join(project.root, file), content);
    const before = contents(project.folder);
    expect(project.cli("init", "claude", "codex", "--yes")).toMatchObject({
      exit: 2,
      stderr: expect.stringMatching(message),
    });
    expect(contents(project.folder)).toEqual(before);
  });
});

describe("uninstall", () => {
  it.each<Record<string, string>>([
    {},
    { ".claude/settings.json": THEIRS, ".codex/hooks.json": '{"hooks":{}}' },
    {
      ".claude/settings.json": "{}\r\n",
      ".codex/config.toml": "",
      "checkrein.config.json": '{ "checks": { "a": "true" } }',
    },
  ])("restores every byte of %j", (files) => {
    const project = scratch({ files: { ...NPM, ...files } });
    const before = contents(project.root);
    project.cli("init", "claude", "codex", "--yes");
    expect(project.cli("done").exit).toBe(0);
    expect(project.cli("uninstall").exit).toBe(0);
    expect(contents(project.root)).toEqual(before);
    expect(project.cli("uninstall")).toMatchObject({ exit: 0, stdout: expect.stringContaining("nothing to take out") });
  });

  it("takes out one host and leaves the other as if it were wired alone", () => {
    const project = scratch({ files: NPM });
    project.cli("init", "claude", "--yes");
    const before = contents(project.root);
    project.cli("init", "codex", "--yes");
    project.cli("uninstall", "codex");
    expect(contents(project.root)).toEqual(before);
  });

  it("keeps a config that the user has edited", () => {
    const project = scratch();
    project.cli("init", "--yes");
    project.write({ "checkrein.config.json": '{ "checks": { "a": "mine" } }' });
    expect(project.cli("uninstall").stdout).toContain("checkrein.config.json is kept");
    expect(Object.keys(contents(project.root))).toEqual(["checkrein.config.json"]);
  });
});
