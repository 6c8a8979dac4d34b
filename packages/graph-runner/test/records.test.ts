import { runCheck } from "@checkrein/done-gate";
import { readFiledLessons } from "@checkrein/memory";
import { describe, expect, it } from "vitest";
import { campaignMetrics, readRuns, recordRun } from "../src/index.js";
import {
  DECISION,
  FAN,
  PARKED,
  REFUTED,
  exited,
  finding,
  found,
  node,
  proving,
  refuting,
  sweeping,
} from "./answers.js";
import { campaignProject } from "./project.js";

const recording = (more = {}) => {
  const project = campaignProject([node("a")], more);
  const record = (summary: object, options = {}) =>
    recordRun(
      project.root,
      { campaign: "Test", outcome: "COMPLETE", ...summary },
      { runId: "wf_1", executor: "workflow", config: project.config, ...options },
    );
  return { ...project, record };
};
const answered = (contract: string, result: unknown) => ({ contracts: { a: contract }, results: { a: result } });

describe("a record", () => {
  it.each([
    [
      "no outcome",
      { outcome: undefined },
      {},
      { outcome: "UNKNOWN", harnessExit: "n/a", redTeam: "n/a", attestation: null },
    ],
    [
      "a red exit",
      answered("HarnessCheckV1", [exited(0), exited(2)]),
      { harnessExit: 0 },
      { outcome: "INCOMPLETE", harnessExit: 2 },
    ],
    [
      "a red execution",
      answered("ExecutionV1", { gate: "t", exit: 1, attestId: "x" }),
      {},
      { outcome: "INCOMPLETE", harnessExit: 1 },
    ],
    ["a dead worker", { provenance: [{ node: "a", status: "DEAD" }] }, {}, { outcome: "INCOMPLETE", nodesDead: 1 }],
    ["a verdict from a flag", {}, { redTeam: "BLOCK" }, { outcome: "BLOCKED-REDTEAM" }],
    [
      "two audits",
      answered("ProofV1", [{ verdict: "UNPROVEN" }, { verdict: "SOUND" }]),
      {},
      { proofAudit: "UNPROVEN" },
    ],
    [
      "an early end",
      { outcome: "HALTED", ...answered("RedTeamV1", { verdict: "BLOCK" }) },
      {},
      { outcome: "HALTED", redTeam: "BLOCK" },
    ],
    ["a reducer", { results: { a: [1, 2], r: [1] }, reducers: ["r"] }, {}, { outcome: "COMPLETE", findings: 2 }],
  ])("reads %s", async (_, summary, verdicts, expected) => {
    expect((await recording().record(summary, { verdicts })).record).toMatchObject(expected);
  });

  it("has an Evidence row with every caveat, whatever the text", async () => {
    const project = recording();
    const provenance = [
      ["a", "OK"],
      ["b|\n", "BLOCKED"],
      ["c", "SKIPPED"],
    ].map(([node, status]) => ({ node, status }));
    await project.record({
      ...answered("ProofV1", { verdict: "SOUND", surface: [] }),
      provenance,
      decisionsImported: { store: "r0" },
    });
    expect(project.work()?.evidence).toMatchObject([
      {
        source: "wf_1",
        outcome: "INCOMPLETE",
        claim: expect.stringMatching(
          /^1 OK, 0 dead, 0 items; .*vacuous.*blocked: b\|.*incomplete coverage: c; imported store$/,
        ),
        proof: "harness exit n/a; red team n/a; proof audit SOUND; workflow; no citation",
      },
    ]);
  });

  it("adds nothing the second time", async () => {
    const project = campaignProject([
      node("a", { contract: "DecisionV1", decides: "store" }),
      node("b", refuting("skeptic:1"), { memory: { emit: "tag", key: ["file"], classBy: null } }),
      node("sign", PARKED),
    ]);
    const { record } = await project.launch({ b: found("f") });
    project.git("add", "--force", ".");
    const again = await recordRun(project.root, record.summary, {
      runId: record.runId,
      executor: "checkrein",
      config: project.config,
    });
    expect([again.isNew, again.problems, project.git("diff", "--name-only", "--", ":!*index*")]).toEqual([
      false,
      [],
      "",
    ]);
  });

  it("survives a side step that fails", async () => {
    const project = recording({ files: { ".checkrein/local/graph/parks": "a file where a folder belongs" } });
    const request = { node: "sign", instructions: "Sign.", contract: "X", schema: {}, request: "1" };
    expect((await project.record({ requests: [request] })).problems).toEqual([
      expect.stringContaining("parks were not stored"),
    ]);
    expect([readRuns(project.root).records.length, project.work()?.evidence.length, project.inbox()]).toEqual([
      1,
      1,
      ["blocked sign"],
    ]);
  });

  it.each([
    [{ provenance: "none" }, {}, /provenance must be a list/],
    [{}, { runId: "../escape" }, /not a run id/],
  ])("is refused for %j %j", async (summary, options, message) => {
    const project = recording();
    await expect(project.record(summary, options)).rejects.toThrow(message);
    expect(project.git("status", "--porcelain", "--ignored")).toBe("");
  });
});

describe("a script's citation", () => {
  const proven = (files = {}) => {
    const project = campaignProject([node("a"), node("g", proving("a"))], { hasCheck: true, files });
    const cite = async () => ({
      gate: "test",
      exit: 0,
      attestId: (await runCheck("test", { cwd: project.root, config: project.config, env: project.env }))?.attestId,
    });
    return { ...project, cite };
  };

  it("that the log contradicts is tampering", async () => {
    const project = proven({ red: "" });
    expect([(await project.launchScript({ g: project.cite })).outcome, project.inbox()]).toEqual([
      "TAMPERED-EXECUTION",
      ["attest-mismatch g"],
    ]);
  });

  it("from before the launch proves nothing", async () => {
    const project = proven();
    expect((await project.launchScript({ g: await project.cite() })).outcome).toBe("INCOMPLETE");
  });

  it("of other files proves nothing", async () => {
    const project = proven();
    const citeOthers = async () => {
      project.write({ "code.js": "2\n" });
      const citation = await project.cite();
      project.write({ "code.js": "1\n" });
      return citation;
    };
    expect((await project.launchScript({ g: citeOthers })).outcome).toBe("INCOMPLETE");
  });

  it("counts once", async () => {
    const project = proven();
    project.rewrite([node("a"), node("g", proving("a")), node("h", proving("a"))]);
    let citation: unknown;
    const { record } = await project.launchScript({
      g: async () => (citation = await project.cite()),
      h: () => citation,
    });
    expect([record.outcome, record.attestation?.tally]).toMatchObject([
      "INCOMPLETE",
      { attested: 1, unattested_claiming_pass: 1 },
    ]);
  });

  it.each([
    { gate: "test", exit: 0 },
    { gate: "lint", exit: 0, attestId: "x" },
    { gate: "test", exit: 0.5, attestId: "x" },
  ])("of %j is unproven", async (g) => {
    expect(await proven().launchScript({ g })).toMatchObject({ outcome: "INCOMPLETE", rows: "a OK, g UNPROVEN" });
  });
});

it("a script's tree check that fails leaves the run incomplete", async () => {
  expect((await campaignProject([node("a")]).launchScript({ "tree-check:end": null })).rows).toBe(
    "a OK, tree-check:end INCOMPLETE",
  );
});

it("files each decision once, and none that a later run imports", async () => {
  const project = campaignProject([
    node("a", { contract: "DecisionV1", decides: "store" }),
    node("b", { contract: "DecisionV1" }),
    node("c"),
  ]);
  const { record } = await project.launch({ b: { ...DECISION, chosen: "sqlite" }, c: null });
  await project.launch({}, { resume: true });
  project.rewrite([node("a", { honors: ["store"], prompt: "{{decisions.store}}" })], { imports: { store: "latest" } });
  const later = await project.launch();
  expect([later.promptOf("a"), later.record.summary.decisionsImported]).toEqual([
    JSON.stringify(DECISION),
    { store: record.runId },
  ]);
  expect(project.read("WORK.md").match(/\| (?:files|sqlite) +\|/g)).toHaveLength(2);
});

it("files what was judged as lessons, shows them to the next run, and judges them again", async () => {
  const memory = { seed: "bugs", emit: "bugs", classBy: ["severity"], priors: true };
  const project = campaignProject([node("a", sweeping(1, 3), refuting("skeptic:1"), { memory })]);
  await project.launch({ a: found("dies", "stands", "unjudged"), "a:r1:0:refute0": REFUTED, "a:r1:2:refute0": null });
  expect(
    readFiledLessons(project.root)
      .map(({ latest }) => latest)
      .reverse(),
  ).toMatchObject([
    { dedupeKey: "dies", status: "killed", objection: REFUTED.reason },
    { dedupeKey: "stands", status: "surviving" },
  ]);

  const { asked, record } = await project.launch({ a: found("dies") });
  expect(asked[0]?.prompt).toMatch(/^Not (?:dies; stands|stands; dies)\.$/);
  expect(asked[1]?.prompt).toContain(`${finding("dies").claim} Objection: ${REFUTED.reason}`);
  expect(record.summary.memorySeeded).toEqual({ bugs: 2 });
});

it("computes metrics from the records, naming a bad one and counting no unknown spend as zero", async () => {
  const hunt = node("a", FAN, sweeping(1, 2), refuting("skeptic:1"), {
    expectItems: 1,
    memory: { emit: "bugs", classBy: null },
  });
  const project = campaignProject([hunt, { id: "r", reduce: { from: "a", sortBy: "line", topK: 1 } }]);
  await project.launch({ "a:x": found("f", "g", "h", "i"), "a:r1:0:refute0": REFUTED });
  const { record } = await project.launch({ "a:x": null });
  await recordRun(project.root, { campaign: "Test" }, { runId: "wf_1", executor: "workflow", config: project.config });
  project.write({ ".checkrein/local/runs/bad.json": "{" });
  const estimate = record.summary.estimate?.total ?? 0;

  expect(campaignMetrics(project.root)).toEqual({
    unreadable: [".checkrein/local/runs/bad.json"],
    campaigns: [
      {
        campaign: "Test",
        runs: 3,
        outcomes: { COMPLETE: 1, INCOMPLETE: 1, UNKNOWN: 1 },
        nodes: { ok: 6, dead: 2, skipped: 0, blocked: 0 },
        deathRate: 2 / 8,
        spawnedOverPlanned: 12 / 16,
        spentOverEstimated: 12_000 / (2 * estimate),
        runsWithoutSpend: 1,
        fittedScale: 12_000 / (1.5 * estimate),
        callsByEffort: { medium: 8, low: 4 },
        rounds: { rounds: 4, found: 8, fresh: 4, kept: 3 },
        sweepEndings: { dry: 1, ceiling: 1 },
        compression: 1 / 3,
        killRate: 1 / 4,
        attestations: {},
        inbox: {},
      },
    ],
  });
});
