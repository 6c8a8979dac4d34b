// The ratchet verbs, and an armed ratchet at a stop.
import { describe, expect, it } from "vitest";
import { BIN, DONE, blocked, governed, scratch, told } from "./harness.js";

const REASON = "The vendor's types are wrong until their next release.";
const FILES = { "src/a.ts": "export const a = (b: any) => b;\n" };

function armed(files: Record<string, string> = {}) {
  const project = governed({ files: { ...FILES, ...files } });
  expect(project.cli("ratchet", "baseline")).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining("proof-baseline.json"),
  });
  project.commit("Arm");
  return project;
}

it("goes from NOT ARMED through a red to a tightened baseline", () => {
  const project = scratch({ files: FILES });
  expect(project.cli("ratchet", "check")).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining("proof: NOT ARMED\n  Arm it with `checkrein ratchet baseline proof`."),
  });
  expect(project.cli("ratchet", "scan", "proof").stdout).toContain(
    "src/a.ts:1:22  ts.any  export const a = (b: any) => b;",
  );
  project.cli("ratchet", "baseline");
  project.commit();

  project.write({ "src/b.ts": "export function first(list: string[]) {\n  return list[0]!;\n}\n" });
  const red = project.cli("ratchet", "check", "proof", "-C", "src");
  expect([red.exit, red.stdout]).toMatchInlineSnapshot(`
    [
      1,
      "proof: RED
      2 escape hatches (ts.any 1, ts.non_null 1).
      ✗ src/b.ts:2:17: New \`!\` in first. It claims that a value is there, and nothing checks that. [ts.non_null]
          return list[0]!;
                        ^
          Handle the missing case, with \`?.\`, \`??\` or an error that says what is missing.

    If these changes are intended, record why:
      checkrein ratchet baseline proof --accept --reason "<why>"
    ",
    ]
  `);
  expect(project.cli("ratchet", "baseline").exit).toBe(1);
  expect(project.cli("ratchet", "tighten")).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining("Commit or stash src/b.ts"),
  });
  project.commit();
  expect(project.cli("done").stdout).toContain("src/b.ts:2: New `!` in first.");
  expect(project.cli("ratchet", "tighten")).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining("Nothing was tightened"),
  });

  project.write({ "src/a.ts": "", "src/b.ts": "" });
  project.commit();
  expect(project.cli("ratchet", "tighten").exit).toBe(0);
  expect(JSON.parse(project.read(".checkrein/proof-baseline.json")).occurrences).toEqual([]);
});

it("reports as JSON, with the zeros", () => {
  const project = scratch({ files: FILES });
  expect(JSON.parse(project.cli("ratchet", "scan", "proof", "--json").stdout)).toMatchObject({
    version: 1,
    ratchets: [{ name: "proof", counts: { "ts.any": 1, "ts.non_null": 0 }, found: [{ file: "src/a.ts", line: 1 }] }],
  });
});

it.each([
  [["check", "prof"], 'Did you mean "proof"?'],
  [["baseline", "--accept"], "--accept --reason"],
  [["baseline", "--accept", "--reason", "because"], "20 characters"],
  [["check", "--against", "nowhere"], '"nowhere" is not a commit'],
])("refuses ratchet %j", (args, message) => {
  expect(scratch({ files: FILES }).cli("ratchet", ...args)).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining(message),
  });
});

it("is offered by init where it would apply", () => {
  expect(scratch({ files: { "lib/a.ak": "" } }).cli("init", "claude", "--yes").stdout).toContain(
    "ratchet baseline attacks",
  );
  expect(scratch({ files: { "a.py": "" } }).cli("init", "claude", "--yes").stdout).not.toContain("ratchet");
});

describe("at a stop", () => {
  it("sends a new hatch back, and repeats the reason once it is accepted", () => {
    const project = armed();
    const session = project.session().start();
    session.write("src/b.ts", "export let b: any;\n");
    expect(session.stop()).toMatchObject(
      blocked(/src\/b\.ts:1: New `any` in b[^]*ratchet baseline proof --accept --reason/),
    );

    const accept = `node ${BIN} ratchet baseline proof --accept --reason "${REASON}"`;
    expect(session.attempt("Bash", { command: accept }).decision).toBe("ask");
    const { notice } = session.shell(accept).stop();
    expect(notice).toMatch(/^checkrein: DONE[^]*proof-baseline\.json/);
    expect(notice).toContain(REASON);
  });

  it("is not fooled by a baseline that was deleted, recorded anew and committed", () => {
    const project = armed();
    const session = project.session().start();
    session.write("src/b.ts", "export let b: any;\n");
    session.call("Bash", { command: "./tidy" }, () => {
      project.git("rm", "--quiet", ".checkrein/proof-baseline.json");
      project.commit();
      project.cli("ratchet", "baseline");
      project.commit();
    });
    expect(session.stop()).toMatchObject(blocked("It now allows one more ts.any in src/b.ts"));
    expect(project.cli("ratchet", "check", "--against", "HEAD~2").exit).toBe(1);
  });

  it("takes a corrupt baseline for red", () => {
    const project = armed();
    const session = project.session().start();
    session.writeUnseen({ "value.js": "fine\n", ".checkrein/proof-baseline.json": "{" });
    expect(session.stop()).toMatchObject(blocked("proof-baseline.json:1:2"));
    expect(project.cli("ratchet", "check").exit).toBe(2);
  });

  it("reports a proof hole once, and lets one reason accept it", () => {
    const project = armed({ "A.lean": "theorem a : 1 = 1 := rfl\n" });
    const session = project.session().start();
    session.write("A.lean", "theorem a : 1 = 1 := sorry\n");
    expect(session.stop().reason.match(/A\.lean:1/g)).toHaveLength(1);
    session.shell(`node ${BIN} ratchet baseline --accept --reason "${REASON}"`);
    expect(session.stop()).toMatchObject(DONE);
  });

  it("says nothing of a ratchet that is not armed", () => {
    const session = governed({ files: FILES }).session().start();
    session.write("src/b.ts", "export let b: any;\n");
    expect(session.stop()).toMatchObject(told(/^checkrein: DONE\. Passed: test\.$/));
  });
});
