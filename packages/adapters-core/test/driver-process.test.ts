// What every driver does with a process, seen through the subprocess driver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { createFakeAgent, createScratch, type Scratch } from "@checkrein/testkit";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { subprocessDriver, type AgentEvent, type AgentTask } from "../src/driver.js";

let scratch: Scratch;
beforeEach(() => {
  scratch = createScratch({ git: "none" });
});
afterEach(() => {
  scratch.remove();
});

function run(body: string, task: Partial<AgentTask> = {}) {
  const { env } = createFakeAgent(scratch, "agent", body);
  return subprocessDriver({ command: "agent", protocol: "plain" }).run({
    prompt: "Go.",
    cwd: scratch.root,
    env,
    ...task,
  });
}

function runShell(command: string, args?: string[]) {
  const driver = subprocessDriver({ command, args, shell: true, protocol: "plain" });
  return driver.run({ prompt: "Go.", cwd: scratch.root, env: createFakeAgent(scratch, "agent", "").env });
}

// A container's first process may leave the dead unreaped.
const isRunning = (pid: string) => /^[^Z]/.test(scratch.run("ps", ["-o", "stat=", "-p", pid]).stdout.trim());
const family = () => scratch.read("pids").trim().split("\n");

/** Notes its own id, and those of a child, a child in a session of its own, and a daemon whose parent has gone. */
const START_FAMILY = `
const { spawn, execFileSync } = require("node:child_process");
const children = [false, true].map((detached) => spawn("sleep", ["600"], { detached, stdio: "inherit" }));
const daemon = execFileSync("node", ["-p", 'const c = require("child_process").spawn("sleep", ["600"], { detached: true, stdio: "ignore" }); c.unref(); String(c.pid)']);
fs.writeFileSync("pids", [process.pid, ...children.map(({ pid }) => pid), daemon].join("\\n"));
console.log("started");`;

describe("the plain protocol", () => {
  it("sends the prompt on stdin, and takes stdout as the message", async () => {
    const events: AgentEvent[] = [];
    const result = await run('console.log("Got " + (await readAll()) + "\\r\\n\\nBye");', {
      prompt: "-é $HOME",
      onEvent: (event) => void events.push(event),
    });

    expect(result).toMatchObject({ ending: "done", text: "Got -é $HOME\n\nBye", exit: 0 });
    expect(events).toEqual([
      { kind: "log", stream: "stdout", text: "Got -é $HOME" },
      { kind: "log", stream: "stdout", text: "Bye" },
      { kind: "message", text: result.text },
    ]);
  });

  it("runs a shell line, and keeps its arguments literal", async () => {
    expect(await runShell("tr a-z A-Z && echo", ["$HOME; it's"])).toMatchObject({ text: "GO.$HOME; it's" });
  });

  it.each([
    ['console.error("No key."); process.exit(3);', 3, "exited with 3. Its output ended:\nNo key."],
    ['process.kill(process.pid, "SIGKILL");', 137, "exited with 137."],
  ])("gives a result for %s", async (body, exit, problem) => {
    expect(await run(body)).toMatchObject({ ending: "error", exit, problem: expect.stringContaining(problem) });
  });

  it("does not need the agent to read a long prompt", async () => {
    expect(await run("", { prompt: "x".repeat(5_000_000) })).toMatchObject({ ending: "done", text: "" });
  });

  it("replaces invalid UTF-8, and joins a character that comes in two writes", async () => {
    const body = `process.stdout.write(Buffer.from([0xff, 0x20, 0xc3]), () => setTimeout(() => process.stdout.write(Buffer.from([0xa9])), 50));`;
    expect(await run(body)).toMatchObject({ ending: "done", text: "\ufffd é" });
  });

  it("keeps the two ends of a flood", async () => {
    const { ending, text } = await run('process.stdout.write("first" + "x".repeat(50_000_000) + "\\nlast");');

    expect(ending).toBe("done");
    expect(text.length).toBeLessThan(2_200_000);
    expect([text.slice(0, 6), text.slice(-26)]).toEqual(["firstx", "x[40000005 bytes cut]\nlast"]);
  });

  it("reads all that was printed before the exit, however slow the handler", async () => {
    const lines: string[] = [];
    const result = await run('console.log("line\\n".repeat(5000));', {
      async onEvent(event) {
        if (event.kind === "log") lines.push(event.text);
        // Longer than the pipes are kept open after an exit.
        if (lines.length === 1) await new Promise((resolve) => setTimeout(resolve, 1500));
      },
    });

    expect(result.ending).toBe("done");
    expect(lines).toHaveLength(5000);
  });
});

describe("a program that cannot be started", () => {
  it.each([
    ["no-such-agent", "it was not found"],
    ["./notes.txt", "it is not executable"],
  ])("rejects %s", async (command, reason) => {
    scratch.write({ "notes.txt": "" });
    const task = { prompt: "", cwd: scratch.root, env: createFakeAgent(scratch, "agent", "").env };

    await expect(subprocessDriver({ command, protocol: "jsonl" }).run(task)).rejects.toMatchObject({
      code: "CHECKREIN_NO_AGENT",
      message: expect.stringContaining(`\`${command}\` cannot be started: ${reason}. Check`),
    });
  });

  it("rejects in a shell line too, but not for a script that ran and missed a tool", async () => {
    scratch.write({ "agent.sh": "no-such-tool\n" });

    await expect(runShell("no-such-agent --go")).rejects.toMatchObject({ code: "CHECKREIN_NO_AGENT" });
    expect(await runShell("sh agent.sh")).toMatchObject({ ending: "error", exit: 127 });
  });
});

describe("a bad task", () => {
  it.each<Partial<AgentTask>>([
    { cwd: "/no/such/folder" },
    { resume: "earlier" },
    { model: "--yolo" },
    { timeoutMs: NaN },
    { maxTurns: 1.5 },
    { allowedCommands: [" "] },
    { outputSchema: { type: "thing" } },
    { outputSchema: { $schema: "http://json-schema.org/draft-04/schema#" } },
  ])("%o is refused by name, before anything starts", async (task) => {
    await expect(run('fs.writeFileSync("ran", "");', task)).rejects.toMatchObject({
      code: "CHECKREIN_BAD_TASK",
      message: expect.stringContaining(`"${Object.keys(task).join()}"`),
    });
    expect(scratch.exists("ran")).toBe(false);
  });
});

describe("the end of a run", () => {
  it("leaves nothing behind an agent that exits", async () => {
    expect(await run(`${START_FAMILY} process.exit(0);`)).toMatchObject({ ending: "done", text: "started", exit: 0 });
    expect(family()).toHaveLength(4);
    expect(family().filter(isRunning)).toEqual([]);
  });

  it("ends a child that cleared its environment", async () => {
    await runShell("env -i /bin/sleep 600 & echo $! > pids");
    expect(family().filter(isRunning)).toEqual([]);
  });

  it("leaves nothing after an abort, even if the handler never returns", async () => {
    const stop = new AbortController();
    const onEvent = () =>
      new Promise<void>(() => {
        stop.abort();
      });

    expect(await run(START_FAMILY, { signal: stop.signal, onEvent })).toMatchObject({ ending: "aborted", exit: null });
    expect(family().filter(isRunning)).toEqual([]);
  });

  it("leaves nothing when a handler throws, and rejects with its error", async () => {
    const error = new Error("The log is full.");

    await expect(run(START_FAMILY, { onEvent: () => Promise.reject(error) })).rejects.toBe(error);
    expect(family().filter(isRunning)).toEqual([]);
  });

  it("starts nothing when already aborted", async () => {
    const result = await run('fs.writeFileSync("ran", "");', { signal: AbortSignal.abort() });
    expect([result.ending, scratch.exists("ran")]).toEqual(["aborted", false]);
  });

  it.each([
    ["hangs", "await hang();"],
    ["never stops talking", 'for (;;) await new Promise((next) => process.stdout.write("more\\n".repeat(999), next));'],
  ])("comes at the deadline for an agent that %s", async (_, body) => {
    expect(await run(body, { timeoutMs: 700 })).toMatchObject({
      ending: "timeout",
      exit: null,
      problem: "The agent ran past its deadline of 700ms.",
    });
  });

  it("comes after a silence", async () => {
    expect(await run("await hang();", { idleTimeoutMs: 200 })).toMatchObject({ ending: "idle-timeout", exit: null });
  });

  it("leaves no listener, and gives no warning for many runs on one signal", async () => {
    const warned = vi.spyOn(process, "emitWarning");
    const listeners = () => ["SIGINT", "exit"].map((name) => process.listenerCount(name));
    const before = listeners();
    const { signal } = new AbortController();
    const driver = subprocessDriver({ command: "cat", protocol: "plain" });
    const prompts = Array.from({ length: 40 }, (_, index) => `prompt ${index}`);
    const results = await Promise.all(prompts.map((prompt) => driver.run({ prompt, cwd: scratch.root, signal })));

    expect(results.map((result) => result.text)).toEqual(prompts);
    expect(listeners()).toEqual(before);
    expect(warned).not.toHaveBeenCalled();
    warned.mockRestore();
  });
});

describe("when the caller's own process ends", () => {
  async function endCaller(setUp: string, signal: NodeJS.Signals) {
    const script = `import { subprocessDriver } from ${JSON.stringify(new URL("../dist/driver.js", import.meta.url))};
      const stop = new AbortController();
      ${setUp}
      const task = { prompt: "", cwd: ".", signal: stop.signal, onEvent: () => console.error("started") };
      console.log((await subprocessDriver({ command: "agent", protocol: "plain" }).run(task)).ending);`;
    const { env } = createFakeAgent(scratch, "agent", START_FAMILY);
    const caller = spawn(process.execPath, ["--input-type=module", "-e", script], { cwd: scratch.root, env });
    const ended = Promise.all([text(caller.stdout), once(caller, "exit")]);
    await once(caller.stderr, "data");
    caller.kill(signal);
    const [printed, [exit, killedBy]] = await ended;

    await vi.waitFor(() => {
      expect(family().filter(isRunning)).toEqual([]);
    }, 30_000);
    expect(fs.readdirSync(path.join(scratch.folder, "tmp"))).toEqual([]);
    return { printed, exit, killedBy };
  }

  it.each(["SIGINT", "SIGTERM"] as const)("%s ends the agents, and then the caller", async (signal) => {
    expect(await endCaller("", signal)).toEqual({ printed: "", exit: null, killedBy: signal });
  });

  it("a caller with a listener of its own gets an aborted run", async () => {
    const ended = await endCaller('process.once("SIGINT", () => stop.abort());', "SIGINT");
    expect(ended).toEqual({ printed: "aborted\n", exit: 0, killedBy: null });
  });

  it("process.exit ends the agents too", async () => {
    expect(await endCaller('process.on("SIGUSR2", () => process.exit(4));', "SIGUSR2")).toMatchObject({ exit: 4 });
  });
});

describe("structured output", () => {
  const outputSchema = { type: "object", properties: { ok: { type: "boolean" } }, required: ["ok"] };
  const saying = (message: string, schema: object) =>
    run(`console.log(${JSON.stringify(message)});`, { outputSchema: schema });

  it.each([
    '{"ok":true}',
    'Here it is: {"ok":true}. Bye.',
    'I changed [a] and {b}.\n{"ok":true}',
    'Not this:\n```json\n{"ok":false}\n```\nBut this:\n```json\n{\n  "ok": true\n}\n```\n',
    'Not this:\n```json\n{"ok":false}\n```\nBut this: {"ok":true}',
    'I changed {b}.\n{\n  "ok": true\n}',
    '```json\n{"ok":true}\n```\nThe source is [1]',
    '```sh\nnpm test\n```\nIt gave {"ok":true}.',
  ])("is found in %j", async (message) => {
    expect(await saying(message, outputSchema)).toMatchObject({ ending: "done", output: { ok: true } });
  });

  it.each<[string, object, string]>([
    ["All done!", outputSchema, "holds no JSON"],
    ['{"ok":"yes"}', outputSchema, "/ok must be boolean"],
    ['{"ok":"yes"}', { ...outputSchema, $async: true }, "/ok must be boolean"],
    ['```\n{"ok":true}\n```\nNo, wait:\n```\n{}\n```', outputSchema, "required property 'ok'"],
    ['```\n{"ok":true}\n```\nNo, wait:\n{}', outputSchema, "required property 'ok'"],
    ['```\n{"ok":true}\n```\nNo, wait:\n```\n{"ok": fal', outputSchema, "holds no JSON"],
    ['{"extra":1}', { additionalProperties: false }, '"extra"'],
    ['["a"]', { $schema: "http://json-schema.org/draft-07/schema#", items: [{ type: "number" }] }, "/0 must be number"],
    ['["a"]', { items: [{ type: "number" }] }, "/0 must be number"],
    ['["a"]', { prefixItems: [{ type: "number" }], "x-note": 1 }, "/0 must be number"],
  ])("%j is invalid under %j", async (message, schema, fault) => {
    const result = await saying(message, schema);

    expect(result).toMatchObject({ ending: "invalid-output", problem: expect.stringContaining(fault) });
    expect(result).not.toHaveProperty("output");
  });

  it("may be null, and its schema is in the prompt", async () => {
    const body = `console.log((await readAll()).endsWith('{"type":"null"}') ? "null" : "no schema");`;
    expect(await run(body, { outputSchema: { type: "null" } })).toMatchObject({ ending: "done", output: null });
  });
});
