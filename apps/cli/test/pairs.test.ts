// The pairs verbs, pairs at a stop, and a verify that is killed.
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { BIN, DONE, blocked, governed, scratch } from "./harness.js";

const WHY = "I read the reader from top to bottom, and it does not depend on this part at all.";
const manifest = (more: object = {}) => ({
  ".checkrein/pairs.json": JSON.stringify([{ id: "rate", source: "a/*", mirror: "b/*", ...more }]),
  "a/rate.js": "rate = 2\r\n",
  "b/rate.js": "rate = 2\r\n",
});

it("is dormant with no manifest, and exits 2 for a bad one", () => {
  const project = scratch();
  for (const verb of ["check", "report", "verify", "list", "scan"]) expect(project.cli("pairs", verb).exit).toBe(0);
  project.write({ ".checkrein/pairs.json": "[{}]" });
  expect(project.cli("pairs", "check")).toMatchObject({ exit: 2, stderr: expect.stringContaining("pairs.json:1:2") });
  expect(project.cli("pairs", "scan")).toMatchObject({ exit: 0, stdout: "[]\n" });
});

it.each([
  [["check", "--against", "mian"], '"mian" is not a commit'],
  [["check", "rat"], 'Did you mean "rate"?'],
  [["ack", "rate"], "Give a pair and a reason"],
  [["ack", "rate", "--why", WHY], "no one-sided change"],
])("refuses pairs %j", (args, message) => {
  expect(scratch({ files: manifest() }).cli("pairs", ...args)).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining(message),
  });
});

it("reports a red without failing, and lists a half-checked pair as that", () => {
  const project = scratch({ files: manifest() });
  project.write({ "a/rate.js": "rate = 3" });
  expect(project.cli("pairs", "report")).toEqual({ ...project.cli("pairs", "check"), exit: 0 });
  expect(JSON.parse(project.cli("pairs", "check", "--json").stdout)).toMatchObject({ version: 1, result: "RED" });
  expect(project.cli("pairs", "list").stdout).toContain("rate  co-change only");
});

it("sends back a one-sided change that was committed, and takes the ack that it printed", () => {
  const project = governed({ files: manifest() });
  const session = project.session().start();
  session.shell("echo '// Per cent.' >> a/rate.js && git commit --quiet --all --message Comment");
  const { reason } = session.stop();
  expect(reason).not.toContain("checkrein waive");
  const ack = /checkrein (pairs ack .*) --why/.exec(reason)?.[1] ?? "";
  const reply = session.shell(`node ${BIN} ${ack} --why "${WHY}"`).stop();
  expect(reply).toMatchObject(DONE);
  expect(reply.notice).toContain(WHY);
});

it("sends back globs that were narrowed around a change, and names a manifest that only changed", () => {
  const session = governed({ files: { ...manifest(), "a/more.js": "" } })
    .session()
    .start();
  const rewrite = (more: object) =>
    session.shell(`echo '${manifest(more)[".checkrein/pairs.json"]}' > .checkrein/pairs.json`);
  session.write("a/rate.js", "rate = 3");
  expect(rewrite({ source: "a/more.js" }).stop()).toMatchObject(blocked("no pair covers a/rate.js"));
  session.write("b/rate.js", "rate = 3");
  const reply = rewrite({ why: "They must agree." }).stop();
  expect(reply).toMatchObject(DONE);
  expect(reply.notice).toContain(".checkrein/pairs.json");
});

it("holds each turn to its own change, and says nothing more of an earlier turn's ack", () => {
  const session = governed({ files: manifest() }).session().start();
  for (const file of ["a/rate.js", "a/more.js"]) {
    session.prompt().write(file, "rate = 2 // Per cent.");
    const { reason } = session.stop();
    expect(reason).toContain(`rate: ${file} changed`);
    const ack = /checkrein (pairs ack .*) --why/.exec(reason)?.[1] ?? "";
    const reply = session.shell(`node ${BIN} ${ack} --why "${WHY}"`).stop();
    expect(reply).toMatchObject(DONE);
    expect(reply.notice).not.toContain("spent");
  }
});

it("prints a prune that keeps the acks which the branch needs", () => {
  const project = scratch({ files: manifest() });
  project.git("branch", "trunk");
  for (const text of ["rate = 3", "rate = 4"]) {
    project.write({ "a/rate.js": text });
    project.cli("pairs", "ack", "rate", "--why", WHY);
    project.commit();
  }
  const check = () => project.cli("pairs", "check", "--against", "trunk");
  const prune = /`checkrein (pairs ack --prune.*?)`/.exec(check().stdout)?.[1] ?? "";
  expect(project.cli(...prune.split(" ")).stdout).toBe("Removed 1 spent ack.\n");
  expect(check().exit).toBe(0);
});

it("does not take a mutant's build, left by Ctrl-C, for a divergence", () => {
  const bite = { file: "b/rate.js", find: "2", replace: "3", compile: "cp b/rate.js ../built.js" };
  const parity = 'cmp a/rate.js ../built.js || { [ -z "$INTERRUPTS" ] || { kill -INT $PPID; sleep 60; }; false; }';
  const project = scratch({ files: manifest({ parity, bite }) });
  project.run("node", [BIN, "pairs", "verify"], { env: { INTERRUPTS: "1" } });
  expect([project.git("status", "--short"), project.read("../built.js")]).toEqual(["", "rate = 3\r\n"]);
  expect(project.cli("pairs", "check")).toMatchObject({
    exit: 1,
    stdout: expect.stringContaining("pair.mutant_build"),
  });
  expect([project.cli("pairs", "verify", "rate").exit, project.cli("pairs", "check").exit]).toEqual([0, 0]);
});

it("sends back a failing parity, whatever was waived", () => {
  const project = governed({ files: manifest({ parity: "cmp a/rate.js b/rate.js" }) });
  const session = project.session().start();
  session.write("b/rate.js", "rate = 3");
  project.cli("waive", "pair:.checkrein/pairs.json", "--reason", "It is close enough.");
  expect(session.stop()).toMatchObject(blocked("rate: the two sides disagree"));
});

/** Kills its own process before the nth step that changes a file of the project or starts a command. */
const KILLER = `const [fs, children] = [require("fs"), require("child_process")];
let left = Number(process.env.KILL_AT);
const watch = (module, name, isStep) => {
  const real = module[name];
  module[name] = (...args) => {
    if (isStep(String(args[0])) && --left === 0) process.kill(process.pid, "SIGKILL");
    return real(...args);
  };
};
for (const name of ["writeFileSync", "renameSync", "rmSync", "utimesSync"]) watch(fs, name, (file) => file.startsWith(process.cwd()));
watch(children, "spawn", () => true);`;

it("recovers byte for byte from a SIGKILL at each step of verify", () => {
  const bite = { file: "b/rate.js", find: "2", replace: "3", compile: "true" };
  const project = scratch({
    files: { ...manifest({ parity: "cmp a/rate.js b/rate.js", bite }), "../killer.cjs": KILLER },
  });
  const file = path.join(project.root, bite.file);
  fs.chmodSync(file, 0o755);
  project.commit();
  const original = fs.readFileSync(file);

  let [step, mutants] = [0, 0];
  for (;;) {
    const env = { KILL_AT: String(++step) };
    if (project.run("node", ["--require", "../killer.cjs", BIN, "pairs", "verify"], { env }).exit === 0) break;
    if (project.git("status", "--short") !== "") {
      mutants++;
      expect(project.cli("pairs", "check")).toMatchObject({
        exit: 1,
        stdout: expect.stringContaining("b/rate.js: A sabotage run"),
      });
    }
    // As it is after ten seconds, when a dead process's lock is taken over.
    const lock = path.join(project.root, ".checkrein/local/sabotage/lock");
    if (fs.existsSync(lock)) fs.utimesSync(lock, 0, 0);
    expect(project.cli("pairs", "verify").exit, `after step ${step}`).toBe(0);
    expect([fs.readFileSync(file), project.git("status", "--short")], `after step ${step}`).toEqual([original, ""]);
  }
  expect(step).toBeGreaterThan(15);
  expect(mutants).toBeGreaterThan(4);
});
