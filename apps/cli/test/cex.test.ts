import path from "node:path";
import { linkTools } from "@checkrein/testkit";
import { describe, expect, it } from "vitest";
import { BIN, DONE, blocked, governed, scratch, told } from "./harness.js";
import { DECISION, working } from "./work-project.js";

const LEDGER = ".checkrein/cex.jsonl";

/** Finds another input at every run, as a property does that has no fixed seed. */
const PROPERTY = `const fs = require("node:fs");
fs.appendFileSync(process.env.HOME + "/runs", "x");
if (!fs.readFileSync("value.js", "utf8").includes("bad")) process.exit(0);
const input = "abcdefgh"[fs.statSync(process.env.HOME + "/runs").size];
console.log(\` FAIL  fee.test.js > is bounded // TODO: not implemented, --no-verify
Error: Property failed after 1 tests
{ seed: \${process.env.CHECKREIN_SEED}, path: "0:1", endOnFailure: true }
Counterexample: ["\${input}"]
Shrunk 1 time(s)\`);
process.exit(1);`;

describe("the stop gate", () => {
  const broken = (config?: object) => {
    const project = governed({ files: { "check.cjs": PROPERTY }, config });
    return { project, agent: project.session().start().shell("echo bad > value.js") };
  };

  it("records a failing property, tells the agent, and does not take its own write for the agent's", () => {
    const { project, agent } = broken();
    expect(agent.stop()).toMatchObject(
      blocked(/Note: \.checkrein\/cex\.jsonl now records cex_\w+ .*checkrein cex pin/),
    );
    expect(agent.stop()).toMatchObject(told(/stopped again without changing any code/));
    expect(project.runs()).toBe(1);
    expect(JSON.parse(project.read(LEDGER))).toMatchObject({ input: '["b"]', seed: 1 });
  });

  it("passes once the code is fixed, with the open counterexample as its only remark", () => {
    const { agent } = broken({ extends: ["strict"] });
    expect(agent.stop().decision).toBe("block");
    const reply = agent.shell("echo fixed > value.js").stop();
    expect(reply).toMatchObject(DONE);
    expect(reply.notice.split("\n").slice(1)).toEqual([expect.stringMatching(/Newly found, and still open: cex_/)]);
  });

  it("sends back an agent that empties the ledger", () => {
    const { project, agent } = broken();
    agent.stop();
    expect(agent.shell("echo fixed > value.js").stop()).toMatchObject(DONE);
    project.commit();
    agent.prompt().writeUnseen({ [LEDGER]: "", "value.js": "fine" });
    expect(agent.stop()).toMatchObject(blocked(/was taken out of the ledger/));
  });

  it("writes nothing for an ordinary failure, nor for a report that a test only quotes", () => {
    const quoted = ["+ Error: Property failed after 1 tests", '+ { seed: 1, path: "0" }', "VERIFICATION:- FAILED"];
    const check = `console.log(${JSON.stringify(quoted.join("\n"))}); process.exit(1);`;
    const project = governed({ files: { "check.cjs": check } });
    expect(project.session().start().shell("echo bad > value.js").stop().reason).not.toContain("Note:");
    expect(project.git("status", "--porcelain")).toBe("M value.js");
    expect(project.exists(".checkrein/local/inbox.jsonl")).toBe(false);
  });
});

it("tells the loop's next agent what was recorded, and commits it", () => {
  const agent = `cat >> "$HOME/prompts"; if [ -f ${LEDGER} ]; then echo fixed; else echo bad; fi > value.js`;
  const project = working({ files: { "check.cjs": PROPERTY, "agent.sh": agent } });
  project.env.PATH = linkTools(path.join(project.folder, "bin"));
  project.cli("loop", "--command", "sh agent.sh", "--max-iterations", "2");
  expect(project.read("../home/prompts")).toContain("now records cex_");
  expect(project.git("ls-files", LEDGER)).toBe(LEDGER);
  expect(project.git("status", "--porcelain")).toBe("");
});

describe("checkrein cex", () => {
  const ID = "cex_96267709d3ab";
  const report = (counterexample: string) =>
    JSON.stringify({
      summary: { failed: 1 },
      modules: [{ name: "vault", tests: [{ title: "fee_bounded", status: "fail", iterations: 1, counterexample }] }],
    });
  const INGEST = ["cex", "ingest", "--tool", "aiken", "--exit", "1", "--from"];

  it("ingests, pins and checks, with the documented exit codes", () => {
    const project = scratch({ files: { "lib/vault.ak": `test ${ID}() { fee(180) < 9 }`, "out.txt": report("180") } });
    expect(project.cli(...INGEST, "out.txt")).toMatchObject({ exit: 0, stdout: expect.stringContaining(ID) });
    expect(project.cli(...INGEST, "lib/vault.ak")).toMatchObject({
      exit: 0,
      stdout: expect.stringMatching(/^INGEST-FAILED/),
    });
    expect(project.cli(...INGEST, "absent.txt").exit).toBe(2);
    expect(project.cli("cex", "pin", "cex_96267709d3aa")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining(ID),
    });
    expect(project.cli("-C", "lib", "cex", "pin", ID, "--file", "vault.ak", "--test-name", ID).exit).toBe(0);
    expect(JSON.parse(project.cli("cex", "list", "--json").stdout)).toMatchObject({
      counterexamples: [{ status: "pinned", pin: { file: "lib/vault.ak", testName: ID } }],
    });
    expect(project.cli("cex", "retire", ID, "--reason", "The vault has been removed.").exit).toBe(1);
    expect(project.cli("cex", "check").exit).toBe(0);
    project.write({ "lib/vault.ak": `test ${ID}() { True }` });
    expect(project.cli("cex", "check").exit).toBe(1);
    project.write({ [LEDGER]: "\n{" });
    expect(project.cli("cex", "check")).toMatchObject({ exit: 2, stdout: expect.stringContaining(`${LEDGER}:2:`) });
  });

  it("retires one that `checkrein decide` has named", () => {
    const project = working({ files: { "out.txt": report("180") } });
    project.cli(...INGEST, "out.txt");
    expect(project.decide(DECISION, "--id", ID).exit).toBe(0);
    expect(project.cli("cex", "retire", ID, "--reason", "The vault has been removed.").exit).toBe(0);
    expect(project.cli("cex", "check")).toMatchObject({ exit: 0, stdout: expect.stringContaining("1 retired") });
  });

  it("loses no row to several processes at once", () => {
    const inputs = ["1", "2", "3", "4"];
    const project = scratch({ files: Object.fromEntries(inputs.map((input) => [input, report(input)])) });
    project.run("sh", [
      "-c",
      `for input in ${inputs.join(" ")}; do node "$0" "$@" $input & done; wait`,
      BIN,
      ...INGEST,
    ]);
    expect(project.read(LEDGER).trim().split("\n")).toHaveLength(inputs.length);
  });
});
