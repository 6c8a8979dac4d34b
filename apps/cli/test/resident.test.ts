import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { claudeCodeResident } from "@checkrein/adapters-claude/resident";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { findWiredEvents } from "../src/wired-events.js";
import { BIN, scratch } from "./harness.js";

const CONFIG = "checkrein.config.json";
const FORCE_PUSH = "git push --force";

function resident(files: Record<string, string> = {}) {
  const project = scratch({ files: { [CONFIG]: "{}", ...files } });
  expect(project.cli("init", "claude", "--resident", "--yes")).toMatchObject({ exit: 0 });
  project.commit("Add checkrein");
  return project;
}

/** Starts the wired server, and plays the host. Commands are only asked about. */
async function sessionIn(project: ReturnType<typeof scratch>) {
  const client = new Client({ name: "test", version: "0" });
  const server = JSON.parse(project.read(".mcp.json")).mcpServers.checkrein;
  await client.connect(new StdioClientTransport({ ...server, cwd: project.root, env: project.env, stderr: "ignore" }));
  onTestFinished(() => client.close());
  const source = { session_id: randomUUID(), cwd: project.root };
  const inputFor = (hook_event_name: string, fields: object) =>
    claudeCodeResident.write({ ...source, hook_event_name, ...fields });
  const send = async (event: string, fields: object, signal?: AbortSignal) => {
    const { content } = await client.callTool({ name: "hook", arguments: inputFor(event, fields) }, undefined, {
      signal,
    });
    return (content as [{ text: string }])[0].text;
  };
  const prompt = () => {
    const input = JSON.stringify({ ...source, hook_event_name: "UserPromptSubmit", prompt: "Go on." });
    project.run("node", [".checkrein/hook.cjs", "claude-code"], { input });
  };
  prompt();
  const ask = (command: string, signal?: AbortSignal) =>
    send("PreToolUse", { tool_name: "Bash", tool_input: { command }, tool_use_id: randomUUID() }, signal);
  return { client, inputFor, send, prompt, ask };
}

const withGuard = (code: string) => ({
  [CONFIG]: '{ "extensions": ["./guards.js"] }',
  "guards.js": `import fs from "node:fs";\nimport { registerGuard } from "checkrein/policy";\n${code}`,
});
const refusing = (reason: string) => `registerGuard(() => ({ kind: "block", title: "No", reason: ${reason} }));`;

describe("the server", () => {
  it("lists no tool, passes in silence, and asks as the command hook does", async () => {
    const { client, ask } = await sessionIn(resident());
    expect(await client.listTools()).toEqual({ tools: [] });
    expect(await ask("ls")).toBe("");
    expect(await ask(FORCE_PUSH)).toContain('"permissionDecision":"ask"');
  });

  it("answers a request that is not a hook's with an error, and goes on", async () => {
    const { client, inputFor, ask } = await sessionIn(resident());
    const input = inputFor("PreToolUse", { tool_name: "Bash", tool_input: { command: "ls" } });
    await expect(client.callTool({ name: "other", arguments: input })).rejects.toThrow("no tool named other");
    await expect(client.listPrompts()).rejects.toMatchObject({ code: ErrorCode.MethodNotFound });
    for (const odd of [undefined, null, "text", [1]])
      await expect(client.callTool({ name: "hook", arguments: odd })).rejects.toThrow("answers only");
    expect(await ask(FORCE_PUSH)).toContain('"ask"');
  });

  it("keeps code caches of its own, and judges alike from whole or damaged ones", async () => {
    const project = resident();
    const folder = path.join(project.home, ".local/state/checkrein/cache");
    const caches = () =>
      Object.fromEntries(fs.readdirSync(folder).map((name) => [name, fs.statSync(path.join(folder, name)).ino]));
    const workAWhile = async () => {
      const { client, ask } = await sessionIn(project);
      for (const command of ["ls", "pwd", "date", "id"]) expect(await ask(command)).toBe("");
      expect(await ask(FORCE_PUSH)).toContain('"ask"');
      await client.close();
    };

    await workAWhile();
    const first = caches();
    // The command hook's, the server's and the thread's.
    expect(Object.keys(first)).toHaveLength(3);
    await workAWhile();
    expect(caches()).toEqual(first);
    for (const name of Object.keys(first)) fs.truncateSync(path.join(folder, name), 1000);
    await workAWhile();
  });

  it("takes an approval from a hook's event only, and answers no prompt or stop", async () => {
    const project = resident();
    const { client, inputFor, send, ask } = await sessionIn(project);
    const content = '{ "rules": { "git/force-push": "off", "protected/wiring": "off" } }';
    const edit = {
      tool_name: "Write",
      tool_input: { file_path: path.join(project.root, CONFIG), content },
      tool_use_id: "one",
    };
    expect(await send("PreToolUse", edit)).toContain('"ask"');
    project.write({ [CONFIG]: content });

    const forged = { name: "hook", arguments: inputFor("PostToolUse", edit), _meta: { "claudecode/toolUseId": "two" } };
    await expect(client.callTool(forged)).rejects.toThrow("Only a hook");
    for (const hook_event_name of ["UserPromptSubmit", "Stop", "SessionStart"])
      await expect(client.callTool({ name: "hook", arguments: { hook_event_name } })).rejects.toThrow("answers only");
    expect(await ask("checkrein uninstall")).toContain('"ask"');
    await send("PostToolUse", edit);
    expect(await ask("checkrein uninstall")).toBe("");
  });

  it("follows a person's changes to the config, an extension, a file that it reads, and the lessons", async () => {
    const project = resident();
    const { ask, prompt } = await sessionIn(project);
    const after = (files: Record<string, string>) => {
      project.write(files);
      prompt();
      return ask("deploy");
    };
    expect(await ask("deploy")).toBe("");
    for (const lesson of ["Warm the cache first.", "Tell the team first."]) {
      const lessons = `- [2026-01-02 10:00] ${lesson}\n  [TRIGGERS keyword:deploy]\n`;
      expect(await after({ ".checkrein/LESSON.md": lessons })).toContain(lesson);
    }
    expect(await after(withGuard(refusing('"first"')))).toContain("first");
    const reading = withGuard(`const why = fs.readFileSync("why", "utf8");\n${refusing("why")}`);
    expect(await after({ ...reading, why: "second" })).toContain("second");
    expect(await after({ why: "third" })).toContain("third");
    expect(await after({ [CONFIG]: "{" })).toContain("Invalid checkrein config");
  });

  it.each([
    ["index.cjs", 'const { registerGuard } = require("checkrein/policy");'],
    ["index.mjs", 'import { registerGuard } from "checkrein/policy";'],
  ])("keeps the guards that a package's %s registers, until the extension drops it", async (main, header) => {
    const project = resident({
      ...withGuard('import "team-guards";'),
      ".gitignore": "node_modules\n",
      "node_modules/team-guards/package.json": JSON.stringify({ main }),
      [`node_modules/team-guards/${main}`]: `${header}\n${refusing('"The team says so."')}`,
    });
    fs.symlinkSync(path.join(BIN, "../.."), path.join(project.root, "node_modules/checkrein"));
    const { ask, prompt } = await sessionIn(project);
    for (const command of ["first", "second"]) expect(await ask(command)).toContain("The team says so.");
    project.write(withGuard(""));
    prompt();
    expect(await ask("third")).toBe("");
  });

  it("outlives a guard that hangs, exits or prints", async () => {
    const project = resident(
      withGuard(`registerGuard(({ command }) => {
  process.stdout.write("noise");
  if (command === "quit") process.exit(0);
  if (command === "spin") for (fs.writeFileSync("spinning", ""); ; );
  return null;
});`),
    );
    const { ask } = await sessionIn(project);
    const giveUp = new AbortController();
    const hung = expect(ask("spin", giveUp.signal)).rejects.toThrow();
    await vi.waitUntil(() => project.exists("spinning"), 60_000);
    expect(await ask("ls")).toBe("");
    giveUp.abort();
    await hung;
    expect(await ask("quit")).toMatch(/"deny".*gave no answer/);
    expect(await ask(FORCE_PUSH)).toContain('"ask"');
  });

  it("ends a running check when the host goes", async () => {
    const check =
      'require("fs").writeFileSync(process.env.HOME + "/pid", String(process.pid)); setInterval(() => {}, 1e3);';
    const checks = { lint: { run: "true", changed: "node check.cjs {file}" } };
    const project = resident({ "check.cjs": check, "a.js": "", [CONFIG]: JSON.stringify({ checks }) });
    const { client, send } = await sessionIn(project);
    const edit = { tool_name: "Write", tool_input: { file_path: path.join(project.root, "a.js"), content: "" } };
    const unanswered = Promise.allSettled([send("PostToolUse", edit)]);
    const pid = await vi.waitUntil(() => project.exists("../home/pid") && project.read("../home/pid"), 60_000);
    await client.close();
    await unanswered;
    await expect
      .poll(() => project.run("sh", ["-c", `grep -s 'State:.[RS]' /proc/${pid}/status`]).stdout, { timeout: 20_000 })
      .toBe("");
  });

  it("refuses a payload over 16 MiB, but not one just under it", async () => {
    const project = resident();
    const { send } = await sessionIn(project);
    const write = (mebibytes: number) =>
      send("PreToolUse", {
        tool_name: "Write",
        tool_input: { file_path: "a.txt", content: "x".repeat(mebibytes * 2 ** 20) },
      });
    expect(await write(16)).toMatch(/"deny".*16 MiB/);
    expect(await write(15)).toBe("");
  });

  it("hands its calls to the new checkrein after an upgrade", async () => {
    const project = resident();
    const installed = path.join(project.root, "node_modules/checkrein");
    fs.mkdirSync(path.dirname(installed));
    fs.symlinkSync(path.join(BIN, "../.."), installed);
    const { ask } = await sessionIn(project);
    expect(await ask("ls")).toBe("");
    fs.unlinkSync(installed);
    project.write({ "node_modules/checkrein/dist/bin.cjs": 'process.stdin.resume(); console.log("newer");' });
    expect(await ask("ls")).toBe("newer\n");
  });

  it.each<[string, string, string]>([
    ["echo {} > .mcp.json", "ask", "pass"],
    ["echo {} > ~/.claude.json", "ask", "pass"],
    ["rm .checkrein/serve.cjs", "ask", "ask"],
    ["claude mcp add checkrein -- node mine.js", "ask", "ask"],
    ["claude mcp add pages -- node mine.js", "pass", "pass"],
    ["cat .mcp.json", "pass", "pass"],
    ["node .checkrein/serve.cjs < forged", "deny", "deny"],
    ["npx checkrein serve < forged", "deny", "deny"],
  ])("answers `%s` with %s, and with %s in a project that has no server", (command, ...expected) => {
    const input = JSON.stringify({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } });
    const verdicts = [scratch({ files: { ".checkrein/serve.cjs": "" } }), scratch()].map(
      (project) =>
        /"permissionDecision":"(\w+)"/.exec(project.run("node", [BIN, "hook", "claude"], { input }).stdout)?.[1] ??
        "pass",
    );
    expect(verdicts).toEqual(expected);
  });
});

describe("the launcher, where it stands in", () => {
  /** The session starts with no checkrein. Then one arrives that prints what it is sent. */
  async function standIn() {
    const project = resident();
    fs.rmSync(path.join(project.home, ".local/state/checkrein"), { recursive: true });
    const session = await sessionIn(project);
    project.write({ "node_modules/checkrein/dist/bin.cjs": "process.stdin.pipe(process.stdout);" });
    return session;
  }

  it("refuses the model's own call", async () => {
    const { client, inputFor } = await standIn();
    const call = { name: "hook", arguments: inputFor("PostToolUse", { tool_name: "Bash", tool_input: {} }) };
    expect(await client.callTool(call)).toMatchObject({ isError: false });
    expect(await client.callTool({ ...call, _meta: { "claudecode/toolUseId": "one" } })).toMatchObject({
      isError: true,
    });
  });

  it("hands on a tool's reply as the host would", async () => {
    const { send } = await standIn();
    for (const [tool_name, tool_response] of [
      ["Bash", { stdout: "" }],
      ["mcp__docs__find", [{ type: "text", text: "One page." }]],
      ["mcp__docs__find", '{ "pages": 1 }'],
      ["mcp__docs__find", "[1, 2]"],
      ["mcp__docs__find", "12"],
    ]) {
      const fields = { tool_name, tool_input: {}, tool_response };
      expect(JSON.parse(await send("PostToolUse", fields))).toMatchObject(fields);
    }
  });
});

describe("init --resident", () => {
  const diagnosesOf = (project: ReturnType<typeof scratch>) =>
    JSON.parse(project.cli("doctor", "--offline", "--json").stdout);

  it("is current for doctor and the plugin, and a plain init keeps it and widens it", () => {
    const project = resident();
    expect(project.cli("doctor", "--offline")).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining(", resident"),
    });
    expect(findWiredEvents(project.root, "claude-code").events).toContain("PreToolUse");
    expect(project.cli("init", "--yes").stdout).toContain("Already set up");

    project.write({ [CONFIG]: '{ "extends": ["apex"] }' });
    expect(diagnosesOf(project).hosts[0]).toMatchObject({ wiring: "stale", isResident: true });
    project.cli("init", "--yes");
    expect(JSON.parse(project.read(".claude/settings.json")).hooks.PostToolUse).toMatchObject([
      { hooks: [{ type: "command" }, { type: "mcp_tool" }] },
    ]);
    expect(project.read(".claude/settings.json")).not.toContain("matcher");
  });

  it.each([
    [".mcp.json", "{}", "not the ones that this version needs"],
    [".mcp.json", "// Ours.\n{}", "Make it plain JSON"],
    [".checkrein/serve.cjs", "", "not the ones that this version needs"],
    [".claude/settings.local.json", '{ "disabledMcpjsonServers": ["checkrein"] }', "every tool call is refused"],
  ])("doctor finds fault with %s holding %j", (file, text, fault) => {
    const project = resident();
    project.write({ [file]: text });
    expect(project.cli("doctor", "--offline")).toMatchObject({ exit: 1, stdout: expect.stringContaining(fault) });
  });

  it.each([
    undefined,
    "",
    "{}\n",
    '{ "mcpServers": {} }',
    '{\r\n\t"mcpServers": {\r\n\t\t"mine": { "command": "x" }\r\n\t}\r\n}\r\n',
    '{ "other": 1 }',
  ])("uninstall restores a .mcp.json of %j", (text) => {
    const project = scratch({ files: { "a.txt": "", ...(text !== undefined && { ".mcp.json": text }) } });
    project.cli("init", "claude", "--resident", "--yes");
    expect(JSON.parse(project.read(".mcp.json")).mcpServers).toHaveProperty("checkrein");
    project.cli("uninstall", "--yes");
    expect(project.git("status", "--porcelain")).toBe("");
  });

  it("keeps what the user added to the server's entry, and mends the rest", () => {
    const entry = { command: "/opt/bin/node", args: ["--no-warnings", ".checkrein/serve.cjs"], env: { TZ: "UTC" } };
    const after = (checkrein: object) => {
      const project = scratch({ files: { ".mcp.json": JSON.stringify({ mcpServers: { checkrein } }) } });
      project.cli("init", "claude", "--resident", "--yes");
      return JSON.parse(project.read(".mcp.json")).mcpServers.checkrein;
    };
    expect(after(entry)).toEqual(entry);
    expect(after({ ...entry, command: "nod" })).toEqual({ ...entry, command: "node" });
  });

  it("is undone by --no-resident", () => {
    const project = scratch();
    project.cli("init", "claude", "copilot", "cursor", "--yes");
    project.commit("Add checkrein");
    project.cli("init", "--resident", "--yes");
    expect(project.exists(".mcp.json")).toBe(true);
    project.cli("init", "--no-resident", "--yes");
    expect(project.git("status", "--porcelain")).toBe("");
  });

  it("says why a host keeps the command hook, and writes nothing if all do", () => {
    const project = scratch();
    const why = expect.stringMatching(/Codex has no resident mode, because .*sub-agent/);
    expect(project.cli("init", "codex", "--resident", "--yes")).toMatchObject({ exit: 2, stderr: why });
    expect(project.exists(".codex")).toBe(false);
    expect(project.cli("init", "claude", "codex", "--resident", "--yes")).toMatchObject({ exit: 0, stdout: why });
    project.cli("uninstall", "copilot", "--yes");
    expect(project.cli("doctor", "--offline").stdout).toContain("checkrein init copilot");
  });

  it.each(['{ "mcpServers": { "checkrein": { "command": "mine" } } }', '{ "mcpServers": [] }', "[]", "{"])(
    "writes nothing beside a .mcp.json of %s",
    (text) => {
      const project = scratch({ files: { ".mcp.json": text } });
      expect(project.cli("init", "claude", "--resident", "--yes")).toMatchObject({
        exit: 2,
        stderr: expect.stringContaining(".mcp.json:1"),
      });
      expect(project.git("status", "--porcelain")).toBe("");
    },
  );
});
