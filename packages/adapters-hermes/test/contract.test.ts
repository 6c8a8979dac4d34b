import { fileURLToPath } from "node:url";
import { describeAdapterContract, expected } from "@checkrein/testkit/contract";
import { expect, it } from "vitest";
import { hermes } from "../src/index.js";
import { hermesWiring } from "../src/wiring.js";

const { after, before, cwd, other, shell } = expected;

describeAdapterContract(hermes, {
  payloads: fileURLToPath(new URL("../../../fixtures/payloads/hermes", import.meta.url)),
  wiring: hermesWiring,
  events: {
    "on_session_end-basic": null,
    "on_session_finalize-basic": { kind: "session-end" },
    "on_session_start-basic": { kind: "session-start", isAfterCompaction: false },
    "post_tool_call-blocked": null,
    "post_tool_call-shell-background": after(shell("npm test"), { exit: undefined }),
    "post_tool_call-shell-exit3": after(shell("exit 3"), { hasFailed: true, exit: 3 }),
    "post_tool_call-shell-ok": after(shell("npm test"), { exit: 0, output: "Passed" }),
    "pre_llm_call-basic": { kind: "prompt", text: "Do the task.", isAutomatic: false, turnId: "turn-1" },
    "pre_tool_call-patch": before({
      actions: [
        { tool: "Write", filePath: "a.txt" },
        { tool: "Edit", filePath: "b.txt", isDelete: true },
        { tool: "Edit", filePath: "c.txt" },
      ],
    }),
    "pre_tool_call-replace": before({ actions: [{ tool: "Edit", filePath: "note.txt", content: "two" }] }),
    "pre_tool_call-search": before({ actions: [{ tool: "Grep", filePath: "src", printsContent: true }] }),
    "pre_tool_call-shell": before({
      id: "call-1",
      actions: [{ tool: "Bash", command: "npm test", cwd: `${cwd}/sub` }],
    }),
    "pre_tool_call-write": before(other("Write")),
    "pre_verify-basic": { kind: "stop" },
    "subagent_start-basic": { kind: "agent-start", agentId: "leaf" },
    "subagent_stop-basic": { kind: "agent-stop", agentId: "leaf" },
  },
  effectOf({ stdout }) {
    const { decision, reason } = JSON.parse(stdout || "{}");
    return decision === "block" && reason ? "refuses" : "passes";
  },
});

it("asks for no more time than Hermes gives", () => {
  expect(hermesWiring.files).toMatchObject([{ hooks: { pre_verify: { timeout: 300 } } }]);
});
