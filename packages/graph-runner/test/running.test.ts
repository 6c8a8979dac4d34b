import fs from "node:fs";
import path from "node:path";
import { localPool } from "@checkrein/workspace";
import { describe, expect, it } from "vitest";
import { caveatsOf, dryRunCampaign, readRuns } from "../src/index.js";
import {
  EFFECT,
  FAN,
  MUTATING,
  PARKED,
  SLICE,
  after,
  exited,
  found,
  guarding,
  node,
  proving,
  refuting,
  sweeping,
} from "./answers.js";
import { CALL_TOKENS, campaignProject, type Asked } from "./project.js";

const writing =
  (file: string) =>
  ({ cwd }: Asked) => {
    fs.writeFileSync(path.join(cwd, file), "new\n");
  };
const listing = ({ cwd }: Asked) => ({
  ...exited(0),
  tail: fs
    .readdirSync(cwd)
    .filter((name) => name.endsWith(".js"))
    .join(),
});
const BUILD = [node("a", MUTATING), node("g", guarding("a"))];

describe("a launch", () => {
  it.each([
    ["a missing argument", {}, /--arg dir=/],
    ["a mistyped argument", { args: { dri: "x" } }, /Did you mean "dir"/],
    ["confirming an ordinary node", { args: { dir: "x" }, confirm: ["a"] }, /not an irreversible node/],
    [
      "an agent that is not there",
      { args: { dir: "x" }, instructionsFor: () => undefined },
      /"t", which was not found/,
    ],
    ["a host with no driver", { args: { dir: "x" }, driverFor: undefined }, /no driver/],
    ["a run that is not there", { resume: true as const }, /no run of WORK.md/],
  ])("is refused before any call for %s", async (_, options, message) => {
    const project = campaignProject([node("a"), node("b", { host: "h", agentType: "t" })], {
      top: { requiredArgs: ["dir"] },
    });
    await expect(project.launch({ a: () => expect.unreachable() }, options)).rejects.toThrow(message);
    expect(project.git("status", "--porcelain", "--ignored")).toBe("");
  });

  it("is refused while the campaign is being designed", async () => {
    const project = campaignProject([node("a")]);
    project.write({ "WORK.md": project.read("WORK.md").replace("READY", "DESIGN") });
    await expect(project.launch()).rejects.toThrow(/STATUS: DESIGN/);
  });

  it("gives each node its host, and a model to its own host only", async () => {
    const top = { defaults: { model: "big" }, roles: { checker: { host: "other", agentType: "strict" } } };
    const project = campaignProject([node("a", refuting("skeptic:1")), node("g", guarding("a"), { role: "checker" })], {
      top,
    });
    expect((await project.launch({ a: found("f") }, { task: { model: "session" } })).asked).toMatchObject([
      { host: "own", model: "big", access: "read" },
      { host: "own", model: "session", effort: "low", access: "read" },
      { host: "other", model: undefined, prompt: "Be strict.\n\nDo g." },
    ]);
  });

  it("keeps to the executor's limit, and stops at the cost limit within a fan-out", async () => {
    const project = campaignProject([node("a", FAN)], {
      top: { lists: { areas: Array.from({ length: 9 }, (_, key) => ({ key })) } },
    });
    const now = { running: 0, most: 0 };
    const slow = async () => {
      now.most = Math.max(now.most, ++now.running);
      await new Promise(setImmediate);
      now.running--;
    };
    const run = await project.launch({ "*": slow }, { executor: localPool(2), maxCostUsd: 0.75 });
    expect([now.most, run.outcome, run.rows, run.costUsd]).toEqual([2, "INCOMPLETE", "a OK, a SKIPPED", 1]);
  });

  it("layers the project's contracts over ours, and records how long each node took", async () => {
    const files = { "contracts/FindingsV1.schema.json": JSON.stringify({ type: "object", required: ["mine"] }) };
    const run = await campaignProject([node("a"), node("b")], { files }).launch({ a: { mine: 1 } });
    expect(run.rows).toBe("a OK, b DEAD");
    expect(run.record.summary.durationsMs).toEqual({ a: expect.any(Number), b: expect.any(Number) });
  });
});

describe("worktrees", () => {
  it("start at the launch commit, put the work on a branch, and show it to the verifier", async () => {
    const project = campaignProject(BUILD);
    project.git("switch", "--quiet", "--create", "topic");
    project.write({ "topic.js": "" });
    project.commit();
    project.write({ "uncommitted.js": "" });
    const { outcome, results, branches } = await project.launch({ a: writing("new.js"), g: listing });

    const [branch = ""] = branches.a ?? [];
    expect([outcome, results]).toMatchObject(["COMPLETE", { a: { branch }, g: { tail: "code.js,new.js,topic.js" } }]);
    expect(project.git("diff", "--name-only", "topic", branch)).toBe("new.js");
    expect(project.git("status", "--porcelain")).toBe("M WORK.md\n?? uncommitted.js");
    expect(project.git("worktree", "list").split("\n")).toHaveLength(1);
  });

  it("let one mutator build on another", async () => {
    const project = campaignProject([
      node("a", MUTATING),
      node("b", MUTATING, after("a")),
      node("g", guarding("a")),
      node("h", guarding("b")),
    ]);
    const { results } = await project.launch({ a: writing("a.js"), b: writing("b.js"), g: listing, h: listing });
    expect(results).toMatchObject({ g: { tail: "a.js,code.js" }, h: { tail: "a.js,b.js,code.js" } });
  });

  it("keep siblings apart, lend them ignored files, and throw a snapshot's writes away", async () => {
    const project = campaignProject([node("a", FAN, { isolation: "measure", contract: "HarnessCheckV1" })], {
      files: { ".gitignore": "local.js\n", "local.js": "" },
    });
    const work = (asked: Asked) => {
      writing(`${asked.label.slice(2)}.js`)(asked);
      return listing(asked);
    };
    const { results, branches } = await project.launch({ "*": work });
    expect(results.a).toMatchObject([{ tail: "code.js,local.js,x.js" }, { tail: "code.js,local.js,y.js" }]);
    expect([branches, project.git("branch")]).toEqual([{}, "* main"]);
  });

  it.each([
    ["is lent", {}, "true"],
    ["is withheld where the code differs", { "code.js": "2\n" }, "false"],
  ])("ignored build output %s", async (_, uncommitted, tail) => {
    const project = campaignProject([node("a", { isolation: "measure", contract: "HarnessCheckV1" })], {
      files: { ".gitignore": "dist/\n", "dist/out.js": "" },
    });
    project.write(uncommitted);
    const looking = ({ cwd }: Asked) => ({ ...exited(0), tail: String(fs.existsSync(path.join(cwd, "dist/out.js"))) });
    expect((await project.launch({ a: looking })).results.a).toMatchObject({ tail });
  });

  it("count a worker that left the launch commit as dead", async () => {
    const project = campaignProject(BUILD);
    project.commit("Second");
    const run = await project.launch({ a: ({ cwd }) => void project.git("-C", cwd, "checkout", "--quiet", "HEAD~1") });
    expect([run.outcome, run.record.summary.provenance?.[0]?.detail]).toEqual([
      "NODE-DEAD",
      expect.stringContaining("left the commit"),
    ]);
  });

  it("keep new files in a folder that was empty, or had only ignored files", async () => {
    const project = campaignProject(BUILD, { files: { ".gitignore": "*.env\n", "lib/local.env": "" } });
    fs.mkdirSync(path.join(project.root, "tests"));
    const work = (asked: Asked) => {
      fs.mkdirSync(path.join(asked.cwd, "tests"), { recursive: true });
      for (const file of ["tests/new.js", "lib/new.js"]) writing(file)(asked);
      expect(fs.readdirSync(path.join(asked.cwd, "lib"))).toContain("local.env");
    };
    const { branches } = await project.launch({ a: work });
    expect(project.git("diff", "--name-only", "main", ...(branches.a ?? []))).toBe("lib/new.js\ntests/new.js");
  });

  it("are cut without the project's post-checkout hook", async () => {
    const project = campaignProject(BUILD);
    project.write({ ".git/hooks/post-checkout": "#!/bin/sh\nexit 1\n" });
    fs.chmodSync(path.join(project.root, ".git/hooks/post-checkout"), 0o755);
    expect((await project.launch()).outcome).toBe("COMPLETE");
  });

  it("keep the rest of the work when git cannot store a part, and name that part", async () => {
    const project = campaignProject(BUILD);
    const work = (asked: Asked) => {
      writing("new.js")(asked);
      project.git("-C", asked.cwd, "init", "--quiet", "fixture");
    };
    const said: unknown[] = [];
    const { branches } = await project.launch({ a: work }, { onProgress: (progress) => said.push(progress) });
    expect(project.git("diff", "--name-only", "main", ...(branches.a ?? []))).toBe("new.js");
    expect(said).toContainEqual({ kind: "log", text: "a: git could not store fixture/." });
  });

  it("keep what a dead worker wrote", async () => {
    const project = campaignProject(BUILD);
    const dying = (asked: Asked) => {
      writing("half.js")(asked);
      return null;
    };
    const [, branch] =
      /is on (\S+)\.$/.exec((await project.launch({ a: dying })).record.summary.provenance?.[0]?.detail ?? "") ?? [];
    expect(project.git("show", `${branch ?? ""}:half.js`)).toBe("new");
  });

  it("are where a proof runs its check, with no agent asked", async () => {
    const project = campaignProject([node("a", MUTATING), node("g", proving("a"))], { hasCheck: true });
    const run = await project.launch({ a: writing("red") });
    expect([run.outcome, run.labels, run.record.harnessExit, run.record.attestation?.tally.attested]).toEqual([
      "HALTED",
      ["a"],
      1,
      1,
    ]);
  });

  it("name a mutator that changed nothing, which is not done until its branch has work", async () => {
    const project = campaignProject(BUILD, { hasCheck: true });
    const { outcome, record, branches } = await project.launch({}, { finalGate: {} });
    expect([outcome, project.work()?.status]).toEqual(["COMPLETE", "READY"]);
    expect(caveatsOf(record)).toContain("changed nothing: a");

    project.git("checkout", "--quiet", "--force", ...(branches.a ?? []));
    project.write({ "new.js": "" });
    project.commit();
    project.git("switch", "--quiet", "main");
    await project.launch({}, { finalGate: {}, resume: true });
    expect(project.work()?.status).toBe("DONE");
  });

  it.each([
    ["new.js", "pass", "DONE"],
    ["red", "fail", "READY"],
  ])("go through the done gate, whatever the verifier said: %s", async (file, status, after) => {
    const project = campaignProject(BUILD, { hasCheck: true });
    const { finalGate, branches } = await project.launch({ a: writing(file) }, { finalGate: {} });
    expect([finalGate, project.work()?.status]).toMatchObject([[{ verdict: { status } }], after]);
    const [branch = ""] = branches.a ?? [];
    expect(readRuns(project.root).records).toMatchObject([{ outcome: "COMPLETE", doneGate: { [branch]: status } }]);
    expect(project.work()?.evidence.map(({ claim }) => claim.includes(`done gate red on ${branch}`))).toEqual([
      status === "fail",
    ]);
  });
});

describe("resuming", () => {
  it("pays only for what died or has changed", async () => {
    const nodes = [
      node("a", FAN, sweeping(1, 3), refuting("skeptic:1")),
      node("b", MUTATING),
      node("g", guarding("b")),
      node("c", after("b")),
    ];
    const project = campaignProject(nodes);
    const first = await project.launch({ "a:x": found("f"), b: writing("new.js"), c: null });
    const second = await project.launch({}, { resume: true });
    expect([first.outcome, second.outcome, second.labels]).toEqual(["NODE-DEAD", "COMPLETE", ["c"]]);
    expect([second.record.runId, second.branches]).toEqual([first.record.runId, first.branches]);
    expect(second.record.summary.spent).toBe((first.labels.length + 1) * CALL_TOKENS);

    project.rewrite(nodes.with(1, node("b", MUTATING, { prompt: "Another way." })));
    expect((await project.launch({ b: writing("other.js") }, { resume: first.record.runId })).labels).toEqual([
      "b",
      "g",
      "c",
    ]);
  });

  it("takes saved answers below the token floor, and pays for no other", async () => {
    const project = campaignProject([node("a", refuting("skeptic:1")), node("b")]);
    await project.launch({ a: found("f"), b: null });
    expect(await project.launch({}, { resume: true, maxTokens: 1 })).toMatchObject({
      rows: "a OK, b SKIPPED",
      labels: [],
      record: { summary: { spawned: 2, declined: 1 } },
    });
  });

  it("asks a verifier again once the files have changed", async () => {
    const project = campaignProject([node("a"), node("g", guarding("a"))]);
    await project.launch({ g: exited(1) });
    expect((await project.launch({}, { resume: true })).outcome).toBe("HALTED");
    project.write({ "code.js": "mended\n" });
    expect(await project.launch({}, { resume: true })).toMatchObject({ outcome: "COMPLETE", labels: ["g"] });
  });

  it("verifies a branch again once someone has committed to it", async () => {
    const project = campaignProject([node("a", MUTATING), node("g", proving("a"))], { hasCheck: true });
    const { outcome, branches } = await project.launch({ a: writing("new.js") });
    project.git("checkout", "--quiet", "--force", ...(branches.a ?? []));
    project.write({ red: "" });
    project.commit();
    project.git("switch", "--quiet", "main");
    const resumed = await project.launch({}, { resume: true });
    expect([outcome, resumed.outcome, resumed.labels]).toEqual(["COMPLETE", "HALTED", []]);
  });

  it("runs a red check again, though only ignored files have changed", async () => {
    const files = { ".gitignore": "red\n", red: "" };
    const project = campaignProject([node("a"), node("g", proving("a"))], { hasCheck: true, files });
    expect((await project.launch()).outcome).toBe("HALTED");
    fs.rmSync(path.join(project.root, "red"));
    expect(await project.launch({}, { resume: true })).toMatchObject({ outcome: "COMPLETE", labels: [] });
  });

  it("pays only for the new entry of a list, wherever it stands", async () => {
    const nodes = [node("a", FAN, { prompt: "Read {{item}}." })];
    const project = campaignProject(nodes, { top: { lists: { areas: ["x", "y"] } } });
    await project.launch();
    project.rewrite(nodes, { lists: { areas: ["w", "x", "y"] } });
    expect((await project.launch({}, { resume: true })).labels).toEqual(["a:0"]);
  });

  it("goes on after an abort, which records nothing and leaves no worktree", async () => {
    const project = campaignProject([node("z"), ...BUILD]);
    const stop = new AbortController();
    const aborting = () => {
      stop.abort(new Error("Stopped."));
      return null;
    };
    await expect(project.launch({ a: aborting }, { signal: stop.signal })).rejects.toThrow("Stopped.");
    expect([project.work()?.status, project.work()?.evidence, project.git("worktree", "list").includes("\n")]).toEqual([
      "READY",
      [],
      false,
    ]);
    expect((await project.launch({ a: SLICE }, { resume: true })).labels).toEqual(["a", "g"]);
  });
});

it("walks a dry run past every halt, park and effect", async () => {
  const project = campaignProject(
    [
      node("a", FAN, refuting("panel:3"), { expectItems: 1 }),
      node("g", proving("a")),
      node(
        "sign",
        PARKED,
        { haltWhen: "exit <= 0" },
        { contract: "Ticket", release: { ...PARKED.release, proofContract: "Ticket" } },
      ),
      node("pay", EFFECT, after("sign")),
    ],
    {
      hasCheck: true,
      files: {
        "contracts/Ticket.schema.json": JSON.stringify({ type: "object", properties: { exit: { type: "integer" } } }),
      },
    },
  );
  const { summary, calls } = await dryRunCampaign(project.plan());
  expect([summary.outcome, calls.length, calls.at(-1)?.label]).toEqual(["COMPLETE", 10, "pay"]);
  expect(project.git("status", "--porcelain", "--ignored")).toBe("");
});

it("tells a sweep at its ceiling from unverified items in the caveats", async () => {
  const project = campaignProject([node("a", sweeping(1, 2)), node("b", refuting("skeptic:1"))]);
  const { record } = await project.launch({ a: ({ time }) => found(`f${time}`), b: found("f"), "*:refute0": null });
  expect(caveatsOf(record)).toEqual(["sweep not exhausted: a", "unverified items: b"]);
});
