import vm from "node:vm";
import { toMermaid, toWorkflowScript } from "@checkrein/graph-compiler";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DECISION, EXAMPLE, campaign, node, planOf, work } from "./campaigns.js";

/** Executes a script with nothing but the runtime's globals, and a trap that injected code would spring. */
async function execute(script: string, args: unknown, answer: (label: string) => unknown = () => null) {
  const seen = { calls: [] as Record<string, unknown>[], phases: [] as string[], logs: [] as string[], sprung: 0 };
  const globals = {
    args,
    Date: undefined,
    trap: () => ++seen.sprung,
    agent(prompt: string, options: { label: string }) {
      seen.calls.push({ prompt, ...options });
      return Promise.resolve(answer(options.label));
    },
    parallel: (tasks: (() => unknown)[]) => Promise.all(tasks.map((task) => task())),
    phase: (title: string) => seen.phases.push(title),
    log: (text: string) => seen.logs.push(text),
  };
  const summary = await vm.runInNewContext(
    `(async () => {${script.replace("export const meta", "globalThis.meta")}})()`,
    globals,
  );
  return JSON.parse(JSON.stringify({ ...seen, summary, meta: Reflect.get(globals, "meta") }));
}

const PIECES = [
  '"',
  "'",
  "`",
  "\\",
  "\\u",
  "\n",
  "\r\n",
  "\u2028",
  "\0",
  "${trap()}",
  '"+trap()+"',
  "'+trap()+'",
  "`+trap()+`",
  "*/trap()/*",
  "//",
  "</script>",
  "$&",
  "```",
  "__proto__",
  "\ud800",
  "é日😀",
  "]",
  "-->",
  "|",
];
const hostile = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 })
  .map((pieces) => `x${pieces.join("")}x`);

describe("the Workflow script", () => {
  it("starts with meta, is marked as generated, and is the same each time", async () => {
    const script = toWorkflowScript(planOf(work(EXAMPLE)));
    expect(script).toMatch(/^export const meta = \{[^]*?\};\n\n\/\/ GENERATED.*\n.*183300 tokens/);
    expect(script).not.toMatch(/\r|\bDate\b|\brequire\(|\bimport\b|Math\.random/);
    expect(toWorkflowScript(planOf(work(EXAMPLE).replaceAll("\n", "\r\n")))).toBe(script);
    expect((await execute(script, { dir: "src" })).meta).toEqual({
      name: "graph-campaign",
      description: "Find unsafe date handling",
      phases: [{ title: "Run" }],
    });
  });

  it("keeps hostile text in every field as text", async () => {
    const property = fc.asyncProperty(hostile, async (text) => {
      const literal = text.replaceAll("'", "");
      const contract = {
        type: "object",
        properties: {
          [text]: { type: "array", description: text, items: { type: "object", properties: { [text]: {} } } },
        },
      };
      const nodes = [
        node("a", {
          phase: text,
          role: text,
          foreach: "areas",
          prompt: `${text}{{item.brief}}{{A.given}}{{A.absent}}{{campaign}}{{decisions.old}}`,
          honors: ["old"],
          contract: text,
          verifyOver: text,
          repeat: { untilDryRounds: 1, maxRounds: 2, dedupeBy: [text] },
        }),
        { id: "r", phase: text, reduce: { from: "a", dedupeBy: [text], sortBy: text } },
        node("p", {
          phase: text,
          actor: "human",
          prompt: text,
          contract: text,
          release: { instructions: text, whyNotAgent: text, proofContract: text },
          wake: { check: text, everyMinutes: 1 },
        }),
        node("h", { phase: text, contract: "HarnessCheckV1", haltWhen: `tail == '${literal}'`, haltReason: text }),
      ];
      const old = { ...DECISION, frozen_by: text };
      const plan = planOf(
        campaign(nodes, {
          campaign: text,
          name: text,
          treeGuard: false,
          requiredArgs: ["given", text],
          argDefaults: { absent: text },
          imports: { old: text },
          roles: { [text]: { model: text, agentType: text, host: text } },
          lists: { areas: [{ key: text, brief: text, [text]: text }] },
        }),
        {
          contract: (name) => (name === text ? contract : undefined),
          runs: () => ({
            records: [{ runId: text, when: "2026-01-01", summary: { decisions: { old } } }],
            unreadable: [],
          }),
        },
      );
      const script = toWorkflowScript(plan, { args: { given: text, [text]: text }, ledger: {}, releases: {} });
      const { sprung, meta, calls, summary } = await execute(script, undefined, (label) =>
        label === "h" ? { exit: 0, command: "x", tail: literal } : { [text]: [{ [text]: text }] },
      );

      expect(script).not.toMatch(/[\r\u2028\0]/);
      expect(sprung).toBe(0);
      expect(meta).toEqual({ name: text, description: text, phases: [{ title: text }] });
      expect(calls[0]).toEqual({
        prompt: text.repeat(5) + JSON.stringify(old),
        label: `a:${text}`,
        phase: text,
        model: text,
        agentType: text,
        schema: contract,
      });
      expect(summary).toMatchObject({
        outcome: "HALTED",
        results: { r: [{ [text]: text }] },
        requests: [{ instructions: text }],
        waits: [{ check: text }],
      });
      for (const line of toMermaid(plan).trimEnd().split("\n").slice(1))
        expect(line).toMatch(
          /^ +(?:end|n\d \S+ n\d|(?:subgraph p0 |n\d)[[({]+"(?:[\p{L}\d ,.=!-]|#\d+;|<br\/>)*"[\])}]+)$/u,
        );
    });
    await fc.assert(property, { seed: 11, numRuns: 150 });
  });

  it("looks tokens up, and finds none in what they give", async () => {
    const text = campaign([node("a", { foreach: "all", prompt: "{{A.x-trap}} {{item.toString}} {{A.constructor}}" })], {
      treeGuard: false,
      requiredArgs: ["x-trap"],
      argDefaults: { constructor: "plain" },
      lists: { all: [{ toString: "own" }] },
    });
    const { calls } = await execute(toWorkflowScript(planOf(text)), { "x-trap": "{{campaign}}" });
    expect(calls[0].prompt).toBe("{{campaign}} own plain");
  });

  it.each([
    [{ target: "src" }, "src"],
    ['{"target": "src"}', "src"],
    ["  src ", "src"],
    [{ target: 0 }, "0"],
    [{ target: false }, "false"],
  ])("takes the arguments %j", async (args, prompt) => {
    const plan = planOf(
      campaign([node("a", { prompt: "{{A.target}}" })], { requiredArgs: ["target"], treeGuard: false }),
    );
    const { calls, logs } = await execute(toWorkflowScript(plan), args);
    expect(calls[0].prompt).toBe(prompt);
    expect(logs[0]).toContain(prompt);
  });

  const guard = node("g", { independent: true, verifies: "a", contract: "HarnessCheckV1", haltWhen: "exit != 0" });
  const effect = [node("a"), guard, node("pay", { irreversible: true })];
  const withEffect = campaign(effect, { requiredArgs: ["confirm"], treeGuard: false });
  const release = { instructions: "Sign.", whyNotAgent: "Keys.", proofContract: "FindingsV1" };

  it.each([
    ["dir", work(EXAMPLE), {}],
    ["_base", campaign([node("a", { isolation: true })]), {}],
    ["_base.sha", campaign([node("a", { isolation: true })]), { _base: { sha: "main; echo" } }],
    ["_releases", campaign([node("a", { actor: "human", release })]), {}],
    ["_ledger", withEffect, { confirm: "pay" }],
    ["damaged row", withEffect, { confirm: "pay", _ledger: { key: 1 } }],
  ])("refuses a launch over %s", async (named, text, args) => {
    await expect(execute(toWorkflowScript(planOf(text)), args)).rejects.toThrow(named);
  });

  it("takes nothing from the model once it is sealed, and fires no effect", async () => {
    const script = toWorkflowScript(planOf(withEffect), { args: { confirm: "pay" }, ledger: {}, releases: {} });
    const { summary, calls } = await execute(script, { confirm: "pay", _ledger: {} }, () => ({
      findings: [],
      exit: 0,
      command: "x",
      tail: "",
    }));
    expect([summary.outcome, calls.length]).toEqual(["CONFIRM-REQUIRED", 2]);
  });

  it("has an isolated agent check that it is on the launch commit", async () => {
    const script = toWorkflowScript(planOf(campaign([node("a", { isolation: true })], { treeGuard: false })));
    expect((await execute(script, { _base: { sha: "abc123" } })).calls).toMatchObject([
      { isolation: "worktree", prompt: expect.stringContaining("--is-ancestor abc123 HEAD") },
    ]);
  });

  it("is refused past the runtime's size", () => {
    expect(() => toWorkflowScript(planOf(campaign([node("a", { prompt: "é".repeat(262_144) })])))).toThrow(/under 512/);
  });
});

it("draws the example", () => {
  expect(toMermaid(planOf(work(EXAMPLE)))).toBe(`flowchart TD
  subgraph p0 ["Run"]
    n0["scan<br/>FindingsV1<br/>2 workers<br/>3 to refute each item"]
    n1(["top<br/>reduce<br/>top 5"])
    n2["plan<br/>DesignV1<br/>low"]
  end
  n0 --> n1
  n1 --> n2
`);
});
