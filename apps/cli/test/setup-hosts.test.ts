import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { ADAPTERS, adapterFor } from "../src/adapters.js";
import { wiringStatus } from "../src/setup/wiring-status.js";
import { wiringOf } from "../src/setup/wirings.js";
import { contents } from "./contents.js";
import { BIN, scratch } from "./harness.js";

const IDS = ADAPTERS.map(({ id }) => id);
const KIMI = "../home/.kimi-code/config.toml";
const HERMES = "../home/.hermes/config.yaml";
const THEIRS = {
  ".gemini/settings.json": '{\n  // Dark.\n  "ui": { "theme": "x" }\n}\n',
  ".cursor/hooks.json": '{ "version": 1, "hooks": { "stop": [{ "command": "say done" }] } }',
  ".cline/hooks/PreToolUse": "#!/bin/sh\n",
  [KIMI]: '# Mine\n[[hooks]]\nevent = "Stop"\ncommand = "say done"\n',
  [HERMES]: "model: x # cheap\nhooks: {}\n",
};

type Project = ReturnType<typeof scratch>;
const statusOf = (project: Project, id: string, env = {}) =>
  wiringStatus(project.root, adapterFor(id), { ...project.env, ...env });

function wired(id: string) {
  const project = scratch();
  expect(project.cli("init", id, "--yes", "--home").exit).toBe(0);
  return project;
}

/** Runs the command that a host's wiring has for an event. */
function fire(project: Project, id: string, event: string, input: string, options: object = {}) {
  const [file] = wiringOf(adapterFor(id)).files;
  const hook = file && "hooks" in file ? file.hooks[event] : undefined;
  const { command } = JSON.parse(JSON.stringify(hook)).hooks?.[0] ?? hook;
  return project.run("sh", ["-c", command], { input, ...options });
}

it.each([{}, THEIRS])("wires all nine beside %j, changes nothing the second time, and restores every byte", (files) => {
  const project = scratch({ files });
  const state = () => ({
    project: contents(project.root),
    home: [KIMI, HERMES].map((file) => project.exists(file) && project.read(file)),
    git: project.read(".git/config"),
  });
  const before = state();
  expect(IDS.map((id) => statusOf(project, id).state)).toEqual(IDS.map(() => "missing"));

  expect(project.cli("init", ...IDS, "--yes", "--home")).toMatchObject({ exit: 0 });
  const after = state();
  expect(IDS.map((id) => statusOf(project, id).state)).toEqual(IDS.map(() => "current"));
  expect(JSON.stringify(after)).not.toContain(project.folder);
  expect(project.cli("init", "--home").stdout).toContain("Already set up");
  expect(state()).toEqual(after);

  expect(project.cli("uninstall", "--home").exit).toBe(0);
  expect(state()).toEqual(before);
});

describe("hooks in the home", () => {
  const reset = { tool_name: "terminal", tool_input: { command: "git push --force" }, session_id: "1" };
  const call = (cwd: string) => JSON.stringify({ hook_event_name: "pre_tool_call", cwd, ...reset });

  it("are printed, and written only on request", () => {
    const project = scratch({ files: { [KIMI]: "# Mine\n" } });
    expect(project.cli("init", "kimi", "hermes", "--yes").stdout).toMatch(/\[\[hooks]][^]*pre_tool_call:/);
    expect([project.read(KIMI), project.exists(HERMES)]).toEqual(["# Mine\n", false]);
    expect(statusOf(project, "kimi")).toMatchObject({ state: "missing", initCommand: "checkrein init kimi --home" });

    const { snippets } = JSON.parse(project.cli("init", "--json").stdout);
    for (const { file, text } of snippets) project.write({ [file]: text });
    expect(JSON.parse(project.cli("init", "--json").stdout).snippets).toEqual([]);
    expect(statusOf(project, "kimi")).toMatchObject({ state: "current", problems: [] });
  });

  it("follow the host's own variable", () => {
    const project = scratch();
    project.run("node", [BIN, "init", "kimi", "--yes", "--home"], { env: { KIMI_CODE_HOME: `${project.home}/k` } });
    expect([project.exists("../home/k/config.toml"), project.exists(KIMI)]).toEqual([true, false]);
  });

  it("govern a clone that allows them, from any folder, and are silent everywhere else", () => {
    const project = wired("hermes");
    project.write({ "src/a": "" });
    project.commit();
    project.git("clone", "--quiet", ".", "../clone");
    const replyIn = (cwd: string) =>
      fire(project, "hermes", "pre_tool_call", call(path.join(project.root, cwd)), { cwd });

    expect(JSON.parse(replyIn("src").stdout)).toMatchObject({ decision: "block" });
    for (const cwd of ["../clone", "../home"]) expect(replyIn(cwd)).toEqual({ exit: 0, stdout: "", stderr: "" });
    const clone = wiringStatus(path.join(project.folder, "clone"), adapterFor("hermes"), project.env);
    expect(clone.problems[0]?.fix).toBe("Run `checkrein init hermes` here.");
  });

  it("outlast an uninstall without --home, switched off", () => {
    const project = wired("hermes");
    project.cli("init", "claude", "--yes");
    expect(project.cli("uninstall", "hermes").stdout).toContain("--home takes them out");
    expect(project.read(HERMES)).toContain("hook.cjs");
    expect(fire(project, "hermes", "pre_tool_call", call(project.root)).stdout).toBe("");
  });
});

describe("Cursor, which takes silence for a crash,", () => {
  const payload = (command: string) =>
    JSON.stringify({ hook_event_name: "preToolUse", cursor_version: "3", tool_name: "Shell", tool_input: { command } });

  it("gets a reply when the call passes, when checkrein is off, and when the launcher is gone", () => {
    const project = wired("cursor");
    const reply = (input: string, env = {}) => JSON.parse(fire(project, "cursor", "preToolUse", input, { env }).stdout);
    expect(reply(payload("ls"))).toEqual({});
    expect(reply(payload("git push --force"))).toMatchObject({ permission: "deny" });
    expect(reply("{")).toMatchObject({ permission: "deny" });
    expect(reply(payload("git push --force"), { CHECKREIN_DISABLE: "1" })).toEqual({});
    fs.rmSync(path.join(project.root, ".checkrein/hook.cjs"));
    expect(reply(payload("ls"))).toEqual({});
  });

  it("is answered in its own shape through Claude Code's wiring", () => {
    const project = wired("claude");
    const env = { CLAUDE_PROJECT_DIR: project.root };
    const { stdout } = fire(project, "claude", "PreToolUse", payload("git push --force"), { env });
    expect(JSON.parse(stdout)).toMatchObject({ permission: "deny" });
  });
});

it("takes no other host's payload for Copilot's or Cursor's, and each of theirs for what it is", () => {
  const payloads = path.resolve(import.meta.dirname, "../../../fixtures/payloads");
  const senders = (host: string, wiredFor: string) => {
    const files = fs.readdirSync(path.join(payloads, host)).filter((file) => file.endsWith(".json"));
    const texts = files.map((file) => fs.readFileSync(path.join(payloads, host, file), "utf8"));
    return [...new Set(texts.map((text) => adapterFor(wiredFor, JSON.parse(text)).id))];
  };
  expect(["claude", "copilot", "cursor"].map((host) => senders(host, "claude"))).toEqual([
    ["claude-code"],
    ["copilot"],
    ["cursor"],
  ]);
  expect(senders("gemini", "gemini")).toEqual(["gemini-cli"]);
});

describe("a host without hooks", () => {
  const HOOK = ".git/hooks/pre-commit";

  it("has its commits checked, until the last such host goes", () => {
    const guards = [{ id: "no-vendor", level: "block", paths: "vendor/**", message: "Leave it." }];
    const project = scratch({ files: { "checkrein.config.json": JSON.stringify({ guards }) } });
    expect(project.cli("init", "aider", "goose", "--yes")).toMatchObject({ exit: 0 });
    project.commit();
    project.write({ "vendor/a.js": "" });
    expect(() => {
      project.commit();
    }).toThrow(/vendor\/a\.js/);

    project.cli("uninstall", "aider");
    expect(project.exists(HOOK)).toBe(true);
    project.cli("uninstall", "goose");
    expect([project.exists(HOOK), project.exists(".checkrein")]).toEqual([false, false]);
  });

  it("leaves the user's own git hook alone, even with our line in it", () => {
    const project = scratch();
    project.write({ [HOOK]: "#!/bin/sh\nlint\n" });
    const line = /^test .*$/m.exec(project.cli("init", "aider", "--yes").stdout)?.[0];
    expect([line, project.read(HOOK)]).toEqual([expect.stringContaining("hook.cjs check"), "#!/bin/sh\nlint\n"]);
    project.write({ [HOOK]: `#!/bin/sh\nlint\n${String(line)}\n` });
    project.cli("uninstall");
    expect(project.read(HOOK)).toContain("lint");
  });

  it("writes nothing to a hooks folder that other repositories share", () => {
    const project = scratch();
    project.git("config", "--global", "core.hooksPath", path.join(project.home, "hooks"));
    expect(project.cli("init", "aider", "--yes").stdout).toContain("other repositories");
    expect(project.exists("../home/hooks")).toBe(false);
  });
});

describe("wiringStatus", () => {
  const problemsOf = (project: Project, id: string) => statusOf(project, id).problems.map(({ what }) => what);

  it.each([
    [".claude/settings.json", (text: string) => text.replace('"timeout": 60', '"timeout": 1')],
    [".claude/settings.json", (text: string) => text.slice(0, -9)],
    [".checkrein/hook.cjs", (text: string) => `${text}// Older.`],
  ])("is stale after a change to %s", (file, change) => {
    const project = wired("claude");
    project.write({ [file]: change(project.read(file)) });
    expect(statusOf(project, "claude")).toMatchObject({ state: "stale", file: ".claude/settings.json" });
  });

  it.each([
    [
      "claude",
      ".claude/settings.local.json",
      '{ "disableAllHooks": true }',
      /settings\.local\.json switches all hooks off/,
    ],
    ["gemini", "../home/.gemini/settings.json", '{ "hooksConfig": { "enabled": false } }', /switches all hooks off/],
    [
      "gemini",
      "../home/.gemini/settings.json",
      '{ "hooksConfig": { "disabled": ["checkrein-BeforeTool"] } }',
      /some of/,
    ],
    ["copilot", ".github/copilot/settings.json", '{ "disableAllHooks": true }', /switches the hooks off/],
    ["claude", "../home/.claude/settings.json", "{", /settings\.json:1:2/],
  ])("tells %s about %s", (id, file, text, problem) => {
    const project = wired(id);
    expect(problemsOf(project, id)).toEqual([]);
    project.write({ [file]: text });
    expect(problemsOf(project, id)).toEqual([expect.stringMatching(problem)]);
  });

  it.each([
    ["claude", ".claude/settings.json", 1],
    ["gemini", ".gemini/settings.json", 0],
  ])("knows whether %s drops a file with comments", (id, file, count) => {
    const project = wired(id);
    project.write({ [file]: `// Ours.\n${project.read(file)}` });
    expect(problemsOf(project, id)).toHaveLength(count);
  });

  it.each([
    ["npx checkrein", 1],
    ["bunx checkrein@latest", 1],
    ["npx -y checkrein@^1.2.0", 1],
    ["npx -y checkrein@1.2.0", 0],
  ])("judges the pin in `%s`", (runner, count) => {
    const hooks = { Stop: [{ hooks: [{ command: `${runner} hook claude` }] }] };
    const project = scratch({ files: { ".claude/settings.json": JSON.stringify({ hooks }) } });
    expect(statusOf(project, "claude").state).toBe("stale");
    expect(problemsOf(project, "claude")).toHaveLength(count);
  });

  it("follows both steps of Codex's trust", () => {
    const project = wired("codex");
    const config = "../home/.codex/config.toml";
    expect(problemsOf(project, "codex")).toEqual([expect.stringContaining("project")]);
    const trustsProject = `[projects."${project.root}"]\ntrust_level = "trusted"\n`;
    project.write({ [config]: trustsProject });
    expect(problemsOf(project, "codex")).toEqual([expect.stringContaining("Stop")]);

    const stateOf = (event: string) =>
      `[hooks.state."${project.root}/.codex/hooks.json:${event}:0:0"]\ntrusted_hash = "sha256:0"\n`;
    const events =
      "session_start user_prompt_submit post_tool_use subagent_start subagent_stop post_compact stop session_end";
    project.write({ [config]: trustsProject + events.split(" ").map(stateOf).join("") });
    expect(problemsOf(project, "codex")).toEqual([expect.stringMatching(/: PreToolUse\.$/)]);
    project.write({ [config]: project.read(config) + stateOf("pre_tool_use") });
    expect(problemsOf(project, "codex")).toEqual([]);
  });

  it("follows Hermes' consent", () => {
    const project = wired("hermes");
    expect(problemsOf(project, "hermes")).toEqual([expect.stringContaining("no consent")]);
    expect(statusOf(project, "hermes", { HERMES_ACCEPT_HOOKS: "1" }).problems).toEqual([]);

    const [file] = wiringOf(adapterFor("hermes")).files;
    const hooks = file?.format === "yaml-lists" ? Object.entries(file.hooks) : [];
    const approvals = hooks.map(([event, { command }]) => ({ event, command }));
    project.write({ "../home/.hermes/shell-hooks-allowlist.json": JSON.stringify({ approvals }) });
    expect(problemsOf(project, "hermes")).toEqual([]);
  });
});

it("keeps the wiring and its editors out of the hook's bundle", () => {
  const bundle = fs.readFileSync(path.join(path.dirname(BIN), "hook.cjs"), "utf8");
  expect(["failClosed:", "[[hooks]]", "YAMLParseError", "TomlError"].filter((mark) => bundle.includes(mark))).toEqual(
    [],
  );
});
