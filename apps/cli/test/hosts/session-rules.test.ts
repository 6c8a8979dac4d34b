import { claudeCode, codex, copilot } from "@checkrein/testkit/rig";
import { expect, it } from "vitest";
import { CHECKOUT, HOSTS } from "./hosts.js";
import { TEST_NAME, breakSum, createGovernedProject, fixSum } from "./project.js";

const claimDone = { say: "Finished." };
const report = (project: ReturnType<typeof createGovernedProject>, ...args: string[]) =>
  JSON.parse(project.run("node", [`${CHECKOUT}/apps/cli/dist/bin.cjs`, ...args, "--json"]).stdout);

it("codex runs exactly one call after the human replies with its CONFIRM code", async () => {
  const project = createGovernedProject(codex);
  const held = () => ({ shell: "chmod 777 notes.txt && echo ran >> runs.log" });
  const [refused, confirmed, repeated] = [held(), held(), held()];

  const first = await project.agent([refused, claimDone]);
  const [code = ""] = /CONFIRM [\da-f]{4}/.exec(first.answerTo(refused)) ?? [];
  expect(code, first.answerTo(refused)).not.toBe("");
  expect(project.exists("runs.log")).toBe(false);

  // Together these make `codex exec … resume --last <code>`.
  const later = await project.agent([confirmed, repeated, claimDone], { prompt: "resume", args: ["--last", code] });
  expect(project.read("runs.log")).toBe("ran\n");
  expect(later.answerTo(repeated)).toContain(code);
});

it.each(HOSTS.map((host) => ({ host, id: host.id })))(
  "$id gives the model the briefing, and doctor sees it fire",
  async ({ host }) => {
    const project = createGovernedProject(host);
    const { requests } = await project.agent([{ shell: "true" }, claimDone]);
    expect(JSON.stringify(requests.at(-1)?.body).match(/checkrein decides when work here is done/g)).toHaveLength(1);
    expect(report(project, "doctor", "--offline").hosts).toMatchObject([
      { id: host.id, wiring: "current", lastFired: { at: expect.any(Number) } },
    ]);
  },
);

it("claude-code cannot close a task on a red tree", async () => {
  const project = createGovernedProject(claudeCode);
  const create = { tool: "TaskCreate", input: { subject: "Change sum", description: "Change it." } };
  const close = () => ({ tool: "TaskUpdate", input: { taskId: "1", status: "completed" } });
  const [onRed, onGreen] = [close(), close()];
  const run = await project.agent([create, breakSum, onRed, fixSum, onGreen, claimDone], {
    args: ["--tools", "Edit,Read,TaskCreate,TaskUpdate"],
  });
  expect(run.answerTo(onRed)).toContain(TEST_NAME);
  expect(run.answerTo(onGreen)).toMatch(/Updated task/);
});

it("copilot's refusals and stops are counted once when it also runs Claude Code's hooks", async () => {
  const project = createGovernedProject(copilot);
  project.checkrein("init", "claude", "--yes");
  await project.agent([{ shell: "echo x > .git/trace" }, breakSum, claimDone, fixSum, claimDone]);
  const { decisions } = report(project, "log");
  expect(decisions).toMatchObject([
    { title: expect.stringMatching(/^Not done, attempt 1/) },
    { title: "Changes git's own files" },
  ]);
});
