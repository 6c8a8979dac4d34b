import { codex } from "@checkrein/testkit/rig";
import { expect, it } from "vitest";
import { createGovernedProject } from "./project.js";

const files = { "checkrein.config.json": JSON.stringify({ rules: { "workflow/routine-git": "ask" } }) };
const done = { say: "Done." };
const withPolicy = (policy: string) => ({ sandbox: false, args: ["-c", `approval_policy=${policy}`] });

it("codex with the approval policy `never` runs one safe git command, and no chain", async () => {
  const project = createGovernedProject(codex, { files });
  const [single, chained] = [{ shell: "git add notes.txt" }, { shell: "git checkout -b fix && git commit -m Notes" }];
  const run = await project.agent([single, chained, done], withPolicy("never"));
  expect(run.answerTo(single)).toContain("cannot ask");
  expect(run.answerTo(chained)).toContain("CONFIRM");
  expect(project.git("status", "--short", "--branch")).toBe("## main\nM  notes.txt");
});

it("codex with another approval policy is asked about it, even with no sandbox", async () => {
  const single = { shell: "git add notes.txt" };
  const run = await createGovernedProject(codex, { files }).agent([single, done], withPolicy("on-request"));
  expect(run.answerTo(single)).toContain("CONFIRM");
});
