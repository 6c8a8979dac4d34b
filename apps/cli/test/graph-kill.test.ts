import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { PAYMENT, campaignProject } from "./graph-project.js";
import { KILLER } from "./killer.js";

it("never fires twice, wherever it is killed, on resuming or from a fresh clone", { timeout: 600_000 }, () => {
  const project = campaignProject({ "WORK.md": PAYMENT });
  project.write({ "../home/killer.cjs": KILLER });
  expect(project.launch().stdout).toContain("CONFIRM-REQUIRED");
  const confirmed = [...project.runArgs, "--confirm", "pay", "--no-gate", "--json"];
  const endings = new Set<string>();

  const killAt = (moment: string) => {
    const [copy, clone] = [path.join(project.folder, moment), path.join(project.folder, `${moment} clone`)];
    const fired = (log: string) => project.calls(`${moment} ${log}`).filter((label) => label === "pay").length;
    fs.cpSync(project.root, copy, { recursive: true });
    const killer = ["--require", path.join(project.home, "killer.cjs")];
    const killed = project.run("node", [...killer, ...confirmed, "--resume"], {
      cwd: copy,
      env: { KILL: moment, CALLS: `${moment} first` },
    });
    if (killed.exit !== null) return false;
    project.git("-C", copy, "add", "--all");
    project.git("-C", copy, "commit", "--quiet", "--allow-empty", "--message", "After the crash");
    project.git("clone", "--quiet", copy, clone);

    for (const [log, cwd, ...more] of [
      ["resumed", copy, "--resume"],
      ["cloned", clone],
    ] as const) {
      const { stdout, stderr } = project.run("node", [...confirmed, ...more], {
        cwd,
        env: { CALLS: `${moment} ${log}` },
      });
      expect(stdout, stderr).not.toBe("");
      endings.add(`${log}: fired ${fired("first")}, then ${fired(log)}, ${JSON.parse(stdout).outcome}`);
    }
    return true;
  };
  expect(["before the deed", "after the deed"].map(killAt)).toEqual([true, true]);
  for (let step = 1; killAt(String(step)); step++);

  const possible = [
    "0, then 1, COMPLETE",
    "0, then 0, CONFIRM-REQUIRED",
    "1, then 0, CONFIRM-REQUIRED",
    "1, then 0, COMPLETE",
  ];
  expect(endings).toEqual(
    new Set(["resumed", "cloned"].flatMap((log) => possible.map((ending) => `${log}: fired ${ending}`))),
  );
});
