import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { BIN, SILENCE, blocked, denied, governed, scratch, told } from "./harness.js";

const call = (fields: object) => JSON.stringify({ hook_event_name: "PreToolUse", tool_name: "Bash", ...fields });
const STACK_FRAME = /^\s+at /m;

describe.each(["claude-code", "codex"] as const)("on %s", (host) => {
  it("denies a tool call whose payload cannot be read, and names the cause", () => {
    const agent = governed({ host }).session();
    const causes = {
      "it is empty": "",
      "cut off": call({ tool_input: { command: "ls" } }).slice(0, -9),
      "over the limit of 16 MiB": call({ tool_input: { command: "x".repeat(16 * 2 ** 20) } }),
      "not a JSON object": "[]",
      '"hook_event_name" is missing': JSON.stringify({ sessionId: "1", toolName: "bash", toolArgs: { command: "ls" } }),
      "another host's event": call({ hook_event_name: "BeforeTool", tool_input: { command: "ls" } }),
      '"tool_input.command" is missing': call({ tool_input: { command: 5 } }),
    };
    for (const [cause, payload] of Object.entries(causes)) {
      const reply = agent.sendRaw("PreToolUse", payload);
      expect(reply).toMatchObject(denied(cause));
      expect(reply.reason).not.toMatch(STACK_FRAME);
    }
  });

  it("lets other events go on with a notice, and an unknown one in silence", () => {
    const agent = governed({ host }).session();
    expect(agent.sendRaw("Stop", "")).toMatchObject(told(/NOT VERIFIED[^]*it is empty/));
    expect(agent.sendRaw("PostToolUse", "{")).toMatchObject(told("not valid JSON"));
    expect(agent.sendRaw("PreToolUse", '\uFEFF{"hook_event_name":"SomethingNew"}')).toEqual(SILENCE);
  });

  it("denies calls while the config is invalid, except those that repair it", () => {
    const project = governed({ host });
    project.write({ "checkrein.config.json": '{\n  "cheks": {}\n}' });
    const agent = project.session();
    expect(agent.send("SessionStart")).toMatchObject(told("checkrein.config.json:2:3"));
    expect(agent.attempt("Bash", { command: "ls" })).toMatchObject(
      denied(/:2:3: .*Did you mean "checks"[^]*CHECKREIN_DISABLE=1/),
    );
    expect(agent.stop()).toMatchObject(told("NOT VERIFIED"));
    expect(agent.attempt("Bash", { command: "cat checkrein.config.json" }).decision).toBe("pass");
    expect(agent.attempt("Bash", { command: "cat checkrein.config.json; touch a" }).decision).toBe("deny");
    agent.write("checkrein.config.json", '{ "checks": { "test": "false" } }');
    expect(agent.shell("touch a.js").stop()).toMatchObject(blocked("`false` failed"));
  });

  it("warns, and lets calls through, while the launcher is missing", () => {
    const project = governed({ host });
    project.git("rm", ".checkrein/hook.cjs");
    expect(project.session().attempt("Bash", { command: "git stash pop" })).toMatchObject(told("checkrein is off"));
  });

  it("warns, and lets calls through, in a clone on a machine with no checkrein", () => {
    const project = governed({ host });
    project.git("clone", ".", "../clone");
    const agent = project.session(path.join(project.folder, "clone"));
    agent.env = { CHECKREIN_HOME: path.join(project.folder, "another-machine") };
    expect(agent.attempt("Bash", { command: "npm install" })).toMatchObject(told("not installed here"));
    expect(agent.stop()).toMatchObject(told("not installed here"));
  });
});

it("refuses a stop once when the agent has broken the config", () => {
  const agent = governed().session().start().writeUnseen({ "checkrein.config.json": "{" });
  expect([agent.stop(), agent.stop()]).toMatchObject([blocked("Invalid checkrein config"), told("NOT VERIFIED")]);
});

it("guards a folder outside git, and says that it cannot judge a stop there", () => {
  const project = governed();
  fs.rmSync(path.join(project.root, ".git"), { recursive: true });
  const agent = project.session().start();
  expect(agent.attempt("Bash", { command: "rm -rf ~" }).decision).toBe("deny");
  expect(agent.shell("touch a.js").stop()).toMatchObject(told("not a git repository"));
});

it("keeps its verdicts, and traps no turn, when it cannot keep records", () => {
  const project = governed({ host: "codex" });
  project.write({ "../a-file": "" });
  const send = (fields: object) => {
    const env = { CHECKREIN_HOME: path.join(project.folder, "a-file", "state") };
    return JSON.parse(
      project.run("node", [BIN, "hook", "codex"], { env, input: call({ cwd: project.root, ...fields }) }).stdout,
    );
  };
  expect(send({ tool_input: { command: "ls" } })).toEqual({
    systemMessage: expect.stringContaining("cannot keep its records"),
  });
  expect(send({ tool_input: { command: "sudo ls" } }).hookSpecificOutput.permissionDecision).toBe("deny");
  expect(send({ hook_event_name: "Stop" })).toEqual({ systemMessage: expect.stringContaining("NOT VERIFIED") });
});

it("survives a damaged code cache", () => {
  const project = governed();
  const agent = project.session().start();
  const cache = path.join(project.home, ".local/state/checkrein/cache");
  agent.attempt("Bash", { command: "ls" });
  expect(fs.readdirSync(cache).length).toBeGreaterThan(1);
  for (const file of fs.readdirSync(cache)) fs.truncateSync(path.join(cache, file), 1000);
  expect(agent.attempt("Bash", { command: "rm -rf ~" }).decision).toBe("deny");
});

it("does nothing under CHECKREIN_DISABLE=1", () => {
  const project = governed();
  const agent = project.session();
  agent.env = { CHECKREIN_DISABLE: "1" };
  expect(agent.attempt("Bash", { command: "rm -rf ~" })).toEqual(SILENCE);
  expect(project.run("node", [BIN, "hook", "claude"], { env: agent.env })).toEqual({ exit: 0, stdout: "", stderr: "" });
});

it.each([
  [["init", "--yes"], "is not in a git repository"],
  [["done"], "is not in a git repository"],
  [["hook", "emacs"], "claude-code, codex"],
  [["hook"], "Name the host"],
  [["doen"], "Did you mean done"],
  [["done", "-C", "nowhere"], "nowhere is not one"],
  [["memory", "add", "-Verbose"], 'put it last, after " -- "'],
  [["explain", "git", "reset", "--hard"], "in quotes"],
  [[], "Usage"],
])("exits 2 for %j outside git", (args, message) => {
  const { exit, stderr } = scratch({ git: "none" }).cli(...args);
  expect(exit).toBe(2);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(STACK_FRAME);
});

it.each([
  ['{ "checks": { "test": "true" } } // caf\xe9', 0],
  ['/* caf\xe9\n caf\xe9 */ { "checks": { "test": "true" } }', 0],
  ['{ "checks": { "test": "true //caf\xe9" } }', 2],
])("in Windows-1252, the config %j gives exit %i", (text, exit) => {
  const project = scratch();
  fs.writeFileSync(`${project.root}/checkrein.config.json`, text, "latin1");
  expect(project.cli("explain", "ls").exit).toBe(exit);
});
