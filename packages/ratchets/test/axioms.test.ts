// Dafny does not install here, so a stand-in prints what its auditor is documented to. `test:tools` runs Coq and Lean.
import fs from "node:fs";
import path from "node:path";
import { linkTools } from "@checkrein/testkit";
import { describe, expect, it } from "vitest";
import { axiomsRatchet } from "../src/index.js";
import { ratchetProject } from "./scratch-ratchet.js";

const BASELINE = ".checkrein/axioms-baseline.json";
const ALL = { headlines: ["dafny:*"] };
const FILES = {
  "src/bank.dfy": 'include "../lib/sums.dfy"\nmethod Withdraw() ensures P {}',
  "lib/sums.dfy": "lemma Sum() ensures Q",
  "other.dfy": "lemma Other() {}",
  "fee.ak": "test capped() { f() }",
};
const STAND_IN = `#!/usr/bin/env node
const fs = require("node:fs");
fs.writeFileSync(process.env.HOME + "/asked", process.argv.slice(2).join(" "));
console.log(fs.readFileSync(process.env.HOME + "/report", "utf8"));`;

const NO_BODY = "Sum: Ghost declaration has no body.";
const ASSUMES = "Withdraw: Definition has `assume` statement in body.";
const report = (...findings: string[]) =>
  [
    "src/bank.dfy(1,1): Warning: unusual indentation",
    ...findings.map((finding, index) => `src/bank.dfy(${index + findings.length},17):${finding}`),
    `Dafny auditor completed with ${findings.length} findings`,
  ].join("\n");

function withDafny() {
  const project = ratchetProject(axiomsRatchet, FILES);
  const bin = linkTools(path.join(project.folder, "bin"));
  fs.writeFileSync(path.join(bin, "dafny"), STAND_IN, { mode: 0o755 });
  project.env.PATH = bin;
  const prints = (text: string) => {
    project.write({ "../home/report": text });
  };
  prints(report(NO_BODY));
  return { ...project, prints };
}

describe("the axioms ratchet", () => {
  it("is armed only by a headline that exists", async () => {
    const project = withDafny();
    expect(await project.record({ isNamed: false })).toMatchObject({ outcome: "nothing-to-record" });
    expect(await project.check()).toMatchObject({
      result: "NOT ARMED",
      remarks: [expect.stringContaining("--headline")],
    });
    await expect(project.record()).rejects.toThrow("needs a headline");
    await expect(project.record({ headlines: ["lean:*"] })).rejects.toThrow("is neither");
    await expect(project.record({ headlines: ["dafny:src/bank.dfy:withdraw"] })).rejects.toThrow(
      /nearest id is .*:Withdraw/,
    );
  });

  it("is red for each addition, whatever the positions, and notes a loss", async () => {
    const project = withDafny();
    await project.arm(ALL);
    expect(JSON.parse(project.read(BASELINE))).toEqual({ version: 1, headlines: { "dafny:*": { axioms: [NO_BODY] } } });
    project.prints(report(NO_BODY, NO_BODY));
    expect(await project.reds()).toEqual([`axioms:dafny:*:${NO_BODY}`]);
    project.prints(report(ASSUMES));
    expect((await project.check()).findings).toMatchObject([
      { status: "red", message: expect.stringMatching(/^NEW AXIOM.*Withdraw/) },
      { status: "note", category: "axioms.fewer" },
    ]);
    expect(await project.record()).toMatchObject({ outcome: "refused" });
    await project.record({ mode: "tighten" });
    expect(project.read(BASELINE)).toContain('{"axioms":[]}');
    await project.record({ reason: "The bank's own code checks this" });
    expect(await project.check()).toMatchObject({ result: "GREEN" });
  });

  it.each([
    "",
    "Unhandled exception",
    "Dafny auditor completed with 2 findings",
    `a.dfy(1,2): Error: no name\n${report()}`,
  ])("is red for output that it cannot read: %j", async (output) => {
    const project = withDafny();
    await project.arm(ALL);
    project.prints(output);
    expect((await project.check()).findings).toMatchObject([{ category: "axioms.unreadable", status: "red" }]);
    await expect(project.record()).rejects.toThrow("did not say what it assumes");
  });

  it("is not run without the prover, and keeps its record", async () => {
    const project = withDafny();
    await project.arm(ALL);
    fs.rmSync(path.join(project.folder, "bin/dafny"));
    expect(await project.check()).toMatchObject({ result: "NOT RUN", findings: [{ gap: "NOT RUN" }] });
    await expect(project.record(ALL)).rejects.toThrow("`dafny` is not on the PATH");
    expect(await project.record({ isNamed: false })).toMatchObject({ outcome: "unchanged" });
  });

  it("audits a headline with what it includes, follows it, and misses it", async () => {
    const project = withDafny();
    const id = "dafny:src/bank.dfy:Withdraw";
    await project.arm({ headlines: [id] }, { config: { ratchets: { dafnyArgs: ["--allow-warnings"] } } });
    expect(project.read("../home/asked")).toBe("audit --report-format txt --allow-warnings src/bank.dfy lib/sums.dfy");
    project.git("mv", "src/bank.dfy", "src/moved.dfy");
    expect(await project.check()).toMatchObject({ result: "GREEN", findings: [] });
    project.write({ "src/moved.dfy": "" });
    expect(await project.reds()).toEqual([`axioms:${id}`]);
    project.write({ [BASELINE]: '{"version": 1, "headlines": {}}' });
    expect(await project.reds()).toEqual([`axioms:${id}`]);
  });

  it("runs in a stop only after a change to the prover's files", async () => {
    const project = withDafny();
    await project.arm(ALL);
    project.prints(report(NO_BODY, ASSUMES));
    project.write({ "fee.ak": "" });
    expect(await project.reds({ scope: "changes" })).toEqual([]);
    project.write({ "other.dfy": "" });
    expect(await project.reds({ scope: "changes" })).toHaveLength(1);
  });

  it("says that a prover has no audit", async () => {
    const project = withDafny();
    await project.arm({ headlines: ["aiken:fee.ak:capped"] });
    expect((await project.check()).findings).toMatchObject([{ gap: "NOT COVERED" }]);
  });
});
