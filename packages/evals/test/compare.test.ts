import { describe, expect, it } from "vitest";
import { compareRecords, type CompareOptions, type SuiteComparison } from "../src/compare/index.js";
import { seeded, shareOf, times } from "./seeded.js";
import { imagineSuite, storeRun, storeSuite, type Made } from "./stored-records.js";

type Cases = Parameters<typeof imagineSuite>[0];

const compare = (a: Cases, b: Cases, options?: CompareOptions) =>
  compareRecords(imagineSuite(a), imagineSuite(b), options) as SuiteComparison;
const statuses = ({ cases }: SuiteComparison) => Object.fromEntries(cases.map((one) => [one.caseId, one.status]));
const refusal = (code: string, message: RegExp) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

describe("gates", () => {
  it.each([
    ["strict", { one: "pp" }, { one: "ff" }, {}],
    ["paired", { one: "pf" }, { one: "pp" }, {}],
    ["paired", { one: "pp" }, { one: "pu" }, {}],
    ["strict", { one: "ppppppppppi" }, { one: "pp" }, {}],
    ["strict", { one: "pp" }, { one: "pp", added: "pf" }, {}],
    ["strict", { one: "pp" }, { one: "pf" }, { passRateTolerance: 0 }],
    ["paired", { one: "p" }, { one: "f" }, { gate: "paired" }],
  ] as const)("uses %s for %j against %j with %j", (gate, a, b, options) => {
    expect(compare(a, b, options).gate.name).toBe(gate);
  });

  it("fails any fall under the strict gate, whatever rose", () => {
    const result = compare({ one: "p", two: "f", three: "p" }, { one: "f", two: "p", three: "p" });
    expect(result.verdict).toBe("regression");
    expect(statuses(result)).toEqual({ one: "regressed", two: "rose", three: "same" });
  });

  it("tolerates a fall of exactly the tolerance", () => {
    const [a, b] = [{ one: "ppppppppff" }, { one: "pppppppfff" }];
    expect(compare(a, b, { passRateTolerance: 0.1 })).toMatchObject({
      verdict: "ok",
      cases: [{ status: "tolerated" }],
    });
    expect(compare(a, b, { passRateTolerance: 0.09 }).verdict).toBe("regression");
  });

  it("finds a fall spread over the cases, at the alpha given", () => {
    const [a, b] = [
      { w: "ppp", x: "ppp", y: "ppf", z: "ppp" },
      { w: "pff", x: "ppf", y: "fff", z: "ppf" },
    ];
    expect(compare(a, b)).toMatchObject({ verdict: "regression", overall: { p: expect.closeTo(0.01, 6) } });
    expect(compare(a, b, { alpha: 0.01 }).verdict).toBe("ok");
  });

  it("calls a fall that chance explains not shown, and names the cases to rerun", () => {
    const result = compare({ small: "ppp", same: "ppf", large: "ppp" }, { small: "ppf", same: "pfp", large: "pff" });
    expect(result).toMatchObject({ verdict: "ok", reasons: [], rerun: ["large", "small"] });
    expect(statuses(result)).toEqual({ small: "not-shown", same: "same", large: "not-shown" });
  });

  it.each(["strict", "paired"] as const)("fails a missing case and ignores a new one, under %s", (gate) => {
    const lacking = compare({ one: "p", two: "f" }, { one: "p" }, { gate });
    expect(lacking).toMatchObject({ verdict: "regression", reasons: [expect.stringContaining("two")] });
    const grown = compare({ one: "p" }, { one: "ppp", two: "fff" }, { gate });
    expect(grown).toMatchObject({ verdict: "ok", overall: { b: { value: 1, n: 1 } } });
    expect(statuses(grown)).toEqual({ one: "same", two: "new" });
  });
});

describe("evidence", () => {
  it("leaves infrastructure errors out of the rates", () => {
    const result = compare({ one: "pppppppppp" }, { one: "pppppppppi" });
    expect(result).toMatchObject({ verdict: "ok", overall: { b: { value: 1 } }, b: { totals: { infraErrors: 1 } } });
  });

  it.each([
    ["B lost over a tenth", { one: "pppp" }, { one: "pppi" }],
    ["A lost over a tenth, though B looks worse", { one: "pppi" }, { one: "ffff" }],
    ["all of one case was lost", { one: "p", two: "p" }, { one: "p".repeat(20), two: "i" }],
    ["a case never ran", { one: "p", two: "p" }, { one: "p", two: "." }],
    ["A is empty", {}, { one: "p" }],
  ])("has too little when %s", (_, a, b) => {
    expect(compare(a, b).verdict).toBe("too-little-evidence");
  });

  it("takes the allowance for lost attempts", () => {
    expect(compare({ one: "pppp" }, { one: "pppi" }, { maxInfraRate: 0.25 }).verdict).toBe("ok");
  });

  it("counts a cluster as one unit", () => {
    const clusters = { x: "csv", y: "csv", z: "csv" };
    const a = storeSuite({ x: "p", y: "p", z: "p", csv: "p" }, {}, clusters);
    const b = storeSuite({ x: "p", y: "p", z: "p", csv: "f" }, {}, clusters);
    expect(compareRecords(a, b)).toMatchObject({ overall: { b: b.summary.rate, difference: { n: 2, value: -0.5 } } });
  });

  it("compares a metric only over the cases that have it on both sides", () => {
    const costing = (usd: number): Made => ({ outcome: "passed", record: { cost: { usd } } });
    const { metrics } = compare({ one: [costing(1), costing(3)], two: [costing(50)] }, { one: [costing(5)], two: "p" });
    expect(metrics).toContainEqual({ name: "cost.usd", a: 2, b: 5, difference: 3 });
    const unreported = compare({ one: [costing(1)] }, { one: "p" }).metrics;
    expect(unreported).toContainEqual({ name: "cost.usd", a: 1, b: null, difference: null });
  });
});

describe("identity", () => {
  const against = (made: Made, vary?: string[]) => () =>
    compareRecords(imagineSuite({ one: "p" }), imagineSuite({ one: "p" }, made), { vary });
  const otherAgent = {
    record: { driver: { name: "codex", model: "large", agentVersion: "2.0" } },
    provenance: { driverConfigHash: "driver-2" },
  };

  it("names the field, both values and the flag", () => {
    expect(against(otherAgent)).toThrow(
      refusal("CHECKREIN_IDENTITY_MISMATCH", /model is "small" in A and "large" in B[^]*--vary driver/),
    );
  });

  it.each([
    ["driver", otherAgent, ["driver", "driverConfig", "model", "agentVersion"], "answerer"],
    ["answerer", { provenance: { answererConfigHash: "answerer-2" } }, ["answerer"], "harness"],
    ["harness", { provenance: { graderConfigHash: "grader-2" } }, ["harness"], "driver"],
  ])("lets the %s differ only if it or the profile is varied", (variable, made, fields, other) => {
    for (const vary of [variable, "profile"]) {
      expect(
        against(made, [vary])()
          .varied.map(({ field }) => field)
          .sort(),
      ).toEqual(fields.toSorted());
    }
    expect(against(made, [other])).toThrow(`--vary ${variable}`);
  });

  it.each(["case", "assertions", "fixtures", "lifecycle", "evaluatorConfig"])(
    "never lets the %s hash differ",
    (name) => {
      expect(against({ provenance: { [`${name}Hash`]: "other" } }, ["profile"])).toThrow(
        `${name.replace("Config", "")} is `,
      );
    },
  );

  it("lets the subject and the profile's label differ, and shows them", () => {
    expect(against({ provenance: { subjectHash: "new", profileId: "fast" } })().varied).toEqual([
      { field: "subject", a: null, b: "new" },
      { field: "profile", a: null, b: "fast" },
    ]);
  });

  it("refuses to pool attempts on different subjects, whatever is varied", () => {
    const on = (subjectHash: string): Made => ({ outcome: "passed", provenance: { subjectHash } });
    expect(() => compare({ one: "p" }, { one: [on("old"), on("new")] }, { vary: ["profile"] })).toThrow(
      refusal("CHECKREIN_IDENTITY_MISMATCH", /one cannot be pooled.* subject \(old, then new\)/),
    );
  });

  it("pools an attempt that hung before it said its version", () => {
    const hung: Made = { outcome: "failed", record: { exitReason: "idle-timeout", driver: { name: "subprocess" } } };
    expect(compare({ one: "pp" }, { one: [hung, { outcome: "passed" }] }).rerun).toEqual(["one"]);
  });
});

describe("bad usage", () => {
  it.each([
    [{ vary: ["drivr"] }, /Did you mean "driver"/],
    [{ vary: ["constructor"] }, /--vary takes/],
    [{ alpha: 0 }, /--alpha/],
    [{ alpha: NaN }, /--alpha/],
    [{ passRateTolerance: 5 }, /--pass-rate-tolerance/],
    [{ maxInfraRate: -1 }, /--max-infra-rate/],
    [{ gate: "paired", passRateTolerance: 0.1 }, /strict gate/],
  ] as const)("refuses %j", (options, message) => {
    expect(() => compare({ one: "p" }, { one: "p" }, options)).toThrow(refusal("CHECKREIN_BAD_USAGE", message));
  });

  it("refuses a run against a suite", () => {
    expect(() => compareRecords(storeRun(), storeSuite({ one: "p" }))).toThrow(
      refusal("CHECKREIN_BAD_USAGE", /is a run and .* is a suite/),
    );
  });
});

describe("two runs", () => {
  const scored = (score: number, type = "predicate", passed = true) => [{ type, score, passed }];

  it.each([
    ["unchanged", "ok", scored(1), scored(1)],
    ["improved", "ok", scored(0, "predicate", false), scored(1)],
    ["regressed", "regression", scored(1), scored(0.9)],
    ["regressed", "ok", scored(1, "rubric"), scored(0.9, "rubric")],
    ["regressed", "regression", scored(0.9, "rubric"), scored(0.5, "rubric", false)],
    ["removed", "regression", scored(1), []],
    ["added", "ok", [], scored(1)],
  ])("calls an assertion %s, and the verdict %s (%#)", (status, verdict, a, b) => {
    const result = compareRecords(storeRun({ assertions: a }), storeRun({ assertions: b }));
    expect(result).toMatchObject({ verdict, assertions: [{ id: "works", status }] });
  });

  it("fails a crash, though every assertion still passes", () => {
    const crashed = storeRun({ outcome: "failed", record: { exitReason: "error" }, assertions: scored(1) });
    expect(compareRecords(storeRun(), crashed)).toMatchObject({ verdict: "regression", b: { exitReason: "error" } });
  });

  it("does not blame the agent for an infrastructure error", () => {
    expect(compareRecords(storeRun(), storeRun({ outcome: "infra-error" }))).toMatchObject({
      verdict: "too-little-evidence",
      reasons: [expect.stringContaining("rate limited")],
    });
  });

  it("compares files by content", () => {
    const a = storeRun({ files: { same: [null, "1"], edited: [null, "1"], gone: [null, "1"] } });
    const b = storeRun({ files: { same: [null, "1"], edited: [null, "2"], fresh: [null, "1"] } });
    expect(compareRecords(a, b)).toMatchObject({
      artifacts: { added: ["fresh"], removed: ["gone"], changed: ["edited"] },
    });
  });

  it("checks their conditions", () => {
    expect(() => compareRecords(storeRun(), storeRun({ provenance: { fixturesHash: "new" } }))).toThrow(
      'fixtures is unset in A and "new" in B',
    );
  });
});

describe("not crying wolf", () => {
  it.each([5, 20])(
    "rarely alarms on an unchanged agent at %i cases × 3, where the strict gate mostly does",
    (cases) => {
      const chance = seeded(5);
      const attempts = () => times(3, () => (chance.next() < 0.7 ? "p" : "f")).join("");
      const suite = () => Object.fromEntries(times(cases, (index) => [`case-${index}`, attempts()]));
      expect(shareOf(200, () => compare(suite(), suite()).verdict !== "ok")).toBeLessThanOrEqual(0.05);
      expect(shareOf(50, () => compare(suite(), suite(), { gate: "strict" }).verdict !== "ok")).toBeGreaterThan(0.7);
    },
  );

  it("passes a rise from 53% to 100% across a new commit", () => {
    const at = (commit: string, node: string): Made => ({
      provenance: {
        git: { commit, dirtyHash: null },
        subjectHash: commit,
        runtime: { platform: "linux", arch: "x64", node },
      },
    });
    const a = imagineSuite({ v: "ppf", w: "ppf", x: "ppf", y: "pff", z: "pff" }, at("old", "20.19.0"));
    const b = imagineSuite({ v: "ppp", w: "ppp", x: "ppp", y: "ppp", z: "ppp" }, at("new", "20.19.4"));
    expect(compareRecords(a, b)).toMatchObject({
      verdict: "ok",
      overall: { a: { value: expect.closeTo(0.53, 2) }, b: { value: 1 } },
    });
  });
});
