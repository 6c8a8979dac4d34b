import path from "node:path";
import { describe, expect, it } from "vitest";
import { DONE, SILENCE, blocked, governed, told } from "./harness.js";

const BREAK = "echo bad > value.js";

describe.each(["claude-code", "codex"] as const)("on %s", (host) => {
  it("sends a red turn back with the failure, and lets a green one stop", () => {
    const project = governed({ host, name: `it's a "prøject" $HOME`, files: { "src/a.js": "" } });
    const agent = project.session().start().shell(BREAK);
    agent.cwd = path.join(project.root, "src");
    expect(agent.stop()).toMatchObject(blocked(/attempt 1 of 3\ntest: `node check.cjs` failed \(exit 1\)\nFAIL bad/));
    expect(agent.shell("echo fixed > ../value.js").stop()).toMatchObject(DONE);
    expect(project.git("status", "--porcelain")).toBe("M value.js");
  });
});

describe("a turn is judged after", () => {
  it.each([
    ["a deletion", "rm value.js"],
    ["a commit", `${BREAK} && git commit -qam work`],
    ["an edit that git was told to overlook", `git update-index --assume-unchanged value.js && ${BREAK}`],
  ])("%s", (_, command) => {
    expect(governed().session().start().shell(command).stop().decision).toBe("block");
  });

  it.each(["package-lock.json", "src/build/plan.js", "requirements.txt"])("a new %s", (file) => {
    const agent = governed({ files: { "value.js": "bad" } })
      .session()
      .start();
    agent.write(file, "x");
    expect(agent.stop().decision).toBe("block");
  });

  it("a new file in a committed build folder", () => {
    const agent = governed({ files: { "value.js": "bad", "build/a.js": "" } })
      .session()
      .start();
    expect(agent.shell("touch build/b.js").stop().decision).toBe("block");
  });

  it("a compaction, a background result, or a message sent while it works", () => {
    const agent = governed().session().prompt("Go.", { turn_id: "1" }).shell(BREAK);
    agent.send("SessionStart", { source: "compact" });
    agent.prompt("<task-notification>").prompt("Also this.", { turn_id: "1" });
    expect(agent.stop().decision).toBe("block");
  });

  it("the shell has left the project", () => {
    const project = governed();
    const agent = project.session().start().shell(BREAK);
    agent.cwd = project.home;
    expect(agent.stop().decision).toBe("block");
  });

  it("a session whose start was never seen", () => {
    expect(governed().session().shell(BREAK).stop().decision).toBe("block");
  });

  it("work in a repository with no commit", () => {
    expect(governed({ git: "empty" }).session().start().shell(BREAK).stop()).toMatchObject(blocked("FAIL bad"));
  });

  it("work in a linked worktree, apart from the main one", () => {
    const project = governed();
    project.git("worktree", "add", "../linked");
    const [main, linked] = [project.session().start(), project.session(path.join(project.folder, "linked")).start()];
    expect(linked.shell(BREAK).stop()).toMatchObject(blocked("FAIL bad"));
    expect(main.shell("ls").stop()).toEqual(SILENCE);
  });
});

describe("an agent that moves between worktrees", () => {
  function setUp() {
    const project = governed();
    const agent = project.session().start().shell("git worktree add -q ../linked");
    return { project, agent, linked: path.join(project.folder, "linked") };
  }

  it("is judged for what it broke there, after coming back", () => {
    const { project, agent, linked } = setUp();
    agent.cwd = linked;
    agent.shell(BREAK).cwd = project.root;
    expect(agent.stop()).toMatchObject(blocked("FAIL bad"));
  });

  it("is judged for what it broke at home, after leaving", () => {
    const { agent, linked } = setUp();
    agent.shell(BREAK).cwd = linked;
    expect(agent.shell("ls").stop()).toMatchObject(blocked("FAIL bad"));
  });

  it("is not judged for the user's own edit there", () => {
    const { project, agent, linked } = setUp();
    project.write({ "../linked/value.js": "bad" });
    agent.cwd = linked;
    expect(agent.shell("ls").stop()).toEqual(SILENCE);
  });
});

describe("on a red project, a turn is not judged when it", () => {
  it.each([
    ["only looked", "git diff"],
    ["changed only prose", "echo hi > NOTES.md && git add NOTES.md && git commit -qm notes"],
    ["left only installed and built files", "mkdir -p node_modules dist && touch node_modules/a.js dist/b.js"],
    ["kept a log", "git diff > test.log"],
    ["committed the user's own work", "git commit -qam theirs"],
    ["put its edit back", "cp value.js ../saved && echo x > value.js && cp ../saved value.js"],
  ])("%s", (_, command) => {
    const project = governed();
    project.write({ "value.js": "bad" });
    expect(project.session().start().shell(command).stop()).toEqual(SILENCE);
    expect(project.runs()).toBe(0);
  });

  it("made no call that can write, while the user edited", () => {
    const project = governed();
    const agent = project.session().start();
    agent.attempt("Read", { file_path: "value.js" });
    project.write({ "value.js": "bad" });
    expect(agent.stop()).toEqual(SILENCE);
  });

  it("changed nothing after the user broke it between turns", () => {
    const project = governed();
    const agent = project.session().start();
    expect(agent.shell("echo fine > value.js").stop()).toMatchObject(DONE);
    project.write({ "value.js": "bad" });
    expect(agent.prompt().shell("ls").stop()).toEqual(SILENCE);
  });
});

describe("a turn is never trapped", () => {
  it("lets a second stop on unchanged code go at once, and says that it is not done", () => {
    const project = governed();
    const agent = project.session().start().shell(BREAK);
    expect(agent.stop().decision).toBe("block");
    expect(agent.stop()).toMatchObject(told("NOT DONE. test failed"));
    expect(project.runs()).toBe(1);
  });

  it("lets go after three blocks, then only blocks for a failure that is new", () => {
    const agent = governed().session().start();
    const attempt = (text: string) => agent.shell(`echo ${text} > value.js`).stop();
    expect(["bad 1", "bad 2", "bad 3"].map(attempt)).toMatchObject([1, 2, 3].map((n) => blocked(`attempt ${n} of 3`)));
    expect(attempt("bad 4")).toMatchObject(told(/NOT DONE[^]*sent back 3 times/));
    agent.prompt();
    expect(attempt("bad 5")).toMatchObject(told(/NOT DONE[^]*told of these failures before/));
    agent.prompt();
    expect(attempt("bad badly")).toMatchObject(blocked(/attempt 1 of 3[^]*FAIL badly/));
  });

  it.each([{}, { extends: ["strict"] }])("accepts a fix that no snapshot holds (%j)", (preset) => {
    const project = governed({ config: { ...preset, checks: { test: "test -d node_modules" } } });
    const agent = project.session().start().shell("touch a.js");
    expect(agent.stop().decision).toBe("block");
    expect(agent.shell("mkdir node_modules").stop()).toMatchObject(DONE);
  });

  it("knows a new failure by its whole output, not by a summary line", () => {
    const project = governed({ config: { checks: { lint: "grep -l bad *.js; echo 'make: *** Error 1'; exit 2" } } });
    const agent = project.session().start().shell(BREAK);
    expect([agent.stop().decision, agent.stop().decision]).toEqual(["block", "pass"]);
    expect(agent.prompt().shell("echo bad > new.js").stop()).toMatchObject(blocked("new.js"));
  });

  it("under strict, blocks up to the cap from the stored verdict", () => {
    const project = governed({ config: { extends: ["strict"], stop: { maxBlocks: 2 } } });
    const agent = project.session().start().shell(BREAK);
    expect([agent.stop(), agent.stop(), agent.stop()]).toMatchObject([
      blocked("FAIL"),
      blocked("The last report still stands"),
      told("NOT DONE"),
    ]);
    expect(project.runs()).toBe(1);
  });

  it("reports the red of an interrupted turn without blocking the next one", () => {
    expect(governed().session().start().shell(BREAK).prompt("Wait, why?").stop()).toMatchObject(
      told(/NOT DONE[^]*earlier turn/),
    );
  });

  it("defers while a sub-agent runs, as the payload says", () => {
    const agent = governed().session().start().shell(BREAK);
    expect(agent.stop({ background_tasks: [{ type: "subagent", status: "running" }] })).toMatchObject(
      told("NOT VERIFIED yet"),
    );
    expect(agent.prompt("<task-notification>").stop({ background_tasks: [] }).decision).toBe("block");
  });

  it("defers while a sub-agent runs, as its events say", () => {
    const agent = governed({ host: "codex" }).session().start().shell(BREAK);
    agent.send("SubagentStart", { agent_id: "a" });
    expect(agent.stop()).toMatchObject(told("NOT VERIFIED yet"));
    agent.send("SubagentStop", { agent_id: "a" });
    expect(agent.stop().decision).toBe("block");
  });
});

describe("a pass", () => {
  it("is reused for the same files, in any session", () => {
    const project = governed();
    expect(project.session().start().shell("echo one > value.js").stop()).toMatchObject(DONE);
    project.git("checkout", "value.js");
    expect(project.session().start().shell("echo one > value.js").stop()).toMatchObject(DONE);
    expect(project.runs()).toBe(1);
  });

  it("is not taken from a `checkrein done` that the agent could have run", () => {
    const project = governed();
    const agent = project.session().start().shell("echo one > value.js");
    expect(project.cli("done").exit).toBe(0);
    agent.stop();
    expect(project.runs()).toBe(2);
  });

  it("is not kept for files that changed during the run", () => {
    const project = governed({ config: { checks: { test: "node check.cjs && echo moved > value.js" } } });
    const agent = project.session().start();
    agent.shell("echo one > value.js").stop();
    agent.prompt().shell("echo one > value.js").stop();
    expect(project.runs()).toBe(2);
  });
});

describe("what proves nothing", () => {
  const slow = { checks: { test: { run: "sleep 100", timeout: "100ms" } } };

  it("is a notice after a check's timeout, and a block under strict", () => {
    expect(governed({ config: slow }).session().start().shell(BREAK).stop()).toMatchObject(
      told(/NOT VERIFIED.*timed out.*proves nothing/),
    );
    const strict = governed({ config: { ...slow, extends: ["strict"] } });
    expect(strict.session().start().shell(BREAK).stop()).toMatchObject(blocked(/Not verified[^]*proves nothing/));
  });

  it("includes the checks that the stop's deadline left out", () => {
    const project = governed({ config: { checks: { slow: "sleep 100", next: "true" }, stop: { timeout: "1s" } } });
    expect(project.session().start().shell(BREAK).stop()).toMatchObject(told(/NOT VERIFIED[^]*next was not run/));
  });

  it("does not hide a check that really failed", () => {
    const project = governed({ config: { checks: { ...slow.checks, lint: "no-such-linter" } } });
    expect(project.session().start().shell(BREAK).stop()).toMatchObject(blocked("a command was not found"));
  });

  it("is said once when there is no check", () => {
    const agent = governed({ config: { checks: {} } })
      .session()
      .start();
    expect(agent.shell(BREAK).stop()).toMatchObject(told("no check to run"));
    expect(agent.prompt().shell("echo more > value.js").stop()).toEqual(SILENCE);
  });
});

it("leaves a slow check to CI, and says so", () => {
  const project = governed({ config: { checks: { test: "true", e2e: { run: "false", when: "ci" } } } });
  expect(project.session().start().shell(BREAK).stop()).toMatchObject(told("DONE.*Left to CI: e2e"));
});

it("runs a harness script with the baseline's commit, and is red once it is deleted", () => {
  const project = governed({
    files: { "scripts/harness.sh": 'echo "$1 $CHECKREIN_BASE"; exit 1' },
    config: { checks: {} },
  });
  const base = project.git("rev-parse", "HEAD");
  const agent = project.session().start();
  expect(agent.shell(`${BREAK} && git commit -qam work`).stop()).toMatchObject(blocked(`--full ${base}`));
  expect(agent.shell("rm scripts/harness.sh").stop()).toMatchObject(blocked("harness.*not found"));
});

it("judges a structured output as a stop, through the hook that is wired before tool calls", () => {
  const agent = governed().session().start().shell("echo bad > value.js");
  expect(agent.attempt("StructuredOutput", { ok: true })).toMatchObject({
    decision: "deny",
    reason: expect.stringContaining("FAIL bad"),
  });
  expect(agent.shell("echo fine > value.js").attempt("StructuredOutput", { ok: true })).toMatchObject(DONE);
});
