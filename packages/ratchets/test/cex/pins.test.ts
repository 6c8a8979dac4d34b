import { workFileTemplate } from "@checkrein/work-file";
import { describe, expect, it } from "vitest";
import { draftPin, provePin, recordPin, retireCounterexample, sweepSeeds, type ProveRequest } from "../../src/index.js";
import * as printed from "./outputs.js";
import { aikenFailure, aikenReport, vitestReport } from "./outputs.js";
import { LEDGER, cexProject } from "./project.js";

type Case = [text: string, refusal?: RegExp];

/** `ID` stands for the id. */
function judging(tool: string, output: string, file: string, cases: Case[]) {
  it(`judges pins of ${tool} in ${file}`, async () => {
    const project = cexProject();
    const id = await project.found(tool, output);
    project.write({ [file]: "" });
    project.git("add", file);
    await project.within(async (context) => {
      for (const [text, refusal = /^$/] of cases) {
        project.write({ [file]: text.replaceAll("ID", id) });
        const result = await recordPin(context, id, { file, testName: id });
        expect.soft("problem" in result ? result.problem : "", text).toMatch(refusal);
      }
    });
  });
}

judging("fastcheck", vitestReport('[{"n":-180n},"a\\"b"]'), "test/pin.test.ts", [
  [`it("ID", () => { expect(fee({ n: -180n }, 'a"b')).toBe(1); });`],
  ['test("ID", async () => { const n = -1_80; const memo = `a"b`; await fee(n, memo); });'],
  [`describe("x", () => { it("ID", () => { assert.throws(() => fee(-0xb4, 'a"b')); }); });`],
  [`it("ID", () => { expect(fee(180, 'a"b')).toBe(1); });`, /lacks -180n/],
  [`it("ID", () => { expect(fee(-1800, 'a"b')).toBe(1); });`, /lacks -180n/],
  [`it("ID", () => { expect(fee(-180, 'a"bc')).toBe(1); });`, /lacks "a/],
  [`it("ID", () => { expect(fee('a"b', -180)).toBe(1); });`, /lacks "a/],
  [`it("ID", () => { expect(fee("-180", 'a"b')).toBe(1); });`, /lacks -180n/],
  [`it("ID", () => { /* -180, 'a"b' */ expect(fee(1)).toBe(1); });`, /lacks/],
  [`it("ID", () => { const a = [-180, 'a"b']; const b = a; void b; expect(fee(1)).toBe(1); });`, /ignore/],
  [`it("ID", () => { console.log(-180, 'a"b'); expect(fee(1)).toBe(1); });`, /ignore/],
  [`it("ID", () => { expect([-180, 'a"b']).toEqual([-180, 'a"b']); });`, /vacuous/],
  [`it("ID", () => { try { expect(fee(-180, 'a"b')).toBe(1); } catch {} });`, /vacuous/],
  [`it("ID", () => {});`, /vacuous/],
  [`it.skip("ID", () => { fee(-180, 'a"b'); });`, /skipped/],
  [`xit("ID", () => { fee(-180, 'a"b'); });`, /skipped/],
  [`it.todo("ID");`, /skipped/],
  [`describe.skip("x", () => { it("ID", () => { fee(-180, 'a"b'); }); });`, /skipped/],
  [`it("ID", (t) => { t.skip(); fee(-180, 'a"b'); });`, /skipped/],
  [`it.fails("ID", () => { fee(-180, 'a"b'); });`, /passes by failing/],
  [`it.only("x", f); it("ID", () => { fee(-180, 'a"b'); });`, /shut out/],
  [`// it("ID", () => { fee(-180, 'a"b'); });`, /has no test/],
  [`it("ID", (`, /does not parse/],
]);

judging("aiken", aikenReport([aikenFailure('(180, #"FF")')]), "lib/vault.ak", [
  ['test ID() { fee(180, #"ff") <= 100 }'],
  ['test ID() {\n  let (n, key) = (180, #"ff")\n  let paid = n\n    |> fee(key)\n  paid < 100\n}'],
  ['test ID() { fee(180, "ff") <= 100 }', /lacks #"FF"/],
  ['test ID() fail { fee(180, #"ff") <= 100 }', /passes by failing/],
  ['test ID() {\n  let _ = fee(180, #"ff")\n  fee(1) == 1\n}', /ignore/],
  ['test ID() {\n  let x = (180, #"ff")\n  x == x\n}', /vacuous/],
  ['test ID() {\n  // 180 #"ff"\n  True\n}', /vacuous/],
]);
judging("aiken", aikenReport([aikenFailure("Spend(None)")]), "validators/a.ak", [
  ["test ID() { check(Spend(None)) }"],
  ["test ID() { check(Spend(Some(x))) }", /lacks None/],
]);
judging("aiken", aikenReport([aikenFailure()]), "notes/a.ak", [["test ID() { fee(180) }", /never compiles/]]);
judging("aiken", aikenReport([aikenFailure()]), "lib/a.rs", [["", /not in Aiken/]]);
judging("aiken", aikenReport([aikenFailure("[]")]), "lib/a.ak", [["test ID() { fee([]) }", /no value to look for/]]);

judging("dafny", printed.dafnyReport(), "bank.dfy", [
  ["method ID() { var r := Withdraw(1, -2); }"],
  ["module M { lemma ID() ensures Fee(1, -2) < 9 {} }"],
  ["method {:verify false} ID() { Withdraw(1, -2); }", /verify false/],
  ["module {:verify false} M { method ID() { Withdraw(1, -2); } }", /verify false/],
  ["lemma {:axiom} ID() ensures Fee(1, -2) < 9", /axiom/],
  ["lemma ID() ensures Fee(1, -2) < 9", /no body/],
  ["method ID() { assume false; Withdraw(1, -2); }", /assume/],
  ["method ID() requires false { Withdraw(1, -2); }", /vacuous/],
  ["method ID() { var x, y := 1, -2; assert Fee(0, 0) < 9; }", /ignore/],
  ["method ID() { assert 1 > -2; }", /vacuous/],
]);

const inModule = (test: string) => `fn fee() {}\n#[cfg(test)]\nmod tests {\n${test}\n}\n`;
judging("proptest", printed.proptestReport('n = 180, s = "é\\n"'), "src/lib.rs", [
  [inModule('#[test] fn ID() { assert!(fee(180u32, "\\u{e9}\\n") < 9); }')],
  [inModule('#[test] fn ID() { let _ = fee(180, "é\\n".to_string()); }')],
  [inModule('fn ID() { assert!(fee(180, "é\\n") < 9); }'), /never runs/],
  [inModule('#[test] #[ignore] fn ID() { fee(180, "é\\n"); }'), /skipped/],
  [inModule('#[test] #[cfg(any())] fn ID() { fee(180, "é\\n"); }'), /skipped/],
  [inModule('#[test] #[should_panic] fn ID() { fee(180, "é\\n"); }'), /passes by failing/],
  [inModule('#[test] fn ID() { let _ = (180, String::from("é\\n")); assert!(fee(1, "") < 9); }'), /ignore/],
]);
judging("proptest", printed.proptestReport(), "src/orphan.rs", [["#[test] fn ID() { fee(180); }", /never compiled/]]);
judging("kani", printed.KANI, "src/lib.rs", [
  ["#[cfg(kani)] mod proofs { #[kani::proof] fn ID() { assert!(fee(300, -1) < 300); } }"],
  ["#[test] fn ID() { let v = vec![vec![44, 1], vec![255]]; kani::concrete_playback_run(v, fee); }"],
  ["#[test] fn ID() { kani::concrete_playback_run(vec![vec![44, 1]], fee); }", /lacks/],
  ["#[kani::proof] #[kani::should_panic] fn ID() { fee(300, -1); }", /passes by failing/],
]);

const tla = (text: string) => `---- MODULE Spec ----\n${text}\nNext == x' = 1 /\\ y' = {2}\n====\n`;
judging("apalache", printed.ITF, "Spec.tla", [
  [tla("ID == (x = 1 /\\ y = {2}) => Inv")],
  [tla("ID == LET s == {1, 2} IN Safe(s)")],
  [tla("ASSUME ID == Safe(1, {2})"), /ASSUME/],
  [tla("ID == LET s == {1, 2} IN Inv"), /ignore/],
  [tla("ID == TRUE \\* 1 2"), /vacuous/],
  [tla("ID == Inv"), /lacks 1/],
]);

const PIN_FILE = "test/pin.test.mjs";
const nodeTest = (id: string, check = 'fee(180, "") <= 100', names = "fee") =>
  `import assert from "node:assert";\nimport { test } from "node:test";\nimport { ${names} } from "../fee.mjs";\ntest("${id}", () => { assert.ok(${check}); });\n`;
const [BROKEN, FIXED] = ["export const fee = (n) => n;\n", "export const fee = (n) => Math.min(n, 100);\n"];

async function pinned(code = BROKEN) {
  const project = cexProject({ "fee.mjs": code, "WORK.md": workFileTemplate({ goal: "Cap the fees" }) });
  const id = await project.found("fastcheck", vitestReport());
  expect(await project.pin(id, PIN_FILE, nodeTest(id))).toMatchObject({ outcome: "pinned" });
  project.commit();
  const prove = (request?: ProveRequest) => project.within((context) => provePin(context, id, request));
  return { ...project, id, prove };
}

const refusal = (problem: RegExp) => ({ outcome: "refused", problem: expect.stringMatching(problem) });

describe("a pin", () => {
  it("starts as a draft that git does not see", async () => {
    const project = cexProject();
    const id = await project.found("fastcheck", vitestReport());
    project.commit();
    const text = expect.stringMatching(/Replay: .*seed: -5, path: "0:1"[^]*literals, in order: 180, ""/);
    expect(draftPin(project.root, id)).toMatchObject({ outcome: "drafted", text });
    expect(project.git("status", "--porcelain")).toBe("");
  });

  it("must be tracked, and named after its id alone", async () => {
    const project = cexProject();
    const id = await project.found("fastcheck", vitestReport());
    project.write({ [PIN_FILE]: nodeTest(id) });
    const untracked = await project.within((context) => recordPin(context, id, { file: PIN_FILE, testName: id }));
    expect(untracked).toMatchObject(refusal(/does not track/));
    for (const name of ["fee", `${id} cex_0123456789ab`])
      expect(await project.pin(id, PIN_FILE, nodeTest(name), name)).toMatchObject(refusal(/no other id/));
  });

  it("is red once its test is weakened, and a stop answers only for that change", async () => {
    const project = await pinned();
    expect(await project.check()).toMatchObject({ result: "GREEN", findings: [] });
    project.write({ [PIN_FILE]: nodeTest(project.id, 'fee(18, "") <= 100') });
    const red = [`cex:${PIN_FILE}:${project.id}`];
    expect(await project.reds({ scope: "changes" })).toEqual(red);
    project.commit();
    expect([await project.reds({ scope: "changes" }), await project.reds()]).toEqual([[], red]);
  });

  it("is inert if its input is found again while it passes", async () => {
    const project = await pinned();
    const withPin = `${vitestReport()}\n FAIL  ${PIN_FILE} > ${project.id}\nAssertionError`;
    expect((await project.ingest("fastcheck", withPin)).result).toBe("KNOWN");
    expect((await project.ingest("fastcheck", vitestReport())).result).toBe("PIN INERT");
    expect(project.inbox()).toEqual([`pin-inert:-:${project.id}`]);
    expect(project.git("status", "--porcelain")).toBe("");
  });

  it.each<[string, (lines: string[]) => string[]]>([
    ["its rows are deleted", () => []],
    ["it is opened again", ([open = ""]) => [open]],
    ["its value is edited", (lines) => lines.map((line) => line.replace('"containment":"[180,', '"containment":"['))],
  ])("cannot be dropped without a reason: %s", async (_, edit) => {
    const project = await pinned();
    project.write({ [LEDGER]: edit(project.read(LEDGER).split("\n")).join("\n") });
    expect(await project.reds()).toEqual([`cex:${LEDGER}:lost-${project.id}`]);
    await project.record({ reason: "The fee module has been removed." });
    expect(await project.reds()).toEqual([]);
  });

  it("is retired only with a reason and a decision that names it", async () => {
    const { id, ...project } = await pinned();
    const reason = "Fees are no longer capped.";
    const work = project.read("WORK.md");
    const decide = (name: string) => {
      const row = `| 2026-01-05 | Retire ${name} | yes | a | b | ${reason} |`;
      project.write({ "WORK.md": work.replace(/## Decisions[^]*?\| *-+.*\n/, `$&${row}\n`) });
    };
    await expect(retireCounterexample(project.root, id, "old")).rejects.toThrow(/20 characters/);
    decide(`${id}0`);
    expect(await retireCounterexample(project.root, id, reason)).toMatchObject(refusal(/Decisions/));
    decide(id);
    expect(await retireCounterexample(project.root, id, reason)).toMatchObject({ row: { retire: { reason } } });
    expect((await project.check()).findings).toMatchObject([
      { status: "note", message: `${id} was retired: ${reason}` },
    ]);

    const red = [`cex:${LEDGER}:retired-${id}`];
    expect(await project.reds({ scope: "changes" })).toEqual(red);
    expect(await project.reds({ scope: "changes", config: { waivers: "recorded" } })).toEqual([]);
    project.write({ "WORK.md": work });
    expect(await project.reds()).toEqual(red);
  });
});

describe("proving a pin", () => {
  it("takes a pass today and a failure on the code that had the bug", async () => {
    const project = await pinned();
    expect(await project.prove()).toMatchObject(refusal(/does not pass on today's code/));
    project.write({ "fee.mjs": FIXED });
    expect(await project.prove({ run: "no-such-runner {file}" })).toMatchObject(refusal(/could not be started/));
    expect(await project.prove()).toMatchObject({ outcome: "fixed", row: { status: "fixed" } });
    expect(await project.reds()).toEqual([]);
  });

  it("refuses a test that holds the value and never failed, or that only fails to load", async () => {
    const project = await pinned();
    project.write({
      "fee.mjs": `${FIXED}export const CAP = 100;`,
      [PIN_FILE]: nodeTest(project.id, 'fee(180, "") > 0'),
    });
    expect(await project.prove()).toMatchObject(refusal(/passes on the code of \w+ too/));
    project.write({ [PIN_FILE]: nodeTest(project.id, 'fee(180, "") <= CAP', "fee, CAP") });
    expect(await project.prove()).toMatchObject(refusal(/not in the test/));
    expect(project.rows()).toMatchObject([{ status: "pinned" }]);
  });

  it("takes a sabotage for code that was never committed", async () => {
    const project = await pinned(FIXED);
    const sabotaged = (find: string, replace: string, file = "fee.mjs") =>
      project.prove({ sabotage: { file, find, replace } });
    expect(await sabotaged("100", "99")).toMatchObject(refusal(/passes on fee.mjs sabotaged/));
    expect(await sabotaged("100", "}")).toMatchObject(refusal(/not in the test/));
    expect(await sabotaged("absent", "x")).toMatchObject(refusal(/is not in fee.mjs/));
    expect(await sabotaged("<=", ">", PIN_FILE)).toMatchObject(refusal(/the test itself/));
    expect(await sabotaged("Math.min(n, 100)", "n")).toMatchObject({ outcome: "fixed" });
    expect(project.git("status", "--porcelain")).toBe(`M ${LEDGER}`);
  });

  // The stand-in for each tool fails, naming the test, if the file that it is given has the test and lacks the fix.
  it.each([
    ["aiken", aikenReport([aikenFailure()]), "lib/a.ak", "fn fee(n) { CODE }\nTEST", "test ID() { fee(180) }"],
    ["dafny", printed.dafnyReport(), "a.dfy", "module M { method F() { CODE; } TEST }", "method ID() { F(1, -2); }"],
    ["apalache", printed.ITF, "Spec.tla", tla("Inv == CODE\nTEST"), "ID == Inv(1, 2)"],
    [
      "proptest",
      printed.proptestReport(),
      "src/lib.rs",
      `fn f() { CODE }${inModule("TEST")}`,
      "#[test] fn ID() { f(180); }",
    ],
  ])("leaves out the fix that shares a file with a pin of %s", async (tool, output, file, source, test) => {
    const standIn = `const [file, name] = process.argv.slice(2), text = require("fs").readFileSync(file, "utf8");
      if (text.includes(name) && !text.includes("mended")) { console.log("FAIL " + name + ": invariant violated"); process.exit(1); }`;
    const project = cexProject({ [file]: source.replace("TEST", ""), "tool.cjs": standIn });
    const id = await project.found(tool, output);
    await project.pin(id, file, source.replace("CODE", "mended").replace("TEST", test.replace("ID", id)));
    const proved = await project.within((context) => provePin(context, id, { run: "node tool.cjs {file} {test}" }));
    expect(proved).toMatchObject({ outcome: "fixed" });
  });
});

describe("a sweep", () => {
  const FUZZ = ".checkrein/fuzz.json";
  const manifest = (settings: object = {}) =>
    `\uFEFF{\r\n  // Nightly.\r\n  ${JSON.stringify({ tool: "aiken", command: "node fuzz.cjs {seed} {max_success}", seeds: 2, ...settings }).slice(1, -1)},\r\n}\r\n`;
  const fuzzer = `const [seed, cases] = process.argv.slice(2);
    if (seed === "3" && cases === "1000") { console.log(${JSON.stringify(aikenReport([aikenFailure()]))}); process.exit(1); }
    if (seed === "6") { console.log("Error aiken::check"); process.exit(1); }`;
  const swept = (settings?: object) => {
    const project = cexProject({ [FUZZ]: manifest(settings), "fuzz.cjs": fuzzer });
    return { ...project, sweep: () => project.within((context) => sweepSeeds(context)) };
  };

  it("goes on from the last seed, records what it finds, and stops at a run that shows nothing", async () => {
    const project = swept();
    expect((await project.sweep()).last).toMatchObject({ from: 1, to: 2, found: 0, failingSeeds: [] });
    expect((await project.sweep()).last).toMatchObject({ from: 3, to: 4, seeds: 2, found: 1, failingSeeds: [3] });
    expect(await project.sweep()).toMatchObject({ last: { from: 5, to: 5 }, stopped: { seed: 6 } });
    expect(project.rows()).toMatchObject([{ input: "180" }]);
    expect(project.read(FUZZ)).toMatch(/^\uFEFF\{\r\n {2}\/\/ Nightly\.\r\n/);
    expect(await project.reds()).toEqual([]);
  });

  it("records nothing if its command never started", async () => {
    const project = swept({ command: "no-such-fuzzer {seed}" });
    expect(await project.sweep()).toEqual({ ingested: [], stopped: expect.objectContaining({ seed: 1 }) });
    expect(project.git("status", "--porcelain")).toBe("");
  });

  it.each([false, true])("goes stale, with failWhenStale: %s", async (failWhenStale) => {
    const project = swept({ maxStaleCommits: 1, failWhenStale });
    expect((await project.check()).findings).toMatchObject([{ gap: "UNMEASURED" }]);
    await project.sweep();
    project.commit();
    expect(await project.check()).toMatchObject({
      findings: [],
      remarks: [expect.anything(), expect.stringMatching(/1 commit ago/)],
    });
    project.commit();
    expect((await project.check()).findings).toMatchObject([failWhenStale ? { status: "red" } : { gap: "STALE" }]);
  });

  it("holds its manifest to the base, and names a fault in it", async () => {
    const project = swept();
    project.write({ [FUZZ]: manifest({ seeds: 1, maxSuccess: 2000 }) });
    expect(await project.reds()).toEqual([expect.stringContaining(`cex:${FUZZ}:seeds@`)]);
    for (const maxStaleCommits of [60, 70]) {
      project.write({ [FUZZ]: manifest({ maxStaleCommits }) });
      expect(await project.reds()).toHaveLength(1);
      await project.record({ reason: "Sweeps now run only once a month." });
      expect(await project.reds()).toEqual([]);
    }
    project.write({ [FUZZ]: '{ "tool": "fastcheck" }' });
    await expect(project.sweep()).rejects.toThrow(/fuzz.json:1:1: "command" is missing/);
  });
});
