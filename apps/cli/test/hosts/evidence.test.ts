import fs from "node:fs";
import path from "node:path";
import type { Step } from "@checkrein/testkit/rig";
import { claudeCode } from "@checkrein/testkit/rig";
import { expect, it } from "vitest";
import { createGovernedProject } from "./project.js";

const files = (require: object) => ({
  "checkrein.config.json": JSON.stringify({
    workflow: { evidence: [{ id: "team/migrations", before: { paths: "db/**" }, require }] },
  }),
  ".claude/agents/db-reviewer.md": "---\nname: db-reviewer\ndescription: Reviews migrations.\n---\nReview it.\n",
  "docs/migrations.md": "Add columns as nullable.\n",
});
const migrate = (): Step => ({ write: "db/1.sql", content: "select 1;\n" });
const delegate: Step = {
  tool: "Agent",
  input: { description: "Review", prompt: "HELPER review", subagent_type: "db-reviewer", run_in_background: false },
};
const TOOLS = ["--tools", "Agent,Bash,Read,Write"];

it("real Claude Code clears an evidence rule by running a sub-agent", async () => {
  const project = createGovernedProject(claudeCode, { files: files({ agent: "db-reviewer" }) });
  const [first, second] = [migrate(), migrate()];
  const run = await project.agent([first, delegate, second, { say: "Done." }], {
    threads: { HELPER: [{ say: "Sound." }] },
    args: TOOLS,
  });
  expect(run.answerTo(first)).toContain("Run the sub-agent of type db-reviewer.");
  expect(project.read("db/1.sql")).toBe("select 1;\n");
});

it("a sub-agent's read is recovered from the real transcript when no hook reported it", async () => {
  const project = createGovernedProject(claudeCode, { files: files({ read: "docs/migrations.md" }) });
  const settings = JSON.parse(project.read(".claude/settings.json"));
  settings.hooks.PostToolUse[0].matcher = "Write";
  project.write({ ".claude/settings.json": JSON.stringify(settings) });
  const read: Step = { tool: "Read", input: { file_path: path.join(project.root, "docs/migrations.md") } };
  const first = migrate();
  const run = await project.agent([first, delegate, migrate(), { say: "Done." }], {
    threads: { HELPER: [read, { say: "Read." }] },
    args: TOOLS,
  });
  expect(run.answerTo(first)).toContain("Read docs/migrations.md.");
  expect(fs.existsSync(path.join(project.root, "db/1.sql"))).toBe(true);
});
