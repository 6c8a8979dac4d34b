import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { RIGHT, SEARCH, WRONG, campaignProject, proposing, variant } from "./eval-campaign-project.js";
import { BIN } from "./harness.js";
import { KILLER } from "./killer.js";

type Project = ReturnType<typeof campaignProject>;

function killedAt(project: Project, step: number, ...args: string[]) {
  project.write({ "../home/killer.cjs": KILLER });
  return (
    project.run("node", ["--require", path.join(project.home, "killer.cjs"), BIN, "eval", ...args], {
      env: { KILL: String(step) },
    }).exit === null
  );
}

describe("resuming", () => {
  it(
    "after a kill at 20 seeded points reaches the same decision, and repeats no finished attempt",
    { timeout: 600_000 },
    () => {
      const model = `return prompt.includes("*0)") ? ${JSON.stringify(proposing(RIGHT))} : ${JSON.stringify(proposing("case $topic in *0) echo right;; esac"))};`;
      const project = campaignProject(
        { ...SEARCH, budget: { maxCandidates: 3 } },
        { sizes: { train: 2, validation: 1, test: 1 }, model },
      );
      const whole = project.launch();
      expect(whole).toMatchObject({ championCandidateId: "candidate-2", budgetUsage: { metricCalls: 19 } });
      const cutOff = [];

      // The first steps come before there is a record to resume.
      for (const step of fc.sample(
        fc.uniqueArray(fc.noBias(fc.integer({ min: 7, max: 155 })), { minLength: 20, maxLength: 20 }),
        { seed: 12, numRuns: 1 },
      )[0] ?? []) {
        for (const name of ["runs", "../home/attempts"]) fs.rmSync(path.join(project.root, name), { recursive: true });
        expect(killedAt(project, step, "optimize", project.file), `step ${step}`).toBe(true);
        const dir = project.json("view", "--experiments").experiments[0].dir;
        if (step % 2 === 1) fs.appendFileSync(path.join(dir, "accounting.jsonl"), '\n{"version":1,"type":"en');
        const { selection, budgetUsage, stderr } = project.launch("--resume", dir);

        expect(selection, `step ${step}: ${stderr}`).toEqual(whole.selection);
        const { metricCalls, proposalCalls, costUsd, cutOffCalls, unpricedModelCalls } = budgetUsage;
        expect([costUsd, metricCalls + proposalCalls, unpricedModelCalls]).toEqual([
          whole.budgetUsage.costUsd,
          19 + 2 + cutOffCalls,
          cutOffCalls,
        ]);
        expect(project.attempts().length).toBeLessThanOrEqual(metricCalls);
        expect(
          fs.readdirSync(path.join(project.folder, "tmp")).filter((name) => /^checkrein-\w{6}$/.test(name)),
        ).toEqual([]);
        cutOff.push(cutOffCalls);
      }
      expect(new Set(cutOff)).toEqual(new Set([0, 1]));
    },
  );

  it("is refused while the owner lives, and works after Ctrl-C", async () => {
    const project = campaignProject({ variants: [variant("b", `[ "$(count tries)" != 2 ] || sleep 600; ${RIGHT}`)] });
    const owner = spawn("node", [BIN, "eval", "experiment", project.file], { cwd: project.root, env: project.env });
    const ended = once(owner, "exit");
    await vi.waitUntil(() => project.counted("tries") === 2, { timeout: 60_000 });
    expect(project.launch("--resume", "latest")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("still running"),
    });
    owner.kill("SIGINT");
    expect(await ended).toEqual([130, null]);
    expect(project.launch("--resume", "latest")).toMatchObject({
      outcome: "promote",
      budgetUsage: { metricCalls: 11, cutOffCalls: 0 },
    });
  });
});

describe("a record", () => {
  it("that was edited while unfinished is not sealed anew by a resume", () => {
    const project = campaignProject({ budget: { maxCostUsd: 0.25 } });
    const file = path.join(project.launch().dir, "experiment.json");
    const selection = { ranking: [], tests: [], isImprovementShown: true, verdict: "Shown." };
    const record = JSON.parse(fs.readFileSync(file, "utf8"));
    fs.writeFileSync(file, JSON.stringify({ ...record, championCandidateId: "better", selection }));
    expect(project.launch("--resume", "latest")).toMatchObject({ exit: 2, stderr: expect.stringContaining("edited") });
    expect(project.cli("eval", "apply", "latest").exit).toBe(2);
    expect(project.read("subject/prompt.sh")).toBe(WRONG);
  });

  it("is refused by report and apply after any edit", () => {
    const project = campaignProject(
      { variants: [variant("better", RIGHT), variant("worse", "")] },
      { sizes: { validation: 2 } },
    );
    const { dir, evaluations } = project.launch();
    const run = evaluations[0]?.items[0]?.attempts[0]?.runDir ?? "";
    const edits: [file: string, from: string | RegExp, to: string][] = [
      ["experiment.json", '"championCandidateId": "better"', '"championCandidateId": "worse"'],
      ["experiment.json", '"isImprovementShown": false', '"isImprovementShown": true'],
      ["experiment.json", '"alpha": 0.05', '"alpha": 0.5'],
      ["experiment.json", '"costUsd": 1.5', '"costUsd": 0.5'],
      ["candidates/better.json", "echo right", "echo other"],
      ["candidates/baseline.json", "echo wrong", "echo other"],
      ["results/4.json", '"failed"', '"passed"'],
      ["accounting.jsonl", '"costUsd":0.25', '"costUsd":0'],
      ["accounting.jsonl", /.*"type":"end","call":5.*/, ""],
      [`${run}/grading.json`, '"casePassed": false', '"casePassed": true'],
    ];
    for (const [name, from, to] of edits) {
      const [file, text] = [path.join(dir, name), project.read(path.join(dir, name))];
      expect(text, name).toMatch(from);
      project.write({ [file]: text.replace(from, to) });
      for (const verb of ["report", "apply"])
        expect(project.cli("eval", verb, "latest"), `${verb} ${name}`).toMatchObject({
          exit: 2,
          stderr: expect.stringContaining("edited"),
        });
      project.write({ [file]: text });
    }
    expect(project.read("subject/prompt.sh")).toBe(WRONG);
  });

  it("holds no credential of the campaign's", () => {
    const project = campaignProject({ meta: { owner: "team", apiKey: "made-up-value" } });
    expect(JSON.parse(project.read(`${project.launch().dir}/experiment.json`)).campaign.meta).toEqual({
      owner: "team",
      apiKey: "***",
    });
  });

  it("still works once moved, and without its attempts' folders", () => {
    const project = campaignProject();
    fs.renameSync(project.launch().dir, path.join(project.folder, "kept"));
    expect(project.json("apply", "../kept")).toMatchObject({ exit: 0, files: ["prompt.sh"] });
  });

  it("keeps a candidate's text inert in each form of report", () => {
    const hostile = "<script>alert(1)</script> | @team ````\n# Heading";
    const project = campaignProject({
      variants: [{ ...variant("b", `${RIGHT}: '${hostile}'\n`), name: hostile }],
    });
    const { dir } = project.launch();
    const [markdown = "", html] = ["md", "html"].map(
      (format) => project.cli("eval", "report", "a", "--format", format).stdout,
    );
    expect(markdown.replace(/^`````diff\n[^]*?\n`````$/m, "")).not.toMatch(/(?<!\\)<script|@team|^# Heading/m);
    expect(html).not.toContain("<script>alert");
    expect(project.json("report", "a")).toMatchObject({
      outcome: "promote",
      diff: expect.stringContaining("+echo right"),
    });
    for (const out of ["subject/report.md", `${dir}/report.md`, "agent.sh"])
      expect(project.cli("eval", "report", "a", "--out", out).exit, out).toBe(2);
    for (const out of ["subject/dist/report.md", "report.html"])
      expect(project.cli("eval", "report", "a", "--out", out).exit, out).toBe(0);
  });
});

describe("apply", () => {
  it("of the baseline does not claim to have undone the champion", () => {
    const project = campaignProject({}, { sizes: { validation: 1 } });
    project.launch();
    project.cli("eval", "apply", "latest");
    expect(project.cli("eval", "apply", "latest", "baseline").stdout).toContain("writes no file");
  });

  const NAMES = ["a.sh", "b.sh", "prompt.sh"];
  const promoted = () => {
    const components = Object.fromEntries(NAMES.map((name) => [name, RIGHT]));
    const project = campaignProject(
      { variants: [{ id: "all", components }, variant("worse", "")] },
      { sizes: { validation: 1 }, files: { "subject/a.sh": WRONG, "subject/b.sh": WRONG } },
    );
    fs.chmodSync(path.join(project.root, "subject/a.sh"), 0o750);
    project.launch();
    return { ...project, contents: () => NAMES.map((name) => project.read(`subject/${name}`)) };
  };

  it("takes only the champion, keeps modes, and changes nothing the second time", () => {
    const project = promoted();
    expect(project.json("apply", "latest", "worse")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("Only the champion"),
    });
    expect([
      project.json("apply", "latest", "baseline").files,
      project.cli("eval", "apply", "a", "--dry-run").stdout,
    ]).toEqual([[], expect.stringContaining("+++ b/b.sh")]);
    expect(project.contents()).toEqual([WRONG, WRONG, WRONG]);
    expect([1, 2].map(() => project.json("apply", "latest", "all"))).toMatchObject([
      { exit: 0, files: NAMES },
      { exit: 0, files: [] },
    ]);
    expect([project.contents(), fs.statSync(path.join(project.root, "subject/a.sh")).mode & 0o777]).toEqual([
      [RIGHT, RIGHT, RIGHT],
      0o750,
    ]);
  });

  it("lists what has changed in the subject since", () => {
    const project = promoted();
    project.write({
      "subject/notes.txt": "Other.\n",
      "subject/new.txt": "",
      "subject/.env": "A=1",
      "subject/.netrc": "",
      "subject/a/.git-credentials": "",
    });
    expect(project.json("apply", "latest")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("in notes.txt, new.txt."),
    });
    expect(project.contents()).toEqual([WRONG, WRONG, WRONG]);
  });

  it("puts all back if one file cannot be written", () => {
    const project = promoted();
    project.write({
      "../home/full.cjs":
        'const fs = require("node:fs"), real = fs.renameSync; fs.renameSync = (from, to) => { if (to.endsWith("prompt.sh")) throw Object.assign(new Error("ENOSPC"), { syscall: "rename" }); real(from, to); };',
    });
    expect(
      project.run("node", ["--require", path.join(project.home, "full.cjs"), BIN, "eval", "apply", "latest"]).exit,
    ).toBe(2);
    expect(project.contents()).toEqual([WRONG, WRONG, WRONG]);
  });

  it("recovers from a kill at each step", () => {
    const project = promoted();
    const halfway = [];
    for (let step = 1; killedAt(project, step, "apply", "latest"); step++) {
      halfway.push(new Set(project.contents()).size > 1);
      expect(project.json("apply", "latest").exit).toBe(0);
      expect([project.contents(), fs.readdirSync(path.join(project.root, "subject")).length]).toEqual([
        [RIGHT, RIGHT, RIGHT],
        4,
      ]);
      project.write(Object.fromEntries(NAMES.map((name) => [`subject/${name}`, WRONG])));
      // Each dead owner would add a step.
      fs.rmSync(path.join(project.root, "runs/.experiments/.applying"), { recursive: true });
    }
    expect(halfway).toContain(true);
  });
});
