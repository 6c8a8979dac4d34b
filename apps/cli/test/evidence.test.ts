// The rows that the gate writes, and what the briefing and `status` make of them.
import { describe, expect, it } from "vitest";
import { DONE, SILENCE, blocked, told } from "./harness.js";
import { DECISION, WORK, working } from "./work-project.js";

describe("gate rows", () => {
  it("records a pass, and changes nothing else", () => {
    const project = working({ files: { "WORK.md": WORK.replaceAll("\n", "\r\n") } });
    expect(project.session().start().shell("echo better > value.js").stop()).toMatchObject(DONE);
    const head = project.git("rev-parse", "HEAD").slice(0, 7);
    expect(project.rows()).toMatchObject([
      {
        when: expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d$/),
        source: "gate",
        outcome: "PASS",
        claim: "full checks green over 1 changed path",
        proof: expect.stringMatching(`^test exit 0 @${head} tree:[0-9a-f]{8} dirty:1 log:[0-9a-f]{8}$`),
      },
    ]);
    expect(project.read("WORK.md").replace(/^\| \d.*\r\n/m, "")).toBe(WORK.replaceAll("\n", "\r\n"));
  });

  it("writes no row for a block, and a FAIL row at the cap, from one run of the checks", () => {
    const project = working({ config: { stop: { insist: true } } });
    const session = project.session().start().shell("echo bad > value.js");
    for (const attempt of [1, 2, 3]) expect(session.stop()).toMatchObject(blocked(`attempt ${attempt} of 3`));
    expect(project.rows()).toEqual([]);
    expect(session.stop()).toMatchObject(told(/NOT DONE/));
    expect(project.rows()).toMatchObject([{ outcome: "FAIL", proof: expect.stringMatching(/^test exit 1 /) }]);
    expect(project.runs()).toBe(1);
    expect(project.status().verdict).toMatchObject({
      status: "fail",
      blocks: { used: 3, most: 3 },
      report: expect.stringContaining("FAIL bad"),
    });
  });

  it("writes TIMEOUT for a check that proved nothing", () => {
    const project = working({
      config: { checks: { test: { run: "sleep 30", timeout: "100ms" } }, stop: { insist: true } },
    });
    expect(project.session().start().shell("echo better > value.js").stop()).toMatchObject(told(/NOT VERIFIED/));
    expect(project.rows()).toMatchObject([{ outcome: "TIMEOUT", proof: expect.stringMatching(/^test exit none /) }]);
  });

  it("does not take its own row, or the agent's notes, for a change that needs the checks again", () => {
    const project = working();
    project.session().start().shell("echo better > value.js").stop();
    project.write({ "value.js": "other\n" });
    const session = project.session().start().shell("echo better > value.js; echo 'A note.' >> WORK.md");
    expect(session.stop()).toMatchObject(DONE);
    expect([project.runs(), project.rows().length]).toEqual([1, 1]);
    expect(session.prompt().shell("git commit -qam Work").stop()).toEqual(SILENCE);
  });

  it("keeps rows out of the file on request, and still shows them", () => {
    const project = working({ config: { work: { evidence: "local" } } });
    project.session().start().shell("echo better > value.js").stop();
    expect(project.read("WORK.md")).toBe(WORK);
    expect(project.status().work.evidence).toMatchObject([{ outcome: "PASS", standing: "witnessed" }]);
  });

  it("passes, and says why there is no row, when the table is missing", () => {
    const project = working({ files: { "WORK.md": "# WORK: No table\n" } });
    expect(project.session().start().shell("echo better > value.js").stop()).toMatchObject(
      told(/DONE[^]*No Evidence row was written.*no Evidence table/),
    );
    expect(project.read("WORK.md")).toBe("# WORK: No table\n");
  });

  it("says nothing of a WORK.md that is not a work file", () => {
    const project = working({ files: { "WORK.md": "# Places I have worked\n" } });
    expect(project.session().start().shell("echo better > value.js").stop().notice).toBe(
      "checkrein: DONE. Passed: test.",
    );
  });

  it.each([
    ["- [ ] The value is better", "- [x] The value exists", true],
    ["Auto-merge: no", "Auto-merge: yes", true],
    ["- [ ] The value is better", "* [x] The value is better — proof: npm test", false],
  ])("names the work file when %j becomes %j: %s", (old, text, isNamed) => {
    const project = working();
    const session = project.session().start();
    const { notice } = session.writeUnseen({ "value.js": "better\n", "WORK.md": WORK.replace(old, text) }).stop();
    expect([notice, project.rows()[0]?.claim].map((said) => said?.includes("WORK.md"))).toEqual([isNamed, isNamed]);
  });

  it.each([
    ["recorded", "pass"],
    ["approved", "block"],
  ])("with %s waivers, a new Decisions row that names a finding means %s", (waivers, decision) => {
    const project = working({ config: { waivers } });
    const session = project
      .session()
      .start()
      .writeUnseen({ "stub.js": 'export function f() { throw new Error("not implemented"); }\n' });
    const [, id = ""] = /checkrein waive '?(.*?)'? --reason/.exec(session.stop().reason) ?? [];
    project.decide({ ...DECISION, rationale: `Whatever happens, nobody may ever waive ${id} in this project.` });
    expect(session.shell("echo other > value.js").stop().decision).toBe("block");
    expect(project.decide(DECISION, "--id", id).exit).toBe(0);
    const reply = session.shell("true").writeUnseen({ "value.js": "better\n" }).stop();
    expect(reply.decision).toBe(decision);
    expect(reply.notice.includes(`Waived: ${id}`)).toBe(decision === "pass");
  });
});

describe("the briefing and status", () => {
  it("tell a witnessed row from a typed one and from a claim", () => {
    const project = working();
    project.session().start().shell("echo better > value.js").stop();
    project.addRow("gate", "test exit 0 @1234567 tree:12345678 dirty:0 log:12345678");
    project.addRow("loop", "by hand");
    const { reason } = project.session().send("SessionStart", { source: "startup" });
    expect(reason).toMatch(/last verdict here, .* ago: DONE[^]*gate is live[^]*STATUS: ACTIVE[^]*\[ ] First slice/);
    expect(reason).toMatch(
      /unconfirmed: 2026-03-02.*\n {2}witnessed: .*\n.*asserted.*\n {2}loop: [^]*Nothing has been tried/,
    );
    expect(project.status().work.evidence).toMatchObject(
      ["asserted", "unconfirmed", "witnessed"].map((standing) => ({ standing })),
    );
  });

  it("status gives the counts and one next action, and changes nothing", () => {
    const project = working();
    const { exit, stdout } = project.cli("status");
    expect({ exit, stdout }).toEqual({
      exit: 0,
      stdout: `Gate      no verdict yet
Work      WORK.md: Make the value better
          STATUS: ACTIVE, MODE: loop
          Definition of Done: 0 of 1 met
          Plan: 0 done, 2 open, 0 blocked
Checks    test: node check.cjs (0 attested runs)
Next      Run \`checkrein loop\`, which starts on: First slice
`,
    });
    expect([project.git("status", "--porcelain", "--ignored"), project.runs()]).toEqual(["", 0]);
  });

  it("status names each file that it cannot read, and gives the rest", () => {
    const project = working();
    project.write({ "checkrein.config.json": '{"chekcs":{}}', ".checkrein/local/attestations.jsonl": "{oops\n" });
    project.editWork("STATUS: ACTIVE", "STATUS: FINE");
    const { exit, stdout } = project.cli("status");
    expect(exit).toBe(2);
    expect(stdout).toMatch(/checkrein.config.json:1:[^]*WORK.md:3: [^]*attestations.jsonl:1: [^]*Plan: 0 done, 2 open/);
  });

  it("a gate that is killed leaves no old pass looking current", () => {
    const project = working({ config: { checks: { test: 'if grep -q fatal value.js; then kill -9 "$PPID"; fi' } } });
    const session = project.session().start().shell("echo better > value.js");
    expect(session.stop()).toMatchObject(DONE);
    session.prompt().shell("echo fatal > value.js");
    expect(() => session.stop()).toThrow();
    expect(project.status().verdict.status).toBe("running");
  });
});
