import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { raiseInboxItem } from "@checkrein/inbox";
import { logDecision, type Decision } from "@checkrein/runtime";
import { createScratch } from "@checkrein/testkit";
import { findStateHome, projectRecords } from "@checkrein/workspace";
import { describe, expect, it, onTestFinished } from "vitest";
import { gatherReport, headlineOf, renderReport, writeReport } from "../src/index.js";

const LOCAL = ".checkrein/local";
const lines = (entries: object[]) => entries.map((entry) => `${JSON.stringify({ version: 1, ...entry })}\n`).join("");

function setUp() {
  const project = createScratch({ git: "none", files: { "checkrein.config.json": '{"checks":{"test":"true"}}' } });
  onTestFinished(project.remove);
  const records = projectRecords(findStateHome(project.env), project.root);
  return {
    ...project,
    state: (file: string) => path.join(records.folder, file),
    gather: () => gatherReport(project.root, { env: project.env }),
    log(...decisions: Partial<Decision>[]) {
      for (const [at, decision] of decisions.entries())
        logDecision(records, { at, kind: "ask", title: "T", ...decision });
    },
  };
}

/** As it was stored before runs kept their edges. */
const run = (runId: string, summary: object = {}, more: object = {}) => ({
  [`${LOCAL}/runs/${runId}.json`]: lines([
    {
      runId,
      when: "2026-01-01T00:00:00Z",
      executor: "checkrein",
      outcome: "HALTED",
      ...{ nodesOk: 1, nodesDead: 0, nodesSkipped: 0, findings: 0, attestation: null },
      ...{ harnessExit: "n/a", redTeam: "n/a", proofAudit: "n/a" },
      summary: {
        campaign: "Old",
        contracts: { a: "V1", constructor: "V1", c: "V1" },
        provenance: [
          { node: "a", status: "OK" },
          { node: "constructor", status: "OK" },
          { node: "constructor", status: "HALTED" },
        ],
        ...summary,
      },
      ...more,
    },
  ]),
});

describe("overrides", () => {
  const ask = (sessionId = "a", call = "x") => ({ sessionId, call, ruleId: "r/one" });
  const ran = (sessionId = "a", call = "x") => ({ kind: "approved", sessionId, call }) as const;
  const TERMINAL = { kind: "approved", call: "x" } as const;

  it.each<[string, Partial<Decision>[], number]>([
    ["a question that was answered no", [ask()], 0],
    ["a yes to another call", [ask(), ran("a", "y")], 0],
    ["a yes in another session", [ask(), ran("b")], 0],
    ["one yes after three tries", [ask(), ask(), ask(), ran()], 1],
    ["two calls at once", [ask(), ask(), ran(), ran()], 2],
    ["a terminal's yes, and the run that follows", [ask(), ask(), TERMINAL, ran()], 1],
    ["a terminal's yes that another session uses", [ask("b"), ask(), TERMINAL, ran("b")], 1],
    ["a terminal's yes that lapsed, and a later one", [ask(), TERMINAL, ask(), ran()], 2],
    ["an old log's held call", [{ ...ask(), kind: "block" }, ran()], 1],
  ])("counts %s", async (_, decisions, overridden) => {
    const project = setUp();
    project.log(...decisions);
    expect(await project.gather()).toMatchObject({ rules: [{ overridden }], log: { overridden } });
  });

  it.each([
    [2, 2, false],
    [3, 6, true],
    [3, 7, false],
  ])("%i of %i make a rule noisy: %s", async (yes, fired, isNoisy) => {
    const project = setUp();
    project.log(...Array.from({ length: fired }, (_, n) => (n < yes ? [ask(), ran()] : ask())).flat());
    expect((await project.gather()).rules).toMatchObject([{ fired, isNoisy }]);
  });
});

it.each(["protected/waive", "git/discard-changes", "credentials/well-known", "database/drop"])(
  "never advises quieting %s",
  async (ruleId) => {
    const project = setUp();
    project.log(...[1, 2, 3].flatMap((n) => [{ ruleId, call: `${n}` }, { kind: "approved", call: `${n}` } as const]));
    expect((await project.gather()).rules).toMatchObject([{ overridden: 3, isNoisy: false, quietWith: undefined }]);
  },
);

describe("what needs a person", () => {
  const launch = (runId: string, startedAt = 1) => ({
    "A.md": "",
    [`${LOCAL}/graph/journals/${runId}/launch.json`]: lines([
      { runId, campaign: "Old", file: "A.md", startedAt, args: {}, seen: {} },
    ]),
  });
  const RED = { outcome: "COMPLETE", doneGate: { main: "fail" } };
  const LATER = { outcome: "COMPLETE", when: "2026-01-02T00:00:00Z" };

  it.each<[string, Record<string, string>, object[]]>([
    ["halted", run("r"), [{ title: expect.stringContaining("HALTED"), command: "checkrein graph run A.md --resume" }]],
    ["failed the gate", run("r", {}, RED), [{ title: expect.stringContaining("done gate"), command: undefined }]],
    ["halted, and then went well", { ...run("r"), ...launch("s", 2), ...run("s", {}, LATER) }, []],
    ["has a newer record", { [`${LOCAL}/runs/r.json`]: '{"version":99}' }, []],
    ["has a damaged record", { [`${LOCAL}/runs/r.json`]: "{" }, []],
  ])("after a run that %s", async (_, files, needs) => {
    const project = setUp();
    project.write({ ...launch("r"), ...files });
    expect((await project.gather()).needs).toMatchObject(needs);
  });

  it.each([
    ["Run `checkrein graph settle pay` if it did, or `checkrein graph rearm pay` if it did not.", undefined],
    ["Give it with `checkrein release sign <proof.json>`.", "checkrein release sign <proof.json>"],
  ])("is said once, with a button only for the item's own command: %s", async (fix, command) => {
    const project = setUp();
    project.write(run("r"));
    raiseInboxItem(project.root, { kind: "blocked", campaign: "Old", detail: "D", fix, command });
    expect((await project.gather()).needs.map((need) => need.command)).toEqual([command]);
  });

  it("is no other program that an inbox item names", async () => {
    const project = setUp();
    project.write(run("r"));
    raiseInboxItem(project.root, { kind: "blocked", campaign: "Old", detail: "D", command: "echo hello" });
    expect((await project.gather()).needs.map(({ command }) => command)).toEqual(["checkrein inbox"]);
  });

  it("is no `init`, which adds no check to a config written by hand", async () => {
    const project = setUp();
    project.write({ "checkrein.config.json": "{}" });
    expect((await project.gather()).needs).toMatchObject([{ kind: "no-checks", command: undefined }]);
  });

  it("has no secret in a name, and no mask in a command", async () => {
    const project = setUp();
    const campaign = "Use API_KEY=qwZXnbTTkLmPoiuYtr";
    raiseInboxItem(project.root, { kind: "blocked", campaign, detail: "D" });
    project.write(run("r", { campaign }, RED));
    const report = await project.gather();
    expect(report.needs.map(({ command }) => command)).toEqual(["checkrein inbox", undefined]);
    expect(JSON.stringify(report)).not.toContain("qwZX");
  });
});

it("shows an old log's waivers, each once in a session", async () => {
  const project = setUp();
  const stop = {
    kind: "stop",
    sessionId: "a",
    title: "DONE. Passed: test.",
    reason: "Waived: test:a.js (It moved.)",
  } as const;
  project.log(stop, stop);
  const { sessions, log } = await project.gather();
  expect(sessions[0]?.events.map(({ title }) => title)).toEqual(["test:a.js (It moved.)", stop.title, stop.title]);
  expect(log.decisions).toBe(2);
});

describe("a campaign", () => {
  it("from an old record is drawn in its order, and says so", async () => {
    const project = setUp();
    project.write(run("old"));
    const report = await project.gather();
    expect(report.campaigns[0]?.runs[0]?.nodes.map(({ status }) => status)).toEqual(["OK", "HALTED", "NOT-REACHED"]);
    expect(renderReport(report)).toMatch(/not reported, against no estimate[^]*a then constructor[^]*only the order/);
  });

  const PRICED = { spent: 1500, estimate: { total: 1000 } };
  const CLAIM = { node: "a", gate: "test", exit: 0, status: "MISMATCH", reason: "It was 1." };
  const TALLY = { checked: 1, attested: 0, unattested: 0, mismatch: 1, unattested_claiming_pass: 0 };
  const edge = (from: string, to: string) => ({ from, to, carriesResult: true });
  it.each<[string, object, object, RegExp]>([
    ["went over its estimate", PRICED, {}, /50% over/],
    [
      "counted only output",
      PRICED,
      { executor: "workflow" },
      /1,500 output tokens<\/b>, against an estimated 1,000 of every kind/,
    ],
    ["failed the done gate", {}, { outcome: "COMPLETE", doneGate: { main: "fail" } }, /bad">COMPLETE, but NOT DONE/],
    ["made a false claim", {}, { attestation: { tally: TALLY, checks: [CLAIM] } }, /a: mismatch/],
    [
      "has edges that lead nowhere, or round",
      { edges: [edge("a", "c"), edge("c", "a"), edge("a", "a"), edge("a", "gone")] },
      {},
      /a feeds c. c feeds a"/,
    ],
    [
      "has 101 nodes",
      { results: Object.fromEntries(Array.from({ length: 98 }, (_, n) => [`n${n}`, null])) },
      {},
      /too large to draw/,
    ],
  ])("shows that it %s", async (_, summary, more, expected) => {
    const project = setUp();
    project.write(run("r", summary, more));
    const page = renderReport(await project.gather());
    expect(page).toMatch(expected);
    expect(page).not.toMatch(/NaN|undefined/);
  });

  it("that halted needs a person, even if the inbox cannot be read", async () => {
    const project = setUp();
    project.write({ ...run("old"), [`${LOCAL}/inbox.jsonl`]: '{"version":99}\n' });
    expect(await project.gather()).toMatchObject({
      needs: [{ kind: "campaign", title: expect.stringContaining("HALTED") }],
      problems: [expect.stringContaining("inbox.jsonl")],
    });
  });

  it("or a loop that was killed needs a person", async () => {
    const project = setUp();
    const { pid } = spawnSync(process.execPath, ["-e", "0"]);
    const launch = (runId: string, file: string, runner: object) => ({
      [`${LOCAL}/graph/journals/${runId}/launch.json`]: lines([
        { runId, campaign: "C", file, startedAt: 1, args: {}, seen: {}, runner },
      ]),
    });
    project.write({
      ...launch("dead", "A.md", { pid, folder: "" }),
      ...launch("alive", "B.md", { pid: process.pid, folder: "" }),
      [`${LOCAL}/loop/last.json`]: lines([{ state: "running", agent: "a", iterations: 2, at: 1, pid, mark: "m" }]),
    });
    expect((await project.gather()).needs.map(({ command }) => command)).toEqual([
      undefined,
      "checkrein graph run A.md --resume",
    ]);
  });
});

describe.each([
  ["damaged", '{"version":1,"at":"x\n'],
  ["newer", '{"version":99}\n'],
  ["folder in place of a", undefined],
])("a %s record", (_, text) => {
  const today = new Date().toISOString().slice(0, 10);
  it.each([
    ["log/full-1.jsonl", "full-1.jsonl"],
    [`outcomes/${today}.jsonl`, today],
    ["last-verdict.json", "last-verdict"],
    ["config-review.json", "config-review"],
    ["requests/abc.json", "requests/abc"],
    [`${LOCAL}/inbox.jsonl`, "inbox.jsonl"],
    [`${LOCAL}/loop/last.json`, "local/loop"],
    [`${LOCAL}/runs/bad.json`, "runs/bad.json"],
    [`${LOCAL}/graph/journals/bad/launch.json`, "journals/bad"],
    [".checkrein/waivers.json", "waivers.json"],
    [".checkrein/proof-baseline.json", "proof-baseline.json"],
    [".checkrein/cex.jsonl", "cex.jsonl"],
    ["checkrein.config.json", "checkrein.config.json"],
  ])("in %s is named, and the rest is shown", async (name, mention) => {
    const project = setUp();
    project.log({ call: "still here" });
    const file = name.includes("checkrein") ? path.join(project.root, name) : project.state(name);
    fs.rmSync(file, { force: true });
    project.write({
      ...run("good", {}, { outcome: "COMPLETE" }),
      [text === undefined ? `${file}/inside` : file]: text ?? "",
    });

    const report = await project.gather();
    expect(headlineOf(report)).toEqual({ text: "Some records could not be read", tone: "warn" });
    const page = renderReport(report);
    expect(/Could not be read[^]*?<\/section>/.exec(page)?.[0]).toContain(mention);
    expect(page).toMatch(/still here[^]*a: ok/);
    expect(page).not.toMatch(/No baseline holds|No stop has been/);
  });
});

it("keeps the lines on both sides of a bad one, and names a torn end", async () => {
  const project = setUp();
  const entry = { at: 1e300, kind: "inform", title: "T" };
  project.write({ [project.state("log/current.jsonl")]: `${lines([entry, { version: 2 }, entry])}{"version":1,"a` });
  const report = await project.gather();
  expect(report.problems).toEqual([
    expect.stringContaining("1 damaged line"),
    expect.stringContaining("1 line from a newer"),
  ]);
  expect(renderReport(report)).toContain("2 decisions since an unknown time");
});

it("masks secrets in the records that keep them as they were", async () => {
  const project = setUp();
  const secret = "with ghp_canary0123456789abcdef";
  raiseInboxItem(project.root, { kind: "blocked", campaign: secret, detail: secret, fix: secret });
  project.write({
    ...run("r", { campaign: secret, provenance: [{ node: "a", status: "DEAD", detail: secret }] }),
    [project.state("last-verdict.json")]: lines([{ status: "fail", at: 1, summary: secret }]),
    ".checkrein/waivers.json": lines([{ waivers: [{ id: "test:a.js", reason: secret }] }]),
    "checkrein.config.json": JSON.stringify({ strict: secret, waivers: secret }),
  });
  const report = await project.gather();
  expect(JSON.stringify(report)).toMatch(/ghp_\*\*\*/);
  expect(JSON.stringify(report) + renderReport(report)).not.toContain("canary");
});

it("cannot be made to show a command backwards", async () => {
  const project = setUp();
  project.log({ call: "echo \u202esafe" });
  expect(renderReport(await project.gather())).toContain("<pre>echo \\u202esafe</pre>");
});

it.each([
  [1, "99,400 events not shown"],
  [10_000, "9,801 more sessions not shown"],
])("counts all of 100,000 decisions in %i sessions, and says what it leaves out", async (sessions, leftOut) => {
  const project = setUp();
  const decisions = Array.from({ length: 100_000 }, (_, at) => {
    const pair = Math.floor(at / 2);
    const what = at % 4 === 1 ? { kind: "approved" } : { kind: "ask", ruleId: "r/one" };
    return { at, title: "T", call: `call ${pair}`, sessionId: `s${pair % sessions}`, ...what };
  });
  project.write({ [project.state("log/full-1.jsonl")]: lines(decisions) });
  // This one starts a new file, which is when old ones are dropped.
  project.write({ [project.state("log/current.jsonl")]: "\n".repeat(3 * 2 ** 20) });
  project.log({ kind: "inform" });

  const report = await project.gather();
  expect(report.rules).toMatchObject([{ fired: 75_000, overridden: 25_000 }]);
  const page = renderReport(report);
  expect(page).toMatch(/100,001 decisions[^]*25,000 overridden/);
  expect(page).toContain(leftOut);
  expect(page.length).toBeLessThan(2_000_000);
});

it("says when the log is full", async () => {
  const project = setUp();
  project.log({});
  expect(renderReport(await project.gather())).not.toContain("log is full");
  project.write({ [project.state("log/full-1.jsonl")]: `${" ".repeat(64 * 2 ** 20)}\n` });
  expect(renderReport(await project.gather())).toContain("log is full");
});

it("replaces an earlier report, for its owner alone, and no other file", async () => {
  const project = setUp();
  const [report, inProject] = [await project.gather(), (file: string) => path.join(project.root, file)];
  const file = writeReport(report, inProject("new/page.html"));
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  writeReport({ ...report, problems: ["Later."] }, file);
  expect(project.read(file)).toContain("Later.");

  project.write({ "index.html": "<!doctype html>Mine" });
  fs.symlinkSync(file, inProject("link.html"));
  for (const name of ["index.html", "link.html", "new"])
    expect(() => writeReport(report, inProject(name))).toThrow("Move it away");
  expect(project.read("index.html")).toBe("<!doctype html>Mine");

  project.write({ "__init__.py": "", "empty.html": "" });
  expect(() => writeReport(report, inProject("__init__.py"))).toThrow("Move it away");
  expect(project.read(writeReport(report, inProject("empty.html")))).toContain("<!doctype html>");
  for (const name of ["-", "", `${inProject("pages")}/`])
    expect(() => writeReport(report, name)).toThrow("a file's name");
});
