import { describe, expect, it } from "vitest";
import { specRatchet } from "../src/index.js";
import { ratchetProject } from "./scratch-ratchet.js";

const BASELINE = ".checkrein/spec-baseline.json";
const FEE = "aiken:lib/fee.ak:fee_capped";
const STOP = { scope: "changes" } as const;
const REASON = "The range was wrong from the start";

const fee = (range = "0, 100", name = "fee_capped") => ({
  "lib/fee.ak": `test ${name}(n via between(${range})) { fee(n) < 9 }\n`,
});
const wording = (id: string) => expect.stringMatching(new RegExp(`^${id}@[\\da-f]{16}$`));
const work = (done: string, decision = "") => ({
  "WORK.md": `# Fees\n\n## Definition of Done\n\n${done}\n\n## Decisions\n
| When (UTC) | Decision | Chosen | Overturned prior | Frozen by | Rationale |\n|---|---|---|---|---|---|
${decision && `| ${new Date().toISOString().slice(0, 10)} | Change ${decision} | yes | no | | ${REASON} |`}\n`,
});

async function armed(files: Record<string, string> = fee()) {
  const project = ratchetProject(specRatchet, files);
  await project.arm();
  return project;
}

describe("the spec ratchet", () => {
  it("is dormant without statements, and not armed with some", async () => {
    const project = ratchetProject(specRatchet, { "a.rs": "fn a() {}", "cpu.v": "module cpu; endmodule" });
    expect(await project.check()).toMatchObject({ result: "DORMANT", findings: [] });
    expect(await project.record({ isNamed: false })).toMatchObject({ outcome: "nothing-to-record" });
    project.write(fee());
    expect(await project.check()).toMatchObject({ result: "NOT ARMED", findings: [] });
  });

  it("stores a statement on a line, with its text and hash", async () => {
    const project = await armed({ "a.ak": "test t( ) { f() }" });
    expect(project.read(BASELINE)).toContain(
      '\n    "aiken:a.ak:t": {"tool":"aiken","file":"a.ak","name":"t","statementSha":"2e38e77b22c314a4","statement":"()"}\n',
    );
  });

  it("is green for an addition, a move, a new layout and a new proof", async () => {
    const project = await armed();
    project.git("mv", "lib/fee.ak", "lib/moved.ak");
    project.write({
      "lib/moved.ak":
        "\uFEFFtest more() { f() }\r\ntest fee_capped(\r\n  // Why.\r\n  n via between( 0,100, ),\r\n) { g(n) }",
    });
    expect([await project.check(), await project.check(STOP)]).toMatchObject([{ findings: [] }, { findings: [] }]);
    expect(await project.record()).toMatchObject({ outcome: "recorded", weakenings: [] });
  });

  it("shows a change on the second line of a clause, before and after", async () => {
    const bank = (rest: string) => ({ "bank.dfy": `method Withdraw()\n  ensures a\n    ${rest}\n{}` });
    const project = await armed(bank("&& b"));
    project.write(bank("|| b"));
    const detail = "before: ensures a && b\nafter:  ensures a || b";
    for (const options of [{}, STOP]) {
      expect((await project.check(options)).findings).toMatchObject([
        { id: wording("dafny:bank.dfy:Withdraw"), category: "spec.changed", status: "red", line: 1, detail },
      ]);
    }
  });

  it("takes a rename for a removal, and a copy for no excuse", async () => {
    const project = await armed();
    project.write(fee("0, 100", "renamed"));
    expect(await project.reds()).toEqual([FEE]);
    project.write({ ...fee("0, 1"), "lib/copy.ak": fee()["lib/fee.ak"] });
    expect(await project.reds()).toEqual([wording(FEE)]);
  });

  it("keeps namesakes apart, and lets one be added", async () => {
    const within = (space: string, claim: string) => `namespace ${space}\ntheorem t : ${claim} := p\nend ${space}\n`;
    const project = await armed({ "a.lean": within("B", "P"), ...work("- [x] Holds — proof: lean:a.lean:t") });
    project.write({ "a.lean": within("A", "Q") + within("B", "P") });
    expect(await project.reds()).toEqual([]);
    project.write(work("- [x] Holds — proof: lean:a.lean:B.t"));
    await project.arm();
    project.write({ "a.lean": within("A", "P") + within("B", "P") });
    expect(await project.reds()).toEqual([wording("lean:a.lean:A.t")]);
  });

  it("protects what the base states though nobody recorded it", async () => {
    const project = await armed({ "a.ak": "test t() { f() }" });
    project.write(fee());
    project.commit();
    project.write(fee("0, 1"));
    expect([await project.reds(), await project.reds(STOP)]).toEqual([[wording(FEE)], [wording(FEE)]]);
    expect(await project.record()).toMatchObject({ outcome: "refused" });
    await project.record({ reason: REASON });
    expect(await project.check()).toMatchObject({ result: "GREEN", findings: [{ category: "ratchet.accepted" }] });
  });

  it("is not turned green by an edit of its baseline", async () => {
    const project = await armed();
    const recorded = project.read(BASELINE);
    project.write({ "lib/fee.ak": "", [BASELINE]: recorded.replace(/.*fee_capped.*\n/, "") });
    expect(await project.reds()).toEqual([FEE]);
    project.write({ ...fee(), [BASELINE]: recorded.replace('"aiken": 1', '"aiken": 0') });
    expect(await project.reds()).toEqual([`ratchet:${BASELINE}:aiken`]);
    project.write({ [BASELINE]: recorded.replace(/"statementSha":"\w+"/, '"statementSha":1') });
    expect(await project.check()).toMatchObject({
      result: "ERROR",
      findings: [{ message: expect.stringMatching(/spec-baseline.json:\d+:\d+: .*statementSha/) }],
    });
  });

  it("does not enforce a tool that the baseline does not know, and tightening does not arm it", async () => {
    const project = ratchetProject(specRatchet, { ...fee(), [BASELINE]: '{"version":1,"tools":{},"obligations":{}}' });
    await project.arm({ mode: "tighten" });
    project.write(fee("0, 1"));
    expect(await project.check()).toMatchObject({
      result: "GREEN",
      remarks: [expect.anything(), expect.stringMatching(/^New/)],
    });
  });

  it("blames a stop only for its own change, and lets it restore a statement", async () => {
    const project = await armed();
    project.write(fee("0, 1"));
    project.commit();
    project.write({ "lib/fee.ak": `${project.read("lib/fee.ak")}test more() { f() }` });
    expect([await project.reds(STOP), await project.reds()]).toEqual([[], [wording(FEE)]]);
    project.write(fee());
    expect([await project.reds(STOP), await project.reds()]).toEqual([[], []]);
  });

  it("reads in a stop only the changed module and the models that quote it", async () => {
    const module = (body: string) => `---- MODULE M ----\n${body}\n====`;
    const others = { ...fee(), "b/N.tla": module("Other == 1"), "b/N.cfg": "INVARIANT Other" };
    const project = await armed({ "a/M.tla": module("Safe == x < 9"), "a/M.cfg": "INVARIANT Safe", ...others });
    project.write({ "a/M.tla": module("Safe == TRUE") });
    const read = new Set<string>();
    const { findings } = await project.within(
      (context) => specRatchet.check({ ...context, read: (file) => (read.add(file), context.read(file)) }),
      STOP,
    );
    expect(findings).toMatchObject([{ id: wording("tla:a/M.cfg:Safe") }]);
    expect([...read].sort()).toEqual(["a/M.cfg", "a/M.tla", "b/N.cfg"]);
  });

  it("is red for a file that stops parsing, and keeps its records", async () => {
    const project = await armed();
    project.write({ "lib/fee.ak": "test fee_capped( {", "new.lean": "/- open" });
    expect((await project.check()).findings).toMatchObject([
      { id: "spec:lib/fee.ak:unparsed", status: "red" },
      { id: "spec:new.lean:unparsed", status: "unchecked" },
    ]);
    expect(await project.record()).toMatchObject({ outcome: "unchanged" });
  });

  it("notes a changed definition, and languages that it cannot read", async () => {
    const source = (body: string) => ({ "a.lean": `def Safe := ${body}\ndef other := ${body}\ntheorem t : Safe := p` });
    const project = await armed({ ...source("1 < 2"), "a.agda": "postulate a : A", "song.als": "\0" });
    project.write(source("True"));
    expect(await project.check()).toMatchObject({
      result: "GREEN",
      findings: [
        { id: "spec:a.lean:Safe", status: "note" },
        { file: "a.agda", gap: "NOT COVERED" },
      ],
    });
  });

  it("takes a decision for one id or one wording, and tightening keeps the old one", async () => {
    const project = await armed();
    project.write({ ...fee("0, 1"), ...work("", `${FEE}_v2`) });
    const [id = ""] = await project.reds();
    expect(id).toEqual(wording(FEE));
    project.write(work("", id));
    expect(await project.reds()).toEqual([]);
    project.commit();
    expect(await project.record({ mode: "tighten" })).toMatchObject({ outcome: "unchanged" });
    project.write(fee("0, 0"));
    expect(await project.reds()).toEqual([wording(FEE)]);
  });
});

describe("a Definition-of-Done tail", () => {
  const GONE = "aiken:lib/fee.ak:gone";

  it.each([
    [`- [x] Capped — proof: ${FEE}`, []],
    [`- [X] Capped -- proof: \`${FEE}\`, ${GONE}.`, [GONE]],
    [`- [x] Capped - proof: see ${FEE};${GONE} lean:../x.lean:t`, [GONE, "lean:../x.lean:t"]],
    [`- [ ] Capped — proof: ${GONE}`, []],
    ["- [x] Capped — proof: pnpm lean:build:all, and https://example.com:80/a", []],
  ])("is checked without a baseline: %s", async (line, missing) => {
    const project = ratchetProject(specRatchet, { ...fee(), ...work(line) });
    expect(await project.reds(STOP)).toEqual(missing.map((id) => `dod:WORK.md:${id}`));
  });

  it("is a note until its obligation is recorded, and red once that changes", async () => {
    const project = ratchetProject(specRatchet, { ...fee(), ...work(`- [x] Capped — proof: ${FEE}`) });
    expect((await project.check()).findings).toMatchObject([{ category: "spec.dod_unrecorded", status: "note" }]);
    await project.arm();
    expect((await project.check()).findings).toEqual([]);
    project.write(fee("0, 1"));
    expect(await project.reds()).toEqual([wording(FEE), `dod:WORK.md:${FEE}`]);
    // A waiver for the line would outlast this wording.
    const accept = "checkrein ratchet baseline spec --accept";
    expect((await project.check()).findings).toMatchObject([{ accept }, { accept }]);
    await project.record({ reason: "Fees above one are no longer possible." });
    expect(await project.reds()).toEqual([]);
  });
});
