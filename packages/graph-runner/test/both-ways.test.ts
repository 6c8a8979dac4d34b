// One table of campaigns, through the runner and through the emitted script.
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import type { RunOptions } from "../src/index.js";
import {
  DECISION,
  EFFECT,
  FAN,
  MUTATING,
  PARKED,
  REFUTED,
  after,
  exited,
  finding,
  found,
  guarding,
  node,
  proving,
  refuting,
  sweeping,
} from "./answers.js";
import { campaignProject, type Answers, type Asked, type Setting } from "./project.js";

interface Case extends Setting {
  name: string;
  nodes: object[];
  answers?: Answers;
  options?: Partial<RunOptions>;
  /** A first launch parks at `sign`, which is then released with this. */
  proof?: object;
  uncommitted?: Record<string, string>;
  outcome: string;
  rows: string;
  results?: object;
  labels?: string[];
  prompts?: Record<string, string>;
}

const floors = (nodeFloorTokens: number, verifyFloorTokens: number) => ({
  budget: { maxNodes: 50, nodeFloorTokens, verifyFloorTokens },
});
const rounds =
  (...each: (object | null)[]) =>
  ({ time }: Asked) =>
    time > each.length ? found() : each[time - 1];
const editing =
  (file: string) =>
  ({ cwd }: Asked) => {
    fs.appendFileSync(path.join(cwd, file), "more\n");
  };
const files = (...names: string[]) => names.map((file) => ({ file }));
const guardedEffect = (guard: object = guarding("a")) => [node("a"), node("g", guard), node("pay", EFFECT, after("a"))];
const confirmed = { confirm: ["pay"] };
const severities = ["LOW", "MEDIUM", "CRITICAL", "MEDIUM", "HIGH"].map((severity, index) =>
  finding(`f${index}`, { severity }),
);

// prettier-ignore
const CASES: Case[] = [
  { name: "a chain hands results on", nodes: [node("a", { contract: "HarnessCheckV1" }), node("b", { after: "a", prompt: "{{campaign}} {{A.dir}} {{prev.command}} {{prev}}" })], top: { requiredArgs: ["dir"] }, options: { args: { dir: 0 } },
    outcome: "COMPLETE", rows: "a OK, b OK", prompts: { b: `Test 0 "make" ${JSON.stringify(exited(0))}` } },
  { name: "a fan-out labels its workers by key, or else by index", nodes: [node("a", FAN, { prompt: "{{i}} {{item}}" })], top: { lists: { areas: [{ key: "x" }, "plain"] } },
    outcome: "COMPLETE", rows: "a OK", labels: ["a:x", "a:1"], prompts: { "a:1": "1 plain" }, results: { a: [found(), found()] } },
  { name: "a dead call ends the run", nodes: [node("a"), node("b")], answers: { a: null }, outcome: "NODE-DEAD", rows: "a DEAD" },
  { name: "an answer that breaks its contract is dead", nodes: [node("a")], answers: { a: { findings: [{ file: "f" }] } }, outcome: "NODE-DEAD", rows: "a DEAD", results: { a: null } },
  { name: "a dropped call is never complete", nodes: [node("a", { onRed: "drop+log" }), node("b", after("a"))], answers: { a: null }, outcome: "INCOMPLETE", rows: "a DEAD, b OK" },
  { name: "a dropped worker is never complete", nodes: [node("a", FAN)], answers: { "a:x": { findings: 7 } }, outcome: "INCOMPLETE", rows: "a OK, a DEAD", results: { a: [found()] } },
  { name: "a fan-out can halt on a death", nodes: [node("a", FAN, { onRed: "halt" }), node("b")], answers: { "a:y": null }, outcome: "NODE-DEAD", rows: "a OK, a DEAD" },
  { name: "one worker is enough to halt", nodes: [node("a", FAN, { contract: "HarnessCheckV1", haltWhen: "exit >= 2" }), node("b")], answers: { "a:y": exited(2) },
    outcome: "HALTED", rows: "a OK, a HALTED", results: { a: [exited(0), exited(2)] } },
  { name: "a red exit with no halt is never complete", nodes: [node("a", { contract: "HarnessCheckV1" })], answers: { a: exited(1) }, outcome: "INCOMPLETE", rows: "a OK, a INCOMPLETE" },
  { name: "an audit that ran no checker is never complete", nodes: [node("a", { contract: "ProofV1" })], answers: { a: { verdict: "UNPROVEN", surface: ["x"], findings: [] } }, outcome: "INCOMPLETE", rows: "a OK, a INCOMPLETE" },
  { name: "a red team's no outranks a weakened proof", nodes: [node("a", { contract: "ProofV1" }), node("b", { contract: "RedTeamV1" })],
    answers: { a: { verdict: "WEAKENED", surface: ["x"], findings: [] }, b: { verdict: "BLOCK", findings: [] } }, outcome: "BLOCKED-REDTEAM", rows: "a OK, b OK" },
  { name: "a weakened proof blocks", nodes: [node("a", { contract: "ProofV1" })], answers: { a: { verdict: "WEAKENED", surface: ["x"], findings: [] } }, outcome: "BLOCKED-PROOF", rows: "a OK" },

  { name: "two of three refuters kill", nodes: [node("a", FAN, refuting("panel:3"))], answers: { "a:x": found("dies", "stands"), "*:refute0": REFUTED, "a:x:0:refute2": REFUTED },
    outcome: "COMPLETE", rows: "a OK", results: { a: [{ file: "stands", kills: 1, cast: 3, unverified: false, objections: [REFUTED.reason], source: "x" }] } },
  { name: "a missing vote leaves an item unverified", nodes: [node("a", refuting("panel:3"))], answers: { a: found("f"), "*:refute1": null },
    outcome: "INCOMPLETE", rows: "a INCOMPLETE, a OK", results: { a: [{ cast: 2, unverified: true }] } },
  { name: "refuters count toward the ceiling", nodes: [node("a", refuting("skeptic:1"), { expectItems: 1 }), node("b")], top: { budget: { maxNodes: 3 } }, answers: { a: found("f", "g", "h") },
    outcome: "BUDGET-EXHAUSTED", rows: "a SKIPPED, a INCOMPLETE, a OK, b SKIPPED", results: { a: [{ unverified: false }, { unverified: false }, { unverified: true }] } },
  { name: "the node floor declines a node", nodes: [node("a"), node("b")], top: floors(1001, 0), options: { maxTokens: 2000 }, outcome: "BUDGET-EXHAUSTED", rows: "a OK, b SKIPPED", labels: ["a"] },
  { name: "the verify floor declines only refuters", nodes: [node("a", refuting("skeptic:1")), node("b")], top: floors(1000, 1001), options: { maxTokens: 2000 }, answers: { a: found("f") },
    outcome: "INCOMPLETE", rows: "a SKIPPED, a INCOMPLETE, a OK, b OK", labels: ["a", "b"] },

  { name: "a sweep ends on dry rounds in a row", nodes: [node("a", sweeping(2, 6))], answers: { a: rounds(found("f"), found("f"), found("g")) },
    outcome: "COMPLETE", rows: "a OK, a OK, a OK, a OK, a OK", results: { a: files("f", "g") }, prompts: { a: "Not f; g." } },
  { name: "a killed item is not judged again", nodes: [node("a", sweeping(1, 4), refuting("skeptic:1"))], answers: { a: found("f"), "*:refute0": REFUTED },
    outcome: "COMPLETE", rows: "a OK, a OK", labels: ["a", "a:r1:0:refute0", "a"], results: { a: [] } },
  { name: "a claim in other case and punctuation is not new", nodes: [node("a", sweeping(1, 4, ["claim"]))],
    answers: { a: rounds(...["The parser drops the last line.", "parser  drops a LAST line"].map((claim) => ({ findings: [finding("f", { claim })] }))) }, outcome: "COMPLETE", rows: "a OK, a OK" },
  { name: "a round that lost a worker is not dry", nodes: [node("a", FAN, sweeping(1, 4))], answers: { "a:x": rounds(null) }, outcome: "INCOMPLETE", rows: "a OK, a DEAD, a OK" },
  { name: "a sweep at its ceiling is not finished", nodes: [node("a", sweeping(1, 2))], answers: { a: rounds(found("f"), found("g")) }, outcome: "INCOMPLETE", rows: "a OK, a OK, a INCOMPLETE" },
  { name: "a sweep out of budget is not finished", nodes: [node("a", sweeping(1, 4))], top: floors(1, 1), options: { maxTokens: 1000 }, answers: { a: found("f") }, outcome: "INCOMPLETE", rows: "a OK, a SKIPPED" },
  { name: "a sweep can halt", nodes: [node("a", sweeping(1, 4, ["finding"]), { contract: "RedTeamV1", haltWhen: "verdict == 'BLOCK'" })], answers: { a: { verdict: "BLOCK", findings: [] } }, outcome: "HALTED", rows: "a OK, a HALTED" },

  { name: "a cut keeps the gravest, in a stable order", nodes: [node("a"), { id: "r", reduce: { from: "a", over: "findings", sortBy: "severity", topK: 3 } }], answers: { a: { findings: severities } },
    outcome: "COMPLETE", rows: "a OK, r OK", results: { r: files("f2", "f4", "f1") } },
  { name: "a reducer dedupes before it sorts", nodes: [node("a", FAN), { id: "r", reduce: { from: "a", over: "findings", dedupeBy: ["file"], sortBy: "line", order: "desc" } }],
    answers: { "a:x": { findings: [finding("f", { line: 9 }), finding("g", { line: 10 })] }, "a:y": { findings: [finding("f", { line: 99 })] } }, outcome: "COMPLETE", rows: "a OK, r OK", results: { r: [{ line: 10 }, { line: 9 }] } },
  { name: "a decision binds at any distance", nodes: [node("a", { contract: "DecisionV1", decides: "store" }), node("b"), node("c", { honors: ["store"], prompt: "{{decisions.store}}" })],
    outcome: "COMPLETE", rows: "a OK, b OK, c OK", prompts: { c: JSON.stringify(DECISION) } },
  { name: "nodes that overlap both run, though one dies", nodes: [node("a"), node("b", { overlap: true }), node("c")], answers: { a: null }, outcome: "NODE-DEAD", rows: "a DEAD, b OK" },

  { name: "a verifier that refutes leaves the run incomplete", nodes: [node("a"), node("g", { independent: true, verifies: "a", contract: "VerdictV1" })], answers: { g: REFUTED }, outcome: "INCOMPLETE", rows: "a OK, g OK, g INCOMPLETE" },
  { name: "a new file moves the tree", nodes: [node("a"), node("g", guarding("a"))], answers: { a: editing("new.js") }, outcome: "TREE-MOVED", rows: "a OK, tree-check:before-g TREE-MOVED" },
  { name: "a second edit to a changed file moves the tree", nodes: [node("a")], uncommitted: { "code.js": "2\n" }, answers: { a: editing("code.js") }, outcome: "TREE-MOVED", rows: "a OK, tree-check:end TREE-MOVED" },
  { name: "the tree guard can be off", nodes: [node("a")], top: { treeGuard: false }, answers: { a: editing("code.js") }, outcome: "COMPLETE", rows: "a OK" },
  { name: "nobody verifies writes that never came", nodes: [node("a", MUTATING, { onRed: "drop+log" }), node("g", guarding("a"))], answers: { a: null }, outcome: "INCOMPLETE", rows: "a DEAD, g SKIPPED" },
  { name: "a green proof is complete", hasCheck: true, nodes: [node("a"), node("g", proving("a"))], outcome: "COMPLETE", rows: "a OK, g OK", results: { g: { gate: "test", exit: 0 } } },
  { name: "a red proof halts", hasCheck: true, files: { red: "" }, nodes: [node("a"), node("g", proving("a"))], outcome: "HALTED", rows: "a OK, g OK, g HALTED" },

  { name: "a park blocks only what depends on it", nodes: [node("sign", PARKED), node("b", after("sign")), node("c", guarding("b")), node("d", PARKED, after("sign")), { id: "r", reduce: { from: "b", over: "findings", sortBy: "line" } }, node("free")],
    outcome: "INCOMPLETE", rows: "sign BLOCKED, b BLOCKED, c BLOCKED, d BLOCKED, r BLOCKED, free OK", labels: ["sign:advice", "free"] },
  { name: "a parked decision blocks those that honour it", nodes: [node("sign", PARKED, { decides: "d", contract: "DecisionV1", release: { ...PARKED.release, proofContract: "DecisionV1" } }), node("b", { honors: ["d"], prompt: "{{decisions.d}}" })],
    outcome: "INCOMPLETE", rows: "sign BLOCKED, b BLOCKED" },
  { name: "a park needs no advisor", nodes: [node("sign", PARKED)], top: floors(5000, 0), options: { maxTokens: 1000 }, outcome: "INCOMPLETE", rows: "sign BLOCKED", labels: [] },
  { name: "a release is the result", nodes: [node("sign", PARKED), node("b", after("sign"))], proof: { ...exited(0), tail: "Signed." }, outcome: "COMPLETE", rows: "sign RELEASED, b OK", labels: ["b"] },
  { name: "a release can halt", nodes: [node("sign", PARKED, { haltWhen: "exit != 0" }), node("b")], proof: { ...exited(1), tail: "Refused." }, outcome: "HALTED", rows: "sign RELEASED, sign HALTED" },

  { name: "an effect waits for a person", nodes: guardedEffect(), outcome: "CONFIRM-REQUIRED", rows: "a OK, g OK, pay REFUSED", labels: ["a", "g"] },
  { name: "a confirmed effect fires", nodes: guardedEffect(), options: confirmed, outcome: "COMPLETE", rows: "a OK, g OK, pay OK" },
  { name: "a dead guard refuses the effect", nodes: guardedEffect({ ...guarding("a"), onRed: "drop+log" }), answers: { g: null }, options: confirmed, outcome: "INCOMPLETE", rows: "a OK, g DEAD, pay REFUSED" },
  { name: "a parked guard refuses the effect", nodes: guardedEffect({ ...guarding("a"), ...PARKED }), options: confirmed, outcome: "INCOMPLETE", rows: "a OK, g BLOCKED, pay REFUSED" },
  { name: "a red guard refuses the effect, whatever it halts on", nodes: guardedEffect({ ...guarding("a"), haltWhen: "exit == 7" }), answers: { g: exited(1) }, options: confirmed, outcome: "INCOMPLETE", rows: "a OK, g OK, g INCOMPLETE, pay REFUSED" },
];

it.each(CASES)(
  "$name",
  async ({
    nodes,
    answers,
    options,
    proof,
    uncommitted = {},
    outcome,
    rows,
    results = {},
    labels,
    prompts = {},
    ...setting
  }) => {
    const views = [];
    for (const way of ["launch", "launchScript"] as const) {
      const project = campaignProject(nodes, setting);
      project.write(uncommitted);
      if (proof) {
        await project[way]();
        expect(await project.release("sign", proof)).toEqual([]);
      }
      const run = await project[way](answers, options);
      expect(run, way).toMatchObject({ outcome, rows, results, problems: [], ...(labels && { labels }) });
      for (const [label, prompt] of Object.entries(prompts)) expect(run.promptOf(label), way).toBe(prompt);

      const { spawned, declined, efforts, provenance, spent } = run.record.summary;
      const calls = run.asked
        .map(({ label, prompt, effort }) => [label, prompt.split("\n\nYou are in a git worktree")[0], effort].join(" "))
        .sort();
      const comparable = {
        spawned,
        declined,
        efforts,
        spent: spent ?? 0,
        provenance,
        calls,
        results: run.results,
        inbox: project.inbox(),
      };
      // Each attestation has an id of its own, and only the runner names a branch.
      views.push(
        JSON.stringify(
          comparable,
          (key, value: unknown) => (/^(?:attestId|logSha256)$/.test(key) ? undefined : value),
          2,
        ).replace(/ What it wrote[^"]*/, ""),
      );
    }
    expect(views[0]).toBe(views[1]);
  },
);
