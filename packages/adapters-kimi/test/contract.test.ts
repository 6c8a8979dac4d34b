import { fileURLToPath } from "node:url";
import { describeAdapterContract, expected } from "@checkrein/testkit/contract";
import { expect, it } from "vitest";
import { kimi } from "../src/index.js";
import { kimiWiring } from "../src/wiring.js";

const { after, before, cwd, edit, other, shell, write } = expected;

describeAdapterContract(kimi, {
  payloads: fileURLToPath(new URL("../../../fixtures/payloads/kimi", import.meta.url)),
  wiring: kimiWiring,
  events: {
    "Notification-basic": null,
    "PostToolUse-edit": after(edit),
    "PostToolUse-shell-background": after(shell("sleep 2; echo late; exit 4"), { exit: undefined }),
    "PostToolUse-shell-ok": after(shell("touch marker && echo made"), { exit: 0, output: "made\n" }),
    "PostToolUse-write": after(write),
    "PostToolUseFailure-denied-by-hook": after(shell("touch m-deny.x"), { hasFailed: true, exit: undefined }),
    "PostToolUseFailure-edit-missing-file": after(other("Edit"), { hasFailed: true }),
    "PostToolUseFailure-shell-exit3": after(other("Bash"), { hasFailed: true, exit: 3 }),
    "PostToolUseFailure-shell-grep-exit1": after(shell("grep absent marker"), { hasFailed: true, exit: 1 }),
    "PreToolUse-edit": before(edit),
    "PreToolUse-in-subagent": before(shell("touch m-sub")),
    "PreToolUse-shell-background": before(shell("sleep 2; echo late; exit 4")),
    "PreToolUse-shell-ok": before({ ...shell("touch marker && echo made"), id: "call_1" }),
    "PreToolUse-write": before(write),
    "SessionStart-basic": { kind: "session-start", isAfterCompaction: false },
    "Stop-basic": { kind: "stop" },
    "SubagentStart-basic": { kind: "agent-start", agentId: "coder" },
    "SubagentStop-basic": { kind: "agent-stop", agentId: "coder" },
    "UserPromptSubmit-basic": { kind: "prompt", text: "Do the scripted task.", isAutomatic: false },
  },
  effectOf: ({ stdout }) =>
    JSON.parse(stdout || "{}").hookSpecificOutput?.permissionDecision === "deny" ? "refuses" : "passes",
});

it.each([
  ["Bash", { command: "ls", cwd: "sub" }, { tool: "Bash", cwd: `${cwd}/sub` }],
  ["Write", { path: "a", content: "x", mode: "append" }, { tool: "Edit", filePath: "a", content: "x" }],
  ["ReadMediaFile", { path: "a" }, { tool: "Read", filePath: "a" }],
])("shows guards what %s does", (tool_name, tool_input, action) => {
  const event = kimi.parse({ hook_event_name: "PreToolUse", cwd, tool_name, tool_input });
  expect(event).toMatchObject(before({ actions: [action] }));
});

it("takes neither its own refusal nor an interruption for a failure", () => {
  const call = { hook_event_name: "PostToolUseFailure", tool_name: "Bash", tool_input: { command: "ls" } };
  expect(kimi.parse({ ...call, error: { message: "[BLOCKED] No" } })).toBeNull();
  expect(kimi.parse({ ...call, error: { message: "a\nInterrupted by user" } })).toMatchObject({ hasFailed: false });
});
