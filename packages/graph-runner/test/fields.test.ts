// No field is inert: each changes the script, and what a run does.
import fs from "node:fs";
import path from "node:path";
import { irJsonSchema, toWorkflowScript } from "@checkrein/graph-compiler";
import { fileLessons } from "@checkrein/memory";
import { expect, it } from "vitest";
import { recordRun, type RunOptions, type RunProgress } from "../src/index.js";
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
  guarding,
  node,
  refuting,
  sweeping,
} from "./answers.js";
import { campaignProject, type Answers } from "./project.js";

interface Ir {
  nodes: object[];
  [key: string]: unknown;
}

/** The field is set to `value` in the campaign, or for `nodes.…` in its node `x`. */
type Probe = [field: string, value: unknown, ir: Ir, answers?: Answers, options?: Partial<RunOptions>];

const only = (...parts: object[]) => ({ nodes: [node("x", ...parts)] });
const judged = refuting("skeptic:1");
const KINDS = { single: {}, "fan-out": FAN, discovery: sweeping(1, 3), refuted: judged };
const two = { findings: [finding("f", { line: 2, severity: "HIGH" }), finding("g", { line: 1 })] };
const finds = { x: two, "x:x": two, a: two };
const dies = { x: null, "x:x": null };
const writes = {
  a: ({ cwd }: { cwd: string }) => {
    fs.writeFileSync(path.join(cwd, "new.js"), "");
  },
};
const reducer = (reduce: object) => ({
  nodes: [node("a"), node("b"), { id: "x", reduce: { from: "a", over: "findings", sortBy: "line", ...reduce } }],
});
const waking = only(PARKED, { wake: { check: "true", everyMinutes: 1 } });
const filing = only(judged, { memory: { emit: "tag", key: ["file"], classBy: null } });
const seeded = only(judged, sweeping(1, 3), { memory: { seed: "old" } });
const guarded = (...parts: object[]) => ({
  requiredArgs: ["confirm"],
  nodes: [node("a"), node("b", FAN), node("g", guarding("a")), node("x", ...parts)],
});
const redTeam = { contract: "RedTeamV1", ...sweeping(1, 3, ["finding"]) };
const twoLists = {
  type: "object",
  properties: Object.fromEntries(
    ["left", "right"].map((name) => [name, { type: "array", items: { properties: { line: {} } } }]),
  ),
};
const lefts = { left: [{ line: 1 }], right: [] };

// prettier-ignore
const PROBES: Probe[] = [
  ["version", 2, only()],
  ["campaign", "Other", only({ prompt: "{{campaign}}" })],
  ["name", "other", only()],
  ["treeGuard", false, { nodes: [node("a")] }, writes],
  ["requiredArgs", ["dir"], only()],
  ["argDefaults", { dir: "b" }, { ...only({ prompt: "{{A.dir}}" }), argDefaults: { dir: "a" } }],
  ["lists", { areas: [1] }, only(FAN)],
  ["imports", { store: "latest" }, { ...only({ honors: ["store"], prompt: "{{decisions.store}}" }), imports: { store: "old" } }],
  ["budget.maxNodes", 2, only(judged, { expectItems: 1 }), finds],
  ["budget.verifyFloorTokens", 9500, { ...only(judged), budget: { maxNodes: 9, nodeFloorTokens: 0, verifyFloorTokens: 0 } }, finds, { maxTokens: 10_000 }],
  ["budget.nodeFloorTokens", 0, only(), {}, { maxTokens: 10_000 }],
  ["budget.maxEstimatedTokens", 1, only()],
  ["budget.cacheTtl", "1h", only(judged)],
  ...Object.values(KINDS).flatMap((kind): Probe[] => [
    ...Object.entries({ effort: "max", model: "m", host: "h" }).map(([key, value]): Probe => [`defaults.${key}`, value, { ...only(kind), defaults: {} }]),
    ...Object.entries({ effort: "max", model: "m", host: "h", agentType: "t" }).flatMap(([key, value]): Probe[] => [
      [`roles.r.${key}`, value, { ...only(kind, { role: "r" }), roles: { r: {} } }],
      [`nodes.${key}`, value, only(kind)],
    ]),
    ["nodes.role", "r", { ...only(kind), roles: { r: { model: "m" } } }],
    ["nodes.isolation", true, only(kind)],
    ["nodes.isolation", "measure", only(kind)],
    ["nodes.onRed", "foreach" in kind || "repeat" in kind ? "halt" : "drop+log", only(kind), dies],
    ["nodes.mutates", true, { nodes: [node("x", kind), node("g", guarding("x"))] }],
    ["nodes.overlap", true, { nodes: [node("a"), node("x", kind)] }, { a: null }],
  ]),
  ...[...Object.values(KINDS), PARKED].flatMap((kind): Probe[] => [
    ["nodes.id", "y", only(kind)],
    ["nodes.phase", "Other", only(kind)],
    ["nodes.prompt", "Other.", only(kind)],
    ["nodes.after", "b", { nodes: [node("a"), node("b"), node("x", kind, after("a"))] }, finds],
    ["nodes.independent", true, { nodes: [node("a"), node("x", kind)] }, writes],
    ["nodes.verifies", "a", { nodes: [node("a", PARKED), node("x", kind, { independent: true })] }],
    ["nodes.honors", [], { nodes: [node("a", { contract: "DecisionV1", decides: "d" }), node("x", kind, { honors: ["d"], prompt: "{{decisions.d}}" })] }],
  ]),
  ["nodes.phase", "Other", reducer({})],
  ["nodes.contract", "VerdictV1", only()],
  ["nodes.foreach", "areas", only()],
  ["nodes.foreach", "areas", only(KINDS.discovery)],
  ...[{}, FAN, KINDS.discovery].map((kind): Probe => ["nodes.verify", "panel:3", only(kind, judged), finds]),
  ...[judged, sweeping(1, 3, ["line"])].map((kind): Probe => ["nodes.verifyOver", "right", only(kind, { contract: "Two", verifyOver: "left" }), { x: lefts }]),
  ["nodes.expectItems", 1, only(judged)],
  ...[{ contract: "RedTeamV1" }, { contract: "RedTeamV1", ...FAN }, redTeam].flatMap((kind): Probe[] => [
    ["nodes.haltWhen", "verdict == 'SHIP'", only(kind)],
    ["nodes.haltReason", "Other.", only(kind, { haltWhen: "verdict == 'SHIP'" })],
  ]),
  ["nodes.haltWhen", "exit == 0", only(PARKED)],
  ["nodes.haltWhen", "harnessExit == 0", guarded(EFFECT), {}, { confirm: ["x"] }],
  ["nodes.repeat.untilDryRounds", 2, only(KINDS.discovery)],
  ["nodes.repeat.maxRounds", 1, only(KINDS.discovery), finds],
  ["nodes.repeat.dedupeBy", ["failure_path"], only(KINDS.discovery), finds],
  ["nodes.reduce.from", "b", reducer({}), finds],
  ["nodes.reduce.over", "right", { nodes: [node("a", { contract: "Two" }), { id: "x", reduce: { from: "a", over: "left", sortBy: "line" } }] }, { a: lefts }],
  ["nodes.reduce.dedupeBy", ["failure_path"], reducer({}), finds],
  ["nodes.reduce.sortBy", "severity", reducer({}), finds],
  ["nodes.reduce.order", "desc", reducer({}), finds],
  ["nodes.reduce.topK", 1, reducer({}), finds],
  ["nodes.irreversible", true, guarded()],
  ["nodes.irreversible", true, guarded(judged)],
  ["nodes.irreversible", true, { ...guarded(MUTATING), nodes: [...guarded(MUTATING).nodes, node("h", guarding("x"))] }],
  ["nodes.actor", "third-party", only(PARKED)],
  ["nodes.actor", "agent", only(PARKED)],
  ["nodes.release.instructions", "Other.", only(PARKED)],
  ["nodes.release.whyNotAgent", "Other.", only(PARKED)],
  ["nodes.release.proofContract", "VerdictV1", only(PARKED)],
  ["nodes.wake.check", "false", waking],
  ["nodes.wake.everyMinutes", 2, waking],
  ["nodes.wake.deadline", "2030-01-01", waking],
  ["nodes.decides", "other", only({ contract: "DecisionV1" })],
  ["nodes.memory.seed", "other", seeded],
  ["nodes.memory.priors", true, seeded, finds],
  ["nodes.memory.emit", "other", filing, finds],
  ["nodes.memory.emit", "other", only(FAN, judged, { memory: { emit: "tag", key: ["file"], classBy: null } }), finds],
  ["nodes.memory.emit", "other", only(judged, KINDS.discovery, { memory: { emit: "tag", classBy: null } }), finds],
  ["nodes.memory.key", ["line"], filing, finds],
  ["nodes.memory.classBy", ["severity"], filing, finds],
];

/** These decide only whether it compiles, or what the script is called. */
const AT_COMPILE_TIME = ["version", "budget.maxEstimatedTokens", "nodes.honors", "nodes.release.proofContract"];

async function observe({ nodes, ...top }: Ir, answers?: Answers, options?: Partial<RunOptions>) {
  const project = campaignProject(nodes, {
    top,
    files: { ".checkrein/contracts/Two.schema.json": JSON.stringify(twoLists) },
  });
  const { root, config } = project;
  if (/"(?:imports|seed)"/.test(project.read("WORK.md"))) {
    const memory = [
      { tag: "old", dedupeKey: "k", claim: finding("k").claim, status: "killed", node: "a", objection: REFUTED.reason },
    ];
    for (const [now, runId] of ["old", "new"].entries())
      await recordRun(
        root,
        { campaign: "Earlier", memory, decisions: { store: { ...DECISION, frozen_by: runId } } },
        { runId, executor: "workflow", config, now },
      );
    await fileLessons(root, "old");
  }
  const { plan } = project.compile();
  if (!plan) return undefined;
  const phases: RunProgress[] = [];
  const launch = () =>
    project.launch(answers, {
      ...options,
      onProgress: (progress) => progress.kind === "phase" && phases.push(progress),
    });
  const behaviour = await launch().then(
    async (first) => {
      const isReleased =
        first.rows === "x BLOCKED" && (await project.release("x", { ...exited(0), tail: "Signed." })).length === 0;
      const { provenance, results, planned, estimate, requests, waits, decisions, memory } = first.record.summary;
      const asked = first.asked
        .map((call) => ({ ...call, cwd: call.cwd === root }))
        .sort((a, b) => a.label.localeCompare(b.label));
      return {
        asked,
        provenance,
        results,
        planned,
        estimate,
        requests,
        waits,
        decisions,
        memory,
        phases,
        outcome: first.outcome,
        released: isReleased && (await launch()).rows,
      };
    },
    (error: unknown) => String(error),
  );
  return {
    script: toWorkflowScript(plan),
    behaviour: JSON.stringify(behaviour).replace(/\b[\da-f]{40}\b|checkrein\/run_[\w/-]+|"request":"\w+"/g, ""),
  };
}

it.each(PROBES.map(([field, value, ir, answers, options], index) => ({ field, value, ir, answers, options, index })))(
  "$field changes a campaign ($index)",
  async ({ field, value, ir, answers, options }) => {
    const changed = structuredClone({ budget: { maxNodes: 200 }, ...ir });
    const steps = field.split(".");
    const target =
      steps[0] === "nodes" && steps.shift() ? changed.nodes.find((one) => Reflect.get(one, "id") === "x") : changed;
    Reflect.set(
      steps.slice(0, -1).reduce((inner, key) => Reflect.get(inner, key), target ?? {}),
      steps.at(-1) ?? "",
      value,
    );

    const [before, now] = [await observe(ir, answers, options), await observe(changed, answers, options)];
    expect(before).toBeDefined();
    expect(now === undefined).toBe(AT_COMPILE_TIME.includes(field));
    expect(now?.script === before?.script).toBe(false);
    expect(now?.behaviour === before?.behaviour).toBe(field === "name");
  },
);

it("sees no change where there is none", async () => {
  const ir = { nodes: [node("x", MUTATING, FAN), node("g", guarding("x")), node("p", PARKED, after("x"))] };
  expect(await observe(ir)).toEqual(await observe(ir));
});

it("has a probe for every field of the IR", () => {
  interface Schema {
    properties?: Record<string, Schema>;
    items?: Schema;
    additionalProperties?: Schema;
  }
  const fieldsIn = ({ properties, items, additionalProperties: each }: Schema, at: string[]): string[] => {
    if (properties) return Object.entries(properties).flatMap(([key, inner]) => fieldsIn(inner, [...at, key]));
    if (items?.properties) return fieldsIn(items, at);
    return each?.properties ? fieldsIn(each, [...at, "r"]) : [at.join(".")];
  };
  expect(new Set(["$schema", ...PROBES.map(([field]) => field)])).toEqual(new Set(fieldsIn(irJsonSchema(), [])));
});
