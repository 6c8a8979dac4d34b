import type { Ratchet, RatchetContext } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { inspectProject } from "@checkrein/done-gate";
import { checkRatchet, ratchetContext } from "@checkrein/ratchets";
import { createScratch } from "@checkrein/testkit";
import { describe, expect, it, onTestFinished } from "vitest";
import { blueprintRatchet, budgetRatchet } from "../src/index.js";

type Files = Record<string, object | string>;

function setUp(ratchet: Ratchet, files: Files) {
  const asText = (all: Files) =>
    Object.fromEntries(
      Object.entries(all).map(([name, it]) => [name, typeof it === "string" ? it : JSON.stringify(it)]),
    );
  const project = createScratch({ files: asText(files) });
  onTestFinished(() => {
    project.remove();
  });
  const check = (overrides: Partial<RatchetContext> = {}, ratchets = {}) =>
    inspectProject(
      { cwd: project.root, env: project.env, config: parseConfig(JSON.stringify({ ratchets })) },
      (change, context) => checkRatchet(ratchet, { ...ratchetContext(change, context), ...overrides }),
    );
  const ids = async () => (await check()).findings.filter(({ status }) => status === "red").map(({ id }) => id);
  const reds = async (...args: Parameters<typeof check>) =>
    (await check(...args)).findings.filter(({ status }) => status === "red").map(({ category }) => category);
  return {
    ...project,
    check,
    ids,
    reds,
    write: (more: Files) => {
      project.write(asText(more));
    },
  };
}

const STOP = { scope: "changes", list: () => Promise.reject(new Error("The tree was listed")) } as const;

describe("budget", () => {
  const MANIFEST = ".checkrein/budget.json";
  const sized = (...sizes: number[]) => ({
    validators: sizes.map((bytes, at) => ({ title: `v${at}`, compiledCode: "ab".repeat(bytes) })),
  });

  it("is dormant without a blueprint, and green with gaps up to the limit", async () => {
    const project = setUp(budgetRatchet, { "lib/plutus.json": { cborHex: "00" } });
    expect(await project.check()).toMatchObject({ result: "DORMANT", findings: [{ status: "unchecked" }] });
    const validators = [
      ...sized(10, 16_384, 10).validators,
      { title: "p", compiledCode: "00", parameters: [{ schema: {} }] },
    ];
    project.write({ "lib/plutus.json": { validators } });
    const { result, findings, remarks } = await project.check();
    expect([result, ...findings.map(({ gap }) => gap)]).toEqual(["GREEN", "UNMEASURED", "UNMEASURED"]);
    expect(remarks.join("\n")).toMatch(
      /16,384 bytes, 100.0%.*v1\n.*10 bytes.*v0, v2\n.*lower bound.*\nLimits.*mainnet.*\nNo headroom/,
    );
  });

  it.each<[Files, string[]]>([
    [{ "a/plutus.json": sized(16_385), "b/plutus.json": sized(1, 20_000) }, ["budget.size", "budget.size"]],
    [{ ".gitignore": "plutus.json", "a/aiken.toml": "", "a/plutus.json": sized(16_385) }, ["budget.size"]],
    [{ "node_modules/a/plutus.json": sized(16_385) }, []],
    [{ [MANIFEST]: '\uFEFF{\r\n// room\r\n"maxScriptBytes": 99,\r\n}' }, ["budget.headroom"]],
    [{ [MANIFEST]: { maxScriptBytes: 99_999 }, "plutus.json": sized(16_385) }, ["budget.size"]],
    [{ [MANIFEST]: { maxScriptBytes: 100, exUnits: { mem: 16_500_000, steps: 1e10 } } }, []],
    [{ [MANIFEST]: { exUnits: { mem: 16_500_001, steps: 1e10 + 1 } } }, ["budget.units", "budget.units"]],
    [{ [MANIFEST]: { maxScriptByte: 1 } }, ["ratchet.error"]],
    [{ [MANIFEST]: { aikenTests: "../out.json" } }, ["ratchet.error"]],
    [{ [MANIFEST]: { aikenTests: "..\\out.json" }, "../out.json": { modules: [] } }, ["ratchet.error"]],
    [{ "plutus.json": "{" }, ["ratchet.error"]],
    [{ "plutus.json": { validators: [{ title: "v", compiledCode: "abc" }] } }, ["ratchet.error"]],
  ])("case %#", async (files, reds) => {
    expect(await setUp(budgetRatchet, { "plutus.json": sized(100), ...files }).reds()).toEqual(reds);
  });

  it.each<[object, string[]]>([
    [{ maxTxSize: 99 }, ["budget.size"]],
    [{ maxTxExecutionUnits: { memory: 9, steps: 10 } }, ["budget.units"]],
    [{ maxTxExecutionUnits: { exUnitsMem: 9, exUnitsSteps: 9 } }, ["budget.units", "budget.units"]],
    [{ other: 1 }, ["ratchet.error"]],
  ])("takes its limits from %j", async (params, reds) => {
    const files = { "plutus.json": sized(100), [MANIFEST]: { exUnits: { mem: 10, steps: 10 } }, "p.json": params };
    const project = setUp(budgetRatchet, files);
    expect(await project.reds({}, { protocolParams: `${project.root}/p.json` })).toEqual(reds);
  });

  it("takes per-test figures from Aiken's output", async () => {
    const tests = [
      { title: "big", execution_units: { mem: 2e7, cpu: 5 } },
      { title: "property", iterations: 100 },
    ];
    const files = {
      "plutus.json": sized(1),
      [MANIFEST]: { aikenTests: "t.json" },
      "t.json": { modules: [{ name: "m", tests }] },
    };
    expect((await setUp(budgetRatchet, files).check()).findings).toMatchObject([
      { id: "budget:t.json:m.big.mem", status: "red", message: expect.stringContaining("per-test") },
    ]);
  });

  it("at a stop, lists nothing, and blames only the scripts that changed", async () => {
    const project = setUp(budgetRatchet, {
      "plutus.json": sized(20_000),
      ".gitignore": "b/plutus.json",
      "b/plutus.json": sized(30_000),
    });
    project.write({ "a.js": "", "lib/a.ak": "" });
    expect(await project.check(STOP)).toMatchObject({ result: "DORMANT", findings: [] });
    project.write({ "plutus.json": sized(20_000, 5) });
    expect(await project.reds(STOP)).toEqual([]);
    project.write({ "plutus.json": sized(20_001), "b/lib/a.ak": "" });
    expect(await project.reds(STOP)).toEqual(["budget.size", "budget.size"]);
  });

  it.each<[object, number]>([
    [{ maxScriptBytes: 101, exUnits: { mem: 5 } }, 1],
    [{}, 2],
    [{ maxScriptBytes: 99, exUnits: { mem: 6, steps: 1 } }, 0],
  ])("counts the loosenings in %j", async (manifest, amount) => {
    const project = setUp(budgetRatchet, {
      "plutus.json": sized(1),
      [MANIFEST]: { maxScriptBytes: 100, exUnits: { mem: 5 } },
    });
    project.write({ [MANIFEST]: manifest });
    expect(await project.reds()).toEqual(Array(amount).fill("budget.loosened"));
  });

  it("gives each rise an id of its own, so that accepting one does not accept the next", async () => {
    const project = setUp(budgetRatchet, { "plutus.json": sized(1), [MANIFEST]: { maxScriptBytes: 100 } });
    project.write({ [MANIFEST]: { maxScriptBytes: 110 } });
    expect(await project.ids()).toEqual([`budget:${MANIFEST}:loosened:maxScriptBytes@110`]);
  });
});

describe("blueprint", () => {
  const MANIFEST = ".checkrein/blueprint.json";
  const REASON = "It is built by a partner's service.";
  const validators = [
    { title: "v.spend", datum: { schema: { dataType: "integer" } } },
    { title: "v.else", redeemer: { schema: {} } },
  ];
  const corpus = (more: object = {}) => ({
    corpora: [{ validator: "v.spend", purpose: "datum", produce: "echo 01", ...more }],
  });
  const other = (schema: object) => ({ "b/plutus.json": { validators: [{ title: "w", redeemer: { schema } }] } });
  const twin = { "b/plutus.json": { validators: [{ title: "v.spend", datum: { schema: { dataType: "bytes" } } }] } };

  it("is dormant without a blueprint, and not armed without a manifest", async () => {
    const project = setUp(blueprintRatchet, {});
    expect(await project.check()).toMatchObject({ result: "DORMANT" });
    project.write({ "plutus.json": { validators } });
    expect(await project.check()).toMatchObject({ result: "NOT ARMED" });
  });

  it.each<[object, string[], Files?]>([
    [{ ...corpus({ produce: "echo noise >&2; echo 01" }), requireTyped: true }, []],
    [corpus({ produce: ["node", "-p", "'0' + '1' // $HOME"] }), []],
    [corpus({ produce: "echo 01; echo 40" }), ["refused"]],
    [corpus({ produce: "echo 01; false" }), ["producer"]],
    [corpus({ produce: "echo" }), ["producer"]],
    [corpus({ validator: "v" }), ["missing"]],
    [corpus({ purpose: "redeemer" }), ["missing"]],
    [corpus({ blueprint: "b/plutus.json" }), ["missing"]],
    [corpus(), ["refused"], twin],
    [corpus({ blueprint: "./plutus.json" }), [], twin],
    [corpus({ validator: "w", purpose: "redeemer" }), ["unchecked"], other({ dataType: "float" })],
    [{}, ["broken"], { "b/plutus.json": { validators: [], definitions: { Unused: { $ref: "#/definitions/Gone" } } } }],
    [{ waived: { "v.spend": "later" } }, ["waiver"]],
    [{ requireTyped: true }, ["uncovered"]],
    [{ requireTyped: true, waived: { "v.spend": REASON } }, []],
    [{ ...corpus(), requireTyped: true }, ["opaque"], other({})],
  ])("%j is red for %j", async (manifest, reds, files) => {
    const project = setUp(blueprintRatchet, { "plutus.json": { validators }, [MANIFEST]: manifest, ...files });
    expect(await project.reds()).toEqual(reds.map((red) => `blueprint.${red}`));
  });

  it("lists a schema that has no corpus", async () => {
    const { findings } = await setUp(blueprintRatchet, { "plutus.json": { validators }, [MANIFEST]: {} }).check();
    expect(findings).toMatchObject([{ id: "blueprint:plutus.json:v.spend:datum", gap: "NOT COVERED" }]);
  });

  it("does not blame a stop for a schema that it did not touch", async () => {
    const project = setUp(blueprintRatchet, { "plutus.json": { validators }, [MANIFEST]: { requireTyped: true } });
    project.write({ "build.js": "" });
    expect(await project.reds({ scope: "changes" })).toEqual([]);
    project.write({ "validators/v.ak": "" });
    expect(await project.reds({ scope: "changes" })).toEqual(["blueprint.uncovered"]);
  });

  it("runs no builder for prose, and is not green when a stop's time is up", async () => {
    const project = setUp(blueprintRatchet, {
      "plutus.json": { validators },
      [MANIFEST]: corpus({ produce: "false" }),
    });
    project.write({ "README.md": "Text" });
    expect(await project.reds(STOP)).toEqual([]);
    project.write({ "build.js": "" });
    expect(await project.check({ scope: "changes", signal: AbortSignal.abort() })).toMatchObject({ result: "NOT RUN" });
  });

  it.each<[object, number]>([
    [{ requireTyped: true, waived: { "v.spend": REASON } }, 1],
    [corpus({ produce: "echo 02" }), 2],
    [{ ...corpus({ note: "Why" }), requireTyped: true }, 0],
  ])("counts the loosenings in %j", async (manifest, amount) => {
    const project = setUp(blueprintRatchet, {
      "plutus.json": { validators },
      [MANIFEST]: { ...corpus(), requireTyped: true },
    });
    project.write({ [MANIFEST]: manifest });
    expect(await project.reds()).toEqual(Array(amount).fill("blueprint.loosened"));
  });
});
