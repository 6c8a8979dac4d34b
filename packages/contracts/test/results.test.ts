import fs from "node:fs";
import { CONTRACTS, contractFaults, contractJsonSchema, type ContractName } from "@checkrein/contracts/results";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";

const s = (length: number) => "x".repeat(length);
const option = (name: string) => ({ option: name, argued_by: "a", strongest_objection: s(20) });

/** Each is valid, and as short as it may be. */
const SMALLEST = {
  FindingsV1: { findings: [{ file: "a", line: 1, claim: s(20), failure_path: s(20), severity: "LOW" }] },
  VerdictV1: { refuted: false, reason: s(10) },
  HarnessCheckV1: { exit: 0, command: "a", tail: "" },
  DesignV1: { summary: s(20), plan: [s(10)], files: [], risks: [s(10)] },
  SliceV1: { branch: "a", diffSummary: s(20), testsAdded: [], harnessCommand: "a", harnessExit: 0, evidence: [s(10)] },
  RedTeamV1: { verdict: "SHIP", findings: [{ severity: "HIGH", finding: "", exploit_path: "", minimal_fix: "" }] },
  ProofV1: {
    verdict: "SOUND",
    surface: ["a"],
    findings: [{ severity: "MEDIUM", finding: "a", why_checker_passes: "a", minimal_fix: "a" }],
  },
  DecisionV1: {
    question: s(15),
    options: [option("a"), option("b")],
    chosen: "a",
    rationale: s(40),
    overturned_prior: false,
    frozen_by: "",
    reversible: true,
    evidence: [],
  },
  LessonV1: { tag: "a", dedupeKey: "a", claim: s(20), status: "killed", node: "a", provenance: { runId: "a" } },
  ExecutionV1: { gate: "a", exit: 0, attestId: "a" },
  TreeCheckV1: { head: "a", porcelain: "" },
};

/** The value with one part left out, cut by a character, or of another type. */
function spoilt(value: unknown): unknown[] {
  if (typeof value === "string") return [1, ...(value ? [value.slice(1)] : [])];
  if (typeof value !== "object" || value === null) return ["1", 0.5];
  if (Array.isArray(value))
    return [
      {},
      ...spoilt(value[0] ?? "")
        .slice(0, value.length > 0 ? undefined : 1)
        .map((first) => [first, ...value.slice(1)]),
    ];
  return Object.entries(value).flatMap(([key, part]) =>
    [undefined, ...spoilt(part)].map((other) => JSON.parse(JSON.stringify({ ...value, [key]: other }))),
  );
}

it("has eleven contracts", () => {
  expect(Object.keys(CONTRACTS)).toEqual(Object.keys(SMALLEST));
});

describe.each(Object.keys(SMALLEST) as ContractName[])("%s", (name) => {
  const shipped = JSON.parse(fs.readFileSync(new URL(`../dist/schemas/${name}.json`, import.meta.url), "utf8"));
  const fits = new Ajv({ strictTypes: false }).compile(shipped);
  const verdicts = (value: unknown) => [contractFaults(name, value).length === 0, fits(value)];

  it("ships its JSON Schema, and both take the smallest value", () => {
    expect(shipped).toEqual({ ...contractJsonSchema(name), $id: name });
    expect(verdicts(SMALLEST[name])).toEqual([true, true]);
  });

  it("refuses, in both forms, any field that is missing, short or of another type", () => {
    for (const value of spoilt(SMALLEST[name])) expect(verdicts(value), JSON.stringify(value)).toEqual([false, false]);
  });

  it("takes an extra field, unless it is ExecutionV1", () => {
    const takes = name !== "ExecutionV1";
    expect(verdicts({ ...SMALLEST[name], extra: 1 })).toEqual([takes, takes]);
  });
});

it("lists every fault of a decision at once, and does not count padding", () => {
  const decision = {
    ...SMALLEST.DecisionV1,
    question: "Why?".padEnd(30),
    options: [option("a")],
    chosen: "c",
    reversible: undefined,
  };
  expect(contractFaults("DecisionV1", decision)).toEqual([
    '"question" must be text of 15 characters or more.',
    '"options" must be a list of 2 or more.',
    '"reversible" is missing. It must be true or false.',
    '"chosen" must be the text of one of the options.',
  ]);
});

it("needs a surface for a proof audit, unless there is nothing to prove", () => {
  const fits = new Ajv({ strictTypes: false }).compile(contractJsonSchema("ProofV1"));
  for (const verdict of ["SOUND", "NOT-APPLICABLE"]) {
    const audit = { verdict, surface: [], findings: [] };
    expect(fits(audit)).toBe(verdict !== "SOUND");
    expect(CONTRACTS.ProofV1.safeParse(audit).success).toBe(verdict !== "SOUND");
  }
});
