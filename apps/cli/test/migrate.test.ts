import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { contents } from "./contents.js";
import { ANSWERS, PAYMENT, campaignProject } from "./graph-project.js";
import { BIN, Session, blocked, denied } from "./harness.js";
import { KILLER } from "./killer.js";
import { CANARY, CEX_ID, EARLY_FLUXPOINT, FLUXPOINT, FUSENGINE, STATE } from "./old-projects.js";

const LAYOUTS = { fluxpoint: FLUXPOINT, "fluxpoint-pre-1.0": EARLY_FLUXPOINT, fusengine: FUSENGINE };
const FINE = { exit: 0, stderr: "" };

function migrated(files: Record<string, string>) {
  const project = campaignProject(files);
  expect(project.cli("migrate", "apply")).toMatchObject(FINE);
  expect(project.cli("migrate", "finalize")).toMatchObject(FINE);
  project.commit("Move to checkrein");
  return { ...project, session: () => new Session(project, "claude-code", project.root).start() };
}

describe.each(Object.entries(LAYOUTS))("a %s project", (layout, files) => {
  it("is planned with no write, applied with no deletion, and finalized to pass doctor", () => {
    const project = campaignProject(files);
    const before = contents(project.folder);
    const plan: { moves: object[] } = project.json("migrate", "plan");
    expect(plan).toMatchObject({ version: 1, layouts: [layout], faults: [] });
    expect(project.json("init").warnings[0]).toContain("checkrein migrate plan");
    const early = project.cli("migrate", "finalize");
    expect(early).toMatchObject({ exit: 1, stdout: expect.stringContaining("Nothing was deleted") });
    expect(contents(project.folder)).toEqual(before);

    const applied = project.json("migrate", "apply");
    expect(applied.moves).toEqual(plan.moves.map((move) => ({ ...move, status: "moved" })));
    const changed = Object.keys(files).filter((file) => project.read(file) !== files[file]);
    expect(changed).toEqual([".claude/settings.json"]);
    const after = contents(project.folder);
    expect(project.json("migrate", "apply").written).toEqual([]);
    expect(contents(project.folder)).toEqual(after);

    expect(project.cli("migrate", "finalize")).toMatchObject(FINE);
    const old = Object.keys(contents(project.root)).filter((name) =>
      /fluxpoint|LOOP|GRAPH|MEMORY|\.harness|workflows/.test(name),
    );
    expect(old).toEqual([]);
    expect(project.json("migrate", "finalize").deleted).toEqual([]);
    expect(project.cli("init").stdout).not.toContain("migrate");
    expect(project.cli("doctor", "--offline").exit).toBe(0);
  });
});

describe("after fluxpoint", () => {
  it("keeps its gate, its secrets and its pairs", () => {
    const project = migrated(FLUXPOINT);
    expect(JSON.parse(project.read(".claude/settings.json")).enabledPlugins).toEqual({
      "fluxpoint@fluxpoint": false,
      "other@market": true,
    });
    expect(project.json("status").verdict).toMatchObject({ status: "fail" });
    const done = project.cli("done", "--against", "HEAD~1");
    expect(done.exit, done.stdout).toBe(0);

    const session = project.session();
    expect(session.attempt("Bash", { command: "cat keys/a.skey" })).toMatchObject(denied(/deploy-key/));
    expect(session.attempt("Bash", { command: "sha256sum keys/a.skey" }).decision).toBe("pass");
    expect(session.attempt("Bash", { command: "checkrein migrate apply" }).decision).toBe("ask");

    // By default a TODO is a note, and a second stop on the same tree is let go.
    session.writeUnseen({ "value.js": "// TODO: later\n" });
    expect([session.stop(), session.stop(), session.stop().decision]).toMatchObject([
      blocked(/work is left/),
      blocked(/work is left/),
      "pass",
    ]);

    project.write({ "value.js": "bad\n" });
    expect(project.cli("done")).toMatchObject({
      exit: 1,
      stdout: expect.stringContaining(`base ${project.git("rev-parse", "HEAD")}`),
    });
    const pairsAfter = (text: string) => {
      project.write({ "schema.sql": text });
      return project.cli("pairs", "check").exit;
    };
    expect([pairsAfter("-- unread\n"), pairsAfter("-- read\n")]).toEqual([1, 0]);
  });

  it("keeps its ratchets armed, and its counterexamples pinned", () => {
    const project = migrated(FLUXPOINT);
    const exits = () =>
      ["proof", "spec", "seams", "cex", "guards"].map((name) => project.cli("ratchet", "check", name).exit);
    expect(exits()).toEqual([0, 0, 0, 0, 0]);
    expect(project.cli("cex", "list").stdout).toMatch(new RegExp(`${CEX_ID}.*pinned`));
    expect(project.cli("ratchet", "scan", "mutation").stdout).toContain("3 of 4");
    project.write({
      "src/more.ts": "export const more: any = 1;\n",
      "src/bank.dfy": "method Withdraw(n: int)\n  requires n > 9\n{}\n",
      "src/fee.test.ts": `${project.read("src/fee.test.ts").replace("180", "1")}vi.mock("./tax.js");\n`,
      "src/check.ts": "export function check() {}\n",
    });
    expect(exits()).toEqual([1, 1, 1, 1, 1]);
  });

  it("keeps what its campaigns did and wait for, and never fires an effect again", () => {
    const project = migrated(FLUXPOINT);
    expect(project.json("inbox").items).toMatchObject([{ id: "blocked:Pay out:countersign" }]);
    expect(project.json("wake").waits).toMatchObject([{ node: "countersign", state: "ready" }]);
    expect(project.cli("run", "--list").stdout).toMatch(/slow.*3/);
    expect(project.cli("graph", "metrics").stdout).toContain("COMPLETE 2");
    expect(project.cli("recall", "refunds").stdout).toContain("The fee rounds down");
    expect(project.cli("recurrence", "scan").stdout).toContain("review|src/fee.ts|3");

    const release = (proof: object) =>
      project.run("node", [BIN, "release", "countersign"], { input: JSON.stringify(proof) });
    expect([release({ done: true }).exit, release(ANSWERS.VerdictV1).exit]).toEqual([1, 0]);
    const { outcome, runId } = JSON.parse(project.launch("--confirm", "pay", "--json").stdout);
    const { provenance } = JSON.parse(project.read(`.checkrein/local/runs/${runId}.json`)).summary;
    expect(outcome).toBe("CONFIRM-REQUIRED");
    expect(provenance).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ node: "sign", status: "RELEASED" }),
        expect.objectContaining({ node: "countersign", status: "RELEASED" }),
        expect.objectContaining({
          node: "pay",
          status: "REFUSED",
          detail: expect.stringContaining("It fired in wf_1"),
        }),
      ]),
    );
    expect(project.calls()).not.toContain("pay");
  });
});

it("keeps hygiene's exemptions, which an agent cannot widen", () => {
  const project = migrated({
    "scripts/harness.sh": "exit 0\n",
    ".fluxpoint-hygiene-ignore": "# Drafts\r\nscratch/*\r\n",
    ".fluxpoint-hygiene-allow": "#\nTODO\\([[:digit:]]+\\)\n",
  });
  project.write({ "scratch/a.js": "// TODO\n", "b.js": "// TODO(12)\n" });
  expect(project.cli("done").exit).toBe(0);
  project.git("add", "scratch");
  expect(project.cli("done")).toMatchObject({ exit: 1, stdout: expect.stringContaining("scratch/a.js:1") });
  project.commit();

  const session = project.session();
  const widened = project
    .read("checkrein.config.json")
    .replace("scratch/*", "**")
    .replace(/"TODO.*"/, '"TODO"');
  session.writeUnseen({ "checkrein.config.json": widened, "c.js": "// TODO\n" });
  expect(session.stop()).toMatchObject(blocked(/c\.js:1/));
});

it("is green with every host's wiring scripts new, though not with a look-alike", () => {
  const project = campaignProject({ "scripts/harness.sh": "exit 0\n", ".fluxpoint-budget.json": "{}" });
  project.cli("migrate", "apply", "claude", "codex", "gemini", "cursor", "copilot", "cline", "opencode");
  expect([project.cli("done").exit, project.cli("ratchet", "check", "tests").exit]).toEqual([0, 0]);
  project.write({
    ".cline/hooks/mine.cjs": "/* eslint-disable */\n",
    "copy.js": project.read(".opencode/plugins/checkrein.js"),
  });
  expect(project.cli("done").stdout.match(/(?<=✗ )\S+(?=:1)/g)).toEqual([".cline/hooks/mine.cjs", "copy.js"]);
});

it("starts no irreversible node in a clone whose old ledger has not moved", () => {
  const fired = { key: "Test|pay|1a2b", campaign: "Test", node: "pay", runId: "wf_1", when: "2026-03-02T09:20:00Z" };
  const project = campaignProject({ "WORK.md": PAYMENT, [`${STATE}/irreversible.jsonl`]: JSON.stringify(fired) });
  const refused = { exit: 2, stderr: expect.stringContaining("migrate apply") };
  expect(project.launch("--confirm", "pay")).toMatchObject(refused);
  expect(project.cli("graph", "compile", "--launch", "--arg", "confirm=pay")).toMatchObject(refused);
  project.cli("migrate", "apply");
  expect(JSON.parse(project.launch("--confirm", "pay", "--json").stdout).outcome).toBe("CONFIRM-REQUIRED");
  expect(project.calls()).not.toContain("pay");
});

it("joins the two work files from before fluxpoint 1.0, under the same gate", () => {
  const project = migrated(EARLY_FLUXPOINT);
  expect(project.json("status").work).toMatchObject({ goal: "Round fees up", status: "ACTIVE", mode: "both" });
  expect(project.read("WORK_PROMPT.md")).toBe("Read WORK.md, and do one slice.\n");
  expect(project.cli("graph", "check").exit).toBe(0);
  expect(project.cli("graph", "ledger").stdout).toContain("0xabc");
  const session = project.session().writeUnseen({ "value.js": "bad\n" });
  expect([session.stop(), session.stop()]).toMatchObject([blocked(/harness/), blocked(/harness/)]);
});

it("keeps fusengine's settings and lessons, and never shows or copies a secret", () => {
  const project = campaignProject(FUSENGINE);
  const outputs = ["plan", "apply", "finalize"].flatMap((verb) =>
    [[verb, "--json"], [verb]].map((args) => project.cli("migrate", ...args)),
  );
  expect(JSON.stringify(outputs)).not.toContain(CANARY);
  const holders = Object.entries(contents(project.folder)).filter(([, text]) => String(text).includes(CANARY));
  expect([holders.map(([name]) => name), project.read(".env")]).toEqual([["project/.env"], FUSENGINE[".env"]]);
  expect(JSON.parse(project.read("checkrein.config.json"))).toMatchObject({
    extends: ["apex"],
    workflow: { fileSize: { maxLines: 150 }, window: "300s" },
  });
  const settings = project.read(".claude/settings.json");
  expect([settings.includes("fusengine"), settings.includes("notify-send done")]).toEqual([false, true]);

  const session = new Session(project, "claude-code", project.root).start();
  const write = session.attempt("Write", { file_path: path.join(project.root, "a.ts"), content: "let a;\n" });
  expect(write).toMatchObject(denied("apex/freshness, within 5m"));

  // One key of the tag was enough.
  expect(session.attempt("Bash", { command: "echo drizzle" }).reason).not.toContain("applied migration");
  expect(session.attempt("Bash", { command: "echo prisma" }).reason).toContain("applied migration");
});

it("names a corrupt file with its line, and writes nothing", () => {
  const project = campaignProject({ ...FLUXPOINT, [`${STATE}/irreversible.jsonl`]: '\n{"key": "a\n' });
  const before = contents(project.folder);
  const place = expect.stringContaining(`${STATE}/irreversible.jsonl:2`);
  expect(project.cli("migrate", "plan")).toMatchObject({ exit: 2, stdout: place });
  expect(project.cli("migrate", "apply")).toMatchObject({ exit: 2, stderr: place });
  expect(project.json("migrate", "finalize").error).toEqual({ code: "CHECKREIN_BAD_FILE", message: place });
  expect(contents(project.folder)).toEqual(before);
});

it("says in the plan which commands will run at a stop", () => {
  const project = campaignProject({
    ".env": "FPL_HARNESS_ARGS=--quick\n",
    "package.json": '{"scripts":{"test":"tap"}}',
  });
  fs.rmSync(path.join(project.root, "checkrein.config.json"), { force: true });
  expect(project.cli("migrate", "plan").stdout).toContain('"test" (npm test) is new');
  project.write({ "scripts/harness.sh": "" });
  expect(project.cli("migrate", "plan").stdout).toContain("harness.sh --quick), at each stop");
});

it("does not say of a file that it has deleted that it did not move", () => {
  const project = campaignProject({ "GRAPH.md": "# GRAPH: Pay\n\n## Work graph\nIn prose.\n" });
  project.cli("migrate", "apply");
  expect(project.cli("migrate", "finalize").stdout.match(/GRAPH\.md/g)).toHaveLength(1);
});

it("leaves a project with no old layout alone", () => {
  const project = campaignProject({ "LOOP.md": "A poem about loops.\n" });
  const before = contents(project.folder);
  expect(project.cli("migrate", "apply")).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining("Nothing to migrate"),
  });
  expect(contents(project.folder)).toEqual(before);
});

it.each(["apply", "finalize"])("loses nothing when %s is killed at any step", { timeout: 600_000 }, (verb) => {
  // A few of each kind of file, from all three layouts at once.
  const kinds = /secrets|gates|irreversible|releases|logs/;
  const later = Object.fromEntries(Object.entries(FLUXPOINT).filter(([name]) => kinds.test(name)));
  const project = campaignProject({ ...FUSENGINE, ...EARLY_FLUXPOINT, ...later });
  project.write({ "../home/killer.cjs": KILLER });
  if (verb === "finalize") expect(project.cli("migrate", "apply")).toMatchObject(FINE);
  const [start, state] = [path.join(project.folder, "start"), path.join(project.home, ".local")];
  fs.cpSync(project.root, start, { recursive: true });
  const killer = ["--require", path.join(project.home, "killer.cjs")];
  // A kill may leave an empty folder.
  const result = () =>
    [project.root, path.join(project.root, ".git/checkrein")].map((folder) =>
      Object.entries(contents(folder)).filter(([, text]) => text !== false),
    );

  expect(project.cli("migrate", verb)).toMatchObject(FINE);
  const whole = result();
  let step = 1;
  for (; ; step++) {
    for (const folder of verb === "apply" ? [project.root, state] : [project.root])
      fs.rmSync(folder, { recursive: true, force: true });
    fs.cpSync(start, project.root, { recursive: true });
    if (project.run("node", [...killer, BIN, "migrate", verb], { env: { KILL: String(step) } }).exit !== null) break;
    expect(project.cli("migrate", verb), `step ${step}`).toMatchObject(FINE);
    expect(result(), `step ${step}`).toEqual(whole);
  }
  expect(step).toBeGreaterThan(10);
});
