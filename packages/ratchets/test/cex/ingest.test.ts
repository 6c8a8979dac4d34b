import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { firstMissing, fold, literalsOf, tokensIn } from "../../src/cex/literals.js";
import { TOOLS } from "../../src/cex/tools/index.js";
import * as printed from "./outputs.js";
import { aikenFailure, aikenReport, vitestReport } from "./outputs.js";
import { LEDGER, cexProject } from "./project.js";

describe("Aiken", () => {
  it("gives the documented id, and keeps the output apart", async () => {
    const project = cexProject();
    const output = `    Compiling acme/vault 0.0.0\n${aikenReport([aikenFailure()])}\n      Summary 1 error\n`;
    await project.ingest("aiken", output);
    const row = {
      version: 1,
      cexId: "cex_96267709d3ab",
      dedupeKey: "aiken|vault|fee_bounded|180",
      tool: "aiken",
      toolVersion: null,
      module: "vault",
      title: "fee_bounded",
      selector: "vault.{fee_bounded}",
      kind: "property",
      input: "180",
      inputForm: "aiken-source",
      assertion: null,
      containment: "180",
      signature: "counterexample",
      iterations: 3,
      seed: 1,
      status: "open",
      firstSeen: expect.stringMatching(/^\d{4}-/),
      headSha: project.git("rev-parse", "HEAD"),
    };
    expect(project.rows()).toEqual([row]);
    expect(JSON.parse(project.read(".checkrein/cex/cex_96267709d3ab.json"))).toMatchObject({ row, raw: output });
  });

  it("tells the kinds of failure apart, and leaves a passing `fail` test out", async () => {
    const { recorded } = await cexProject().ingest(
      "aiken",
      aikenReport([
        { ...aikenFailure("7", "expected"), status: "pass" },
        aikenFailure('Datum {\n  owner: #"ff",\n  memo: @"a,  ]",\n}', "a"),
        aikenFailure(null, "b"),
        aikenFailure({ error: "crashed" }, "c"),
        { title: "d", status: "fail", assertion: "× expected\n│ 1" },
      ]),
    );
    expect(recorded.map(({ signature, dedupeKey }) => [signature, dedupeKey])).toEqual([
      ["counterexample", 'aiken|vault|a|Datum { owner: #"ff", memo: @"a,  ]" }'],
      ["no-counterexample-found", "aiken|vault|b|"],
      ["fuzzer-error", "aiken|vault|c|crashed"],
      ["assertion", "aiken|vault|d|× expected │ 1"],
    ]);
  });
});

describe("Dafny", () => {
  const ingest = async (output: string) =>
    (await cexProject({ "src/bank.dfy": printed.DAFNY_SOURCE }).ingest("dafny", output, 4)).recorded;

  it("takes the initial state, and the declaration around the error", async () => {
    expect(await ingest(printed.dafnyReport())).toMatchObject([
      { title: "Withdraw", input: "x == 1, y == -2", assertion: "assertion might not hold" },
    ]);
  });

  it("gives a counterexample at the end to the first error only, and every error a row", async () => {
    const rows = await ingest(`bank.dfy(4,4): Error: assertion might not hold
bank.dfy(5,4): Error: assertion might not hold
bank.dfy(7,41): Error: a postcondition could not be proved on this return path
bank.dfy(7,33): Related location: this is the postcondition
bank.dfy(7,8): Error: Verification of 'Bank.Other' timed out after 20 seconds

Dafny program verifier finished with 0 verified, 3 errors, 1 time out
Counterexample for first failing assertion:
bank.dfy(3,44): initial state:
        x : int = 1
        y : int = 2
bank.dfy(4,17):
        x : int = 5
`);
    expect(rows.map(({ title, input }) => [title, input])).toEqual([
      ["Withdraw", "x == 1, y == 2"],
      ["Withdraw", null],
      ["Other", null],
    ]);
  });
});

it("reads Kani's failed harness, and not the values of a cover", async () => {
  expect((await cexProject().ingest("kani", printed.KANI)).recorded).toMatchObject([
    {
      selector: "proofs::fee",
      toolVersion: "0.61.0",
      input: "300ul, -1",
      containmentAlt: "vec![44, 1], vec![255]",
      assertion: "assertion failed: fee(n) < 300",
    },
  ]);
});

it("reads Apalache's trace, whichever run's folder it is in", async () => {
  const [first, second] = ["_apalache-out/Spec.tla/2026-01-01T10", "_apalache-out/Spec.tla/2026-01-02T11"];
  const project = cexProject({ ".gitignore": "_apalache-out" });
  project.write({ [`${first}/violation1.itf.json`]: printed.ITF, [`${second}/violation1.itf.json`]: printed.ITF });
  expect(
    (await project.ingest("apalache", printed.apalacheLog(`${project.root}/${first}`), 12)).recorded,
  ).toMatchObject([
    {
      title: "Spec (2 states)",
      input: 'x = 1, y = {2} ; x = ("a" :> <<TRUE, 3>>), y = [n |-> <<Nat>>]',
      containment: "x = 1, y = {2}",
    },
  ]);
  expect((await project.ingest("apalache", printed.apalacheLog(second), 12)).result).toBe("KNOWN");
  expect((await project.ingest("apalache", printed.ITF, 12)).result).toBe("KNOWN");
});

it.each([
  ["vitest", () => vitestReport()],
  ["vitest, in a project", () => vitestReport().replace(" test/fee.test.js\x1b", " |unit| test/fee.test.js\x1b")],
  ["vitest, with the seed in the title", () => vitestReport().replace("is bounded", "is bounded (with seed=-5)")],
  ["vitest on Windows", () => vitestReport().replaceAll("\n", "\r\n")],
  ["vitest under turbo", () => vitestReport().replace(/^(.*)$/gm, "web:test: $1\napi:test: Shrunk 9 time(s)")],
  ["vitest under pnpm", () => vitestReport().replace(/^/gm, "apps/web test: ")],
  ["jest", () => printed.JEST],
  ["node:test's TAP", printed.tapReport],
  ["node:test's spec", () => printed.NODE_SPEC],
])("reads fast-check from %s", async (_, output) => {
  const project = cexProject();
  expect(await project.ingest("fastcheck", output(project.root))).toMatchObject({
    result: "RECORDED",
    recorded: [
      {
        dedupeKey: 'fastcheck|test/fee.test.js|fees > is bounded|[180,""]',
        title: "is bounded",
        seed: -5,
        replayPath: "0:1",
        shrinks: 5,
        iterations: 2,
      },
    ],
  });
});

it.each([
  ["today's", printed.proptestReport('v = [\n    1,\n    -2,\n], s = "a\\n  b"')],
  [
    "an older",
    `thread 'tests::bounded' panicked at 'Test failed: too big; minimal failing input: v = [1, -2], s = "a\\n  b"\n\tsuccesses: 4\n', src/lib.rs:3:2\n`,
  ],
])("reads %s proptest", async (_, output) => {
  expect((await cexProject().ingest("proptest", output, 101)).recorded).toMatchObject([
    { dedupeKey: 'proptest|src/lib.rs|tests::bounded|v = [1, -2], s = "a\\n  b"', assertion: "too big", iterations: 4 },
  ]);
});

it("records nothing for a green run, a build error or an ordinary failure", async () => {
  const project = cexProject();
  for (const [tool, output, exit] of [
    ["aiken", aikenReport([aikenFailure()]), 0],
    ["aiken", "", 1],
    ["aiken", "  Error aiken::check::unknown::variable\n  × I found a reference to an unknown variable.", 1],
    ["dafny", "a.dfy(1,2): Error: unresolved identifier: y\n1 resolution/type errors detected in a.dfy", 2],
    ["kani", "error[E0425]: cannot find value `y`\nerror: could not compile `p`", 1],
    ["apalache", "Type checking error\nEXITCODE: ERROR (120)", 120],
    ["fastcheck", " FAIL  a.test.js > b\nAssertionError: 1 == 2", 1],
    ["proptest", "thread 'a' panicked at src/lib.rs:1:1:\nno\ntest result: FAILED.", 101],
  ] as const) {
    expect((await project.ingest(tool, output, exit)).result, tool).toBe("NOTHING");
  }
  expect(project.exists(".checkrein")).toBe(false);
});

it.each([
  ["aiken", "not a report"],
  ["aiken", aikenReport([aikenFailure()]).slice(0, -20)],
  ["aiken", aikenReport([], 2)],
  ["dafny", "Dafny program verifier finished with 0 verified, 2 errors"],
  ["kani", "Complete - 0 successfully verified harnesses, 1 failures, 1 total."],
  ["apalache", printed.apalacheLog("gone")],
  ["fastcheck", vitestReport().replace("Counterexample", "Input")],
  ["proptest", "minimal failing input: n = 1"],
])("keeps output of %s that it cannot read, and files an inbox item", async (tool, output) => {
  const project = cexProject();
  const { result, unread } = await project.ingest(tool, output);
  expect(result).toBe("INGEST-FAILED");
  expect(project.read(unread?.kept ?? "")).toContain(output.slice(-12));
  expect(project.inbox()).toEqual([`ingest-failed:-:${tool}`]);
});

describe("the ledger", () => {
  it("knows an input again in another layout, but not in another string", async () => {
    const project = cexProject();
    const results = [];
    for (const input of ['[1, @"a b"]', '[\n  1,\n  @"a b",\n]', '[1, @"a  b"]'])
      results.push((await project.ingest("aiken", aikenReport([aikenFailure(input)]))).result);
    expect(results).toEqual(["RECORDED", "KNOWN", "RECORDED"]);
  });

  it("loses no row to writers at the same time, and adds none twice", async () => {
    const project = cexProject();
    await Promise.all(["1", "2", "3", "1"].map((input) => project.ingest("aiken", aikenReport([aikenFailure(input)]))));
    expect(project.read(LEDGER).trim().split("\n")).toHaveLength(3);
  });

  const OLD = '{"cexId":"cex_0123456789ab","dedupeKey":"k","tool":"aiken","status":"open","mine":1}';

  it("adds to a file with a BOM, CRLF and no last line end, and changes none of it", async () => {
    const text = `\uFEFF${OLD}\r\n\r\n${OLD}`;
    const project = cexProject({ [LEDGER]: text });
    await project.ingest("fastcheck", vitestReport());
    expect(project.read(LEDGER).startsWith(`${text}\r\n{`)).toBe(true);
    expect(project.rows()).toMatchObject([{ mine: 1 }, { tool: "fastcheck" }]);
  });

  it.each([
    ['{"cexId":', /not valid JSON/],
    ["[]", /a row must be an object/],
    ["=======", /conflict marker/],
    [OLD.replace("open", "gone"), /"status" must be one of/],
    [OLD.replace("open", "pinned"), /"pin" must be given/],
    [OLD.replace("cex_0123456789ab", "../x"), /"cexId" must be/],
    [OLD.replace("mine", "version").replace("1}", "2}"), /newer checkrein/],
  ])("refuses the line %s, and names it", async (line, problem) => {
    const project = cexProject({ [LEDGER]: `${OLD}\n${line}\n` });
    await expect(project.ingest("fastcheck", vitestReport())).rejects.toThrow(problem);
    expect(await project.check()).toMatchObject({
      result: "ERROR",
      findings: [{ message: expect.stringContaining(`${LEDGER}:2: `) }],
    });
    expect(project.git("status", "--porcelain")).toBe("");
  });

  it("commits no secret and no path of this machine, and 20,000 characters at most", async () => {
    const project = cexProject();
    const leaks = ["correct-horse", `ghp_${"a1".repeat(18)}`, "hunter2", project.root];
    const noise = `using ${leaks[0]} and ${leaks[1]}\npassword=hunter2\nat ${project.root}/a.js\n`;
    const output = noise + vitestReport('["correct-horse"]') + "x ".repeat(20_000);
    const [row] = (await project.ingest("fastcheck", output, 1, { DB_PASSWORD: "correct-horse" })).recorded;
    const kept = project.read(`.checkrein/cex/${row?.cexId}.json`);
    expect(leaks.filter((leak) => (kept + project.read(LEDGER)).includes(leak))).toEqual([]);
    expect(JSON.parse(kept).raw).toContain('{ seed: -5, path: "0:1"');
    expect(JSON.parse(kept).raw.length).toBeLessThanOrEqual(20_000);
  });
});

describe("the scanners", () => {
  const SEEDED = { seed: 8, numRuns: 200 };
  const value = fc.array(fc.oneof(fc.integer(), fc.string({ unit: "binary" }), fc.array(fc.string())));

  it("fold any layout of a value to the same line, with its strings as they were", () => {
    fc.assert(
      fc.property(value, fc.integer({ min: 1, max: 8 }), (items, indent) => {
        const folded = fold(JSON.stringify(items, null, indent).replace(/([^[\n])\n( *\])/g, "$1,\n$2"));
        expect(JSON.parse(folded)).toEqual(items);
        expect(folded).toBe(fold(JSON.stringify(items, null, 1)));
      }),
      SEEDED,
    );
  });

  it("find each literal of a value that fast-check prints, and miss one that changed", () => {
    fc.assert(
      fc.property(value, fc.nat(), (items, last) => {
        const wanted = literalsOf(fc.stringify([...items, last + 0.5]));
        expect(wanted).toHaveLength(items.flat().length + 1);
        expect(firstMissing(wanted, tokensIn(JSON.stringify([items, last + 0.5], null, 2)))).toBeUndefined();
        expect(firstMissing(wanted, tokensIn(JSON.stringify([items, -last - 0.5])))).toBeDefined();
      }),
      SEEDED,
    );
  });

  it("read any counterexample back from each runner's report", () => {
    const fastCheck = TOOLS.find(({ name }) => name === "fastcheck");
    fc.assert(
      fc.property(value, fc.constantFrom(printed.JEST, printed.NODE_SPEC, printed.tapReport("")), (items, report) => {
        const output = report.replaceAll('[180,""]', () => fc.stringify(items));
        const read = fastCheck?.read(output, { exit: 1, read: () => undefined });
        expect(read?.failures.map(({ input }) => input)).toEqual([fc.stringify(items)]);
      }),
      SEEDED,
    );
  });

  it("take any mix of the tools' lines, and give inputs of one line", () => {
    const { KANI, JEST, NODE_SPEC, ITF } = printed;
    const reports = [aikenReport([aikenFailure()]), printed.dafnyReport(), KANI, JEST, NODE_SPEC, ITF];
    const lines = [...reports, printed.proptestReport(), printed.apalacheLog("a")].join("\n").split("\n");
    fc.assert(
      fc.property(fc.subarray(lines), fc.string(), (kept, file) => {
        const failures = TOOLS.flatMap((tool) => tool.read(kept.join("\n"), { exit: 1, read: () => file }).failures);
        expect(failures.filter(({ input }) => input?.includes("\n"))).toEqual([]);
      }),
      SEEDED,
    );
  });
});
