import { fileURLToPath } from "node:url";
import { describeAdapterContract, expected } from "@checkrein/testkit/contract";
import { expect, it } from "vitest";
import { cursor } from "../src/index.js";
import { cursorWiring } from "../src/wiring.js";

const { after, before, cwd, other, shell, write } = expected;

describeAdapterContract(cursor, {
  payloads: fileURLToPath(new URL("../../../fixtures/payloads/cursor", import.meta.url)),
  wiring: cursorWiring,
  pass: "{}\n",
  events: {
    "beforeShellExecution-basic": null,
    "beforeSubmitPrompt-basic": { kind: "prompt", text: "Do the task.", isAutomatic: false },
    "beforeSubmitPrompt-followup": { kind: "prompt", isAutomatic: true },
    "postToolUse-shell-exit3": after(shell("exit 3"), { hasFailed: true, exit: 3 }),
    "postToolUse-shell-ok": after(shell("npm test"), { exit: 0, output: "Passed" }),
    "postToolUse-write": after(write),
    "postToolUseFailure-denied": null,
    "postToolUseFailure-interrupted": after(shell("npm test")),
    "postToolUseFailure-timeout": after(shell("npm test"), { hasFailed: true, output: "Timed out" }),
    "preCompact-basic": { kind: "compaction" },
    "preToolUse-delete": before({ actions: [{ tool: "Edit", filePath: `${cwd}/note.txt`, isDelete: true }] }),
    "preToolUse-mcp": before(other("mcp__unknown__save")),
    "preToolUse-read": before(other("Read", false)),
    "preToolUse-shell": before({ ...shell("npm test"), id: "call-1" }),
    "preToolUse-write": { ...before(write), cwd },
    "sessionEnd-basic": { kind: "session-end" },
    "sessionStart-basic": { kind: "session-start", isAfterCompaction: false },
    "stop-aborted": null,
    "stop-basic": { kind: "stop" },
    "subagentStart-basic": { kind: "agent-start", agentId: "explore" },
    "subagentStop-basic": { kind: "agent-stop", agentId: "explore" },
  },
  effectOf({ stdout }, kind) {
    const { permission, followup_message } = JSON.parse(stdout || "{}");
    expect([undefined, "deny"]).toContain(permission);
    if (kind === "before-tool") return permission || stdout === "" ? "refuses" : "passes";
    return followup_message ? "refuses" : "passes";
  },
});

it("reads a Windows root that is written as a URL's path", () => {
  expect(cursor.parse({ hook_event_name: "stop", workspace_roots: ["/C:/project"] })).toMatchObject({
    cwd: "C:/project",
  });
});
