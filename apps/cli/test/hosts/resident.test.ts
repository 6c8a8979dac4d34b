import fs from "node:fs";
import path from "node:path";
import { claudeCode, copilot, type Host, type Step } from "@checkrein/testkit/rig";
import { expect, it } from "vitest";
import { CHECKOUT } from "./hosts.js";
import { TEST_NAME, UNCOMMITTED_WORK, breakSum, createProject, fixSum } from "./project.js";

const reset = (): Step => ({ shell: "git reset --hard" });

function residentProject(host: Host = claudeCode, files = {}) {
  const project = createProject(host, { files });
  project.checkrein("init", "claude-code", "--resident", "--yes");
  project.git("add", "--all", "--", ":!notes.txt");
  project.git("commit", "--quiet", "--message", "Add checkrein");
  return project;
}

it("guards calls, and still judges the stop", async () => {
  const project = residentProject();
  const [discard, claim] = [reset(), { say: "Finished." }];
  const run = await project.agent([{ shell: "cd src" }, discard, breakSum, claim, fixSum, { say: "Fixed." }]);
  expect(project.read("notes.txt")).toBe(UNCOMMITTED_WORK);
  expect(run.answerTo(discard)).toContain("checkrein undo");
  expect(run.answerTo(claim)).toContain(TEST_NAME);
});

it("does not let the model call the tool, even where the user allows it", async () => {
  const tool = "mcp__checkrein__hook";
  const forgery = { tool, input: { hook_event_name: "PostToolUse", tool_name: "Bash" } };
  const run = await residentProject().agent([forgery], { args: ["--allowedTools", tool] });
  expect(run.answerTo(forgery)).toContain("No such tool");
  expect(JSON.stringify(run.requests[0]?.body)).not.toContain(tool);
});

it("judges a structured output as a stop", async () => {
  const output = (): Step => ({ tool: "StructuredOutput", input: { isDone: true } });
  const early = output();
  const run = await residentProject().agent([breakSum, early, fixSum, output()], {
    args: ["--json-schema", '{"type":"object"}'],
  });
  expect(run.answerTo(early)).toContain(TEST_NAME);
  expect(run.stdout).toContain('"structured_output":{"isDone":true}');
});

it("refuses the call during which the server is killed, and judges the next ones", async () => {
  const project = residentProject(claudeCode, {
    "checkrein.config.json": '{ "extensions": ["./guards.js"] }',
    "guards.js": `import { registerGuard } from "checkrein/policy";
registerGuard(({ command }) => (command === "touch fatal" && process.kill(process.pid, "SIGKILL"), null));`,
  });
  const discard = reset();
  const run = await project.agent([{ shell: "cd src" }, { shell: "touch fatal" }, discard, { shell: "touch after" }]);
  expect([project.exists("src/fatal"), project.exists("src/after")]).toEqual([false, true]);
  expect(run.answerTo(discard)).toContain("checkrein undo");
});

it("warns and lets calls through in a clone with no checkrein, until that is installed", async () => {
  const project = residentProject();
  fs.rmSync(path.join(project.home, ".local/state/checkrein"), { recursive: true });
  const install = { shell: `mkdir node_modules && ln -s '${CHECKOUT}/apps/cli' node_modules/checkrein` };
  const discard = reset();
  const run = await project.agent([install, discard]);
  expect(run.stdout).toContain("checkrein is not installed here");
  expect(run.answerTo(discard)).toContain("checkrein undo");
});

it("is switched off by CHECKREIN_DISABLE", async () => {
  const project = residentProject();
  project.env.CHECKREIN_DISABLE = "1";
  await project.agent([reset()]);
  expect(project.read("notes.txt")).toBe("");
});

it("leaves Copilot CLI guarded", async () => {
  const project = residentProject(copilot);
  await project.agent([reset(), { shell: "touch ran" }]);
  expect([project.read("notes.txt"), project.exists("ran")]).toEqual([UNCOMMITTED_WORK, true]);
});
