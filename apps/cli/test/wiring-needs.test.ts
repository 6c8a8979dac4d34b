// Wiring that follows the config.
import path from "node:path";
import { describe, expect, it } from "vitest";
import { governed, scratch } from "./harness.js";

const CONFIG = "checkrein.config.json";
const APEX = { extends: ["apex"] };
const CACHE = { workflow: { cache: { pages: { tools: "WebFetch", ttl: "1h" } } } };
const configured = (config: object) => ({ [CONFIG]: JSON.stringify(config) });

describe.each([
  ["claude-code", ".claude/settings.json"],
  ["copilot", ".github/hooks/checkrein.json"],
])("on %s", (host, file) => {
  it.each([APEX, CACHE])("init widens the wiring for %j, and narrows it again", (config) => {
    const project = scratch({ files: configured({ workflow: { fileSize: { maxLines: 50 } } }) });
    const init = () => {
      expect(project.cli("init", host, "--yes").exit).toBe(0);
      return project.read(file);
    };
    const narrow = init();
    expect(narrow).toContain('"matcher"');

    project.write(configured(config));
    expect(project.cli("doctor", "--offline")).toMatchObject({
      exit: 1,
      stdout: expect.stringMatching(`a hook after every tool.\n +Fix: Run \`checkrein init ${host}\``),
    });
    expect(init()).not.toContain('"matcher"');
    expect(project.cli("doctor", "--offline").exit).toBe(0);

    project.write({ [CONFIG]: "{" });
    expect(project.cli("doctor", "--offline").stdout).not.toContain("stale");
    project.write(configured({}));
    expect(init()).toBe(narrow);
  });
});

it("tells the person once, at the start or at the next prompt, until init has run", () => {
  const project = governed();
  const running = project.session().start();
  project.write(configured(CACHE));
  project.commit();
  const prompt = () => running.send("UserPromptSubmit", { prompt: "Go on." }).notice;
  const start = () => project.session().send("SessionStart", { source: "startup" }).notice;
  expect([prompt(), prompt()]).toEqual([expect.stringContaining("`checkrein init claude-code`"), ""]);
  expect(start()).toContain("`checkrein init claude-code`");
  project.cli("init", "claude-code", "--yes");
  expect(start()).toBe("");
});

it("asks nothing of a host that already reports every tool", () => {
  const project = governed({ host: "codex" });
  project.write(configured(CACHE));
  expect(project.session().send("SessionStart", { source: "startup" }).notice).toBe("");
  expect(project.cli("doctor", "--offline").stdout).not.toContain("stale");
});

it.each([
  [APEX, ".", "ran\n"],
  [CACHE, "src", "ran\n"],
  [{ checks: {} }, ".", ""],
])("the plugin's hook after a read, with %j and started in %s, prints %j", (config, folder, stdout) => {
  const project = scratch({
    files: { ...configured(config), "src/a.ts": "", "../plugin/hooks/launch.cjs": 'console.log("ran")' },
  });
  const { hooks } = JSON.parse(project.read(path.resolve(import.meta.dirname, "../../plugin/hooks/hooks.json")));
  const [, others] = hooks.PostToolUse;
  const tools = ["Read", "Bash", "BashOutput", "mcp__a__Write", "Write"];
  expect(tools.filter((tool) => new RegExp(others.matcher).test(tool))).toEqual([
    "Read",
    "BashOutput",
    "mcp__a__Write",
  ]);
  const env = {
    CLAUDE_PLUGIN_ROOT: path.join(project.root, "../plugin"),
    CLAUDE_PROJECT_DIR: path.join(project.root, folder),
  };
  expect(project.run("/bin/sh", ["-c", others.hooks[0].command], { env, input: "{}" })).toMatchObject({
    exit: 0,
    stdout,
  });
});
