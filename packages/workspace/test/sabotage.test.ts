import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { createScratch } from "@checkrein/testkit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { pendingSabotage, recoverSabotage, runSabotage, type Sabotage, type SabotageOptions } from "../src/index.js";

const ORIGINAL = "if (amount > limit) refuse();\n";
const MUTANT = "if (false) refuse();\n";
const SABOTAGE = { file: "pay.js", find: "amount > limit", replace: "false" };
const CHECK = "grep -q limit pay.js";

function setUp(files: Record<string, string> = {}) {
  const project = createScratch({ files: { "pay.js": ORIGINAL, ...files } });
  onTestFinished(() => {
    project.remove();
  });
  const site = { root: project.root, journalFolder: path.join(project.root, "journal") };
  const run = (options: Partial<SabotageOptions> = {}, sabotage: Partial<Sabotage> = {}) =>
    runSabotage({ ...SABOTAGE, ...sabotage }, { ...site, env: project.env, check: CHECK, ...options });
  return { ...project, site, run, file: path.join(project.root, "pay.js") };
}

const passed = (exit = 0) => Promise.resolve({ exit, output: "", durationMs: 0 });

it.each<[string, Partial<SabotageOptions>]>([
  ["caught", {}],
  ["survived", { check: "true" }],
  ["already-failing", { check: "false" }],
  ["could-not-run", { check: "no-such-program" }],
  ["could-not-run", { check: `${CHECK} || no-such-program` }],
  ["could-not-run", { check: `${CHECK} || kill -9 $$` }],
  ["could-not-run", { check: "sleep 100", timeoutMs: 50 }],
  ["could-not-run", { check: `${CHECK} || { git checkout pay.js; false; }` }],
  ["build-failed", { build: CHECK }],
  ["build-failed", { build: (stage) => passed(Number(stage === "restored")) }],
  ["caught", { check: `git clean -fdxq; ${CHECK}` }],
])("is %s with %j, and leaves the tree as it was", async (outcome, options) => {
  const project = setUp();
  expect(await project.run(options)).toMatchObject({ outcome });
  expect(project.git("status", "--porcelain")).toBe("");
  expect(pendingSabotage(project.site.journalFolder)).toBeUndefined();
});

it("builds at each stage, and gives the failing output", async () => {
  const { steps, output } = await setUp().run({ build: "true", check: `cat pay.js; ${CHECK}` });
  expect(output).toBe(MUTANT);
  expect(steps.map(({ stage, command, exit }) => `${stage} ${command} ${String(exit)}`)).toEqual([
    "intact build 0",
    "intact check 0",
    "mutated build 0",
    "mutated check 1",
    "restored build 0",
  ]);
});

it.each<Partial<Sabotage>>([
  { find: "" },
  { find: "absent" },
  { find: "i" },
  { find: "limit", replace: "limit" },
  { file: "overlap.js", find: "aa" },
  { file: "missing.js" },
  { file: "." },
  { file: "../outside.js" },
  { file: "link.js" },
])("runs nothing for %j", async (sabotage) => {
  const project = setUp({ "overlap.js": "aaa", "../outside.js": ORIGINAL });
  fs.symlinkSync("../outside.js", path.join(project.root, "link.js"));
  expect(await project.run({}, sabotage)).toMatchObject({ outcome: "not-applied", steps: [] });
});

it("keeps every other byte and the mode, and gives each content a second of its own", async () => {
  const project = setUp();
  const bytes = (text: string) => Buffer.from(text, "latin1");
  fs.writeFileSync(project.file, bytes("\xff a\r\nb\r\n"));
  fs.chmodSync(project.file, 0o751);
  const seen: { content: Buffer; second: number; mode: number }[] = [];
  const build = () => {
    const { mtimeMs, mode } = fs.statSync(project.file);
    seen.push({ content: fs.readFileSync(project.file), second: Math.floor(mtimeMs / 1000), mode: mode & 0o777 });
    return passed();
  };
  await project.run({ build, check: "true" }, { find: "a\nb", replace: "$&\nc" });
  expect(seen).toMatchObject(
    ["\xff a\r\nb\r\n", "\xff $&\r\nc\r\n", "\xff a\r\nb\r\n"].map((text) => ({ content: bytes(text), mode: 0o751 })),
  );
  expect(new Set(seen.map(({ second }) => second)).size).toBe(3);
});

it("restores the file when the check throws", async () => {
  const project = setUp();
  const check = (stage: string) => (stage === "intact" ? passed() : Promise.reject(new Error("broken")));
  await expect(project.run({ check })).rejects.toThrow("broken");
  expect(project.read("pay.js")).toBe(ORIGINAL);
});

it("loses no edit that is made during the run", async () => {
  const project = setUp();
  const check = `${CHECK} || { echo edit >> pay.js; false; }`;
  await expect(project.run({ check })).rejects.toMatchObject({ code: "CHECKREIN_SABOTAGE_REMAINS" });
  expect([project.read("pay.js"), project.read("journal/backup")]).toEqual([`${MUTANT}edit\n`, ORIGINAL]);
});

it("lets one run at a time have the tree", async () => {
  const project = setUp();
  const results = await Promise.all([1, 2, 3].map(() => project.run({ check: `sleep 0.1; ${CHECK}` })));
  expect(results.map(({ outcome }) => outcome)).toEqual(["caught", "caught", "caught"]);
});

describe("a run that is ended with the mutant in place", () => {
  async function endedBy(signal: NodeJS.Signals) {
    const project = setUp();
    // The check outlives a kill -9, so it watches for its parent to go.
    const check = `${CHECK} || { touch ../waiting; while kill -0 $PPID; do sleep 0.1; done; }`;
    const script = `const { runSabotage } = await import(${JSON.stringify(new URL("../dist/index.js", import.meta.url))});
      await runSabotage(${JSON.stringify(SABOTAGE)}, ${JSON.stringify({ ...project.site, check })});`;
    const child = spawn(process.execPath, ["--input-type=module", "-e", script], { env: project.env });
    await vi.waitUntil(() => project.exists("../waiting"), { timeout: 60_000 });
    child.kill(signal);
    expect(await once(child, "exit")).toEqual([null, signal]);
    // Saves the ten seconds that it takes for the lock to go stale.
    if (signal === "SIGKILL") fs.utimesSync(path.join(project.site.journalFolder, "lock"), 0, 0);
    return project;
  }

  it.each(["SIGINT", "SIGTERM"] as const)("restores the file on %s", async (signal) => {
    const project = await endedBy(signal);
    expect(project.read("pay.js")).toBe(ORIGINAL);
    expect(fs.readdirSync(project.site.journalFolder)).toEqual([".gitignore"]);
  });

  it("is undone by the next run after a kill -9", async () => {
    const project = await endedBy("SIGKILL");
    expect(project.read("pay.js")).toBe(MUTANT);
    expect(pendingSabotage(project.site.journalFolder)).toMatchObject({ file: "pay.js" });
    expect(await project.run()).toMatchObject({ outcome: "caught" });
    expect(project.git("status", "--porcelain")).toBe("");
  });

  it("refuses to undo an edited file, until it is the original again", async () => {
    const project = await endedBy("SIGKILL");
    project.write({ "pay.js": "edited" });
    await expect(project.run()).rejects.toThrow(/pay\.js was edited.*journal.backup/);
    expect([project.read("pay.js"), project.read("journal/backup")]).toEqual(["edited", ORIGINAL]);
    project.git("checkout", "pay.js");
    expect(await recoverSabotage(project.site)).toBe("pay.js");
    expect(await recoverSabotage(project.site)).toBeUndefined();
  });

  it.each([
    ["journal/backup", "other", "CHECKREIN_SABOTAGE_REMAINS"],
    ["journal/journal.json", "{", "CHECKREIN_SABOTAGE_REMAINS"],
    ["journal/journal.json", '{"version":2}', "CHECKREIN_NEWER_FORMAT"],
  ])("writes nothing when %s holds %s", async (file, text, code) => {
    const project = await endedBy("SIGKILL");
    project.write({ [file]: text });
    await expect(recoverSabotage(project.site)).rejects.toMatchObject({ code });
    expect([project.read("pay.js"), project.read(file)]).toEqual([MUTANT, text]);
  });
});
