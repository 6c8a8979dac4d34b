import { compileCampaign, formatDiagnostic, irJsonSchema, type Surroundings } from "@checkrein/graph-compiler";
import { Ajv } from "ajv";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DECISION, EXAMPLE, campaign, node, planOf, work } from "./campaigns.js";

const AGENTS = { essayist: "prose", finder: "FindingsV1" };
const WORDS = { type: "object", properties: { words: { type: "array", items: { type: "string" } } } };
const run = (runId: string, when: string, summary: object) => ({ runId, when, summary });
const PROJECT: Surroundings = {
  contract: (name) => (name === "Words" ? WORDS : undefined),
  agent: (name) =>
    Object.entries(AGENTS)
      .map(([one, contract]) => ({ name: one, contract }))
      .find((one) => one.name === name),
  hosts: { codex: "codex" },
  runs: () => ({
    records: [run("r1", "2026-01-01T00:00:00Z", { decisions: { store: DECISION, thin: { chosen: "x" } } })],
    unreadable: [],
  }),
};
const WITH_CHECKS = { ...PROJECT, gates: ["test"] };

const lists = { lists: { areas: [{ key: "x", brief: "X" }, { key: "y" }] } };
const confirm = { requiredArgs: ["confirm"] };
const refuted = { verify: "skeptic:1", verifyOver: "findings" };
const repeat = { untilDryRounds: 1, maxRounds: 4, dedupeBy: ["file"] };
const sweep = { ...refuted, repeat, prompt: "Not {{seen}}." };
const emit = { emit: "tag", key: ["file"], classBy: null };
const release = { instructions: "Sign.", whyNotAgent: "Keys.", proofContract: "VerdictV1" };
const parked = { actor: "human", contract: "VerdictV1", release };
const wake = { check: "true", everyMinutes: 5 };
const proof = { verify: "prove:test", contract: "ExecutionV1" };
const guard = { independent: true, verifies: "a", contract: "HarnessCheckV1", haltWhen: "exit != 0" };
const next = { after: "a", prompt: "Use {{prev}}." };
const a = (more?: object) => node("a", more);
const b = (more?: object) => node("b", more);
const one = (more: object, top?: object) => campaign([a(more)], top);
const reducing = (reduce: object, source: object = refuted, more: object = {}) =>
  campaign([a(source), { id: "r", reduce: { from: "a", ...reduce }, ...more }]);
const effect = (more: object, top: object = confirm, guarding: object = guard) =>
  campaign([a(), b(guarding), node("c", { irreversible: true, ...next, ...more })], top);

type Case = [code: string, what: string, text: string, surroundings?: Surroundings];

// prettier-ignore
const ERRORS: Case[] = [
  ["E0", "no block", "# WORK\n"],
  ["E0", "two blocks", one({}) + one({})],
  ["E0", "broken JSON", one({}).replace('"version": 1,', '"version": 1')],
  ["E0", "a comment", one({}).replace('"version": 1,', '"version": 1, // one')],
  ["E0", "a key given twice", one({}).replace('"version": 1,', '"version": 1, "version": 1,')],
  ["E1", "an unknown top key", one({}, { treegaurd: false })],
  ["E1", "an unknown node key", one({ haltwhen: "x" })],
  ["E1", "an unknown budget key", one({}, { budget: { maxNodes: 1, ttl: "1h" } })],
  ["E1", "an unknown role key", one({ role: "r" }, { roles: { r: { efort: "low" } } })],
  ["E1", "an unknown key in repeat", one({ ...sweep, repeat: { ...repeat, rounds: 2 } })],
  ["E2", "no campaign", one({}, { campaign: undefined })],
  ["E2", "another version", one({}, { version: 2 })],
  ["E2", "no nodes", campaign([])],
  ["E2", "no prompt", one({ prompt: undefined })],
  ["E2", "no contract", one({ contract: undefined })],
  ["E2", "an unknown effort", one({ effort: "huge" })],
  ["E2", "a flag as text", one({ mutates: "yes" })],
  ["E2", "a malformed id", one({ id: "A b" })],
  ["E2", "a repeated id", campaign([a(), a()])],
  ["E2", "a malformed list id", one({}, { lists: { Areas: [1] } })],
  ["E2", "a malformed import id", one({}, { imports: { Store: "latest" } })],
  ["E2", "a malformed decision id", one({ contract: "DecisionV1", decides: "A" })],
  ["E2", "a malformed tag", one({ ...sweep, memory: { seed: "A" } })],
  ["E2", "an unknown host", one({ host: "codx" })],
  ["E2", "a reserved argument", one({}, { requiredArgs: ["_ledger"] })],
  ["E3", "an unknown contract", one({ contract: "Finding" })],
  ["E3", "a contract from a prototype", one({ contract: "constructor" })],
  ["E3", "an unknown role", one({ role: "toString" })],
  ["E3", "an unknown list", one({ foreach: "areas" })],
  ["E3", "after a later node", campaign([a({ ...next, after: "b" }), b()])],
  ["E3", "after itself", one(next)],
  ["E3", "verifying no node", one({ ...guard, verifies: "z" })],
  ["E3", "reducing no node", reducing({ from: "z", sortBy: "line" })],
  ["E4", "after without prev", campaign([a(), b({ after: "a" })])],
  ["E4", "prev without after", one({ prompt: "{{prev}}" })],
  ["E5", "item without foreach", one({ prompt: "{{item}}" })],
  ["E5", "i without foreach", one({ prompt: "{{ i }}" })],
  ["E5", "seen without repeat", one({ prompt: "{{seen}}" })],
  ["E5", "a decision that is not honoured", one({ prompt: "{{decisions.store}}" })],
  ["E5", "an unknown token", one({ prompt: "{{process}}" })],
  ["E5", "an undeclared argument", one({ prompt: "{{A.dir}}" })],
  ["E5", "an indexed argument", one({ prompt: "{{A.dir[0]}}" }, { requiredArgs: ["dir"] })],
  ["E5", "a field that one entry lacks", one({ foreach: "areas", prompt: "{{item.brief}}" }, lists)],
  ["E5", "a field that the contract lacks", campaign([a(), b({ ...next, prompt: "{{prev.x}}" })])],
  ["E5", "a nested field", campaign([a(), b({ ...next, prompt: "{{prev.findings.length}}" })])],
  ["E5", "a field of a list", campaign([a(refuted), b({ ...next, prompt: "{{prev.findings}}" })])],
  ["E5", "a token in instructions", one({ ...parked, release: { ...release, instructions: "{{item}}" } })],
  ["E6", "an unknown tier", one({ verify: "jury:3" })],
  ["E6", "the harness as a tier", one({ verify: "harness" })],
  ["E6", "no refuter", one({ ...refuted, verify: "skeptic:0" })],
  ["E6", "an even panel", one({ ...refuted, verify: "panel:2" })],
  ["E6", "refuters without items", one({ verify: "panel:3" })],
  ["E6", "items outside the contract", one({ ...refuted, verifyOver: "bugs" })],
  ["E6", "items that are no list", one({ ...refuted, contract: "DesignV1", verifyOver: "summary" })],
  ["E7", "a proof with no checks", one(proof)],
  ["E7", "an undeclared check", one({ ...proof, verify: "prove:lint" }), WITH_CHECKS],
  ["E7", "a proof in another contract", one({ ...proof, contract: "HarnessCheckV1" }), WITH_CHECKS],
  ["E7", "a proof over items", one({ ...proof, verifyOver: "gate" }), WITH_CHECKS],
  ["E7", "a proof that fans out", one({ ...proof, foreach: "areas" }, lists), WITH_CHECKS],
  ["E8", "writes that nobody verifies", one({ mutates: true })],
  ["E8", "two mutators and one verifier", campaign([a({ mutates: true }), b({ mutates: true }), node("c", guard)])],
  ["E8", "verifying itself", one(guard)],
  ["E8", "a verifier that is not independent", campaign([a(), b({ verifies: "a" })])],
  ["E8", "writing in a snapshot", campaign([a({ mutates: true, isolation: "measure" }), b(guard)])],
  ["E9", "a malformed condition", one({ contract: "HarnessCheckV1", haltWhen: "exit != 0 || true" })],
  ["E9", "a field outside the contract", one({ haltWhen: "exit != 0" })],
  ["E9", "a halt on a refuting tier", one({ ...refuted, contract: "RedTeamV1", haltWhen: "verdict == 'BLOCK'" })],
  ["E9", "a word outside the enum", one({ contract: "RedTeamV1", haltWhen: "verdict == 'block'" })],
  ["E9", "text for a number", one({ contract: "HarnessCheckV1", haltWhen: "exit != '0'" })],
  ["E10", "an agent that writes prose", one({ agentType: "essayist" })],
  ["E10", "an agent of another contract", one({ role: "r", contract: "DesignV1" }, { roles: { r: { agentType: "finder" } } })],
  ["E11", "no rounds", one({ ...sweep, repeat: { ...repeat, maxRounds: 0 } })],
  ["E11", "half a round", one({ ...sweep, repeat: { ...repeat, untilDryRounds: 1.5 } })],
  ["E11", "more dry rounds than rounds", one({ ...sweep, repeat: { ...repeat, untilDryRounds: 5 } })],
  ["E11", "discovery without items", one({ repeat })],
  ["E11", "no keys", one({ ...sweep, repeat: { ...repeat, dedupeBy: [] } })],
  ["E11", "an unknown key field", one({ ...sweep, repeat: { ...repeat, dedupeBy: ["path"] } })],
  ["E12", "a reducer with a prompt", reducing({ sortBy: "line" }, refuted, { prompt: "x" })],
  ["E12", "a reducer that does nothing", reducing({})],
  ["E12", "whole answers without over", reducing({ sortBy: "line" }, {})],
  ["E12", "over outside the contract", reducing({ sortBy: "line", over: "bugs" }, {})],
  ["E12", "over on a flat list", reducing({ sortBy: "line", over: "findings" })],
  ["E13", "an unknown sort field", reducing({ sortBy: "rank" })],
  ["E13", "items without fields", reducing({ over: "words", dedupeBy: ["x"] }, { contract: "Words" })],
  ["E13", "no dedupe fields", reducing({ dedupeBy: [] })],
  ["E13", "a cut without an order", reducing({ topK: 1 })],
  ["E13", "an order without a field", reducing({ dedupeBy: ["file"], order: "desc" })],
  ["E13", "a cut to nothing", reducing({ sortBy: "line", topK: 0 })],
  ["E14", "deciding in another contract", one({ decides: "x" })],
  ["E14", "deciding twice", campaign([a({ contract: "DecisionV1", decides: "x" }), b({ contract: "DecisionV1", decides: "x" })])],
  ["E14", "deciding what is imported", one({ contract: "DecisionV1", decides: "store" }, { imports: { store: "r1" } })],
  ["E14", "honouring the undecided", one({ honors: ["x"], prompt: "{{decisions.x}}" })],
  ["E14", "honouring the unseen", one({ honors: ["store"] }, { imports: { store: "r1" } })],
  ["E15", "an import that no run has", one({}, { imports: { other: "latest" } })],
  ["E15", "an import from another run", one({}, { imports: { store: "r2" } })],
  ["E15", "an import that lacks fields", one({}, { imports: { thin: "r1" } })],
  ["E15", "an unreadable record", one({}, { imports: { store: "r1" } }), { runs: () => ({ records: PROJECT.runs?.().records ?? [], unreadable: ["r0.json"] }) }],
  ["E16", "a park without a release", one({ ...parked, release: undefined })],
  ["E16", "a blank reason", one({ ...parked, release: { ...release, whyNotAgent: " " } })],
  ["E16", "a proof in another contract", one({ ...parked, contract: "DesignV1" })],
  ["E16", "an irreversible park", one({ ...parked, irreversible: true })],
  ["E16", "a park that fans out", one({ ...parked, foreach: "areas" }, lists)],
  ["E16", "a park with onRed", one({ ...parked, onRed: "halt" })],
  ["E17", "waking an agent", one({ wake })],
  ["E17", "a blank check", one({ ...parked, wake: { ...wake, check: " " } })],
  ["E17", "no interval", one({ ...parked, wake: { ...wake, everyMinutes: 0 } })],
  ["E17", "a deadline in words", one({ ...parked, wake: { ...wake, deadline: "Friday" } })],
  ["E17", "the 30th of February", one({ ...parked, wake: { ...wake, deadline: "2027-02-30" } })],
  ["E18", "an effect that fans out", effect({ foreach: "areas" }, { ...confirm, ...lists })],
  ["E18", "an effect that nobody confirms", effect({}, {})],
  ["E18", "a confirmation by default", effect({}, { ...confirm, argDefaults: { confirm: "c" } })],
  ["E18", "a guard that halts nothing", effect({}, confirm, { ...guard, haltWhen: undefined })],
  ["E18", "a guard that runs no check", effect({}), WITH_CHECKS],
  ["E19", "memory that does nothing", one({ memory: {} })],
  ["E19", "a seed without rounds", one({ memory: { seed: "tag" } })],
  ["E19", "priors turned off", one({ ...sweep, memory: { seed: "tag", priors: false } })],
  ["E19", "priors without a seed", one({ ...refuted, memory: { ...emit, priors: true } })],
  ["E20", "filing the unjudged", one({ memory: emit })],
  ["E20", "filing no claim", one({ ...refuted, contract: "RedTeamV1", memory: { ...emit, key: ["finding"] } })],
  ["E20", "no stated class", one({ ...refuted, memory: { ...emit, classBy: undefined } })],
  ["E20", "a class without filing", one({ ...sweep, memory: { seed: "tag", classBy: ["file"] } })],
  ["E20", "a key with rounds", one({ ...sweep, memory: emit })],
  ["E20", "no key", one({ ...refuted, memory: { ...emit, key: undefined } })],
  ["E20", "an empty key", one({ ...refuted, memory: { ...emit, key: [] } })],
  ["E20", "an unknown class field", one({ ...refuted, memory: { ...emit, classBy: ["kind"] } })],
  ["E21", "too many calls", one(refuted, { budget: { maxNodes: 3 } })],
  ["E21", "too many tokens", one({}, { budget: { maxNodes: 1, maxEstimatedTokens: 53_999 } })],
  ["E22", "overlapping nothing", one({ overlap: true })],
  ["E22", "overlapping its source", campaign([a(), b({ ...next, overlap: true })])],
  ["E22", "overlapping a park", campaign([a(parked), b({ overlap: true })])],
];

// prettier-ignore
const WARNINGS: Case[] = [
  ["W1", "an agent that is not found", one({ agentType: "nobody" })],
  ["W2", "siblings that build", one({ foreach: "areas", prompt: "Measure it." }, lists)],
  ["W3", "little room to run dry", one({ ...sweep, repeat: { ...repeat, maxRounds: 2 } })],
  ["W3", "a sweep that nobody judges", one({ ...sweep, verify: undefined })],
  ["W4", "an effort that it inherits", one({ effort: "low" }, { defaults: { effort: "low" } })],
  ["W5", "a change of model", campaign([a(), b({ ...next, model: "m" })])],
  ["W6", "no cache lifetime", one(refuted, { budget: { maxNodes: 9 } })],
  ["W7", "eleven nodes", campaign([a(), ...Array.from({ length: 10 }, (_, index) => node(`n${index}`, next))])],
  ["W8", "a node with no edge", campaign([a(), b()])],
  ["W9", "a verdict that stops nothing", campaign([a({ mutates: true }), b({ ...guard, haltWhen: undefined })])],
  ["W9", "an agent that verifies a mutating fan-out", campaign([a({ mutates: true, foreach: "areas" }), b(guard)], lists)],
  ["W9", "an even skeptic", one({ ...refuted, verify: "skeptic:2" })],
  ["W9", "an unused list", one({}, lists)],
  ["W9", "an unused role", one({}, { roles: { r: {} } })],
  ["W9", "an unused argument", one({}, { requiredArgs: ["dir"] })],
  ["W9", "expected items without refuters", one({ expectItems: 2 })],
  ["W9", "a reason without a halt", one({ haltReason: "Red." })],
  ["W9", "a model for a person", one({ ...parked, model: "m" })],
  ["W9", "a guard of other work", campaign([a(), b(guard), node("c", { overlap: false }), node("d", { irreversible: true, ...next, after: "c" })], confirm)],
];

// prettier-ignore
const CLEAN: [what: string, text: string, surroundings?: Surroundings][] = [
  ["braces that are no token", one({ prompt: "{{ a b }} {x} {{}} ${y}" })],
  ["an estimate at its ceiling", one({}, { budget: { maxNodes: 1, maxEstimatedTokens: 54_000 } })],
  ["siblings that build apart", one({ foreach: "areas", prompt: "Build it.", isolation: "measure" }, lists)],
  ["a word inside another", one({ foreach: "areas", prompt: "Resize the builder." }, lists)],
  ["a sweep with lessons", one({ ...sweep, memory: { seed: "tag", emit: "tag", classBy: null, priors: true } })],
  ["sorting by a panel's field", reducing({ sortBy: "kills", order: "desc", topK: 1 })],
  ["a park with a deadline", one({ ...parked, wake: { ...wake, deadline: "2027-03-04 09:00+01:00" } })],
  ["an effect behind a guard", effect({})],
  ["an effect behind a proof", effect({}, confirm, { ...guard, ...proof }), WITH_CHECKS],
  ["an agent of the same contract", one({ agentType: "finder" })],
  ["nodes side by side", campaign([a(), b({ overlap: true })])],
  ["CRLF and a BOM", `\ufeff${one({}).replaceAll("\n", "\r\n")}`],
];

describe("diagnostics", () => {
  it.each([...ERRORS, ...WARNINGS].map(([code, what, text, given = PROJECT]) => ({ code, what, text, given })))(
    "$code alone for $what",
    ({ code, text, given }) => {
      const { plan, diagnostics } = compileCampaign(text, given);
      const ofItsKind = diagnostics.filter((found) => found.code.startsWith(code.slice(0, 1)));
      expect([...new Set(ofItsKind.map((found) => found.code))]).toEqual([code]);
      expect(plan === undefined).toBe(code.startsWith("E"));
      for (const { message, fix } of diagnostics) expect(`${message} ${fix}`).toMatch(/^\S.*\. \S.*[.?]$/);
    },
  );

  it.each(CLEAN.map(([what, text, given = PROJECT]) => ({ what, text, given })))(
    "none for $what",
    ({ text, given }) => {
      expect(compileCampaign(text, given).diagnostics).toEqual([]);
    },
  );

  it("gives all at once, each with its node, its line and a fix", () => {
    const text = campaign([a({ efort: "low" }), b({ after: "a", contract: "DesingV1" })]);
    const lineOf = (words: string) => text.split("\n").findIndex((line) => line.includes(words)) + 1;
    expect(compileCampaign(text).diagnostics.map((found) => formatDiagnostic(found, "WORK.md"))).toEqual([
      `WORK.md:${lineOf("efort")}: error E1 in "a": "efort" is not a known key. Did you mean "effort"?`,
      expect.stringMatching(`^WORK.md:${lineOf("Desing")}: error E3 in "b": .* Did you mean "DesignV1"`),
      expect.stringMatching(`^WORK.md:${lineOf('"after"')}: error E4 in "b"`),
    ]);
  });

  it.each([
    one({}, { authorizedBy: "x" }),
    one({ lane: "x" }),
    one({ ...sweep, repeat: { ...repeat, reframeAfter: 2 } }),
    one({}, { budget: { maxNodes: 1, repairContextBytes: 1 } }),
    one({ verify: "judges:3" }),
    one({ ...proof, verify: "prove:ci" }),
    one({ haltWhen: "findings != null" }),
    campaign([a(), b({ ...next, after: ["a"] })]),
    one({}).replace("# WORK\n", "# WORK\n\nCONTRACTS: contracts\n"),
  ])("names a later fluxpoint's field as unsupported (%#)", (text) => {
    expect(compileCampaign(text).diagnostics.map(({ message }) => message)).toContainEqual(
      expect.stringContaining("unsupported"),
    );
  });

  it("reports any value in any place, and never throws", () => {
    const rich = JSON.parse(
      JSON.stringify({
        ...EXAMPLE,
        roles: { r: { model: "m" } },
        imports: { store: "r1" },
        nodes: [...EXAMPLE.nodes, a({ ...sweep, memory: { seed: "t" } }), b({ ...parked, wake }), node("c", guard)],
      }),
    );
    const placesIn = (value: unknown, at: string[] = []): string[][] =>
      typeof value === "object" && value
        ? [at, ...Object.entries(value).flatMap(([key, inner]) => placesIn(inner, [...at, key]))]
        : [at];
    fc.assert(
      fc.property(fc.constantFrom(...placesIn(rich)), fc.jsonValue({ maxDepth: 2 }), (place, value) => {
        const holder = { ir: structuredClone(rich) };
        const steps = ["ir", ...place];
        Reflect.set(
          steps.slice(0, -1).reduce((inner, key) => Reflect.get(inner, key), holder),
          steps.at(-1) ?? "",
          value,
        );
        const { plan, diagnostics } = compileCampaign(work(holder.ir), PROJECT);
        expect(plan === undefined).toBe(diagnostics.some(({ severity }) => severity === "error"));
      }),
      { seed: 11, numRuns: 1500 },
    );
  });
});

describe("imports", () => {
  const importing = (...records: ReturnType<typeof run>[]) =>
    planOf(one({}, { imports: { store: "latest" } }), { runs: () => ({ records, unreadable: [] }) }).imports.store
      ?.runId;
  const decided = { decisions: { store: DECISION } };

  it("takes the newest run by time, then by id", () => {
    expect(
      importing(run("b", "2026-01-02", decided), run("c", "2026-01-02", decided), run("z", "2026-01-01", decided)),
    ).toBe("c");
  });

  it("finds a node of that id, and passes over a run that only imported it", () => {
    const asNode = { results: { store: DECISION }, contracts: { store: "DecisionV1" } };
    expect(
      importing(run("a", "2026-01-01", asNode), run("b", "2026-01-02", { decisionsImported: { store: "a" } })),
    ).toBe("a");
  });
});

it("has a JSON Schema that takes a campaign, and refuses a typo", () => {
  const isValid = new Ajv({ strict: false }).compile(irJsonSchema());
  expect(
    [EXAMPLE, { ...EXAMPLE, node: [] }, { ...EXAMPLE, nodes: [a({ effort: "big" })] }].map((ir) => isValid(ir)),
  ).toEqual([true, false, false]);
});
