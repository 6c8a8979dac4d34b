// Decisions, and the two gates that ask for an agent's reasons.
import { readDecisionHistory, readWorkFile } from "@checkrein/work-file";
import { describe, expect, it } from "vitest";
import { BIN, DONE, blocked, governed, told } from "./harness.js";
import { DECISION, WORK, working } from "./work-project.js";

const NOTE = "Rounding moved into cents, because floats drifted on refunds.";
const NONE = ["decide", "--none", "A rename, with one way to do it."];
type Project = ReturnType<typeof working>;

describe("checkrein decide", () => {
  it("writes a clipped row, and keeps the whole record", () => {
    const project = working();
    const id = "where-do-the-pending-retries-live-betwee";
    expect(project.decide(DECISION)).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining(`.checkrein/decisions/${id}.jsonl`),
    });
    expect(project.decide(DECISION).stdout).toContain("on record already");
    expect(readWorkFile(project.root)?.decisions).toMatchObject([
      { decision: id, chosen: "sqlite", hasOverturnedPrior: true, rationale: expect.stringMatching(/\|.*…$/) },
    ]);

    const overturned = { ...DECISION, chosen: "memory" };
    project.write({ "../decision.json": `\uFEFF${JSON.stringify(overturned)}` });
    expect(project.cli("decide", "../decision.json").exit).toBe(0);
    expect(readDecisionHistory(project.root, id).map(({ decision }) => decision)).toEqual([overturned, DECISION]);
  });

  it("takes the example in its own help", () => {
    const project = working();
    expect(
      project.decide(JSON.parse(/^ {2}{[^]*^ {2}}/m.exec(project.cli("decide", "--help").stdout)?.[0] ?? "")).exit,
    ).toBe(0);
  });

  it("keeps a record inside its folder, whatever the id", () => {
    const project = working();
    expect(JSON.parse(project.decide(DECISION, "--id", "../../x", "--json").stdout).record).toMatch(
      /^\.checkrein\/decisions\/x-\w{8}\.jsonl$/,
    );
  });

  it("exits 1 with every fault, 2 on bad usage and 3 with no table, and writes nothing", () => {
    const project = working();
    expect(project.decide({ ...DECISION, chosen: "redis", rationale: "Short." })).toMatchObject({
      exit: 1,
      stderr: expect.stringMatching(/"rationale".*\n.*"chosen"/),
    });
    expect(project.run("node", [BIN, "decide"], { input: "{oops" })).toMatchObject({
      exit: 1,
      stderr: expect.stringContaining("stdin:1:2"),
    });
    expect([project.cli("decide").exit, project.cli("decide", "--none", "too short").exit]).toEqual([2, 2]);
    project.editWork("## Decisions", "## Choices");
    project.commit();
    expect(project.decide(DECISION)).toMatchObject({ exit: 3, stderr: expect.stringContaining("no Decisions table") });
    expect(project.git("status", "--porcelain")).toBe("");
    expect(governed().run("node", [BIN, "decide"], { input: JSON.stringify(DECISION) }).exit).toBe(3);
  });
});

const WAYS: [string, (project: Project) => unknown][] = [
  [
    "a note",
    (project) => {
      project.editWork("Nothing has been tried.", NOTE);
    },
  ],
  [
    "a note in Japanese",
    (project) => {
      project.editWork("Nothing has been tried.", "返金で誤差が出たため、丸めを整数に移した。");
    },
  ],
  ["a decision", (project) => project.decide(DECISION)],
  ["a statement", (project) => project.cli(...NONE)],
];

describe("the write-it-down check", () => {
  const config = { work: { writeItDown: true } };

  it.each(WAYS)("holds a green stop until there is %s, and a resume forgives nothing", (_, write) => {
    const project = working({ config });
    const session = project.session().start().shell("echo better > value.js");
    expect(session.stop()).toMatchObject(blocked(/nothing is written down/));
    session.send("SessionStart", { source: "resume" });
    expect(session.shell("echo best > value.js").stop().decision).toBe("block");
    write(project);
    expect(session.shell("true").stop()).toMatchObject(DONE);
    expect(project.rows()).toHaveLength(1);
  });

  it("takes no statement from before the session, and gives way at the cap", () => {
    const project = working({ config });
    project.cli(...NONE);
    const session = project.session().start().shell("echo better > value.js");
    expect([1, 2, 3].map(() => session.stop().decision)).toEqual(["block", "block", "block"]);
    expect(session.stop()).toMatchObject(told(/DONE[^]*did not write down/));
  });
});

describe("the compaction gate", () => {
  function compacting(project: Project) {
    const session = project.session().start();
    const transcript_path = `${project.home}/.claude/projects/p/s.jsonl`;
    return {
      session,
      compact: () => session.reply("PreCompact", { trigger: "auto", transcript_path }),
      wake: () => session.send("SessionStart", { source: "compact" }).reason,
    };
  }

  it("refuses once, tells the agent what to write, and then says what was lost", () => {
    const { session, compact, wake } = compacting(working());
    expect(compact()).toEqual({ exit: 0, stdout: "", stderr: "" });
    expect(wake()).not.toContain("They are gone");
    session.shell("echo better > value.js");
    expect(compact()).toMatchObject({ exit: 2, stderr: expect.stringContaining("Notes for the next iteration") });
    expect(session.call("Bash", { command: "ls" }, () => undefined).reason).toContain("checkrein decide --none");
    expect(compact().exit).toBe(0);
    expect(wake()).toMatch(/^Code was changed before this compaction.*They are gone/);
    expect(compact().exit).toBe(0);
  });

  it.each<(typeof WAYS)[number]>([
    ...WAYS,
    [
      "a memory",
      (project) => {
        project.write({ "../home/.claude/projects/p/memory/MEMORY.md": NOTE });
      },
    ],
    [
      "a task",
      (project) => {
        project.write({ "../home/.claude/tasks/s/1.json": "{}" });
      },
    ],
  ])("is satisfied by %s, for one window", (_, write) => {
    const project = working();
    const { session, compact, wake } = compacting(project);
    session.shell("echo better > value.js");
    write(project);
    expect(compact().exit).toBe(0);
    expect(wake()).not.toContain("They are gone");
    session.shell("echo best > value.js");
    expect(compact().exit).toBe(2);
  });

  it.each([".", "\n\n2026-03-02", " ok ok ok ok ok ok", `\n<!-- ${NOTE} -->`])(
    "is not satisfied by %j in the notes",
    (added) => {
      const project = working();
      const { session, compact } = compacting(project);
      session.writeUnseen({ "value.js": "better\n", "WORK.md": WORK.trimEnd() + added });
      expect(compact().exit).toBe(2);
    },
  );

  it("only warns on request, and does nothing without a work file", () => {
    const warned = compacting(working({ config: { work: { compaction: "warn" } } }));
    warned.session.shell("echo better > value.js");
    expect(warned.compact()).toMatchObject({ exit: 0, stdout: expect.stringContaining("does not say why") });
    const plain = governed().session().start().shell("echo better > value.js");
    expect(plain.reply("PreCompact")).toEqual({ exit: 0, stdout: "", stderr: "" });
  });

  it("refuses outside git, where a change cannot be ruled out", () => {
    const project = working();
    project.run("rm", ["-r", ".git"]);
    expect(compacting(project).compact().exit).toBe(2);
  });

  it("tells the agent of the loss on a host that cannot be refused", () => {
    const session = working({ host: "codex" }).session().start().shell("echo better > value.js");
    session.send("PostCompact");
    expect(session.call("Bash", { command: "ls" }, () => undefined).reason).toContain("They are gone");
  });
});
