// A project whose campaign is answered by a real program, given to `graph run --command`.
import { BIN, scratch } from "./harness.js";

export const ANSWERS = {
  FindingsV1: { findings: [] },
  VerdictV1: { refuted: false, reason: "It is as it says." },
  HarnessCheckV1: { exit: 0, command: "npm test", tail: "ok" },
  DesignV1: {
    summary: "Add a function that doubles.",
    plan: ["Write src/double.js"],
    files: [],
    risks: ["It may overflow."],
  },
  SliceV1: {
    branch: "mine",
    diffSummary: "It adds a function that doubles.",
    testsAdded: [],
    harnessCommand: "npm test",
    harnessExit: 0,
    evidence: ["The tests pass."],
  },
  ProofV1: { verdict: "SOUND", surface: ["tests"], checker: "node", findings: [] },
  RedTeamV1: { verdict: "SHIP", findings: [] },
  DecisionV1: {
    question: "Which design do we build?",
    options: [
      { option: "smallest", argued_by: "a", strongest_objection: "It leaves large numbers out." },
      { option: "safest", argued_by: "b", strongest_objection: "It is three times as long." },
    ],
    chosen: "smallest",
    rationale: "Nothing here is large enough to overflow, and it is the least to read.",
    overturned_prior: false,
    frozen_by: "build",
    reversible: true,
    evidence: [],
  },
};

/** It logs each call, and at `pay` can kill its runner before or after the deed. */
const AGENT = `const fs = require("node:fs");
const { HOME, CALLS = "calls", KILL, CHECKREIN_GRAPH_LABEL: label, CHECKREIN_GRAPH_CONTRACT: contract } = process.env;
const answers = JSON.parse(fs.readFileSync(HOME + "/answers.json", "utf8"));
const killAt = (moment) => {
  if (label !== "pay" || KILL !== moment) return;
  process.kill(Number(fs.readFileSync(HOME + "/runner", "utf8")), "SIGKILL");
  process.exit(1);
};
fs.readFileSync(0);
killAt("before the deed");
fs.appendFileSync(HOME + "/" + CALLS, label + "\\n");
killAt("after the deed");
if (label === "build") fs.writeFileSync("built.js", "1\\n");
console.log(JSON.stringify(answers[label] ?? answers[contract]));`;

export const node = (id: string, more: object = {}) => ({ id, prompt: "Look.", contract: "FindingsV1", ...more });

export const workFile = (nodes: object[], top: object = {}) =>
  `# WORK\n\n\`\`\`json graph-ir\n${JSON.stringify({ version: 1, campaign: "Test", budget: { maxNodes: 20, cacheTtl: "1h" }, nodes, ...top }, null, 2)}\n\`\`\`\n`;

export const PAYMENT = workFile(
  [
    node("plan"),
    node("guard", { independent: true, verifies: "plan", contract: "HarnessCheckV1", haltWhen: "exit != 0" }),
    node("pay", { irreversible: true, after: "plan", prompt: "Pay for {{prev}}.", contract: "SliceV1" }),
  ],
  { requiredArgs: ["confirm"] },
);

export function campaignProject(files: Record<string, string> = {}, answers: object = {}) {
  const project = scratch({ files });
  project.write({ "../home/agent.cjs": AGENT, "../home/answers.json": JSON.stringify({ ...ANSWERS, ...answers }) });
  const runArgs = [BIN, "graph", "run", "--command", `node ${project.home}/agent.cjs`];
  return {
    ...project,
    runArgs,
    launch: (...args: string[]) => project.run("node", [...runArgs, ...args]),
    json: (...args: string[]) => JSON.parse(project.cli(...args, "--json").stdout),
    calls: (log = "calls") =>
      project.exists(`../home/${log}`) ? project.read(`../home/${log}`).trim().split("\n") : [],
  };
}
