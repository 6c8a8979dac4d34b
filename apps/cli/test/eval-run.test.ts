// Running suites: attempts, limits, infrastructure, records, shards and resumes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { ENDED, SHELL_AGENT, evalProject } from "./eval-project.js";
import { BIN } from "./harness.js";

const INFRA = `say '{"type":"error","reason":"Rate limited","infra":true}'; exit`;
const usage = (fields: object) =>
  `say '${JSON.stringify({ type: "progress", id: "u", kind: "usage", payload: { input: 0, output: 0, ...fields } })}'`;
const ended = (prompt: string, more: object = {}) => ({ prompt, assertions: ENDED, ...more });

describe("an attempt", () => {
  it("starts from its own copy of the fixtures, cannot read its case, and leaves a record of what changed", () => {
    const prompt =
      "./run.sh >> log; rm gone; echo x > new; mkdir node_modules; touch node_modules/a; test ! -e ../case.json || exit; echo noise";
    const project = evalProject(
      { a: ended(prompt, { fixtures: "app" }) },
      { files: { "cases/app/run.sh": "#!/bin/sh\necho ran", "cases/app/log": "old\n", "cases/app/gone": "" } },
    );
    fs.chmodSync(`${project.root}/cases/app/run.sh`, 0o755);
    const run = project.runEvals("--loop", "2", "-j", "2");
    expect(run).toMatchObject({ exit: 0, summary: { passAll: [1, 1] } });
    expect(["artifacts/log", "before/log", "agent.log"].map((file) => run.read("a#2", file))).toEqual([
      "old\nran\n",
      "old\n",
      "noise\n",
    ]);
    expect(JSON.parse(run.read("a#1", "artifacts.json"))).toMatchObject({
      files: [{ path: "log", change: "changed" }, { path: "new", change: "added" }, { path: "run.sh" }],
      deleted: ["gone"],
    });
    expect(run.recordOf("a#1")).toMatchObject({ ignoredLines: 1, usage: {} });
    expect(fs.statSync(run.dirOf("a#1")).mode & 0o777).toBe(0o700);
  });

  it("that hangs, floods, crashes or leaves children costs one attempt, and is not retried", () => {
    const project = evalProject({
      chatty: ended("count runs; while :; do message hi; sleep 0.05; done", { limits: { timeoutMs: 500 } }),
      flood: ended("while :; do message hi; done", { limits: { maxEvents: 200 } }),
      silent: ended("sleep 60", { driver: { name: "subprocess", config: { idleTimeoutMs: 1500 } } }),
      tokens: ended(`${usage({ input: 70, output: 40 })}; sleep 60`, { limits: { maxTokens: 100 } }),
      files: ended("touch a b c", { driver: { name: "subprocess", config: { maxArtifactFiles: 2 } } }),
      crash: ended("exit 3"),
      dear: ended(`say '{"type":"done","summary":{"cost":5}}'`, { limits: { maxCostUsd: 1 } }),
      messy: ended(String.raw`printf '\377\376\n'; sleep 600 & echo $! > "$HOME/pid"; cd ..; rm -r artifacts`),
      ungraded: { prompt: "true" },
    });
    const run = project.runEvals("-j", "2");
    const reasons = Object.fromEntries(
      Object.keys(run.outcomes).map((id) => [id, `${run.outcomes[id]} ${run.recordOf(id).exitReason}`]),
    );
    expect(reasons).toEqual({
      chatty: "failed limit",
      flood: "failed limit",
      silent: "failed idle-timeout",
      tokens: "failed limit",
      files: "failed limit",
      crash: "failed error",
      dear: "failed limit",
      messy: "passed done",
      ungraded: "ungraded done",
    });
    expect([run.exit, project.counted("runs"), run.recordOf("tokens").usage.agent.input]).toEqual([1, 1, 70]);
    expect(project.run("sh", ["-c", 'grep -s "^State:.[^Z]" /proc/$(cat "$HOME/pid")/status']).stdout).toBe("");
  });

  it("that prints and exits at once never fails for it", () => {
    expect(evalProject({ a: ended("true") }).runEvals("--loop", "200", "-j", "8").summary.totals).toMatchObject({
      passed: 200,
    });
  });

  it("keeps secrets out of every record", () => {
    const env = { API_TOKEN: "tok-4711", OTHER: "c0rrect/horse", MODE: "fast" };
    const prompt =
      'message "$API_TOKEN $MODE"; echo "$OTHER $DEPLOY_KEY" >&2; mkdir .git; echo "$API_TOKEN" | tee leak .git/config > ../stray';
    const assertions = [
      { type: "contains", text: "4711 fast" },
      { type: "file-contains", path: "leak", text: "4711" },
      { type: "command-exits-zero", command: "echo $PASSWORD", env: { PASSWORD: "hunter-22" } },
    ];
    const project = evalProject({
      a: {
        prompt,
        assertions,
        driver: {
          name: "subprocess",
          config: { env, args: [...SHELL_AGENT.config.args, "--api-key", "flag-value-9"] },
        },
      },
    });
    project.env.DEPLOY_KEY = "ambient-secret";
    expect(project.runEvals().exit).toBe(0);
    expect(project.json("grade", "latest").stderr).toContain("Secrets were masked");
    expect(project.run("grep", ["-rlE", "tok-4711|c0rrect|hunter-22|flag-value|ambient-secret", "runs"])).toMatchObject(
      {
        exit: 1,
        stdout: "",
      },
    );
  });

  it("gets the subject's root, a profile's driver, and an estimate of its cost", () => {
    const driver = {
      ...SHELL_AGENT,
      config: {
        ...SHELL_AGENT.config,
        args: ["-c", SHELL_AGENT.config.args[1]?.replace('"shell"', '"shell","model":"m"')],
      },
    };
    const project = evalProject(
      {
        a: `{ prompt: "cp " + subjectPath("a.md") + " .; " + ${JSON.stringify(usage({ input: 2e6, output: 1e6 }))}, assertions: [{ type: "file-exists", path: "a.md" }] }`,
      },
      {
        config: { subjectRoot: "subject", profiles: { priced: { driver } }, prices: { m: { input: 1, output: 5 } } },
        files: { "subject/a.md": "" },
      },
    );
    const run = project.runEvals("--profile", "priced");
    expect(run.recordOf("a")).toMatchObject({
      outcome: "passed",
      cost: { usd: 7, isEstimate: true },
      provenance: { profileId: "priced", subjectHash: expect.any(String) },
    });
    expect(run.read("a", "case.json")).toContain("{{lux.subjectRoot}}/a.md");
    expect(project.runEvals("--profile", "priced", "--loop", "5", "--max-cost-usd", "10")).toMatchObject({
      exit: 3,
      summary: { totals: { passed: 2, pending: 3 } },
    });
  });
});

describe("infrastructure", () => {
  it("is retried, charged, and no failure of the agent", () => {
    const run = evalProject({
      a: ended(`${usage({ input: 5, cost: 0.25 })}; if [ "$(count tries)" -lt 2 ]; then ${INFRA}; fi`),
    }).runEvals();
    expect(run).toMatchObject({ exit: 0, samples: [{ retriedRunDirs: [expect.any(String)], spentUsd: 0.5 }] });
  });

  it("is left out of the rate, exits 3 when it takes too much, and is what a resume runs", () => {
    const project = evalProject({ a: ended("count a"), b: ended(`test -e "$HOME/up" || { ${INFRA}; }`) });
    expect(project.runEvals("--retries", "0")).toMatchObject({
      exit: 3,
      stderr: expect.stringContaining("--resume"),
      summary: { totals: { passRate: 1, infraErrors: 1 } },
    });
    project.write({ "../home/up": "" });
    expect([project.runEvals("--resume", "latest").exit, project.counted("a")]).toEqual([0, 1]);
  });

  it("in the judge redoes only the grading", () => {
    const project = evalProject({
      a: { prompt: "count runs", assertions: [{ type: "rubric", criteria: "It is done." }] },
    });
    const reply = JSON.stringify({
      type: "result",
      subtype: "success",
      result: '{"score":1,"comment":"Yes."}',
      total_cost_usd: 0.5,
    });
    const judge = `#!/bin/sh\ncat > /dev/null\ntest -e "${project.home}/judged" || { touch "${project.home}/judged"; exit 1; }\necho '${reply}'`;
    fs.writeFileSync(`${project.env.PATH ?? ""}/claude`, judge, { mode: 0o755 });
    expect([project.runEvals().exit, project.counted("runs")]).toEqual([0, 1]);
  });

  it("in a lifecycle hook still cleans up, last first", () => {
    const preamble = `import fs from "node:fs";
      import { defineFixtures, defineLifecycleHooks } from "checkrein/evals";
      const log = (text) => fs.appendFileSync(process.env.HOME + "/log", text + " ");
      const around = (name) => async (_, use) => { log("+" + name); await use(); log("-" + name); };`;
    const hook = `defineLifecycleHooks({ name: "db", pluginVersion: 1, setupCase({ item }) { if (item.caseId === "b") throw new Error("No database"); return () => log("-db"); } })`;
    const config = `{ lifecycleFixtures: [defineFixtures({ name: "f", pluginVersion: 1, suite: around("suite"), case: around("case") }), ${hook}] }`;
    const project = evalProject({ a: ended("true"), b: ended("true") }, { preamble, config });
    const run = project.runEvals("--retries", "0");
    expect(run.recordOf("b")).toMatchObject({
      outcome: "infra-error",
      operationalFailure: { reason: expect.stringContaining("No database") },
    });
    expect(project.read("../home/log")).toBe("+suite +case -db -case +case -case -suite ");
  });
});

describe("a suite", () => {
  const flaky = {
    a: ended("true", { meta: { cluster: "x" } }),
    b: ended('test "$(count b)" -ne 2 || exit', { meta: { cluster: "x" } }),
    c: ended("true"),
  };

  it.each([
    [[], 1],
    [["--min-pass-rate", "0.9"], 0],
    [["--min-pass-rate", "0.95"], 1],
    [["--min-case-pass-rate", "0.75"], 0],
    [["--min-case-pass-rate", "0.8"], 1],
  ])("with one failure in 12 and %j exits %i", (flags, exit) => {
    const run = evalProject(flaky).runEvals("--loop", "4", ...flags);
    expect(run).toMatchObject({
      exit,
      stderr: expect.stringContaining("b (3 of 4)"),
      summary: { rate: { n: 2, value: 0.9375 } },
    });
  });

  it("keeps its thresholds when it is resumed", () => {
    const project = evalProject(flaky);
    project.runEvals("--loop", "2", "--min-pass-rate", "0.5");
    expect(project.runEvals("--resume", "latest").exit).toBe(0);
  });

  it("is no success if a hook never settles", () => {
    const config = '{ lifecycleFixtures: [{ name: "a", pluginVersion: 1, setupSuite: () => new Promise(() => {}) }] }';
    expect(evalProject(flaky, { config }).cli("eval", "run")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("never settle"),
    });
  });

  it("runs its failures again, and writes JUnit", () => {
    const project = evalProject(flaky);
    project.runEvals("--loop", "2", "--junit", "out/junit.xml");
    expect(project.read("out/junit.xml").match(/<testcase|<failure/g)).toHaveLength(7);
    expect(project.runEvals("--failed", "latest").outcomes).toEqual({ b: "passed" });
  });

  it("in shards is held to the shards' own threshold", () => {
    const project = evalProject({ a: ended("true"), b: ended("exit") });
    const shards = ["1/2", "2/2"].map((part) => project.runEvals("--min-pass-rate", "0.5", "--shard", part).suiteDir);
    expect(project.json("merge", ...shards, "--out", "merged")).toMatchObject({ exit: 0, status: "passed" });
  });

  it("in shards merges to the whole, and refuses what does not fit", () => {
    const project = evalProject({ a: ended("true"), b: ended("exit"), c: ended("true") });
    const whole = project.runEvals("--loop", "3");
    const shard = (part: string) => project.runEvals("--loop", "3", "--shard", part).suiteDir;
    const [one, two] = [shard("1/2"), shard("2/2")];
    const gist = ({ totals, rate, passAll }: Record<string, unknown>) => ({ totals, rate, passAll });
    expect(gist(project.json("merge", two, one, "--out", "merged").summary as never)).toEqual(gist(whole.summary));

    project.write({ "cases/a.ts": project.read("cases/a.ts").replace("true", "echo") });
    const refusals = [[one], [one, one, two], [one, whole.suiteDir], [one, shard("2/2")]].map(
      (suites) => project.json("merge", ...suites, "--out", "other").stderr,
    );
    expect(refusals).toEqual(
      [/2\/2 is missing/, /named twice/, /not a shard/, /shard of another run/].map((message) =>
        expect.stringMatching(message),
      ),
    );
    fs.rmSync(`${project.root}/runs`, { recursive: true });
    expect(project.json("grade", "merged").regrades).toHaveLength(9);
  });

  it.each([
    ["SIGINT", 130],
    ["SIGKILL", null],
  ] as const)("goes on after %s, and repeats no finished attempt", async (signal, exit) => {
    const stuck = 'test -e "$HOME/pid" || { echo $$ > "$HOME/pid"; read -r never; exit; }';
    const project = evalProject({ a: ended("count a"), b: ended(stuck), c: ended("count c") });
    const child = spawn("node", [BIN, "eval", "run"], { cwd: project.root, env: project.env, stdio: "ignore" });
    await vi.waitFor(() => {
      expect(project.exists("../home/pid")).toBe(true);
    }, 60_000);
    child.kill(signal);
    expect((await once(child, "exit"))[0]).toBe(exit);
    expect(project.json("view", "latest").summary.totals).toMatchObject({ passed: 1, pending: 2 });
    expect([project.runEvals("--resume", "latest").exit, project.counted("a"), project.counted("c")]).toEqual([
      0, 1, 1,
    ]);

    project.write({ "cases/a.ts": project.read("cases/a.ts").replace("count a", "true") });
    expect(project.runEvals("--resume", "latest")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining('"a" has changed'),
    });
  });

  it("is the same after a new commit, a moved checkout and a rotated key", () => {
    const project = evalProject({
      a: ended("true", { driver: { name: "subprocess", config: { env: { API_KEY: "first-key" } } } }),
    });
    project.runEvals();
    project.write({ "cases/a.ts": project.read("cases/a.ts").replace("first-key", "second-key") });
    project.commit();
    fs.cpSync(project.root, `${project.folder}/moved`, { recursive: true });
    for (const verb of [["run"], ["compare", "latest~1", "latest"]])
      expect(project.cli("-C", "../moved", "eval", ...verb).exit).toBe(0);
  });
});

describe("grade", () => {
  const predicate =
    '{ type: "predicate", fn: async (run) => (await readRunArtifactText(run, "lib/a", { maxBytes: 9 })) === "x\\n" }';
  const cases = {
    built: `{ prompt: "mkdir lib; echo x > lib/a", assertions: [{ type: "command-exits-zero", command: "touch out" }, { type: "file-exists", path: "out" }, ${predicate}] }`,
    crashed: { prompt: "touch a; exit", assertions: [{ type: "file-exists", path: "a" }] },
  };

  it("gives each run's verdict again, and takes a changed predicate only by name", () => {
    const project = evalProject(cases);
    const run = project.runEvals();
    expect(project.json("grade", "latest").regrades).toMatchObject(
      [true, false].map((passed) => ({ before: passed, grading: { report: { casePassed: passed } } })),
    );

    project.write({ "cases/built.ts": project.read("cases/built.ts").replace('=== "x', '=== "y') });
    expect(project.json("grade", run.dirOf("built"))).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("--case cases/built.ts"),
    });
    expect(project.json("grade", "latest", "--case", "cases/built.ts")).toMatchObject({
      exit: 1,
      regrades: [{ caseId: "built" }],
    });
    expect(
      [[], ["--grading", "latest"]].map((flags) => project.json("view", "latest", ...flags).summary.totals.passed),
    ).toEqual([1, 0]);
  });

  it.each([
    "echo y > artifacts/lib/a",
    "touch artifacts/more",
    "mv artifacts/lib ../l; ln -s ../../l artifacts/lib",
    "sed -i /ready/d events.jsonl",
  ])("refuses evidence after `%s`", (edit) => {
    const project = evalProject({ built: cases.built });
    project.run("sh", ["-c", edit], { cwd: project.runEvals().dirOf("built"), env: { PATH: "/usr/bin:/bin" } });
    expect(project.json("grade", "latest")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("cannot be graded again"),
    });
  });
});

it("hidden fixtures replace an edited test, and verify shows that a case can fail and can pass", () => {
  const task = {
    fixtures: "app",
    hiddenFixtures: "hidden",
    assertions: [{ type: "command-exits-zero", command: "sh test.sh" }],
  };
  const project = evalProject(
    {
      cheat: { ...task, prompt: "echo true > test.sh; pwd > where", solution: "solved" },
      idle: { prompt: "true", fixtures: "app", assertions: [{ type: "file-exists", path: "test.sh" }] },
      steady: {
        prompt: "true",
        fixtures: "app",
        assertions: [{ type: "file-exists", path: "test.sh" }],
        meta: { expectNoChange: true },
      },
      talk: ended("true"),
      unsolved: { ...task, prompt: "true", solution: "app" },
    },
    { files: { "cases/app/test.sh": "true", "cases/hidden/test.sh": "test -e answer", "cases/solved/answer": "" } },
  );
  expect(project.json("verify")).toMatchObject({
    exit: 1,
    cases: ["pass", "fail", "pass", "skipped", "fail"].map((status) => ({ status })),
  });
  const run = project.runEvals("cheat");
  expect([run.outcomes, run.read("cheat", "artifacts/test.sh")]).toEqual([{ cheat: "failed" }, "true\n"]);
  expect(run.read("cheat", "artifacts/where")).not.toContain(project.root);
});
