import path from "node:path";
import { claudeCode, type Step } from "@checkrein/testkit/rig";
import { expect, it } from "vitest";
import { CHECKOUT, MAIN_HOSTS } from "./hosts.js";
import { createProject } from "./project.js";

const FINDING = {
  severity: "HIGH",
  finding: "a.ts:1 accepts anything.",
  why_checker_passes: "It is typed.",
  minimal_fix: "Narrow it.",
};
const ANSWER = { verdict: "WEAKENED", surface: ["a.ts"], checker: "npm test", findings: [FINDING] };

it.each(MAIN_HOSTS)("$id audits a change, given the auditor's instructions and the ratchets' results", async (host) => {
  const project = createProject(host);
  project.write({ "a.ts": "export const a = 1;\n" });
  const answer: Step =
    host === claudeCode ? { tool: "StructuredOutput", input: ANSWER } : { say: JSON.stringify(ANSWER) };
  const instead = ["node", path.join(CHECKOUT, "apps/cli/dist/bin.cjs"), "proof-audit", "--agent", host.id, "--json"];
  const run = await project.agent([answer, { say: JSON.stringify(ANSWER) }], { instead, exit: 1 });

  expect(JSON.parse(run.stdout).proof).toMatchObject({ verdict: "WEAKENED", findings: [FINDING] });
  expect(run.requests[0]?.news).toMatch(/You audit what a change proves[^]*added a\.ts[^]*NOT ARMED/);
});
