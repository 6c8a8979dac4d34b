import fs from "node:fs";
import path from "node:path";
import { readInbox } from "@checkrein/inbox";
import { describe, expect, it } from "vitest";
import { measureMutation, mutationRatchet } from "../src/index.js";
import { ratchetProject } from "./scratch-ratchet.js";

const [MANIFEST, RECORD] = [".checkrein/mutation.json", ".checkrein/mutation-baseline.json"];
const REASON = "The retry code cannot be tested offline.";
const STATUSES: Record<string, string> = {
  K: "Killed",
  T: "Timeout",
  S: "Survived",
  N: "NoCoverage",
  C: "CompileError",
  R: "RuntimeError",
  I: "Ignored",
  P: "Pending",
};

/** Each letter is one mutant's status. */
function stryker(files: Record<string, string>, schemaVersion = "1.0") {
  const mutant = (letter: string, at: number) => ({
    status: STATUSES[letter] ?? letter,
    mutatorName: "Literal",
    replacement: `${at}`,
    location: { start: { line: at + 1 } },
  });
  const entries = Object.entries(files).map(
    ([file, letters]) => [file, { mutants: Array.from(letters, mutant) }] as const,
  );
  return { schemaVersion, framework: { version: "9.6.1" }, files: Object.fromEntries(entries) };
}

function setUp(manifest: object = {}) {
  const files = { "a.js": "a", "b.js": "b", "a.test.js": "", ".gitignore": "node_modules" };
  const project = ratchetProject(mutationRatchet, {
    ...files,
    [MANIFEST]: JSON.stringify({ version: 1, tool: "stryker", ...manifest }),
  });
  const measure = (report: object, reason?: string, head = project.git("rev-parse", "HEAD")) => {
    project.write({ "../report.json": JSON.stringify(report) });
    return project.within((context) => measureMutation(context, { from: { report: "../report.json", head }, reason }));
  };
  return { ...project, measure, recorded: () => JSON.parse(project.read(RECORD)) as Record<string, unknown> };
}

async function measured(files: Record<string, string> = { "a.js": "KKKS", "b.js": "KK" }, manifest?: object) {
  const project = setUp(manifest);
  await project.measure(stryker(files));
  project.commit();
  return project;
}

it("counts Stryker's statuses", async () => {
  const project = setUp();
  expect(await project.check()).toMatchObject({ result: "NOT ARMED" });
  await project.measure(stryker({ "a.js": "KKKTSNCRI" }));
  expect(project.recorded()).toMatchObject({
    toolVersion: "9.6.1",
    score: 0.6667,
    killed: 4,
    survived: 2,
    scored: 6,
    timeout: 1,
    unviable: 2,
    ignored: 1,
  });
  expect(await project.check()).toMatchObject({ result: "GREEN", findings: [] });
  expect((await project.scan()).found).toMatchObject([{ file: "a.js", line: 5, text: "Literal: 4" }, { line: 6 }]);
});

const OUTCOMES = {
  outcomes: [
    { scenario: "Baseline", summary: "Success" },
    {
      scenario: {
        Mutant: { name: "src/lib.rs:7:9: replace > with < in pay", file: "src/lib.rs", span: { start: { line: 7 } } },
      },
      summary: "MissedMutant",
    },
  ],
  ...{ total_mutants: 5, caught: 2, timeout: 1, missed: 1, unviable: 1, success: 0 },
  end_time: "2026-08-01T10:00:00Z",
  cargo_mutants_version: "27.10.0",
};

it("takes cargo-mutants' counters, and paths from the folder that it ran in", async () => {
  const project = setUp({ tool: "cargo-mutants", workDir: "core" });
  await project.measure(OUTCOMES);
  const survivors = [{ file: "core/src/lib.rs", line: 7, what: "replace > with < in pay" }];
  expect(project.recorded()).toMatchObject({ killed: 3, survived: 1, scored: 4, survivors });
});

it.each<[string, string, object]>([
  ["Pending", "stryker", stryker({ "a.js": "KP" })],
  ['"X"', "stryker", stryker({ "a.js": "KX" })],
  ["1.x or 2.x", "stryker", stryker({ "a.js": "K" }, "10.0")],
  ["no mutant", "stryker", stryker({ "a.js": "CI" })],
  ["add up", "cargo-mutants", { ...OUTCOMES, total_mutants: 6 }],
  ["--check", "cargo-mutants", { ...OUTCOMES, success: 1 }],
  ["end_time", "cargo-mutants", { ...OUTCOMES, end_time: null }],
  ["27.1.0", "cargo-mutants", { ...OUTCOMES, cargo_mutants_version: "27.0.9" }],
  ["pitest", "pitest", {}],
])("refuses with %s", async (words, tool, report) => {
  const project = setUp({ tool });
  await expect(project.measure(report)).rejects.toThrow(words);
  expect(project.exists(RECORD)).toBe(false);
});

it("needs a clean tree, and a report of HEAD", async () => {
  const project = setUp();
  const report = stryker({ "a.js": "K" });
  await expect(project.measure(report, undefined, project.git("rev-parse", "--short", "HEAD"))).rejects.toThrow(
    "full hash",
  );
  project.write({ "new.js": "" });
  await expect(project.measure(report)).rejects.toThrow("new.js");
});

it.each<[Record<string, string>, string[], string?]>([
  [{ "a.js": "KKKK", "b.js": "KKK" }, []],
  [{ "a.js": "KKSS", "b.js": "KK" }, ["score", "survived"]],
  [{ "a.js": "KKKS", "b.js": "KKKKKKKKKS" }, ["survived"]],
  [{ "a.js": "KKKI", "b.js": "KKK" }, ["ignored"]],
  [{ "a.js": "KKKS" }, ["score", "scored"]],
  [{ "a.js": "KKKS" }, [], "b.js"],
  [{ "a.js": "KKK" }, ["scored"], "b.js"],
  [{ "renamed.js": "KKKS", "b.js": "KK" }, [], "a.js"],
])("finds %j weaker in %j (deleted: %s)", async (files, kinds, deleted) => {
  const project = await measured();
  if (deleted) project.git("rm", deleted);
  project.commit();
  const { outcome, weakenings } = await project.measure(stryker(files));
  expect(weakenings.map(({ category }) => category)).toEqual(kinds.map((kind) => `mutation.${kind}`));
  expect(outcome).toBe(kinds.length > 0 ? "refused" : "recorded");
  expect(await project.reds()).toEqual([]);
});

it("sees a fall that four decimals hide", async () => {
  const project = await measured({ "a.js": `${"K".repeat(1001)}S` });
  const { weakenings } = await project.measure(stryker({ "a.js": `${"K".repeat(1000)}S` }));
  expect(weakenings[0]).toMatchObject({ category: "mutation.score" });
});

it("lists the new survivors, and accepts them with a reason", async () => {
  const project = await measured();
  const report = stryker({ "a.js": "KKKS", "b.js": "KS" });
  expect((await project.measure(report)).weakenings[0]).toMatchObject({ detail: "New survivor: b.js:2 Literal: 1" });
  await expect(project.measure(report, "short")).rejects.toThrow("20 characters");
  await project.measure(report, REASON);
  expect(project.recorded()).toMatchObject({ acceptedWeaker: { reason: REASON, from: { killed: 5, scored: 6 } } });
  expect(await project.check()).toMatchObject({
    result: "GREEN",
    findings: [{ message: expect.stringContaining(REASON) }],
  });
  fs.rmSync(path.join(project.root, ".checkrein/accepted"), { recursive: true });
  expect(await project.reds()).toEqual([`mutation:${RECORD}:score`, `mutation:${RECORD}:survived`]);
});

it("is red for a record that does not add up, and for a loosened manifest", async () => {
  const project = await measured(undefined, { failWhenStale: true });
  project.write({ [RECORD]: JSON.stringify({ ...project.recorded(), scored: 5 }) });
  expect(await project.reds()).toContain(`mutation:${RECORD}:corrupt`);
  project.git("checkout", ".");
  project.write({ [MANIFEST]: '\uFEFF{\r\n// later\r\n"tool": "stryker", "maxStaleCommits": 21,\r\n}' });
  expect(await project.reds()).toEqual([
    `mutation:${MANIFEST}:maxStaleCommits@21`,
    `mutation:${MANIFEST}:failWhenStale`,
  ]);
  await project.record({ reason: REASON });
  expect(await project.reds()).toEqual([]);
  project.write({ [MANIFEST]: '{ "tool": "stryker", "maxStaleCommits": 999 }' });
  expect(await project.reds()).toEqual([`mutation:${MANIFEST}:maxStaleCommits@999`]);
});

it("asks for a reason for a second fall", async () => {
  const project = await measured();
  await project.measure(stryker({ "a.js": "KKKS", "b.js": "KS" }), REASON);
  project.commit();
  const base = project.git("rev-parse", "HEAD~");
  const worse = stryker({ "a.js": "KKKS", "b.js": "SS" });
  project.write({ "../report.json": JSON.stringify(worse) });
  const from = { report: "../report.json", head: project.git("rev-parse", "HEAD") };
  const { outcome } = await project.within((context) => measureMutation(context, { from }), { base });
  expect(outcome).toBe("refused");
  await project.measure(worse, REASON);
  expect([await project.reds(), await project.reds({ base })]).toEqual([[], []]);
});

it.each([false, true])("goes stale past the limit, with one inbox item (failWhenStale: %s)", async (failWhenStale) => {
  const project = await measured(undefined, { maxStaleCommits: 1, failWhenStale });
  expect((await project.check()).findings).toEqual([]);
  project.commit();
  await project.check();
  expect(await project.check()).toMatchObject({
    result: failWhenStale ? "RED" : "GREEN",
    findings: [{ category: "mutation.stale" }],
  });
  expect(readInbox(project.root).open).toHaveLength(1);
  await project.measure(stryker({ "a.js": "KKKKKK" }));
  expect(readInbox(project.root).open).toEqual([]);
});

it.each([
  ["README.md", 0],
  ["a.js", 1],
  ["new.test.js", 1],
])("after a squash that changes %s, has %i stale findings", async (file, amount) => {
  const project = await measured();
  project.write({ [file]: "changed" });
  project.git("checkout", "--orphan", "squashed");
  project.commit();
  expect((await project.check()).findings).toMatchObject(Array(amount).fill({ gap: "STALE" }));
});

describe("running the tool", () => {
  const REPORT = "reports/mutation/mutation.json";
  const WRITE = `mkdir -p reports/mutation; cp ../report.json ${REPORT}`;
  function run(script: string | undefined) {
    const project = setUp();
    const report = JSON.stringify(stryker({ "a.js": "KS" }));
    project.write({ "../report.json": report, [REPORT]: report });
    fs.utimesSync(path.join(project.root, REPORT), 1, 1);
    if (script !== undefined) {
      project.write({ "node_modules/.bin/stryker": `#!/bin/sh\n${script}` });
      fs.chmodSync(path.join(project.root, "node_modules/.bin/stryker"), 0o755);
    }
    return project.within((context) => measureMutation(context));
  }

  it("takes a new report, whatever the exit code", async () => {
    expect(await run(`${WRITE}; exit 1`)).toMatchObject({ outcome: "recorded" });
  });

  it.each([
    ["true", "wrote no new"],
    [undefined, "npm install"],
    [`${WRITE}; git commit -q --allow-empty -m Moved`, "HEAD moved"],
    [`${WRITE}; echo >> a.js`, "must be clean"],
  ])("refuses after %s", async (script, words) => {
    await expect(run(script)).rejects.toThrow(words);
  });
});
