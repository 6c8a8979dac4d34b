// Setting an eval project up, and all that is refused before anything is spent.
import fs from "node:fs";
import { BUILT_IN_ASSERTIONS, listSkills } from "@checkrein/evals";
import { describe, expect, it } from "vitest";
import { ENDED, caseFile, evalProject } from "./eval-project.js";
import { scratch } from "./harness.js";
import { unknownCommandsIn } from "./mentions.js";

describe("eval init", () => {
  it("runs green in an empty folder, with nothing installed", () => {
    const project = scratch({ git: "none" });
    for (const verb of ["init", "doctor", "verify", "run"])
      expect(project.cli("eval", verb), verb).toMatchObject({ exit: 0, stderr: "" });
    expect(project.cli("eval").stdout).toMatch(/✓ csv-delimiter[^]*PASSED/);
    expect(unknownCommandsIn(project.read("README.md"))).toEqual([]);
  });

  it("keeps files, even with --force the README, and writes through no link", () => {
    const project = scratch({ files: { "README.md": "Ours", "fake-agent.mjs": "Ours", ".gitignore": "dist" } });
    project.cli("eval", "init");
    expect(["README.md", "fake-agent.mjs", ".gitignore"].map((file) => project.read(file))).toEqual([
      "Ours",
      "Ours",
      "dist\n.checkrein/local/\n",
    ]);
    project.cli("eval", "init", "--force");
    expect(["README.md", "fake-agent.mjs"].map((file) => project.read(file) === "Ours")).toEqual([true, false]);

    const linked = scratch();
    fs.symlinkSync(linked.home, `${linked.root}/cases`);
    expect(linked.cli("eval", "init")).toMatchObject({ exit: 2, stderr: expect.stringContaining("is a link") });
    expect(linked.exists("evals.config.ts")).toBe(false);
  });
});

it.each<[string, object | string, RegExp]>([
  [
    "a misspelt field",
    { prompt: "a", asertions: [] },
    /cases\/bad.ts: "asertions" is not a known field. Did you mean "assertions"/,
  ],
  ["a syntax error", "{ prompt: 'a', ", /cases\/bad.ts: it cannot be loaded/],
  ["no prompt", {}, /cases\/bad.ts: prompt: this is missing/],
  [
    "a misspelt assertion",
    { prompt: "a", assertions: [{ type: "file-exist", path: "a" }] },
    /assertions\[0].*"file-exists"/,
  ],
  ["missing fixtures", { prompt: "a", fixtures: "shpo" }, /fixtures: .*shpo is not a folder. Did you mean "shop"/],
  ["a link among the fixtures", { prompt: "a", fixtures: "linked" }, /fixtures: .*is a link/],
  ["an unknown driver", { prompt: "a", driver: "codx" }, /driver: "codx" .*Did you mean "codex"/],
  [
    "a misspelt option",
    { prompt: "a", driver: { name: "subprocess", config: { arg: [] } } },
    /driver.config: "arg" .*"args"/,
  ],
  [
    "an agent that is not installed",
    { prompt: "a", driver: "claude-code" },
    /driver: the program "claude" was not found/,
  ],
  [
    "a judge that is not installed",
    { prompt: "a", assertions: [{ type: "rubric", criteria: "b" }] },
    /assertions\[0]: the program "claude"/,
  ],
  ["no subject to bind", "{ prompt: subjectPath('a') }", /prompt: it uses subjectPath/],
  ["a path that leaves the subject", "{ prompt: subjectPath('../a') }", /stay inside/],
  ["a repeated id", { id: "good", prompt: "a" }, /"good" is also the id of/],
  [
    "a missing script",
    { prompt: "a", answerer: { name: "scripted", config: { fixturePath: "a.yaml" } } },
    /answerer: a.yaml: there is no such file/,
  ],
  [
    "a bad pattern",
    {
      prompt: "a",
      answerer: { name: "scripted", config: { rules: [{ match: { question_matches: "(" }, answer: "b" }] } },
    },
    /rules\[0].match.question_matches/,
  ],
  [
    "a rule of two kinds",
    { prompt: "a", answerer: { name: "scripted", config: { rules: [{ match: { kind: "ask" }, approved: true }] } } },
    /Make the two agree/,
  ],
  ["a terminal that is not there", { prompt: "a", answerer: "terminal" }, /needs a terminal/],
])("stops on %s before any agent starts, and doctor says so too", (_, bad, message) => {
  const project = evalProject(
    { bad, good: { prompt: "count runs", assertions: ENDED } },
    { files: { "cases/shop/a": "", "cases/linked/a": "" } },
  );
  fs.symlinkSync("a", `${project.root}/cases/linked/b`);
  expect(project.cli("eval", "run")).toMatchObject({ exit: 2, stderr: expect.stringMatching(message) });
  expect(project.cli("eval", "doctor")).toMatchObject({ exit: 2, stdout: expect.stringMatching(message) });
  expect([project.counted("runs"), project.exists("runs")]).toEqual([0, false]);
});

it("runs the rest with --allow-broken, and names a fault in the config", () => {
  const project = evalProject({ bad: {}, good: { prompt: "true", assertions: ENDED } });
  expect(project.runEvals("--allow-broken")).toMatchObject({
    exit: 0,
    stderr: expect.stringContaining("Warning: cases/bad.ts"),
  });
  project.write({ "evals.config.ts": "export default { caseRoot: 'cases' }" });
  expect(project.cli("eval").stderr).toContain(
    'evals.config.ts: "caseRoot" is not a known field. Did you mean "casesRoot"?',
  );
});

it("finds cases, and runs no other code", () => {
  const throws = 'throw new Error("It was run");\nexport default {};';
  const project = evalProject(
    {
      "b/Deep": { prompt: "a", fixtures: "app", meta: { tags: ["Slow", "api"] } },
      a: { prompt: "a", meta: { tags: ["api"] } },
    },
    {
      files: {
        ...Object.fromEntries(
          ["_helper.ts", "a.test.ts", "x.experiment.ts", ".hidden/a.ts", "node_modules/a.ts", "b/app/index.ts"].map(
            (file) => [`cases/${file}`, throws],
          ),
        ),
        "cases/shared.ts": 'export const prompt: string = await Promise.resolve("a");',
        "elsewhere/one.ts": `\uFEFFimport { prompt } from "../cases/shared.js";\r\n${caseFile("{ prompt }")}`,
      },
    },
  );
  const listed = (...args: string[]) =>
    (project.json("run", "--list", ...args).cases as { id: string }[] | undefined)?.map(({ id }) => id);
  expect([
    listed(),
    listed("deep"),
    listed("-t", "slow,none"),
    listed("a.ts", "-t", "api"),
    listed("elsewhere/one.ts"),
  ]).toEqual([["a", "b/Deep"], ["b/Deep"], ["b/Deep"], ["a"], ["one"]]);
  expect(project.json("run", "--list-tags").tags).toEqual({ Slow: 1, api: 2 });
  expect(project.json("run", "--list", "gone.ts")).toMatchObject({
    exit: 2,
    stderr: expect.stringMatching(/no file gone.ts[^]*No case matches/),
  });
});

it("loads a project in the older layout once its import is changed", () => {
  const files = (from: string) => ({
    "lux.config.ts": `import type { LuxConfig } from "${from}";\nconst config: LuxConfig = { subjectRoot: ".", defaultAnswerer: "persona", profiles: { plain: {} } };\nexport default config;`,
    "cases/a.ts": `import { defineEvalCase, subjectPath, z } from "${from}";\nexport default defineEvalCase({ prompt: z.string().parse(subjectPath("a.md")) });`,
    "experiments/a.optimize.ts": `import { defineExperiment } from "${from}";\nexport default defineExperiment({ id: "a" });`,
  });
  expect(scratch({ files: files("@prismatic-io/lux") }).cli("eval", "--list").stderr).toContain(
    'Import from "checkrein/evals" instead',
  );
  for (const from of ["checkrein/evals", "@checkrein/evals/authoring"]) {
    expect(scratch({ files: files(from) }).cli("eval", "--list")).toEqual({
      exit: 0,
      stdout: "cases/a  cases/a.ts\n",
      stderr: "",
    });
  }
});

it("doctor warns of placeholders and of cases that prove nothing", () => {
  const project = evalProject({ a: { prompt: "YOUR_TASK" }, b: { prompt: "a", assertions: ENDED } });
  const { exit, stdout } = project.cli("eval", "doctor");
  expect(exit).toBe(0);
  for (const warning of [
    "a.ts has no assertion",
    "YOUR_TASK is a placeholder",
    "b.ts checks only",
    "only if an agent asks",
  ])
    expect(stdout).toContain(warning);
});

describe("the skills", () => {
  it.each(listSkills())("$name mentions only what exists, and passes the prompt audit", ({ text }) => {
    expect(unknownCommandsIn(text)).toEqual([]);
    const types = Array.from(text.matchAll(/`([a-z]+(?:-[a-z]+)+)`/g), ([, word]) => word);
    expect(BUILT_IN_ASSERTIONS.map(({ type }) => type)).toEqual(expect.arrayContaining(types));
    expect(scratch({ files: { "a.md": text } }).cli("prompt-audit", "a.md", "--strict").exit).toBe(0);
  });

  it("are installed for each host that can use them", () => {
    const project = scratch();
    project.cli("eval", "skills", "install", "all", "--project");
    expect(project.git("ls-files", "--others").split("\n")).toEqual([
      ".claude/skills/checkrein-eval-answerer/SKILL.md",
      ".claude/skills/checkrein-evals/SKILL.md",
      ".codex/skills/checkrein-evals/SKILL.md",
    ]);
    project.cli("eval", "skills", "install", "claude", "--name", "checkrein-evals");
    expect(fs.readdirSync(`${project.home}/.claude/skills`)).toEqual(["checkrein-evals"]);
    expect(project.cli("eval", "skills", "install", "codex", "--name", "checkrein-eval-answerer").exit).toBe(2);
  });
});
