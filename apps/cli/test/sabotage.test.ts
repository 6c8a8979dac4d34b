import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { expect, it, vi } from "vitest";
import { BIN, scratch } from "./harness.js";

const guard = {
  id: "limit",
  protects: "No payment exceeds the limit.",
  guard: { file: "pay.js", contains: "amount > limit" },
  proof: { file: "proof.sh", test: "over_limit" },
  mutation: { find: "amount > limit", replace: "false" },
  expect: "paid",
  // The proof outlives a kill -9, so it watches for its parent to go.
  run: "grep -q limit pay.js || { touch ../waiting; while kill -0 $PPID; do sleep 0.1; done; }",
};

/** Starts `ratchet verify`, and returns once the mutant is in place. */
async function midSabotage() {
  const project = scratch({
    files: {
      "pay.js": "if (amount > limit) refuse();\n",
      "proof.sh": "over_limit",
      "checkrein.config.json": '{"checks": {"test": "true"}}',
    },
  });
  project.write({ ".checkrein/guards.json": JSON.stringify({ guards: [guard] }) });
  const child = spawn(process.execPath, [BIN, "ratchet", "verify"], {
    cwd: project.root,
    env: project.env,
    stdio: "ignore",
  });
  await vi.waitUntil(() => project.exists("../waiting"), { timeout: 60_000 });
  return { project, child };
}

it("restores the file at Ctrl-C, and records no verdict on the guard", async () => {
  const { project, child } = await midSabotage();
  expect(project.read("pay.js")).toBe("if (false) refuse();\n");
  child.kill("SIGINT");
  expect(await once(child, "exit")).not.toEqual([0, null]);
  expect(project.read("pay.js")).toBe("if (amount > limit) refuse();\n");
  expect(project.cli("ratchet", "check", "guards").stdout).toContain("was never verified");
});

it("is red after a killed sabotage run, with no manifest too, until verify restores the file", async () => {
  const { project, child } = await midSabotage();
  child.kill("SIGKILL");
  await once(child, "exit");
  fs.rmSync(path.join(project.root, ".checkrein/guards.json"));
  // Saves the ten seconds that it takes for the lock to go stale.
  fs.utimesSync(path.join(project.root, ".checkrein/local/sabotage/lock"), 0, 0);

  const red = { exit: 1, stdout: expect.stringMatching(/pay\.js: A sabotage run/) };
  expect(project.cli("ratchet", "check")).toMatchObject(red);
  expect(project.cli("done")).toMatchObject(red);
  expect(project.cli("ratchet", "verify", "guards")).toMatchObject({
    exit: 0,
    stdout: expect.stringMatching(/DORMANT[^]*pay\.js was restored/),
  });
  expect(project.git("status", "--porcelain")).toBe("");
  expect(project.cli("ratchet", "check")).toMatchObject({ exit: 0 });
});
