import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { createScratch } from "@checkrein/testkit";
import { afterAll, expect, it, vi } from "vitest";
import { captureCommand, killProcessTree, quoteForShell, runCommand, withLock } from "../src/index.js";

// Starts a grandchild in a new process group, as test runners do, and waits.
const FAMILY = `
  const child = require("node:child_process").spawn("node", ["-e", "setTimeout(() => {}, 100000)"], { detached: true, stdio: "inherit" });
  require("node:fs").writeFileSync(process.argv[2], String(child.pid));
  setTimeout(() => {}, 100000);`;
const project = createScratch({ git: "none", files: { "family.cjs": FAMILY } });
afterAll(() => {
  project.remove();
});
const options = { cwd: project.root, env: project.env };

const patiently = { timeout: 30_000 };
const pidIn = (file: string) => vi.waitUntil(() => project.exists(file) && project.read(file), patiently);
// A container's first process may leave the dead unreaped.
const isRunning = (pid: string) => /^[^Z]/.test(project.run("ps", ["-o", "stat=", "-p", pid]).stdout.trim());

it("gives the exit code, and both streams in order", async () => {
  expect(await runCommand("echo 1; echo 2 >&2; echo 3; exit 4", options)).toMatchObject({
    exit: 4,
    output: "1\n2\n3\n",
  });
  expect(await runCommand("kill -9 $$", options)).toMatchObject({ exit: 137 });
  expect(await runCommand("cat", options)).toMatchObject({ exit: 0 });
});

it("keeps the first and last MiB, and marks the cut", async () => {
  const { output } = await runCommand(`node -e 'process.stdout.write("A" + "x".repeat(6 * 2 ** 20) + "Z")'`, options);
  expect(output.replace(/x+/g, (run) => `<${run.length}>`)).toBe("A<1048575>\n[4194306 bytes cut]\n<1048575>Z");
});

it("gives no exit code after a timeout", async () => {
  expect(await runCommand("sleep 100", { ...options, timeoutMs: 50 })).toMatchObject({ exit: null });
});

it("ends the whole tree at the deadline", async () => {
  const deadline = new AbortController();
  const result = runCommand("node family.cjs late.pid", { ...options, signal: deadline.signal });
  const pid = await pidIn("late.pid");
  expect(isRunning(pid)).toBe(true);
  deadline.abort();
  expect(await result).toMatchObject({ exit: null });
  await vi.waitUntil(() => !isRunning(pid), patiently);
});

it("ends the whole tree when it is itself told to end", async () => {
  const library = new URL("../dist/index.js", import.meta.url).href;
  const script = `import { runCommand, withLock } from "${library}";
    await withLock("term.lock", () => runCommand("node family.cjs term.pid", { cwd: "." }));`;
  const runner = spawn("node", ["--input-type=module", "-e", script], options);
  const pid = await pidIn("term.pid");
  runner.kill("SIGTERM");
  expect(await once(runner, "exit")).toEqual([null, "SIGTERM"]);
  await vi.waitUntil(() => !isRunning(pid), patiently);
  expect(project.exists("term.lock")).toBe(false);
});

it("does not wait for a server that a finished command left behind", async () => {
  expect(await runCommand("sleep 1000 & echo started", options)).toMatchObject({ exit: 0, output: "started\n" });
});

it("uses taskkill on Windows", () => {
  const control = { platform: "win32" as const, run: vi.fn(() => ""), kill: vi.fn() };
  killProcessTree(42, control);
  expect(control.run.mock.calls).toEqual([["taskkill", ["/pid", "42", "/T", "/F"]]]);
  expect(control.kill).not.toHaveBeenCalled();
});

it("finds descendants with ps on macOS", () => {
  const kill = vi.fn();
  killProcessTree(42, { platform: "darwin", run: () => "   44    43\n   42     1\n   43    42\n   50     1\n", kill });
  expect(kill.mock.calls.flat()).toEqual([-42, 42, -43, 43, -44, 44]);
});

it.each(["a b", "it's", '"$HOME" `id`; *', "ü\n"])("quotes %j as one word", async (text) => {
  expect((await runCommand(`printf %s ${quoteForShell(text)}`, options)).output).toBe(text);
});

it("lets one holder of a lock work at a time, and stops waiting when aborted", async () => {
  const lock = path.join(project.root, "work.lock");
  const work = vi.fn(() => Promise.resolve("second"));
  let second: Promise<string> | undefined;
  await withLock(lock, async () => {
    second = withLock(lock, work);
    await expect(withLock(lock, work, { signal: AbortSignal.timeout(250) })).rejects.toThrow(/timeout/);
    expect(work).not.toHaveBeenCalled();
  });
  expect(await second).toBe("second");
  expect(fs.existsSync(lock)).toBe(false);
});

it("captures the whole of stdout alone, and ends a command that floods it", async () => {
  const script = "console.error('noise'); process.stdout.write('$HOME'.repeat(2 ** 20))";
  const { stdout } = await captureCommand(["node", "-e", script], options);
  expect([stdout.length, stdout.replaceAll("$HOME", "")]).toEqual([5 * 2 ** 20, ""]);
  await expect(captureCommand("yes", options)).rejects.toMatchObject({ code: "CHECKREIN_BAD_OUTPUT" });
});
