import { claudeCode } from "@checkrein/testkit/rig";
import { expect, it } from "vitest";
import { ROUTER, SWITCH, TASK, done, json, part, reportOf, router } from "../prd-project.js";
import { createGovernedProject } from "./project.js";

it("tells a sub-agent of claude-code its slice, refuses it another's report, and holds it to its own", async () => {
  const task = json({ "general-purpose": part("src/sum.js", ["add-docs"]), ui: part("src/form.js", ["form"]) });
  const files = { "checkrein.config.json": json(SWITCH), [ROUTER]: router(), [TASK]: task };
  const project = createGovernedProject(claudeCode, { files });
  const input = {
    description: "Help",
    prompt: "HELPER go",
    subagent_type: "general-purpose",
    run_in_background: false,
  };
  const run = await project.agent([{ tool: "Agent", input }, { say: "Finished." }], {
    threads: {
      HELPER: [
        { write: reportOf("ui"), content: done("form") },
        { say: "Leaving early." },
        { write: reportOf("general-purpose"), content: done("add-docs") },
        { say: "Reported." },
      ],
    },
  });

  const [start, refusal, heldStop, ...rest] = run.requests.filter(({ thread }) => thread === "HELPER");
  expect(start?.news).toMatch(/general-purpose-prd\.json.*Sub-tasks: add-docs.*Files: src\/sum\.js/s);
  expect(start?.news).not.toContain("src/form.js");
  expect(refusal?.news).toContain("prd/owner");
  expect(heldStop?.news).toContain("auth/general-purpose/add-docs: there is no report");
  expect(rest).toHaveLength(1);
  expect(project.exists(reportOf("ui"))).toBe(false);
  project.checkrein("prd", "validate", "auth", "general-purpose");
});
