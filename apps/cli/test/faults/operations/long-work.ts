import path from "node:path";
import { linkTools } from "@checkrein/testkit";
import { expect } from "vitest";
import { RIGHT, WRONG, campaignProject as experimentProject } from "../../eval-campaign-project.js";
import { ENDED, evalProject } from "../../eval-project.js";
import { ANSWERS, PAYMENT, campaignProject, node, workFile } from "../../graph-project.js";
import { scratch } from "../../harness.js";
import { working } from "../../work-project.js";
import type { Operation } from "../operation.js";

const SIGN = node("sign", {
  actor: "human",
  contract: "HarnessCheckV1",
  release: { instructions: "Sign it.", whyNotAgent: "It takes a key.", proofContract: "HarnessCheckV1" },
});
const FINDER = node("find", {
  verify: "skeptic:1",
  verifyOver: "findings",
  memory: { emit: "review", key: ["file"], classBy: null },
});
const FINDING = {
  file: "WORK.md",
  line: 1,
  claim: "The fee can be negative here.",
  failure_path: "A refund larger than the price.",
  severity: "HIGH",
};

function experiment() {
  const files = { "subject/a.sh": WRONG };
  const variants = [{ id: "both", components: { "prompt.sh": RIGHT, "a.sh": RIGHT } }];
  return experimentProject({ variants }, { sizes: { validation: 1 }, files });
}

export const LONG_WORK: Operation[] = [
  {
    name: "graph compile",
    covers: { "cli/graph/design": /pay\.js$/ },
    setUp: () => ({
      project: scratch({ files: { "WORK.md": PAYMENT, "pay.js": "// The last script.\n" } }),
      args: ["graph", "compile", "--out", "pay.js"],
    }),
  },
  {
    name: "graph run, with an effect that must happen once",
    covers: {
      "graph-runner/people/ledger": /ledger\.jsonl$/,
      "graph-runner/running/journal": /journals\//,
      "graph-runner/records/store": /local\/runs\/.*\.json$/,
    },
    setUp() {
      const project = campaignProject({ "WORK.md": PAYMENT });
      const args = [...project.runArgs.slice(1), "--confirm", "pay", "--no-gate", "--json"];
      const next = () => {
        const { stdout, stderr } = project.cli(...args);
        expect(stdout, stderr).toMatch(/"outcome": "(COMPLETE|CONFIRM-REQUIRED)"/);
        expect(project.calls().filter((label) => label === "pay").length).toBeLessThan(2);
        // Only a person can say whether an effect happened that was under way.
        if (stderr.includes("may have happened"))
          expect(project.cli("graph", "rearm", "pay", "--reason", "The bank shows no such payment.").exit).toBe(0);
        expect(project.read("WORK.md")).toContain("Pay for {{prev}}.");
      };
      return { project, args, stages: /WORK\.md|ledger\.jsonl/, next };
    },
  },
  {
    name: "graph run, which files a lesson and parks",
    covers: {
      "graph-runner/people/parks": /parks\//,
      "inbox/index": /inbox\.jsonl$/,
      "memory/filed/filing": /filed-lessons\.jsonl$/,
    },
    setUp() {
      const files = {
        "WORK.md": workFile([FINDER, SIGN]),
        "checkrein.config.json": '{ "memory": { "commit": true } }',
      };
      const project = campaignProject(files, { FindingsV1: { findings: [FINDING] } });
      const next = () => {
        expect(project.launch("--no-gate").stdout).toContain("checkrein release sign");
        expect(project.json("inbox").items).toContainEqual(expect.objectContaining({ kind: "blocked" }));
        expect(project.read(".checkrein/filed-lessons.jsonl")).toContain(FINDING.claim);
      };
      return { project, args: [...project.runArgs.slice(1), "--no-gate"], exit: 1, stages: /WORK\.md/, next };
    },
  },
  {
    name: "release",
    covers: {},
    setUp() {
      const project = campaignProject({ "WORK.md": workFile([SIGN]) });
      project.launch("--no-gate");
      return { project, args: ["release", "sign"], input: JSON.stringify(ANSWERS.HarnessCheckV1) };
    },
  },
  {
    name: "loop, whose agent leaves the work red",
    covers: { "loop/record": /loop\/last\.json$/, "loop/event-log": /loop\/runs\//, "loop/launch": /loop\/lock$/ },
    setUp() {
      const project = working({ files: { "agent.sh": "cat > /dev/null; echo bad > value.js" } });
      project.env.PATH = linkTools(path.join(project.folder, "bin"));
      const args = ["loop", "--command", "sh agent.sh", "--max-iterations", "1"];
      const next = () => {
        const { exit, stdout, stderr } = project.cli(...args);
        expect(exit, stdout + stderr).toBe(1);
        expect(stdout).not.toContain("Gate: PASS");
        expect(project.read("WORK.md")).toContain("Nothing has been tried.");
      };
      return { project, args, exit: 1, stages: /WORK\.md/, next };
    },
  },
  {
    name: "eval init",
    covers: { "evals/verbs/init": /\.gitignore$/ },
    setUp: () => ({
      project: scratch({ files: { ".gitignore": "mine\n" } }),
      args: ["eval", "init"],
      leaves: { ".gitignore": "mine" },
    }),
  },
  {
    name: "eval skills install",
    covers: { "evals/skills/index": /SKILL\.md$/ },
    setUp: () => ({ project: scratch(), args: ["eval", "skills", "install", "claude", "--project"] }),
  },
  {
    name: "eval run, with a case that fails",
    covers: {
      "evals/records/files": /run\.json$/,
      "evals/records/suite": /progress\.jsonl$/,
      "evals/run/suite": /\.suites\/.*lock$/,
      "evals/run/event-log": /events\.jsonl$/,
      "evals/run/agent-phase": /artifacts$/,
      "cli/eval/run": /junit\.xml$/,
    },
    setUp() {
      const assertions = [...ENDED, { type: "file-contains", path: "answer", text: "right" }];
      const project = evalProject({ wrong: { prompt: "echo wrong > answer", assertions } });
      return { project, args: ["eval", "run", "--junit", "junit.xml"], exit: 1 };
    },
  },
  {
    name: "eval report",
    covers: { "cli/eval/report-file": /report\.html$/ },
    setUp() {
      const project = evalProject({ fine: { prompt: "true", assertions: ENDED } });
      return { project, args: ["eval", "report", project.runEvals().suiteDir, "--out", "report.html", "--force"] };
    },
  },
  {
    name: "report",
    covers: { "report/write": /report\.html$/ },
    setUp() {
      const project = scratch();
      expect(project.cli("report", "--out", "report.html")).toMatchObject({ exit: 0 });
      return { project, args: ["report", "--out", "report.html"] };
    },
  },
  {
    name: "eval merge",
    covers: { "evals/verbs/merge": /merged\/runs\// },
    setUp() {
      const fine = { prompt: "true", assertions: ENDED };
      const project = evalProject({ one: fine, two: fine });
      const shards = ["1/2", "2/2"].map((shard) => project.runEvals("--shard", shard).suiteDir);
      const into = (folder: string) => ["eval", "merge", ...shards, "--out", `runs/${folder}`];
      // It never writes into a folder that holds anything, so the next run is given another.
      const next = () => {
        expect(project.cli(...into("again"))).toMatchObject({ exit: 0 });
      };
      return { project, args: into("merged"), rival: { args: into("other") }, next };
    },
  },
  {
    name: "eval annotate",
    covers: { "evals/alignment/annotate": /labels\.json$/ },
    setUp() {
      const assertions = [{ type: "rubric", id: "tone", criteria: "It is polite." }];
      const files = { "r.json": JSON.stringify({ schemaVersion: 1, id: "one", assertions }) };
      const project = evalProject({ one: { prompt: "true", assertions: ENDED } }, { files });
      const { dirOf } = project.runEvals("--loop", "2");
      const labelling = (id: string) => ({
        args: [
          ...["eval", "annotate", dirOf(id), "--out", "labels.json", "--rubric", "r.json", "--source", "synthetic"],
          ...["--label", "pass", "--assertion", "tone=pass", "--split", "train", "--feedback", `About ${id}.`],
        ],
        leaves: { "labels.json": `About ${id}.` },
      });
      return { project, ...labelling("one#1"), rival: labelling("one#2") };
    },
  },
  {
    name: "eval experiment",
    covers: {
      "evals/experiments/records/journal": /accounting\.jsonl$/,
      "evals/experiments/records/store": /experiment\.json$/,
      "evals/experiments/records/owner": /\.owner-1$/,
      "evals/experiments/subject": /subject-/,
    },
    setUp() {
      const project = experiment();
      return { project, args: ["eval", "experiment", project.file] };
    },
  },
  {
    name: "eval apply",
    covers: { "evals/experiments/apply": /subject\/a\.sh$/ },
    setUp() {
      const project = experiment();
      project.launch();
      const args = ["eval", "apply", "latest"];
      const next = () => {
        for (const more of [["--dry-run"], []]) expect(project.cli(...args, ...more)).toMatchObject({ exit: 0 });
        expect(["a.sh", "prompt.sh"].map((file) => project.read(`subject/${file}`))).toEqual([RIGHT, RIGHT]);
      };
      return { project, args, next };
    },
  },
];
