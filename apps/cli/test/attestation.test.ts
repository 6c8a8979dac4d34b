import fs from "node:fs";
import { randomUUID } from "node:crypto";
import { checkClaim, readAttestations } from "@checkrein/done-gate";
import { describe, expect, it } from "vitest";
import { BIN, DONE, blocked } from "./harness.js";
import { working } from "./work-project.js";

const idIn = (text: string) => /att_[0-9a-f]{12}/.exec(text)?.[0] ?? "";

describe("checkrein run", () => {
  it("passes both streams and the exit code through, and records them against the tree", () => {
    const project = working({ config: { checks: { test: "echo out; echo err >&2; exit 3" } }, files: { "sub/a": "" } });
    const result = project.cli("-C", "sub", "run", "test");
    expect(result).toEqual({
      exit: 3,
      stdout: "out\n",
      stderr: expect.stringMatching(/^err\ncheckrein: test exit 3 att_[0-9a-f]{12}\n$/),
    });
    project.editWork("Nothing", "Much");
    project.cli("run", "test");
    const [first, second] = readAttestations(project.root);
    expect(first).toMatchObject({
      attestId: idIn(result.stderr),
      gate: "test",
      exit: 3,
      source: "run",
      directory: project.root,
      headSha: project.git("rev-parse", "HEAD"),
    });
    expect(second?.tree).toBe(first?.tree);
    expect(project.cli("run", "--list").stdout).toMatch(/^test: .*\(2 attested runs, last exit 3 /);
  });

  it("needs no writable home", () => {
    const project = working();
    project.write({ "../a-file": "" });
    const env = { CHECKREIN_HOME: `${project.folder}/a-file/state` };
    expect(project.run("node", [BIN, "run", "test"], { env }).exit).toBe(0);
  });

  it("never stands in for the gate", () => {
    const project = working({ config: { checks: { test: 'test -n "$GREEN"' } } });
    const session = project.session().start().shell(`echo better > value.js; GREEN=1 node ${BIN} run test`);
    expect(readAttestations(project.root)).toMatchObject([{ exit: 0 }]);
    expect(session.stop()).toMatchObject(blocked(/failed/));
  });

  it("records nothing for a timeout, and no tree for files that moved", () => {
    const project = working({
      config: { checks: { slow: { run: "sleep 30", timeout: "100ms" }, moving: "date +%N > value.js" } },
    });
    expect(project.cli("run", "slow")).toMatchObject({ exit: 124, stderr: expect.stringContaining("proves nothing") });
    expect(project.cli("run", "moving").stderr).toContain("supports no claim");
    expect(readAttestations(project.root)).toMatchObject([{ gate: "moving", tree: null }]);
  });

  it("can be called by a check", () => {
    const project = working({ config: { checks: { inner: "true", outer: `node ${BIN} run inner` } } });
    expect(project.cli("done").exit).toBe(0);
  });

  it("names the checks when it is given another name, or none", () => {
    const project = working();
    expect(project.cli("run", "tset")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("The checks are: test."),
    });
    expect(project.cli("run")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("Name a check to run: test."),
    });
  });
});

describe("a check that the agent runs directly", () => {
  const ran = (command: string, tool_response: object = { stdout: "ok" }) => ({
    tool_name: "Bash",
    tool_input: { command },
    tool_use_id: randomUUID(),
    tool_response,
  });

  it("counts only as the whole line, at the top of this repository or of a worktree", () => {
    const project = working({ files: { "sub/a": "" } });
    const [worktree, stranger] = [`${project.folder}/worktree`, `${project.folder}/stranger`];
    project.git("worktree", "add", "--quiet", worktree);
    project.git("clone", "--quiet", ".", stranger);
    const session = project.session().start();
    const counts = (command: string) => {
      const all = () => [project.root, worktree, stranger].flatMap(readAttestations).length;
      const before = all();
      session.send("PostToolUse", ran(command));
      return all() > before;
    };
    const hits = [
      "node check.cjs",
      " node   check.cjs\n",
      `cd ${project.root} && node check.cjs`,
      `cd "${worktree}"; node check.cjs`,
    ];
    const misses = [
      ...[" | tail", " || true", " > log", "; echo", " --one", " &", "\ntrue"].map((tail) => `node check.cjs${tail}`),
      ...["cd sub &&", "cd missing;", `cd ${stranger} &&`, "cd sub/.. &&", "X=1", "echo"].map(
        (head) => `${head} node check.cjs`,
      ),
      "node\ncheck.cjs",
    ];
    expect([...hits, ...misses].filter(counts)).toEqual(hits);
    expect(readAttestations(worktree)).toHaveLength(1);
    session.cwd = `${project.root}/sub`;
    expect(counts("node check.cjs")).toBe(false);
  });

  it("is recorded when it fails too, once for sibling hooks, and points to checkrein run once", () => {
    const project = working();
    const session = project.session().start();
    const failure = {
      ...ran("node check.cjs"),
      tool_response: undefined,
      error: "Exit code 3\nFAIL",
      agent_id: undefined,
    };
    expect(session.send("PostToolUseFailure", failure).reason).toMatch(
      /exit 3 .* as a hint, att_.*`checkrein run test`/,
    );
    expect(session.send("PostToolUseFailure", failure).reason).toBe("");
    session.send("PostToolUse", { ...ran("node check.cjs"), agent_id: "helper" });
    expect(readAttestations(project.root)).toMatchObject([
      { exit: 3, source: "hook", agent: null },
      { exit: 0, agent: "helper" },
    ]);
  });

  it("is not recorded from a background launch, or from printed text", () => {
    const project = working();
    const { reason } = project
      .session()
      .start()
      .send("PostToolUse", ran("node check.cjs", { stdout: "", backgroundTaskId: "1" }));
    expect(reason).toContain("recorded nothing");
    const onCodex = working({ host: "codex" });
    onCodex
      .session()
      .start()
      .send("PostToolUse", { ...ran("node check.cjs"), tool_response: "Process exited with code 0" });
    expect([project.root, onCodex.root].flatMap(readAttestations)).toEqual([]);
  });
});

describe("claims", () => {
  const row = { attestId: "att_1", gate: "test", exit: 1, logSha256: "log", tree: "now", when: "2026-01-02T00:00:00Z" };
  const rows = [row, { ...row, attestId: "att_2", exit: 0, tree: "earlier" }] as Parameters<typeof checkClaim>[1];

  it.each([
    [{ exit: 1 }, "ATTESTED"],
    [{ exit: 1, attestId: "att_1", logSha256: "log" }, "ATTESTED"],
    [{ exit: 0 }, "MISMATCH"],
    [{ exit: 0, attestId: "att_1" }, "MISMATCH"],
    [{ exit: 1, attestId: "att_1", gate: "lint" }, "MISMATCH"],
    [{ exit: 1, attestId: "att_1", logSha256: "other" }, "MISMATCH"],
    [{ exit: 0, attestId: "att_9" }, "MISMATCH"],
    [{ exit: 0, attestId: "att_2" }, "UNATTESTED"],
    [{ exit: 0, gate: "lint" }, "UNATTESTED"],
  ])("%j is %s", (claim, status) => {
    expect(checkClaim({ gate: "test", ...claim }, rows, { tree: "now" }).status).toBe(status);
  });

  it("takes no credit from an earlier run", () => {
    expect(checkClaim({ gate: "test", exit: 1 }, rows, { tree: "now", since: Date.parse("2026-01-03") }).status).toBe(
      "UNATTESTED",
    );
  });

  it("the gate files a row that misquotes its attestation, once", () => {
    const project = working();
    const session = project.session().start().shell("echo bad > value.js");
    project.addRow("loop", `test exit 0 ${idIn(project.cli("run", "test").stderr)}`);
    session.stop();
    const { inbox, mismatches } = project.status();
    expect({ inbox, mismatches }).toMatchObject({
      inbox: [{ detail: expect.stringMatching(/MISMATCH.*test exited 1/) }],
      mismatches: 1,
    });
    expect(project.cli("status").stdout).toMatch(/^Inbox {5}attest-mismatch[^]*checkrein inbox resolve /);
    expect(project.session().send("SessionStart").reason).toContain("Claims that the attestations contradict: 1.");

    expect(project.cli("inbox", "resolve", inbox[0].id).exit).toBe(0);
    expect(session.shell("echo better > value.js").stop().notice).toMatch(/DONE[^]*MISMATCH/);
    expect(project.cli("inbox").stdout).toBe("Nothing is waiting.\n");
  });

  it("the gate is quiet about honest rows", () => {
    const project = working();
    const session = project.session().start().shell("echo bad > value.js");
    const red = idIn(project.cli("run", "test").stderr);
    project.addRow("loop", "test exit 1");
    project.addRow("loop", `${red} exit 1, then some.test.js exit 0`);
    session.shell("echo better > value.js");
    project.addRow(
      "loop",
      `test exit 1 ${red}; \`node check.cjs\` exited 0 (${idIn(project.cli("run", "test").stderr)})`,
    );
    expect(session.stop().notice).toBe("checkrein: DONE. Passed: test.");
  });

  it("another clone, which has no attestations, doubts no row", () => {
    const project = working();
    project.addRow("loop", "test exit 0 att_0123456789ab");
    expect(project.cli("done").stdout).not.toContain("MISMATCH");
    expect(
      project
        .session()
        .start()
        .writeUnseen({ "value.js": "a", "WORK.md": project.read("WORK.md").replace("0123", "4567") })
        .stop().notice,
    ).toContain("not on record");
  });

  it("a damaged log is said to be, and is never read as agreement", () => {
    const project = working();
    const session = project.session().start().shell("echo better > value.js");
    project.addRow("loop", `test exit 0 ${idIn(project.cli("run", "test").stderr)}`);
    fs.appendFileSync(`${project.root}/.checkrein/local/attestations.jsonl`, "{torn\n");
    expect(session.stop()).toMatchObject({
      ...DONE,
      notice: expect.stringMatching(/Unchecked: .*attestations.jsonl:3/),
    });
    expect(project.cli("run", "--list").exit).toBe(2);
  });
});
