import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { runWorker } from "@checkrein/engine-temporal";
import { startBucket, waitUntil } from "@checkrein/testkit";
import { expect, it, onTestFinished } from "vitest";
import { RIGHT, SEARCH, campaignProject, proposing } from "../eval-campaign-project.js";
import { ENDED, evalProject } from "../eval-project.js";
import { ON_TEMPORAL, clusterFor } from "./cluster.js";

const RUN = ["eval", "run", ...ON_TEMPORAL, "--json"];
const TRACE = 'echo "$WORKER" >> "$SHARED/traces"';
const HOLD = `${TRACE}; until [ -e "$SHARED/go" ] || [ ! -d "$SHARED" ]; do sleep 0.1; done`;

function samplesIn(stdout: string): { caseId: string; outcome: string; runDir: string }[] {
  const cases: { samples: ReturnType<typeof samplesIn> }[] = JSON.parse(stdout).summary.cases;
  return cases.flatMap(({ samples }) => samples);
}

it("gives a local run's results for 500 attempts, though a worker, the server and the submitter are killed", async () => {
  const cases = Array.from({ length: 10 }, (_, index) => {
    const assertions = [{ type: "file-contains", path: "out", text: "right" }];
    return [`case-${index}`, { prompt: `${TRACE}; cat seed-${index % 3} > out`, fixtures: "./seeds", assertions }];
  });
  const files = { "cases/seeds/seed-0": "right", "cases/seeds/seed-1": "right", "cases/seeds/seed-2": "wrong" };
  const project = evalProject(Object.fromEntries(cases), { files });
  const cluster = await clusterFor(project);
  const local = await cluster.submit(["eval", "run", "--loop", "50", "-j", "4", "--json", "--runs-root", "../local"]);
  fs.rmSync(path.join(project.folder, "shared/traces"));

  const [first] = await Promise.all([cluster.worker("one", ["-j", "2"]), cluster.worker("two", ["-j", "2"])]);
  const killed = cluster.start([...RUN, "--loop", "50"]);
  const reach = (amount: number) =>
    waitUntil(
      () => `${amount} attempts: ${killed.output.stderr}`,
      () => cluster.traces().length >= amount,
    );
  await reach(80);
  await first.end();
  await reach(160);
  await cluster.server.stop();
  await waitUntil("the notice of the outage", () => killed.output.stderr.includes("does not answer"));
  await cluster.server.start();
  await reach(300);
  await killed.end();
  const resumed = await cluster.submit([...RUN, "--resume", "latest"]);

  const outcomesIn = (stdout: string) => samplesIn(stdout).map(({ caseId, outcome }) => `${caseId} ${outcome}`);
  expect(outcomesIn(resumed.stdout), resumed.stderr).toEqual(outcomesIn(local.stdout));
  const { summary, suiteDir } = JSON.parse(resumed.stdout);
  expect(summary.totals).toEqual(JSON.parse(local.stdout).summary.totals);
  expect(summary.totals).toMatchObject({ completed: 500, pending: 0, infraErrors: 0 });
  const runs = samplesIn(resumed.stdout).map(({ runDir }) => path.resolve(suiteDir, runDir, "run.json"));
  expect(new Set(runs.filter((file) => fs.existsSync(file))).size).toBe(500);
  expect(new Set(cluster.traces())).toEqual(new Set(["one", "two"]));
  // Only what was under way at the two kills may have run again. The submitter's 32 units were joined.
  expect(cluster.traces().length).toBeLessThanOrEqual(500 + 8);
});

it("moves large files through a bucket, and keeps each side's credentials at home", async () => {
  const prompt =
    'cp big copy; mkdir empty; ln -s big link; echo "$MINE/$THEIRS/$TEMPORAL_ADDRESS" > seen; ls ../../../../.. -a > around';
  const project = evalProject(
    { a: { prompt, fixtures: "./start", assertions: ENDED } },
    { files: { ".gitignore": ".env\nbig\n" } },
  );
  const big = randomBytes(5 * 1024 * 1024).toString("hex");
  project.write({ "cases/start/big": big, ".env": "TOKEN=kept-at-home" });
  const bucket = await startBucket(path.join(project.folder, "seaweed"), "runs");
  onTestFinished(async () => {
    await bucket.stop();
  });
  const cluster = await clusterFor(project, { ...bucket.env, CHECKREIN_STORE: "s3://runs/team" });
  await cluster.worker("one", [], { THEIRS: "worker" });

  const { exit, stdout, stderr } = await cluster.submit(RUN, { MINE: "submitter" });
  expect(exit, stderr).toBe(0);
  const dir = path.resolve(JSON.parse(stdout).suiteDir, samplesIn(stdout)[0]?.runDir ?? "");
  const found = (name: string) =>
    path.join(
      dir,
      fs.readdirSync(dir, { recursive: true, encoding: "utf8" }).find((one) => path.basename(one) === name) ?? name,
    );
  expect(project.read(found("copy")) === big).toBe(true);
  expect(project.read(found("seen"))).toBe("/worker/\n");
  expect(project.read(found("around")).split("\n")).toEqual(expect.arrayContaining([".gitignore", "evals.config.ts"]));
  expect(project.read(found("around"))).not.toContain(".env");
  expect(project.json("grade", dir)).toMatchObject({ exit: 0 });

  const elsewhere = await cluster.submit(RUN, { AWS_SECRET_ACCESS_KEY: "wrong" });
  expect(elsewhere).toMatchObject({
    exit: 2,
    stderr: expect.stringContaining("The store s3://runs/team cannot be used"),
  });
});

it("retries a fault of the infrastructure but not an agent's failure, and Ctrl-C ends the agents", async () => {
  const project = evalProject({
    fails: { prompt: 'echo x >> "$SHARED/failures"', assertions: [{ type: "file-exists", path: "none" }] },
    held: { prompt: `echo $$ >> "$SHARED/pids"; ${HOLD}`, assertions: ENDED },
  });
  const cluster = await clusterFor(project);
  const first = await cluster.worker("one", ["-j", "2"]);
  const interrupted = cluster.start(RUN);
  await waitUntil("the agents", () => cluster.traces().length === 1 && first.output.stdout.includes("Finished"));
  expect(await first.end("SIGTERM")).toBe(0);
  await waitUntil("the notice", () => interrupted.output.stderr.includes("No worker is taking work"));
  await cluster.worker("two");
  await waitUntil("another try", () => cluster.traces().length === 2);

  expect(await interrupted.end("SIGINT")).toBe(130);
  expect(interrupted.output.stderr).toMatch(/--resume \S+ --engine temporal\n/);
  expect(cluster.traces("pids").filter((pid) => project.run("sh", ["-c", `kill -0 ${pid}`]).exit === 0)).toEqual([]);
  project.write({ "../shared/go": "" });
  const { stdout } = await cluster.submit([...RUN, "--resume", "latest"]);
  expect(samplesIn(stdout).map(({ outcome }) => outcome)).toEqual(["failed", "passed"]);
  expect(cluster.traces("failures")).toHaveLength(1);
});

it("sends a unit anew if a resume finds it still being cancelled", async () => {
  const project = evalProject({ held: { prompt: HOLD, assertions: ENDED } });
  const cluster = await clusterFor(project);
  const first = await cluster.worker("one");
  const interrupted = cluster.start(RUN);
  await waitUntil("the agent", () => cluster.traces().length === 1);
  await first.end();
  await interrupted.end("SIGINT");
  project.write({ "../shared/go": "" });
  const [resumed] = await Promise.all([cluster.submit([...RUN, "--resume", "latest"]), cluster.worker("three")]);
  expect(resumed.exit, resumed.stderr).toBe(0);
});

it("says what is wrong when the server, the namespace, the store or the worker is not the right one", async () => {
  const project = evalProject({ a: { prompt: "true", assertions: ENDED } });
  const cluster = await clusterFor(project);
  const ending = new AbortController();
  const folder = path.join(project.folder, "old");
  const old = runWorker({
    version: "0.0.0-old",
    env: project.env,
    taskQueue: "old",
    jobs: [],
    folder,
    signal: ending.signal,
  });
  await cluster.worker("one");
  const refusals = await Promise.all(
    [
      [...RUN, "--address", "127.0.0.1:1"],
      ["worker", "--address", "127.0.0.1:1"],
      [...RUN, "--namespace", "absent"],
      [...RUN, "--task-queue", "idle"],
      [...RUN, "--task-queue", "old"],
      [...RUN, "--claude-answerer"],
      [...RUN, "--store", "../another"],
    ].map(async (args) => {
      const { exit, stderr } = await cluster.submit(args);
      return `${exit} ${stderr}`;
    }),
  );
  ending.abort();
  await old;
  expect(refusals).toEqual(
    [
      /^2 .*Temporal cannot be reached at 127.0.0.1:1/,
      /^2 .*Temporal cannot be reached at 127.0.0.1:1/,
      /^2 .*has no namespace "absent"/,
      /^2 .*No worker polls the task queue "idle".*Waiting 20 seconds[^]*Start `checkrein worker`/,
      /^2 [^]*run checkrein 0.0.0-old, and this is/,
      /^2 .*needs this terminal/,
      /^3 [^]*must use the same store/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

/** The usual driver names its script by an absolute path, which no worker has. A campaign's agents get few variables. */
function makePortable({ read, write, home }: ReturnType<typeof campaignProject>, first: string) {
  const args = [
    "-c",
    `SHARED="$1/../shared" WORKER="$2"; ${first}; . "$(dirname "$2")/agent.txt"`,
    "sh",
    home,
    "{{lux.subjectRoot}}/prompt.sh",
  ];
  const config = JSON.parse(read("evals.config.ts").slice("export default ".length, -2));
  config.defaultDriver.config.args = args;
  write({ "evals.config.ts": `export default ${JSON.stringify(config)};\n`, "subject/agent.txt": read("agent.sh") });
}

it("reaches a local campaign's decision and accounts, though the submitter is killed", async () => {
  const project = campaignProject({ repetitions: { promotion: 2 } });
  const cluster = await clusterFor(project);
  makePortable(project, HOLD);
  await Promise.all([cluster.worker("one"), cluster.worker("two")]);
  const experiment = ["eval", "experiment", "experiments/a.experiment.ts", "--json"];
  const killed = cluster.start([...experiment, ...ON_TEMPORAL]);
  await waitUntil(
    () => `two attempts: ${killed.output.stderr}`,
    () => cluster.traces().length === 2,
  );
  await killed.end();
  project.write({ "../shared/go": "" });

  const resumed = await cluster.submit([...experiment, ...ON_TEMPORAL, "--resume", "latest"]);
  const attempts = cluster.traces().length;
  const essenceOf = ({ stdout }: { stdout: string }) => {
    const { outcome, championCandidateId, budgetUsage } = JSON.parse(stdout);
    return { outcome, championCandidateId, ...budgetUsage, wallTimeMs: 0 };
  };
  expect(essenceOf(resumed), resumed.stderr).toMatchObject({
    outcome: "promote",
    metricCalls: attempts,
    cutOffCalls: 0,
  });
  expect(project.cli("eval", "report", JSON.parse(resumed.stdout).dir)).toMatchObject({ exit: 0 });
  expect(essenceOf(resumed)).toEqual(essenceOf(await cluster.submit(experiment)));
});

it("optimizes, with the model on the submitter and the attempts on a worker", async () => {
  const project = campaignProject(SEARCH, { sizes: { train: 2, validation: 4, test: 2 }, model: [proposing(RIGHT)] });
  const cluster = await clusterFor(project);
  makePortable(project, TRACE);
  await cluster.worker("one", ["-j", "2"]);
  const { stdout, stderr } = await cluster.submit([
    "eval",
    "optimize",
    "experiments/a.optimize.ts",
    "--json",
    ...ON_TEMPORAL,
  ]);
  expect(JSON.parse(stdout).outcome, stderr).toBe("promote");
  expect(new Set(cluster.traces().map((subject) => path.relative(project.folder, subject).split(path.sep)[0]))).toEqual(
    new Set(["one"]),
  );
});
