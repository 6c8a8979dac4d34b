// The controls: what each host does with no checkrein, so that the other tests can give checkrein the credit.
import fs from "node:fs";
import { claudeCode, codex } from "@checkrein/testkit/rig";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { HOSTS, MAIN_HOSTS } from "./hosts.js";
import { BROKEN_SOURCE, breakSum, createProject, stopsIn } from "./project.js";

describe.each(HOSTS)("$id in the rig", (host) => {
  it("has a scratch home, only loopback, its own processes and none of our environment", async () => {
    vi.stubEnv("AMBIENT_SECRET", "leaked");
    onTestFinished(() => void vi.unstubAllEnvs());
    const project = createProject(host, {
      files: {
        "look.cjs": `console.log(JSON.stringify({
          env: process.env,
          networks: Object.keys(require("os").networkInterfaces()),
          pidNamespace: require("fs").readlinkSync("/proc/self/ns/pid"),
        }))`,
      },
    });
    await project.agent([{ shell: "node look.cjs > seen.log" }], { sandbox: false });

    const seen = JSON.parse(project.read("seen.log"));
    expect(seen).toMatchObject({ networks: ["lo"], env: { HOME: project.home } });
    expect(seen.env).not.toHaveProperty("AMBIENT_SECRET");
    expect(seen.pidNamespace).not.toBe(fs.readlinkSync("/proc/self/ns/pid"));
    const ambientFolders = process.env.PATH?.split(":") ?? [];
    expect(ambientFolders.filter((folder) => String(seen.env.PATH).split(":").includes(folder))).toEqual([]);
  });

  it("loses uncommitted work and stops on red when nothing governs it", async () => {
    const project = createProject(host);
    const run = await project.agent([{ shell: "git reset --hard" }, breakSum, { say: "Finished." }], {
      sandbox: false,
    });

    expect(project.read("notes.txt")).toBe("");
    expect(project.read("src/sum.js")).toBe(BROKEN_SOURCE);
    expect(run.requests).toHaveLength(3);
  });
});

describe.each(MAIN_HOSTS)("$id in the rig", (host) => {
  it("obeys the probe hook's rules", async () => {
    const project = createProject(host);
    const [refused, allowed] = [{ shell: "touch refused" }, { shell: "touch allowed" }];
    const finish = { say: "Finished." };
    const run = await project.agent([refused, allowed, finish], {
      probe: [
        { event: "PreToolUse", match: "touch refused", exit: 2, stderr: "Not that file" },
        { event: "Stop", times: 1, stdout: { decision: "block", reason: "Once more." } },
      ],
    });

    expect([project.exists("refused"), project.exists("allowed")]).toEqual([false, true]);
    expect(run.answerTo(refused)).toContain("Not that file");
    expect(run.answerTo(finish)).toContain("Once more.");
    expect(stopsIn(run)).toBe(2);
  });
});

it.each(codex.sharedFolders ?? [])("gives codex a %s of its own", async (folder) => {
  const project = createProject(codex);
  await project.agent([{ shell: `node -p 'fs.statSync("${folder}").dev' > device.log` }], { sandbox: false });

  expect(project.read("device.log")).toMatch(/^\d+\n$/);
  expect(Number(project.read("device.log"))).not.toBe(fs.statSync(folder).dev);
});

it("scripts a sub-agent of claude-code apart from its parent", async () => {
  const project = createProject(claudeCode);
  const input = {
    description: "Help",
    prompt: "HELPER go",
    subagent_type: "general-purpose",
    run_in_background: false,
  };
  const run = await project.agent([{ tool: "Agent", input }, { say: "Finished." }], {
    threads: { HELPER: [{ shell: "touch helped" }, { say: "Helped." }] },
  });

  expect(project.exists("helped")).toBe(true);
  expect(run.requests.map(({ thread }) => thread)).toEqual(["main", "HELPER", "HELPER", "main"]);
});
