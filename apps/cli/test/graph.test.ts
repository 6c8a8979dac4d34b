import fs from "node:fs";
import { linkTools } from "@checkrein/testkit";
import { describe, expect, it } from "vitest";
import { ANSWERS, PAYMENT, campaignProject, node, workFile } from "./graph-project.js";
import { BIN, denied, governed } from "./harness.js";

const CONFIG = { "checkrein.config.json": JSON.stringify({ checks: { harness: "node --version" } }) };
const SIGN = node("sign", {
  actor: "human",
  contract: "HarnessCheckV1",
  release: {
    instructions: "Sign `{{campaign}}`\n  with | the key.",
    whyNotAgent: "It takes a key.",
    proofContract: "HarnessCheckV1",
  },
  wake: { check: "git rev-parse --verify signed", everyMinutes: 60 },
});
const PARKING = workFile([SIGN, node("ship", { after: "sign", prompt: "Ship {{prev}}." }), node("notes")]);

describe("the templates", () => {
  it.each([
    ["review", 12, 8, 122_400, []],
    ["feature", 20, 8, 261_300, ["--arg", "goal=x"]],
    ["discovery", 126, 126, 1_377_000, ["--args", "src"]],
    ["consolidate", 40, 15, 234_000, []],
    ["verified", 16, 6, 242_400, ["--args", '{"goal": "x"}']],
  ])("%s is priced as the reference says, walks dry, and runs", (template, maxNodes, planned, total, args) => {
    const project = campaignProject(CONFIG);
    const { file } = project.json("graph", "new", template);
    project.commit();
    const check = project.json("graph", "check", file);
    expect(check).toMatchObject({ ok: true, planned, budget: { maxNodes }, estimate: { total, cacheTtl: "1h" } });
    const warnings: { code: string }[] = check.warnings;
    expect(warnings.filter(({ code }) => code !== "W5")).toEqual([]);
    expect(project.cli("graph", "diagram", file).stdout).toMatch(/^flowchart TD/);
    expect(project.json("graph", "run", file, "--dry-run", ...args).outcome).toBe("COMPLETE");
    expect(project.git("status", "--porcelain", "--ignored")).toBe("");

    const run = project.launch(file, ...args);
    expect(run, run.stdout).toMatchObject({ exit: 0, stderr: "" });
    expect(project.read(file)).toMatch(/\| run_\S+ +\| COMPLETE/);
    expect(project.json("graph", "metrics", file).campaigns).toMatchObject([
      { outcomes: { COMPLETE: 1 }, runsWithoutSpend: 1 },
    ]);
  });

  it("overwrite nothing", () => {
    const project = campaignProject({ "WORK.md": "Mine.\n" });
    expect(project.json("graph", "new").file).toBe("WORK.review.md");
    expect([project.cli("graph", "new", "feature", "WORK.md").exit, project.read("WORK.md")]).toEqual([2, "Mine.\n"]);
  });
});

describe("checking", () => {
  it("prices the manual's example as the manual says", () => {
    const page = fs.readFileSync(new URL("../../../docs/reference/campaign-format.md", import.meta.url), "utf8");
    const { planned, estimate }: { planned: number; estimate: { total: number } } = campaignProject({
      "WORK.md": page,
    }).json("graph", "check");
    expect(page).toContain(`plans ${planned} calls, and costs ${estimate.total.toLocaleString("en")}.`);
  });

  it.each(["check", "compile", "diagram", "run"])("%s exits 1 on an error, and 2 with no file", (verb) => {
    const project = campaignProject({ "WORK.md": workFile([node("a", { efort: "low" })]) });
    const { exit, stdout, stderr } = project.cli("graph", verb);
    expect([exit, stdout + stderr]).toEqual([1, expect.stringMatching(/WORK.md:\d+: error E1 in "a": .*"effort"/)]);
    expect(project.cli("graph", verb, "none.md")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("graph new"),
    });
  });

  it("looks for agents in our plugin, the project and the home", () => {
    const agent = (name: string) => `---\r\nname: ${name}\r\ncontract: prose\r\n---\r\nWrite.`;
    const nodes = ["prover", "fluxpoint:red-team-reviewer", "checkrein:graph-auditor", "mine", "theirs", "nobody"];
    const project = campaignProject({
      "WORK.md": workFile(nodes.map((agentType, index) => node(`n${index}`, { agentType, overlap: index > 0 }))),
      ".claude/agents/a.md": agent("mine"),
      "../home/.claude/agents/b.md": agent("theirs"),
    });
    const { errors, warnings } = project.json("graph", "check");
    expect([...errors, ...warnings].map(({ code }) => code)).toEqual(["E10", "E10", "E10", "E10", "E10", "W1"]);
  });

  it("takes the estimate's constants from the config", () => {
    const project = campaignProject({
      "WORK.md": workFile([node("a")], { treeGuard: false }),
      "checkrein.config.json": '{"graph": {"estimate": {"scale": 4}}}',
    });
    expect(project.cli("graph", "check").stdout).toMatch(/108,000 tokens[^]*scale 4/);
  });
});

it("shows the findings that stand, with no terminal codes of an agent's", () => {
  const finding = {
    file: "a.js",
    line: 3,
    claim: "It drops \x1b[2Jthe last line.",
    failure_path: "A file with no final newline.",
    severity: "HIGH",
  };
  const project = campaignProject({}, { "find:security": { findings: [finding] } });
  project.cli("graph", "new");
  const { stdout } = project.launch();
  expect(stdout).toMatch(
    /✓ find .*1 of 1 items stand[^]*HIGH +a\.js:3 +It drops[^]*COMPLETE: 1 OK, 0 dead, 1 item; 3 calls/,
  );
  expect(stdout).not.toContain("\x1b");
});

it("refuses to start for a host that is not installed", () => {
  const project = campaignProject({ "WORK.md": workFile([node("a"), node("b", { host: "codex" })]) });
  const PATH = linkTools(`${project.folder}/bin`);
  expect(project.run("node", project.runArgs, { env: { PATH } })).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining("`codex` is not on the PATH"),
  });
  expect(project.calls()).toEqual([]);
});

it("parks, finishes its other branches, is woken and released, and resumes", () => {
  const project = campaignProject({ "WORK.md": PARKING });
  const release = (input: string) => project.run("node", [BIN, "release", "sign"], { input });
  expect(project.launch()).toMatchObject({
    exit: 1,
    stdout: expect.stringMatching(/INCOMPLETE[^]*checkrein release sign/),
  });
  expect(project.calls()).toEqual(["sign:advice", "notes"]);
  expect(project.cli("status").stdout).toMatch(/^Inbox/);

  project.git("tag", "signed");
  project.cli("status");
  expect(project.json("inbox").items).toMatchObject([{ kind: "blocked" }]);
  expect(project.cli("wake").stdout).toContain("1 ready, 0 waiting, 0 expired.");
  expect(release("Done")).toMatchObject({ exit: 1, stdout: expect.stringContaining("Sign `Test`\n  with | the key.") });
  expect(release('{"exit": 0}')).toMatchObject({ exit: 1, stderr: expect.stringContaining("command is missing") });
  expect(release(JSON.stringify(ANSWERS.HarnessCheckV1))).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining("--resume"),
  });
  expect(project.json("release").parks).toMatchObject([{ release: { by: "Test" } }]);

  expect(project.launch("--resume", "WORK.md").exit).toBe(0);
  expect([project.calls(), project.json("inbox").items]).toEqual([["sign:advice", "notes", "ship"], []]);
});

it("leads an agent's briefing with the inbox, and names a damaged line of it", () => {
  const project = governed({ files: { "WORK.md": PARKING } });
  project.cli("graph", "run", "--command", "exit 1");
  project.write({ ".checkrein/local/inbox.jsonl": `${project.read(".checkrein/local/inbox.jsonl")}{"id\n` });
  const { reason } = project.session().send("SessionStart", { source: "startup" });
  expect(reason.split("\n").slice(0, 3).join("\n")).toMatch(/inbox/i);
  const { stdout, stderr } = project.cli("inbox");
  expect(stdout + stderr).toMatch(/damaged|cannot be read/);
});

describe("an irreversible node", () => {
  it("is fired, shown and re-armed by a person", () => {
    const project = campaignProject({ "WORK.md": PAYMENT });
    expect(project.launch().stdout).toContain("--resume --confirm pay");
    expect(project.launch("--resume", "--arg", "confirm=pay").stdout).toContain(
      "Commit and push .checkrein/ledger.jsonl",
    );
    expect(project.cli("graph", "ledger").stdout).toMatch(/pay +fired[^]*The tests pass/);
    expect(project.cli("graph", "rearm", "pya", "--reason", "x")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("pay"),
    });
    expect(project.cli("graph", "rearm", "pay", "--reason", "It was refunded.").exit).toBe(0);
    project.launch("--resume", "--confirm", "pay");
    expect(project.calls()).toEqual(["plan", "guard", "pay", "pay"]);
  });

  it.each(["CLAUDECODE", "CHECKREIN_GRAPH_NODE"])("is not confirmed from an agent's shell, known by %s", (mark) => {
    const project = campaignProject({ "WORK.md": PAYMENT });
    const run = project.run("node", [...project.runArgs, "--confirm", "pay"], { env: { [mark]: "1" } });
    expect([run.exit, run.stderr, project.calls()]).toEqual([2, expect.stringContaining("Only a person"), []]);
  });

  it("is guarded against an agent", () => {
    const session = governed().session().start();
    const verdictOn = (command: string) => session.attempt("Bash", { command });
    for (const rest of [
      "run --confirm pay",
      "run --arg confirm=pay",
      `run --args '{"confirm":"pay"}'`,
      "rearm pay --reason x",
      "settle pay r.json",
    ])
      expect(verdictOn(`npx checkrein graph ${rest}`), rest).toMatchObject(denied("Only the user can allow"));
    expect(
      ["release sign p.json", "release --list", "graph run --resume", "graph ledger"].map(
        (rest) => verdictOn(`checkrein ${rest}`).decision,
      ),
    ).toEqual(["ask", "pass", "pass", "pass"]);
    // A launch holds the command that a person's resume runs.
    for (const file of ["ledger.jsonl", "local/graph/journals/run_1/launch.json"])
      expect(verdictOn(`echo > .checkrein/${file}`).decision, file).not.toBe("pass");
  });
});

describe("recording a Workflow run", () => {
  const SUMMARY = { campaign: "Test", outcome: "COMPLETE", provenance: [{ node: "a", status: "OK" }] };
  const hostRecord = (more: object) => ({
    "../home/.claude/projects/p/s/workflows/wf_1.json": JSON.stringify({ runId: "wf_1", ...more }),
  });

  it("reads the host's own record, once", () => {
    const project = campaignProject(hostRecord({ status: "completed", result: SUMMARY }));
    project.cli("graph", "new");
    expect([1, 2].map(() => project.json("graph", "record", "wf_1"))).toMatchObject([
      { isNew: true, executor: "workflow", nodesOk: 1 },
      { isNew: false },
    ]);
    expect(project.read("WORK.md").match(/wf_1/g)).toHaveLength(1);
  });

  it("takes a bare summary", () => {
    const project = campaignProject({ "WORK.md": PARKING });
    const flags = ["--executor", "degraded-subagents", "--harness-exit", "1", "--json"];
    const { exit, stdout, stderr } = project.run("node", [BIN, "graph", "record", ...flags], {
      input: JSON.stringify(SUMMARY),
    });
    expect([exit, JSON.parse(stdout)]).toMatchObject([1, { executor: "degraded-subagents", outcome: "INCOMPLETE" }]);
    expect(stderr).toContain("no Evidence table");
  });

  it.each([
    ["wf_1", /is failed.*Out of tokens/],
    ["wf_2", /no record of wf_2/],
    ["WORK.md", /not valid JSON/],
  ])("refuses %s", (source, message) => {
    const project = campaignProject({
      "WORK.md": PARKING,
      ...hostRecord({ status: "failed", error: "Out of tokens." }),
    });
    expect(project.cli("graph", "record", source)).toMatchObject({ exit: 2, stderr: expect.stringMatching(message) });
  });
});

it("does not take its own output in the project for a moved tree", () => {
  const project = campaignProject({ "WORK.md": workFile([node("a")]) });
  project.run("sh", ["-c", 'node "$@" > out.txt', "sh", ...project.runArgs]);
  expect(project.read("out.txt")).toContain("COMPLETE: 1 OK");
});

describe("resuming", () => {
  const stopped = (...flags: string[]) => {
    const project = campaignProject({ "WORK.md": PAYMENT, "sub/WORK.md": "Another file.\n" }, { guard: {} });
    const PATH = linkTools(`${project.folder}/bin`);
    project.launch(...flags);
    project.write({ "../home/answers.json": JSON.stringify(ANSWERS) });
    const resume = (...args: string[]) =>
      project.run("sh", ["-c", 'cd sub && node "$@"', "sh", BIN, "graph", "run", ...args], { env: { PATH } });
    return { ...project, resume };
  };

  it("inherits the flags but no confirmation, also from a subfolder", () => {
    const project = stopped("--model", "big", "--access", "full", "--confirm", "pay");
    const { stdout } = project.resume("WORK.md", "--resume");
    expect(stdout).toMatch(/Agent: `node \S+agent.cjs`, big, with full access[^]*CONFIRM-REQUIRED/);
    expect(stdout).toContain("`checkrein graph run WORK.md --resume --confirm pay`");
    expect(project.resume("WORK.md", "--resume", "--confirm", "pay").exit).toBe(0);
    expect(project.calls()).toEqual(["plan", "guard", "guard", "pay"]);
  });

  it("lets a flag override, and gives no model to another agent", () => {
    const project = stopped("--model", "big");
    expect(project.resume("--resume", "--agent", "codex").stderr).toContain("`codex` is not on the PATH");
    expect(project.resume("--resume", "--command", "exit 1", "--max-cost", "none").stdout).toContain(
      "Agent: `exit 1`\n",
    );
    expect(project.resume("--resume", "--model", "small").stdout).toContain("Agent: `exit 1`, small\n");
  });
});

describe("a release", () => {
  const PROOF = JSON.stringify({ ...ANSWERS.HarnessCheckV1, tail: "Signed." });
  const parked = () => {
    const guard = node("guard", { independent: true, verifies: "plan", contract: "HarnessCheckV1" });
    const project = campaignProject({
      "WORK.md": workFile([node("plan"), guard, { ...SIGN, after: "guard", prompt: "Sign {{prev}}." }]),
    });
    project.launch();
    const answers = { ...ANSWERS, guard: { ...ANSWERS.HarnessCheckV1, tail: "Other words." } };
    project.write({ "proof.json": PROOF, "../home/answers.json": JSON.stringify(answers) });
    return project;
  };

  it.each(["proof.json", "< proof.json"])("from %s in the project has no verifier asked again", (source) => {
    const project = parked();
    project.run("sh", ["-c", `node "$0" release sign ${source}`, BIN]);
    expect([project.launch("--resume").exit, project.calls()]).toEqual([0, ["plan", "guard", "sign:advice"]]);
  });

  it.each([
    ["CHECKREIN_GRAPH_NODE", 2],
    ["CLAUDECODE", 0],
  ])("from a shell with %s exits %i", (mark, exit) => {
    const project = parked();
    const release = (...args: string[]) => project.run("node", [BIN, "release", ...args], { env: { [mark]: "1" } });
    expect(release("sign", "proof.json").exit).toBe(exit);
    expect(release("--list").stdout).toContain(exit === 0 ? "Released by" : "The proof is a");
  });

  it("is kept and shown when its request changes", () => {
    const project = parked();
    project.cli("release", "sign", "proof.json");
    project.write({ "other.js": "" });
    expect([project.launch("--resume").exit, project.launch("--resume").exit]).toEqual([1, 1]);
    expect(project.cli("release", "--list").stdout).toContain(PROOF);
    expect(project.json("release", "--list").parks).toMatchObject([{ unused: [{ proof: { tail: "Signed." } }] }]);
  });
});

it("names the branch beside the done gate's verdict, and a red one in the last lines", () => {
  const project = campaignProject({
    "WORK.md": workFile([
      node("build", { mutates: true, contract: "SliceV1" }),
      node("guard", { independent: true, verifies: "build", contract: "HarnessCheckV1" }),
    ]),
    "checkrein.config.json": JSON.stringify({ checks: { test: "test ! -f built.js" } }),
  });
  const { exit, stdout } = project.launch();
  expect(stdout).toMatch(/On (checkrein\/\S+):\n[^]*COMPLETE: .*\n {2}done gate red on \1\n/);
  expect(exit).toBe(1);
});

describe("messages", () => {
  it("give a missing table's header on lines of its own", () => {
    const { stderr } = campaignProject({ "WORK.md": workFile([node("a")]) }).launch();
    expect(stderr).toMatch(/no Evidence table.*\n/);
    expect(stderr).not.toContain("\\n");
  });

  it("suggest no loop for a campaign", () => {
    const work = workFile([node("a")]).replace("# WORK\n", "# WORK: Find bugs\n\nSTATUS: READY\nMODE: graph\n");
    expect(campaignProject({ ...CONFIG, "WORK.md": work }).json("status").next).toContain("checkrein graph run");
  });

  it.each([
    [["check", "sub"], "sub is a folder"],
    [["run", "--dry-run", "--args", '{"goal": x}'], "--args is not valid JSON"],
  ])("say what is wrong with %j", (args, message) => {
    const project = campaignProject({ "WORK.md": workFile([node("a")]), "sub/file": "" });
    expect(project.cli("graph", ...args)).toMatchObject({ exit: 2, stderr: expect.stringContaining(message) });
  });

  it("name a proof's check and its exit code", () => {
    const proof = node("a", { verify: "prove:harness", contract: "ExecutionV1" });
    expect(campaignProject({ ...CONFIG, "WORK.md": workFile([proof]) }).launch().stdout).toContain(
      "The check harness exited 0.",
    );
  });
});
