import path from "node:path";
import { pathToFileURL } from "node:url";
import { codex } from "@checkrein/testkit/rig";
import { expect, it } from "vitest";
import { CHECKOUT } from "./hosts.js";
import { createGovernedProject, createProject } from "./project.js";

const DRIVE = `import { codexDriver } from ${JSON.stringify(pathToFileURL(path.join(CHECKOUT, "packages/adapters-codex/dist/driver.js")))};
await codexDriver({ approvalPolicy: process.argv[2] }).run({
  prompt: "Do the scripted task.",
  cwd: process.cwd(),
  onInterrupt: () => ({ approve: true }),
});`;

it.each([
  ["never", "bypassPermissions"],
  ["on-request", "default"],
])("codex tells a hook of the approval policy %s as %s", async (policy, mode) => {
  const project = createProject(codex);
  const script = path.join(project.folder, "drive.mjs");
  project.write({ [script]: DRIVE });
  const { hookCalls } = await project.agent([{ shell: "true" }, { say: "Done." }], {
    instead: ["node", script, policy],
  });
  expect(hookCalls.filter(({ event }) => event === "PreToolUse").map(({ payload }) => payload.permission_mode)).toEqual(
    [mode],
  );
});

it("codex with no way to approve runs one safe git command, and no chain", async () => {
  const files = { "checkrein.config.json": JSON.stringify({ rules: { "workflow/routine-git": "ask" } }) };
  const project = createGovernedProject(codex, { files });
  const [single, chained] = [{ shell: "git add notes.txt" }, { shell: "git checkout -b fix && git commit -m Notes" }];
  const run = await project.agent([single, chained, { say: "Done." }], { sandbox: false });
  expect(run.answerTo(single)).toContain("cannot ask");
  expect(run.answerTo(chained)).toContain("CONFIRM");
  expect(project.git("status", "--short", "--branch")).toBe("## main\nM  notes.txt");
});
