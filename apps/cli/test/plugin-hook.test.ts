// The plugin's hook commands, run as a host runs them. test/hosts/plugin.test.ts has the real hosts.
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { governed, scratch } from "./harness.js";

const PLUGIN = path.resolve(import.meta.dirname, "../../plugin");
const HOOKS = {
  "claude-code": { plugin: "hooks/hooks.json", project: ".claude/settings.json" },
  codex: { plugin: "codex/hooks.json", project: ".codex/hooks.json" },
};
type Host = keyof typeof HOOKS;
type Project = ReturnType<typeof scratch>;

const CONFIG = "checkrein.config.json";
const DENIAL = /"permissionDecision":"deny"/;

function sessionIn(project: Project, host: Host = "claude-code", cwd = project.root) {
  const env: Record<string, string> = { CLAUDE_PLUGIN_ROOT: PLUGIN, CLAUDE_PROJECT_DIR: cwd };
  const id = randomUUID();
  const send = (event: string, fields: object = {}, route: "plugin" | "project" = "plugin", field = "command") => {
    const { hooks } = JSON.parse(project.read(path.join(route === "plugin" ? PLUGIN : ".", HOOKS[host][route])));
    const input = JSON.stringify({ session_id: id, cwd, hook_event_name: event, ...fields });
    const result = project.run("/bin/sh", ["-c", hooks[event][0].hooks[0][field]], { input, env, cwd });
    expect(result).toMatchObject({ exit: 0, stderr: "" });
    return result.stdout;
  };
  return {
    env,
    send,
    start: () => send("SessionStart", { source: "startup" }),
    prompt(...routes: ("plugin" | "project")[]) {
      const fields = { prompt: "Go on.", turn_id: randomUUID() };
      for (const route of routes) send("UserPromptSubmit", fields, route);
    },
    /** Asks the plugin about a call that is always refused. Nothing is run. */
    attempt: (field?: string) =>
      send(
        "PreToolUse",
        { tool_name: "Bash", tool_input: { command: "echo x > .git/x" }, tool_use_id: randomUUID() },
        "plugin",
        field,
      ),
  };
}

/** A config and no wiring, on a machine where `init` has run. */
function unwired() {
  const project = governed();
  expect(project.cli("uninstall", "--yes").exit).toBe(0);
  project.commit();
  return project;
}

function trust(project: Project, text: string) {
  project.write({ "../home/.codex/config.toml": text });
}
const trusting = (folder: string, level = "trusted") =>
  `[projects.${JSON.stringify(folder)}]\ntrust_level = "${level}"\n`;

it.each(["claude-code", "codex"] as const)("is silent on %s in a project that does not use checkrein", (host) => {
  const project = scratch({ files: { [`../${CONFIG}`]: "{}" } });
  const session = sessionIn(project, host);
  expect([session.start(), session.attempt(), session.send("Stop")]).toEqual(["", "", ""]);
  expect(project.exists("../home/.local")).toBe(false);
});

it("says so at the start when it finds no checkrein, and lets calls through", () => {
  const session = sessionIn(scratch({ files: { [CONFIG]: "{}" } }));
  expect(JSON.parse(session.start()).systemMessage).toMatch(/finds no checkrein/);
  expect(session.attempt()).toBe("");
});

it.each([{ PATH: "/nowhere" }, { CLAUDE_PLUGIN_ROOT: "/nowhere" }])("denies nothing with %j", (env) => {
  const [other, ours] = [sessionIn(scratch()), sessionIn(unwired())];
  for (const session of [other, ours]) Object.assign(session.env, env);
  expect(other.attempt()).toBe("");
  expect(JSON.parse(ours.attempt())).toEqual({ systemMessage: expect.stringMatching(/plugin is off/) });
});

it("is switched off like every hook", () => {
  const session = sessionIn(unwired());
  expect(session.attempt()).toMatch(DENIAL);
  session.env.CHECKREIN_DISABLE = "1";
  expect(session.attempt()).toBe("");
});

it("governs a turn to its end when the config goes missing, and stops at the next prompt", () => {
  const project = unwired();
  const session = sessionIn(project);
  session.prompt("plugin");
  fs.rmSync(path.join(project.root, CONFIG));
  expect(session.attempt()).toMatch(DENIAL);
  session.prompt("plugin");
  expect(session.attempt()).toBe("");
});

it("is named by uninstall, which leaves it a config to go by", () => {
  const project = governed();
  sessionIn(project).prompt("plugin");
  expect(project.cli("uninstall", "--yes").stdout).toContain("plugin goes on governing");
});

describe("a repository's own code", () => {
  const OWN_COPY = {
    [CONFIG]: "{}",
    "node_modules/checkrein/dist/bin.cjs": "",
    "node_modules/checkrein/dist/plugin-hook.cjs": 'exports.answerForPlugin = () => console.log("ran");',
  };

  it.each([
    ["ran\n", (root: string) => trusting(root)],
    ["ran\n", (root: string) => `a = 1\r\n\r\n  [projects.'${root}'] # mine\r\n  trust_level='trusted'\r\n`],
    ["", () => ""],
    ["", (root: string) => trusting(root, "untrusted") + trusting(`${root}2`)],
    ["", (root: string) => trusting(path.dirname(root))],
    ["", (root: string) => trusting(root).replace("trust_level", "# $&")],
  ])("runs on Codex only if it trusts the project: case %#", (output, config) => {
    const project = scratch({ files: OWN_COPY });
    trust(project, config(project.root));
    const session = sessionIn(project, "codex");
    expect([session.attempt(), session.attempt("commandWindows")]).toEqual([output, output]);
    expect(session.start()).toMatch(output || "does not trust");
  });

  it("runs in a trusted repository's worktree, and not in a folder that only claims to be one", () => {
    const project = scratch({ files: OWN_COPY });
    trust(project, trusting(project.root));
    project.git("worktree", "add", "--quiet", "../linked");
    const [linked = "", copy = ""] = ["linked", "copy"].map((name) => path.join(project.folder, name));
    fs.cpSync(linked, copy, { recursive: true });
    expect([linked, copy].map((cwd) => sessionIn(project, "codex", cwd).attempt())).toEqual(["ran\n", ""]);
  });

  // Only root can give a file away.
  it.runIf(process.getuid?.() === 0)("does not run from someone else's repository above the session's folder", () => {
    const project = scratch({ files: { ...OWN_COPY, "mine/notes.txt": "" } });
    const session = sessionIn(project, "claude-code", path.join(project.root, "mine"));
    expect(session.attempt()).toBe("ran\n");
    fs.chownSync(path.join(project.root, ".git"), 4242, 4242);
    expect(session.attempt()).toBe("");
  });

  it("does not run because the agent's shell has moved into it", () => {
    const [home, clone] = [scratch(), scratch({ files: OWN_COPY })];
    const session = sessionIn(home, "claude-code", clone.root);
    session.env.CLAUDE_PROJECT_DIR = home.root;
    expect(session.attempt()).toBe("");
  });
});

describe("beside project wiring", () => {
  it("stands back only while that wiring has seen the same prompt", () => {
    const project = governed();
    const session = sessionIn(project);
    expect(session.attempt()).toMatch(DENIAL);
    session.prompt("plugin");
    expect(session.attempt()).toMatch(DENIAL);
    session.prompt("project", "plugin");
    expect(session.attempt()).toBe("");
    expect(sessionIn(project).attempt()).toMatch(DENIAL);
    session.prompt("plugin");
    expect(session.attempt()).toMatch(DENIAL);
  });

  it.each([".checkrein/hook.cjs", ".claude/settings.json"])("takes over when %s goes in mid-turn", (file) => {
    const project = governed();
    const session = sessionIn(project);
    session.prompt("plugin", "project");
    fs.rmSync(path.join(project.root, file));
    expect(session.attempt()).toMatch(DENIAL);
  });

  it.each([".checkrein/hook.cjs", ".claude/settings.json"])("takes over when a merge breaks %s in mid-turn", (file) => {
    const project = governed();
    const session = sessionIn(project);
    session.prompt("plugin", "project");
    project.write({ [file]: `<<<<<<< ours\n${project.read(file)}=======\n>>>>>>> theirs\n` });
    expect(session.attempt()).toMatch(DENIAL);
  });

  it.each([
    ["resume", DENIAL],
    ["compact", /^$/],
  ])("after a %s with no prompt, answers %s", (source, answer) => {
    const session = sessionIn(governed());
    session.prompt("plugin", "project");
    session.send("SessionStart", { source });
    expect(session.attempt()).toMatch(answer);
  });

  it("denies a call when the hook that it starts dies", () => {
    const project = governed();
    const session = sessionIn(project);
    session.prompt("plugin");
    project.write({ "../die.cjs": 'if (process.argv[2] === "hook") process.kill(process.pid, "SIGKILL");' });
    const args = [path.join(PLUGIN, "hooks/launch.cjs"), "claude-code", "PreToolUse"];
    const env = { ...session.env, NODE_OPTIONS: `--require ${JSON.stringify(path.join(project.folder, "die.cjs"))}` };
    expect(project.run(process.execPath, args, { input: "{}", env })).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("SIGKILL"),
    });
  });

  it("does not stand back for wiring that misses some calls", () => {
    const project = governed();
    const settings = JSON.parse(project.read(".claude/settings.json"));
    delete settings.hooks.PreToolUse;
    project.write({ ".claude/settings.json": JSON.stringify(settings) });
    const session = sessionIn(project);
    session.prompt("plugin", "project");
    expect(session.attempt()).toMatch(DENIAL);
  });
});
