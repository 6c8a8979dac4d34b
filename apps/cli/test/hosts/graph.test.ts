import fs from "node:fs";
import path from "node:path";
import { claudeCode, codex, runHost, type Host, type Step } from "@checkrein/testkit/rig";
import { parseWorkFile } from "@checkrein/work-file";
import { expect, it } from "vitest";
import { ANSWERS } from "../graph-project.js";
import { BIN } from "../harness.js";
import { CACHE, MAIN_HOSTS } from "./hosts.js";
import { UNCOMMITTED_WORK, createGovernedProject } from "./project.js";

const FILE = "WORK.feature.md";
const GOAL = ["--arg", "goal=Add a function that doubles"];
const DOUBLE = "export const double = (n) => n * 2;";

const give = (host: Host, input: object): Step =>
  host === claudeCode ? { tool: "StructuredOutput", input } : { say: JSON.stringify(input) };

/** By the words that each node's prompt starts with. */
const featureThreads = (host: Host, build: Step[], gate: Step[], branch = "mine") => ({
  "Design a way": [1, 2, 3].map(() => give(host, ANSWERS.DesignV1)),
  "Choose one approach": [give(host, ANSWERS.DecisionV1)],
  "Reach this goal": [...build, give(host, { ...ANSWERS.SliceV1, branch })],
  "These files are the branch": [...gate, give(host, ANSWERS.HarnessCheckV1)],
  "Audit what this change proves": [give(host, ANSWERS.ProofV1)],
  "Attack this change": [give(host, ANSWERS.RedTeamV1)],
});

function featureProject(host: Host) {
  const project = createGovernedProject(host);
  project.checkrein("graph", "new", "feature");
  project.git("add", FILE);
  project.git("commit", "--quiet", "--message", "Add a campaign");
  return { ...project, work: () => parseWorkFile(project.read(FILE)) };
}

it.each(MAIN_HOSTS.map((host) => ({ host, id: host.id })))(
  "the feature template runs on $id, governed",
  async ({ host }) => {
    const project = featureProject(host);
    const build: Step =
      host === codex
        ? { write: "src/double.js", content: `${DOUBLE}\n` }
        : { shell: `echo '${DOUBLE}' > src/double.js` };
    const run = await runHost(host, {
      scratch: project,
      cache: CACHE,
      steps: [],
      threads: featureThreads(host, [build], [{ shell: "npm test" }, { shell: "cat src/double.js" }]),
      timeoutMs: 400_000,
      instead: ["node", BIN, "graph", "run", FILE, ...GOAL, "--agent", host.id, "--concurrency", "2", "--json"],
    });

    expect(run.exit, run.stderr + run.stdout).toBe(0);
    const { runId, summary, ...record } = JSON.parse(run.stdout);
    expect(record).toMatchObject({
      outcome: "COMPLETE",
      redTeam: "SHIP",
      finalGate: [{ verdict: { status: "pass" } }],
    });
    expect(summary).toMatchObject({ spawned: 8, spent: expect.any(Number) });
    const verifier = run.requests
      .filter(({ thread }) => thread === "These files are the branch")
      .map(({ news }) => news);
    expect(verifier.slice(1)).toEqual([expect.stringContaining("pass 1"), expect.stringContaining(DOUBLE)]);
    expect(project.git("diff", "--name-only", "main", summary.results.build.branch)).toBe("src/double.js");
    expect([project.exists("src/double.js"), project.read("notes.txt")]).toEqual([false, UNCOMMITTED_WORK]);
    expect(project.work()).toMatchObject({ status: "DONE", evidence: [{ source: runId, outcome: "COMPLETE" }] });
  },
);

it("a compiled script runs in Claude Code's Workflow tool, and is recorded", async () => {
  const project = featureProject(claudeCode);
  project.checkrein("init", "claude-code", "--skills", "--yes");
  project.git("add", "--all", "--", ":!notes.txt");
  project.git("commit", "--quiet", "--message", "Add the agents");
  const scriptPath = project.run("node", [BIN, "graph", "compile", FILE, "--launch", ...GOAL]).stdout.trim();
  const tree = JSON.parse(project.run("node", [BIN, "graph", "tree"]).stdout);
  const build = {
    shell: `git switch -q -c double && echo '${DOUBLE}' > src/double.js && git add src && git commit -q -m Double`,
  };
  const run = await project.agent([{ tool: "Workflow", input: { scriptPath } }, { say: "Started." }], {
    args: ["--tools", "Bash,Read,Workflow", "--allowedTools", "Bash,Workflow"],
    timeoutMs: 400_000,
    threads: {
      ...featureThreads(claudeCode, [build], [], "double"),
      "Run `checkrein graph tree`": [1, 2, 3].flatMap(() => [
        { shell: `node ${BIN} graph tree` },
        give(claudeCode, tree),
      ]),
    },
  });

  // What the scripted tree checks answered is what they were shown.
  const shown = run.requests.filter(
    ({ thread, news }) => thread.startsWith("Run") && news.includes(JSON.stringify(tree)),
  );
  expect(shown, run.requests.map(({ news }) => news.slice(0, 400)).join("\n--\n")).toHaveLength(3);
  const [runId = ""] = /wf_[\w-]+/.exec(run.requests[1]?.news ?? "") ?? [];
  const recorded = project.run("node", [BIN, "graph", "record", runId, "--file", FILE, "--json"]);
  expect(JSON.parse(recorded.stdout || "{}"), recorded.stderr).toMatchObject({
    runId,
    outcome: "COMPLETE",
    executor: "workflow",
    summary: { spawned: 8 },
  });
  expect(project.work()?.evidence).toMatchObject([{ source: runId, outcome: "COMPLETE" }]);
  expect(project.git("show", "double:src/double.js")).toBe(DOUBLE);
  expect(fs.existsSync(path.join(project.root, "src/double.js"))).toBe(false);
});
