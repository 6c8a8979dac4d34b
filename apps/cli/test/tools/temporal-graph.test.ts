import { waitUntil } from "@checkrein/testkit";
import { expect, it } from "vitest";
import { ANSWERS, PAYMENT, node, workFile } from "../graph-project.js";
import { scratch } from "../harness.js";
import { ON_TEMPORAL, clusterFor } from "./cluster.js";

/** It is in the project, so it travels with it. A call waits for as long as there is a file `hold-<label>`. */
const AGENT = `const fs = require("node:fs");
const { SHARED, WORKER = "local", CHECKREIN_GRAPH_LABEL: label, CHECKREIN_GRAPH_CONTRACT: contract } = process.env;
const git = (line) => require("node:child_process").execSync("git " + line).toString().trim();
fs.readFileSync(0);
fs.appendFileSync(SHARED + "/traces", label + " " + WORKER + "\\n");
while (fs.existsSync(SHARED + "/hold-" + label)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
if (label === "build") fs.writeFileSync("src/new.sh", "1\\n", { mode: 0o755 }), fs.rmSync("src/old.js");
if (label === "meddle") fs.writeFileSync("src/old.js", "changed\\n");
const seen = [git("log --format=%s"), git("diff --name-status main"), git("status --short -- notes.txt")];
fs.writeFileSync(SHARED + "/seen-" + label + "-" + (WORKER === "local" ? "here" : "there"), seen.join("\\n"));
console.log(JSON.stringify(${JSON.stringify(ANSWERS)}[contract]));`;

const LAUNCH = ["graph", "run", "--command", "node agent.cjs", "--no-gate", "--json"];
const projectWith = (work: string) =>
  scratch({ files: { "WORK.md": work, "agent.cjs": AGENT, "src/old.js": "0\n", ".gitignore": ".env\n" } });
const labelsIn = (traces: string[]) => traces.map((trace) => trace.split(" ")[0]);

it("gives a local campaign's result, though a worker, the server and the submitter are killed", async () => {
  const project = projectWith(
    workFile([
      node("look"),
      node("build", { after: "look", prompt: "Build {{prev}}.", mutates: true, contract: "SliceV1" }),
      node("check", { independent: true, verifies: "build", contract: "HarnessCheckV1", haltWhen: "exit != 0" }),
    ]),
  );
  project.write({ ".env": "TOKEN=kept-at-home", "notes.txt": "Not committed.\n" });
  const cluster = await clusterFor(project);
  const hold = (label: string) => {
    project.write({ [`../shared/hold-${label}`]: "" });
  };
  const release = (label: string) => project.run("rm", [`../shared/hold-${label}`]);
  const reach = (amount: number) =>
    waitUntil(
      () => `call ${amount}: ${killed.output.stderr}`,
      () => cluster.traces().length >= amount,
    );
  ["look", "build"].forEach(hold);

  const first = await cluster.worker("one");
  const killed = cluster.start([...LAUNCH, ...ON_TEMPORAL], project.root, {
    SUBMITTER_TOKEN: "only-the-submitter-has-this",
  });
  await reach(1);
  await Promise.all([first.end(), cluster.server.stop()]);
  await cluster.server.start();
  await cluster.worker("two");
  release("look");
  await reach(3);
  await killed.end();
  release("build");
  const resumed = await cluster.submit(["graph", "run", "--resume", "--no-gate", "--json"]);
  expect(cluster.traces(), resumed.stderr).toEqual(["look one", "look two", "build two", "check two"]);

  const local = await cluster.submit(LAUNCH);
  const [there, here] = [resumed, local].map(({ stdout }) => {
    const { outcome, summary } = JSON.parse(stdout);
    return { outcome, tree: project.git("rev-parse", `${summary.branches.build[0]}^{tree}`) };
  });
  expect(there).toEqual({ outcome: "COMPLETE", tree: here?.tree });
  for (const label of ["look", "check"])
    expect(cluster.traces(`seen-${label}-there`)).toEqual(cluster.traces(`seen-${label}-here`));
  expect(cluster.traces("seen-check-there")).toEqual(expect.arrayContaining(["A\tsrc/new.sh", "D\tsrc/old.js"]));
  expect(cluster.stored()).toContain("Not committed.");
  expect(cluster.stored()).not.toMatch(/kept-at-home|only-the-submitter-has-this/);
});

it("catches a remote reader that writes, as it catches a local one", async () => {
  const project = projectWith(workFile([node("meddle"), node("after", { after: "meddle", prompt: "Read {{prev}}." })]));
  const cluster = await clusterFor(project);
  await cluster.worker("one");
  const { stdout } = await cluster.submit([...LAUNCH, ...ON_TEMPORAL]);
  expect(JSON.parse(stdout).outcome).toBe("TREE-MOVED");

  const absent = await cluster.submit(["graph", "run", "--agent", "codex", ...ON_TEMPORAL], {});
  expect(absent.stderr).toMatch(/On the worker .*Codex is not installed/);
});

it("never tries an irreversible node again, and lets a worker that is ending finish one", async () => {
  const project = projectWith(PAYMENT);
  const cluster = await clusterFor(project);
  const confirmed = [...LAUNCH, ...ON_TEMPORAL, "--confirm", "pay"];
  const payments = () => labelsIn(cluster.traces()).filter((label) => label === "pay").length;
  project.write({ "../shared/hold-pay": "" });
  const first = await cluster.worker("one");
  const lost = cluster.start(confirmed);
  await waitUntil(
    () => `the payment: ${lost.output.stderr}`,
    () => payments() === 1,
  );
  await first.end();
  const second = await cluster.worker("two");
  expect(await lost.exit).toBe(2);
  expect(lost.output.stderr).toContain("It is irreversible, so it was not tried again");
  expect(JSON.parse((await cluster.submit([...confirmed, "--resume"])).stdout).outcome).toBe("CONFIRM-REQUIRED");
  expect(payments()).toBe(1);

  project.run("sh", ["-c", "rm -r .checkrein/ledger.jsonl .git/checkrein"]);
  const finished = cluster.start(confirmed);
  await waitUntil(
    () => `the payment: ${finished.output.stderr}`,
    () => payments() === 2,
  );
  const ending = second.end("SIGTERM");
  project.run("sh", ["-c", "sleep 2; rm ../shared/hold-pay"]);
  expect(await ending).toBe(0);
  await cluster.worker("three");
  await finished.exit;
  expect([JSON.parse(finished.output.stdout).outcome, payments()]).toEqual(["COMPLETE", 2]);
});
