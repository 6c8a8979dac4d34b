import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { RIGHT, SEARCH, TEST_GATE, THREE_SPLITS, WRONG, campaignProject, variant } from "./eval-campaign-project.js";
import { BIN, scratch } from "./harness.js";

const ALL = { train: 1, validation: 5, test: 5 };
const gates = (...constraints: object[]) => ({ objectives: { constraints } });
const passRate = (more: object) => gates({ metric: "quality.passRate", ...more });
const validating = (...args: string[]) => ({
  subject: { root: "../subject", mutable: ["*.sh"], validate: [{ command: "sh", args, unsafeHostExecution: true }] },
});
const rightOn = (pattern: string) => `case $topic in ${pattern}) echo right;; esac\n`;

it("goes from init to apply in an empty folder, with no key", () => {
  const project = scratch({ git: "none" });
  const file = "experiments/ask-first.experiment.ts";
  const steps = [
    ["init"],
    ["init", "--experiment"],
    ["doctor"],
    ["run"],
    ["experiment", file, "--plan"],
    ["experiment", file, "-j", "2"],
    ["report", "latest"],
    ["apply", "latest"],
  ];
  const results = steps.map((args) => project.cli("eval", ...args));
  expect(results).toMatchObject(steps.map(() => ({ exit: 0, stderr: "" })));
  expect(results.slice(4).map(({ stdout }) => stdout)).toEqual([
    expect.stringMatching(/72 at most, of 200[^]*a gain of \d+ points/),
    expect.stringMatching(/48\/48[^]*checkrein eval apply \.checkrein/),
    expect.stringMatching(/^## Promote ask-first: improvement shown[^]*\+Finish/),
    expect.stringContaining("Changed instructions.md"),
  ]);
  expect(project.read("prompt/instructions.md")).toContain("ask first");
});

describe("before any spend", () => {
  const confident = (method: string, more: object = {}) => passRate({ min: 0.99, confidence: { method }, ...more });
  const using = (config: object) => ({ eachCase: () => ({ driver: { name: "subprocess", config } }) });
  const hosted = (name: string, config: object) => ({
    config: { defaultDriver: { name, config: { command: "./model.cjs", ...config } } },
  });

  // prettier-ignore
  it.each<[string, object, RegExp, object?]>([
    ["an unknown key", { varients: [] }, /Did you mean "variants"/],
    ["an unknown profile", { profiles: ["onw"] }, /profiles\[0\].*Did you mean "own"/],
    ["splits that overlap", { splits: { train: { patterns: ["-0"] }, validation: {} } }, /"validation-0" is also in train/],
    ["a copy of a case in another split", THREE_SPLITS, /"test-0" is a copy of "train-0"/, { sizes: ALL, eachCase: (id: string) => (/^t.*0/.test(id) ? { prompt: "Same" } : {}) }],
    ["an empty split", { splits: { validation: { tags: ["none"] } } }, /selects nothing/],
    ["a test split with no gate", { splits: THREE_SPLITS.splits }, /no gate looks at it/, { sizes: ALL }],
    ["a misspelt metric", gates({ metric: "quality.passrate", min: 1 }), /Did you mean "quality.passRate"/],
    ["a judge's metric", { objectives: { minimize: [{ metric: "grader.scoreMae" }] } }, /minimize\[0\].metric/],
    ["a split that is not there", passRate({ min: 0, split: "train" }), /no split "train"/],
    ["a variant of a missing file", { variants: [{ id: "v", components: { "promt.sh": "" } }] }, /Did you mean "prompt.sh"/],
    ["a variant of a fixed file", { variants: [{ id: "v", components: { "notes.txt": "" } }] }, /not an existing mutable file/],
    ["a variant named baseline", { variants: [variant("baseline", "")] }, /another id/],
    ["a glob that matches nothing", { subject: { root: "../subject", mutable: ["*.md"] } }, /matches no file/],
    ["a binary file", {}, /b.sh is not UTF-8 text/, { files: { "subject/b.sh": "\0" } }],
    ["a mutable case", { subject: { root: "..", mutable: ["cases/*"] }, variants: [] }, /must not see or change/],
    ["five perfect cases under a gate of 0.99", confident("percentile-bootstrap"), /not even perfect results.*381 cases would do/],
    ["too few cases for hoeffding", confident("hoeffding", { min: 0.5 }), /8 cases would do/],
    ["wilson over repetitions", { ...confident("wilson", { min: 0.1 }), repetitions: { promotion: 2 } }, /samples of 0 or 1/],
    ["a rate above 1", passRate({ min: 80 }), /between 0 and 1/],
    ["bounds that cross", gates({ metric: "score", min: 0.9 }, { metric: "score", max: 0.5 }), /cannot be both/],
    ["more draws than attempts", gates({ metric: "quality.passAll.3", min: 1 }), /needs 3 attempts/],
    ["a size that nobody has", gates({ metric: "subject.bytes", max: 3 }), /no candidate has such a size/],
    ["four cases under superior", { promotion: { rule: "superior" } }, /5 cases would do/, { sizes: { validation: 4 } }],
    ["one cluster under superior", { promotion: { rule: "superior" } }, /1 independent case/, { eachCase: () => ({ meta: { tags: ["validation"], cluster: "c" } }) }],
    ["too few attempts", { budget: { maxMetricCalls: 9 } }, /may take 10 attempts/],
    ["too few candidates", { budget: { maxCandidates: 1 } }, /may take 2 candidates/],
    ["too few judge calls", { budget: { maxJudgeCalls: 9 } }, /10 judge calls/, { eachCase: () => ({ assertions: [{ type: "rubric", criteria: "Fine." }] }) }],
    ["a search with no test split", { ...SEARCH, splits: { validation: {} }, objectives: {} }, /a search needs/],
    ["a search that decides on no more", { ...SEARCH, repetitions: { promotion: 1 } }, /must be above/, { sizes: ALL }],
    ["a baseline that fails validation", validating("-c", "exit 3"), /fails validation as it is.*exited 3/],
    ["a validation that writes", validating("-c", "touch new"), /must change nothing, and changed new/],
    ["a validation outside the copy", validating("../check.sh"), /leads out/],
    ["a cwd", {}, /cannot pin what is in "cwd"/, using({ cwd: "." })],
    ["a PATH", {}, /PATH/, using({ env: { PATH: "/bin" } })],
    ["a resumed session", {}, /--resume cannot be combined with a campaign/, hosted("claude-code", { extraArgs: ["--resume", "x"] })],
    ["an outside MCP server", {}, /mcp_servers points at outside/, hosted("codex", { config: { mcp_servers: { a: { command: "a" } } } })],
    ["a computed import", {}, /computes what it imports/, { files: { "cases/z.ts": 'const load = (name: string) => import(name);\nexport default { prompt: String(load), meta: { tags: ["validation"] } };' } }],
  ])("refuses %s, in the plan and in doctor", (_, campaign, message, setting) => {
    const project = campaignProject(campaign, setting);
    expect(project.launch("--plan")).toMatchObject({ exit: 2, stderr: expect.stringMatching(message) });
    expect(project.cli("eval", "doctor")).toMatchObject({ exit: 2, stdout: expect.stringMatching(message) });
    expect([project.attempts(), project.prompts(), project.exists("runs")]).toEqual([[], [], false]);
  });

  it("names the right verb, and refuses a link", () => {
    const project = campaignProject();
    expect(project.json("optimize", project.file).stderr).toContain(`checkrein eval experiment ${project.file}`);
    fs.symlinkSync("notes.txt", path.join(project.root, "subject/link"));
    expect(project.launch()).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("links or special files: link"),
    });
  });

  it("warns of a cheap winner, an unpriced model and a subject that nobody reads", () => {
    const { stdout } = campaignProject(
      { objectives: { minimize: [{ metric: "cost.usd" }] } },
      hosted("codex", { model: "gpt-9" }),
    ).cli("eval", "doctor");
    for (const warning of ["no gate guards quality", "gpt-9 reports no cost", "no agent will see"])
      expect(stdout).toContain(warning);
  });
});

describe("a decision", () => {
  const sometimes = { variants: [variant("lucky", rightOn("*0"))] };

  // prettier-ignore
  it.each<[string, object, string, string | null, RegExp, object?]>([
    ["promotes a shown gain", { promotion: { rule: "superior" } }, "promote", "better", /improvement shown.*p 0.031/],
    ["keeps the baseline for one lucky case", { ...sometimes, promotion: { rule: "superior" } }, "retain", "baseline", /not shown.*baseline stays/],
    ["says that gates prove nothing", sometimes, "promote", "lucky", /improvement not shown.*asks for no proof/],
    ["counts each variant as a try", { variants: [variant("a", rightOn("*[0-4]")), variant("b", "")], promotion: { rule: "superior" } }, "retain", "baseline", /p 0.063/, { sizes: { validation: 6 } }],
    ["prefers the baseline in a tie", { variants: [variant("a", "echo wrung\n")] }, "retain", "baseline", /No candidate ranks above/],
    ["has no champion if all miss a gate", { ...sometimes, ...passRate({ min: 0.5 }) }, "reject", null, /no champion/],
    ["fails a gate that nothing reported", gates({ metric: "harness.total", max: 1 }), "reject", null, /no champion/],
    ["holds an interval to a gate", { variants: [variant("a", rightOn("*[0-3]"))], ...passRate({ min: 0.5, confidence: { method: "wilson" } }) }, "reject", null, /misses a gate/],
    ["counts a regression", { variants: [variant("a", rightOn("*[1-4]"))], ...gates({ metric: "quality.caseRegressions", max: 0 }) }, "retain", "baseline", /ranks above/, { baseline: rightOn("*0") }],
    ["takes a cheaper one that is no worse", { variants: [variant("a", `${RIGHT}cost=',"cost":0.125'`)], objectives: { minimize: [{ metric: "cost.usd" }] }, promotion: { rule: "non-inferior", margin: 0.5 } }, "promote", "a", /is shown to be within 50 points/, { baseline: RIGHT }],
    ["needs cases to show that it is no worse", { variants: [variant("a", "echo right")], promotion: { rule: "non-inferior" } }, "retain", "baseline", /not shown to be within 5 points/, { baseline: RIGHT }],
  ])("%s", (_, campaign, outcome, championCandidateId, verdict, setting) => {
    const project = campaignProject(campaign, setting);
    const run = project.launch();
    expect(run, run.stderr).toMatchObject({ exit: Number(outcome === "reject"), outcome, championCandidateId, selection: { verdict: expect.stringMatching(verdict) } });
    expect(project.cli("eval", "apply", "latest")).toMatchObject({ exit: run.exit, ...(outcome === "promote" && { stdout: expect.stringMatching(verdict) }) });
  });

  it("ranks without the test split, and tests only the leader and the baseline", () => {
    const variants = [variant("overfit", rightOn("v*")), variant("honest", rightOn("v*[0-3]|test*"))];
    const project = campaignProject({ ...THREE_SPLITS, variants, promotion: { rule: "superior" } }, { sizes: ALL });
    const { outcome, evaluations } = project.launch();
    expect([
      outcome,
      evaluations.filter(({ split }) => split === "test").map(({ candidateId }) => candidateId),
    ]).toEqual(["retain", ["baseline", "overfit"]]);
    project.launch();
    expect(project.cli("eval", "report", "a").stdout).toContain("1 earlier campaign used some of the same test cases");
  });

  it("needs the gain in every profile", () => {
    const project = campaignProject({ profiles: ["own", "deaf"], promotion: { rule: "superior" } });
    const deaf = {
      driver: { ...project.driver, config: { command: "sh", args: project.driver.config.args.with(2, "/dev/null") } },
    };
    project.write({
      "evals.config.ts": project.read("evals.config.ts").replace('"own":{}', `"own":{},"deaf":${JSON.stringify(deaf)}`),
    });
    expect(project.launch().selection).toMatchObject({ isImprovementShown: false });
  });

  it("leaves an invalid variant out, and goes on", () => {
    const run = campaignProject({
      ...validating("-n", "prompt.sh"),
      variants: [variant("broken", "if"), variant("better", RIGHT)],
    }).launch();
    expect(run).toMatchObject({
      championCandidateId: "better",
      candidates: [{}, { status: "invalid" }, {}],
      budgetUsage: { metricCalls: 10 },
    });
  });
});

describe("attempts", () => {
  it("each get a fresh copy and no environment, take turns, and run at once", () => {
    const spoiling = `echo "$topic \${HOME:-none}$(cat "\${2%/*}/notes.txt") ID" >> "$home/order"; echo spoilt > "\${2%/*}/notes.txt"\n`;
    const project = campaignProject(
      { variants: [variant("b", spoiling.replace("ID", "b"))] },
      { baseline: spoiling.replace("ID", "a"), sizes: { validation: 2 } },
    );
    project.launch();
    expect(project.read("../home/order").trim().split("\n")).toEqual(
      ["0 noneNotes. a", "0 noneNotes. b", "1 noneNotes. b", "1 noneNotes. a"].map((rest) => `validation-${rest}`),
    );
    expect(project.git("status", "--porcelain", "subject")).toBe("");

    const meeting = `count met > /dev/null; until [ "$(wc -l < "$home/met")" -ge 2 ]; do sleep 0.05; done; ${RIGHT}`;
    project.define({ variants: [variant("b", meeting)] });
    expect(project.launch("-j", "2").championCandidateId).toBe("b");
  });

  const OUTAGE = `echo '{"type":"error","reason":"Rate limit.","infra":true}' >&3; exit`;
  const withWire = (project: ReturnType<typeof campaignProject>) => {
    project.write({ "agent.sh": `exec 3>&1\n${project.read("agent.sh")}` });
    return project;
  };

  it("are tried again after an infrastructure error, and each try is charged", () => {
    const project = withWire(
      campaignProject({
        variants: [variant("b", `[ "$(count tries)" -gt 1 ] || { ${OUTAGE}; }; ${RIGHT}`)],
        promotion: { rule: "superior" },
      }),
    );
    expect(project.launch()).toMatchObject({
      outcome: "promote",
      budgetUsage: { metricCalls: 11, costUsd: 2.5, tokens: 1000 },
    });
  });

  it("that are lost decide nothing, and are all that a resume repeats", () => {
    const project = withWire(
      campaignProject({
        variants: [variant("b", `[ -e "$home/up" -o $topic != validation-2 ] || { ${OUTAGE}; }; ${RIGHT}`)],
      }),
    );
    const first = project.launch("--retries", "0");
    expect(first).toMatchObject({
      exit: 3,
      outcome: "incomplete",
      errorMessage: expect.stringContaining("Rate limit."),
      commands: [expect.stringContaining(`experiment ${project.file} --resume runs/`)],
    });
    project.write({ "notes/today.txt": "" });
    const fromSubfolder = project.cli("-C", "notes", "eval", "report");
    expect([fromSubfolder.stdout, project.cli("eval", "apply", "latest").exit]).toEqual([
      expect.stringContaining(`experiment ../${project.file} --resume ../runs/`),
      1,
    ]);
    project.write({ "../home/up": "" });
    expect([project.launch("--resume", first.dir).outcome, project.attempts().slice(10)]).toEqual([
      "promote",
      ["validation-2"],
    ]);
    expect(project.launch("--resume", "latest")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("reached its decision"),
    });
  });
});

describe("a budget", () => {
  it.each([
    [{ maxCostUsd: 1 }, 4],
    [{ maxTokens: 250 }, 3],
    [{ maxWallTimeMs: 1 }, 1],
  ])("of %j ends a campaign, which a higher one goes on with", (budget, most) => {
    const project = campaignProject({ budget });
    expect(project.launch()).toMatchObject({ exit: 3, status: "aborted", championCandidateId: null });
    expect(project.attempts().length).toBeLessThanOrEqual(most);
    project.define({ budget: { maxMetricCalls: 10, ...budget } });
    expect(project.launch("--resume", "latest").stderr).toContain("may only be raised");
    project.define({ budget: {} });
    expect(project.launch("--resume", "latest")).toMatchObject({
      outcome: "promote",
      budgetUsage: { metricCalls: 10, costUsd: 2.5 },
      budgetChanges: [{ field: Object.keys(budget)[0] }],
    });
  });

  it("counts a call with no price, unless the config has one", () => {
    const project = campaignProject({}, { baseline: "cost=" });
    expect(project.launch()).toMatchObject({
      exit: 3,
      errorMessage: expect.stringContaining("maxUnpricedModelCalls"),
      budgetUsage: { metricCalls: 1 },
    });
    project.write({
      "agent.sh": project.read("agent.sh").replace('"shell"', '"shell","model":"m"'),
      "evals.config.ts": project
        .read("evals.config.ts")
        .replace("{", "{ prices: { m: { input: 0, output: 100000 } }, "),
    });
    expect(project.launch()).toMatchObject({ exit: 0, budgetUsage: { costUsd: 5 + 1.25, unpricedModelCalls: 0 } });
  });

  it.each([
    [{}, { exit: 3, budgetUsage: { unpricedModelCalls: 1 } }],
    [{ m: { input: 0, output: 100000 } }, { exit: 0, budgetUsage: { costUsd: 2.5 + 10, unpricedModelCalls: 0 } }],
  ])("prices a persona that reports no cost by the config's %j", (prices, expected) => {
    const events = [
      { type: "item.completed", item: { id: "1", type: "agent_message", text: "8080" } },
      { type: "turn.completed", usage: { input_tokens: 3, output_tokens: 10 } },
    ];
    const question = { type: "interrupt", kind: "ask", id: "q", question: "Port?" };
    const harness = { provider: "codex", model: "m", command: "./model.cjs" };
    const project = campaignProject({}, { config: { prices, harness, defaultAnswerer: "persona" } });
    project.write({
      "agent.sh": project.read("agent.sh").replace("cost=", `echo '${JSON.stringify(question)}'; read answer\ncost=`),
      "model.cjs": `#!/bin/sh\ncat > /dev/null\n${events.map((event) => `echo '${JSON.stringify(event)}'\n`).join("")}`,
    });
    expect(project.launch()).toMatchObject(expected);
  });
});

it("resumes as it says, where the whole project is the subject and the fixtures, and records are kept in it", () => {
  const project = campaignProject(
    {
      subject: { root: "..", mutable: ["prompt.sh"] },
      budget: { maxCostUsd: 0.25 },
    },
    {
      sizes: { validation: 1 },
      files: { "prompt.sh": WRONG, "node_modules/tool/run.js": "" },
      eachCase: () => ({ fixtures: "{{lux.subjectRoot}}" }),
    },
  );
  fs.symlinkSync("tool/run.js", path.join(project.root, "node_modules/run"));
  const { exit, commands } = project.launch("--runs-root", "out");
  expect(exit).toBe(3);
  project.write({ "runs/of-a-plain-run": "" });
  project.define({ budget: {} });
  expect(project.json(...(commands[0] ?? "").split(" ").slice(2))).toMatchObject({ exit: 0, outcome: "promote" });
  expect(fs.readdirSync(path.join(project.root, "runs"))).toEqual(["of-a-plain-run"]);
});

describe("pinned conditions", () => {
  const stopped = () => {
    const files = {
      "cases/_shared.ts": `import "./_older.cjs";
export const word = "a";
export const half = (n?: number) => n! / 2;
export interface Store { import(file: string): void }
`,
      "cases/_older.cjs": 'require("./_oldest.cjs");\n',
      "cases/_oldest.cjs": "",
      "cases/z.ts":
        'import { word } from "./_shared.js";\nexport default { prompt: word, fixtures: "fixtures/f", assertions: [{ type: "run-succeeded" }], meta: { tags: ["validation"] } };\n',
      "cases/fixtures/f/a": "",
    };
    const project = campaignProject({ budget: { maxCostUsd: 0.25 } }, { files });
    project.launch();
    project.define({ budget: {} });
    return project;
  };

  it.each([
    ["agent.sh", "agent.sh"],
    ["cases/_shared.ts", "cases/_shared.ts"],
    ["cases/_oldest.cjs", "cases/_oldest.cjs"],
    ["cases/fixtures/f/a", "cases/fixtures/f"],
    ["evals.config.ts", "evals.config.ts"],
    ["subject/notes.txt", "the subject's notes.txt"],
  ])("keep a campaign from resuming once %s has changed", (file, named) => {
    const project = stopped();
    fs.appendFileSync(path.join(project.root, file), "\n");
    expect(project.launch("--resume", "latest")).toMatchObject({
      exit: 2,
      stderr: expect.stringMatching(`has changed: .*${named}`),
    });
  });

  it("cover what the config takes from the environment, but for a key, from any folder", () => {
    const defaultAnswerer = { name: "scripted", config: { rules: [{ default: { answer: "Yes." } }] } };
    const project = campaignProject({ budget: { maxCostUsd: 0.25 } }, { config: { defaultAnswerer } });
    const env = '"env":{ MODEL: process.env.MODEL ?? "a", API_KEY: process.env.API_KEY ?? "first-key" },"args"';
    project.write({ "evals.config.ts": project.read("evals.config.ts").replace('"args"', env) });
    project.launch();
    project.define({ budget: {} });
    const resume = (variables: Record<string, string>) =>
      project.run("node", [BIN, "eval", "experiment", "a.experiment.ts", "--resume", "latest"], {
        cwd: path.join(project.root, "experiments"),
        env: variables,
      });
    expect(resume({ MODEL: "b" }).stderr).toContain("has changed: the driver of the profile own.");
    expect(resume({ API_KEY: "second-key" })).toMatchObject({ exit: 0, stderr: "" });
  });

  it("cover the campaign's own definition", () => {
    const project = stopped();
    project.define({ budget: {}, variants: [variant("better", WRONG)] });
    expect(project.launch("--resume", "latest").stderr).toContain("the campaign's definition");
  });

  it("stop a campaign in which one changes, until it is restored", () => {
    const project = campaignProject();
    project.define({
      variants: [variant("b", `[ "$(count edits)" -gt 1 ] || echo >> ${project.root}/subject/notes.txt; ${RIGHT}`)],
    });
    expect(project.launch()).toMatchObject({
      exit: 2,
      outcome: "error",
      errorMessage: expect.stringContaining("notes.txt"),
    });
    project.git("checkout", "subject");
    expect(project.launch("--resume", "latest").outcome).toBe("promote");
  });
});

it("runs a campaign in the older layout once its import is changed", () => {
  const project = campaignProject({}, { sizes: ALL });
  fs.renameSync(path.join(project.root, "evals.config.ts"), path.join(project.root, "lux.config.ts"));
  project.define({
    ...THREE_SPLITS,
    meta: { owner: "team" },
    evaluation: { kind: "agent" },
    subject: { root: "../subject", mutable: ["prompt.sh"], exclude: ["lib/**"], validate: [] },
    variants: [{ ...variant("better", RIGHT), name: "Better", parentIds: ["baseline"] }],
    objectives: {
      constraints: [
        {
          ...TEST_GATE,
          profile: "own",
          confidence: { method: "percentile-bootstrap", level: 0.9, resamples: 100, seed: 1, minSamples: 2 },
        },
      ],
      minimize: [{ metric: "subject.bytes" }, { metric: "agent.total", profile: "own", split: "train" }],
    },
  });
  expect(project.launch()).toMatchObject({ exit: 0, championCandidateId: "better" });
});
