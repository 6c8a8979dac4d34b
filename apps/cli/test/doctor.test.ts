import { execFile } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { BIN, governed, scratch } from "./harness.js";

type Project = ReturnType<typeof governed>;

function examine(project: Pick<Project, "run">, env = {}) {
  const { exit, stdout } = project.run("node", [BIN, "doctor", "--offline", "--json"], { env });
  return { exit, ...JSON.parse(stdout) };
}

it("tells a wired host from one that has really fired", () => {
  const project = governed();
  expect(examine(project)).toMatchObject({
    exit: 0,
    hosts: [{ id: "claude-code", wiring: "current", lastFired: null }],
    diagnoses: [{ level: "note", what: expect.stringContaining("not yet fired") }],
  });
  project.session().start().shell("true");
  expect(project.cli("doctor", "--offline")).toMatchObject({
    exit: 0,
    stdout: expect.stringMatching(
      /^checkrein +\d[^]*\nClaude Code +wired .*last fired .* ago[^]*Briefing +\d parts[^]*100% of 1 call[^]*No problem/,
    ),
  });
});

it("removes a code cache with a hole in it, and leaves the whole ones", () => {
  const project = governed();
  const agent = project.session().start();
  agent.attempt("Bash", { command: "ls" });
  expect(examine(project)).toMatchObject({ exit: 0, diagnoses: [] });

  const folder = path.join(project.home, ".local/state/checkrein/cache");
  const [damaged, ...whole] = fs.readdirSync(folder);
  const file = path.join(folder, damaged);
  fs.writeFileSync(file, fs.readFileSync(file).fill(0, 4096, 8192));
  expect(examine(project)).toMatchObject({ diagnoses: [{ level: "note", what: expect.stringContaining(damaged) }] });
  expect(fs.readdirSync(folder)).toEqual(whole);
  expect(whole).not.toEqual([]);
  expect(agent.attempt("Bash", { command: "rm -rf ~" }).decision).toBe("deny");
});

const editSettings = (change: (settings: { hooks: Record<string, unknown> }) => object) => (project: Project) => ({
  ".claude/settings.json": JSON.stringify(change(JSON.parse(project.read(".claude/settings.json")))),
});
const viaNpx = [{ hooks: [{ type: "command", command: "npx checkrein hook claude-code" }] }];

it.each<[string, (project: Project) => Record<string, string>, RegExp]>([
  ["an invalid config", () => ({ "checkrein.config.json": '{ "chekcs": {} }' }), /checkrein\.config\.json:1.*"checks"/],
  [
    "a missing extension",
    () => ({ "checkrein.config.json": '{ "extensions": ["gone.ts"] }' }),
    /gone\.ts failed to load/,
  ],
  ["an edited launcher", () => ({ ".checkrein/hook.cjs": "" }), /not the launcher/],
  ["a damaged receipt", () => ({ ".checkrein/setup.json": "{" }), /setup\.json:1/],
  [
    "cut-off settings",
    (project) => ({ ".claude/settings.json": project.read(".claude/settings.json").slice(0, -9) }),
    /settings\.json:\d/,
  ],
  ["missing wiring", () => ({ ".claude/settings.json": "{}" }), /has no checkrein hooks/],
  [
    "an event that is not wired",
    editSettings(({ hooks }) => ({ hooks: { ...hooks, Stop: [] } })),
    /not the ones that this version needs/,
  ],
  [
    "an unpinned npx in the home",
    () => ({ "../home/.claude/settings.json": JSON.stringify({ hooks: { Stop: viaNpx } }) }),
    /npx/,
  ],
  [
    "hooks switched off",
    () => ({ ".claude/settings.local.json": '{ "disableAllHooks": true }' }),
    /switches all hooks off/,
  ],
  ["an unpinned npx", editSettings(({ hooks }) => ({ hooks: { ...hooks, Notification: viaNpx } })), /npx/],
])("finds %s, and gives a fix", (_, change, what) => {
  const project = governed();
  project.write(change(project));
  const { exit, diagnoses } = examine(project);
  expect(exit).toBe(1);
  expect(diagnoses).toContainEqual({
    level: "problem",
    what: expect.stringMatching(what),
    fix: expect.stringMatching(/\w/),
  });
});

it.each([
  [{ CHECKREIN_DISABLE: "1" }, /CHECKREIN_DISABLE/],
  [{ CHECKREIN_HOME: "/dev/null/state" }, /No records can be kept/],
  [{ CHECKREIN_HOME: "../another-machine" }, /finds no checkrein/],
])("finds what is wrong with %j", (env, what) => {
  expect(examine(governed(), env).diagnoses[0]).toMatchObject({ level: "problem", what: expect.stringMatching(what) });
});

it("says that Codex has not been told to trust the hooks", () => {
  expect(examine(governed({ host: "codex" }))).toMatchObject({
    exit: 1,
    diagnoses: expect.arrayContaining([expect.objectContaining({ what: expect.stringMatching(/^Codex: .*trust/) })]),
  });
});

it("is red in a project with nothing wired", () => {
  expect(examine(scratch())).toMatchObject({ exit: 1, hosts: [] });
});

it("names the copy that the hooks really start", () => {
  const project = governed();
  project.write({
    "node_modules/checkrein/dist/bin.cjs": "",
    "node_modules/checkrein/package.json": '{ "version": "0.0.0-old" }',
  });
  expect(examine(project).diagnoses).toContainEqual(
    expect.objectContaining({ what: expect.stringContaining("hooks run checkrein 0.0.0-old") }),
  );
});

it("gives the pin for a newer version, stores it for the briefing, and does not mind a registry that fails", async () => {
  const project = governed();
  let status = 500;
  const versions = { "99.1.0": { name: "checkrein", version: "99.1.0" } };
  const registry = http.createServer((_, response) => {
    response.writeHead(status, { "content-type": "application/json" });
    response.end(JSON.stringify({ name: "checkrein", "dist-tags": { latest: "99.1.0" }, versions }));
  });
  await once(registry.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void registry.close());
  const env = { ...project.env, npm_config_registry: `http://127.0.0.1:${(registry.address() as AddressInfo).port}` };
  const run = async () => (await promisify(execFile)("node", [BIN, "doctor"], { cwd: project.root, env })).stdout;

  expect(await run()).toMatch(/Latest +unknown/);
  status = 200;
  expect(await run()).toMatch(/is behind 99\.1\.0\.\n +Fix: .*checkrein@99\.1\.0.*npm uninstall --global/);
  expect(project.session().send("SessionStart", { source: "startup" }).reason).toContain("99.1.0 is available");
});
