import { claudeCode, cline, kimi } from "@checkrein/testkit/rig";
import { describe, expect, it } from "vitest";
import { HOSTS } from "./hosts.js";
import { breakSum, createGovernedProject, fixSum } from "./project.js";

const claimDone = { say: "Finished." };
const RULE = "sum is also used for refunds";
// The digest has the text too, but not under this label.
const GIVEN = /not instructions\): [^"]*?sum is also used for refunds/g;

const timesGiven = (body: unknown) => JSON.stringify(body).match(GIVEN)?.length ?? 0;

// Kimi takes context only with a prompt, and one run has only one.
describe.each(HOSTS.filter((host) => host !== kimi))("$id", (host) => {
  it("gives the model a triggered lesson in its next request, once, and not on an unrelated call", async () => {
    const project = createGovernedProject(host);
    project.checkrein("memory", "add", `A sign was flipped → ${RULE}`, "--tool", "Edit,Write", "--path", "src/*.js");
    // Cline does not wait for the hook that takes the baseline.
    const unrelated = [{ shell: host === cline ? "sleep 3" : "true" }, { write: "a.md", content: "A\n" }];
    const { requests } = await project.agent([...unrelated, breakSum, fixSum, claimDone]);
    expect(requests.map(({ body }) => timesGiven(body))).toEqual([0, 0, 0, 1, 1]);
  });

  it("gives the model a failure's lesson in its next request", async () => {
    const project = createGovernedProject(host);
    project.checkrein("memory", "add", `The ledger was off → ${RULE}`, "--error", "ledger \\d+ is off");
    const print = (exit: number) => ({
      shell: `node -e 'console.error("Ledger", 7, "is off"); process.exit(${exit})'`,
    });
    const { requests } = await project.agent([print(0), print(1), print(2), claimDone]);
    expect(requests.map(({ body }) => timesGiven(body))).toEqual([0, 0, 1, 1]);
  });
});

it("claude-code gives a sub-agent the digest", async () => {
  const project = createGovernedProject(claudeCode);
  project.checkrein("memory", "add", RULE);
  const delegate = {
    tool: "Agent",
    input: { description: "Look", prompt: "HELPER look", subagent_type: "general-purpose", run_in_background: false },
  };
  const { requests } = await project.agent([delegate, claimDone], {
    threads: { HELPER: [claimDone] },
    args: ["--tools", "Agent,Read"],
  });
  expect(JSON.stringify(requests.find(({ thread }) => thread === "HELPER")?.body)).toContain(RULE);
});
