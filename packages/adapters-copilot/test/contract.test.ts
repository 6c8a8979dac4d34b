import { fileURLToPath } from "node:url";
import { describeAdapterContract, expected } from "@checkrein/testkit/contract";
import { expect, it } from "vitest";
import { copilot } from "../src/index.js";
import { copilotWiring } from "../src/wiring.js";

const { after, before, edit, other, shell, write } = expected;

const subAgent = { sessionId: "4a6263e4-8078-4e5c-8afd-3bbf6184ea37", agentId: "19289ea1-8648-4e9d-8232-dda4fe8d72e4" };

describeAdapterContract(copilot, {
  payloads: fileURLToPath(new URL("../../../fixtures/payloads/copilot", import.meta.url)),
  wiring: copilotWiring,
  events: {
    "PostToolUse-from-claude-settings-shell": after(shell("touch m-allow"), { exit: 0 }),
    "PreToolUse-from-claude-settings-shell": before(shell("touch m-none")),
    "PreToolUse-from-claude-settings-write": before({ actions: [{ tool: "Write", content: "x" }] }),
    "Stop-from-claude-settings": { kind: "stop" },
    "agentStop-after-block": { kind: "stop" },
    "agentStop-basic": { kind: "stop" },
    "agentStop-in-subagent": null,
    "notification-basic": null,
    "permissionRequest-shell-ok": null,
    "permissionRequest-write": null,
    "postToolUse-edit": after(edit),
    "postToolUse-shell-background": after(shell("sleep 2; echo late; exit 4"), { exit: undefined }),
    "postToolUse-shell-exit3": after(other("Bash"), { hasFailed: true, exit: 3, output: "out\nerr" }),
    "postToolUse-shell-grep-exit1": after(shell("grep absent marker"), { hasFailed: true, exit: 1 }),
    "postToolUse-shell-ok": after(shell("touch marker && echo made"), { exit: 0, output: "made" }),
    "postToolUse-write": after(write),
    "postToolUseFailure-edit-missing-file": after(other("Edit"), { hasFailed: true }),
    "preToolUse-edit": before(edit),
    "preToolUse-in-subagent": { ...before(shell("touch m-sub")), ...subAgent },
    "preToolUse-shell-background": before(shell("sleep 2; echo late; exit 4")),
    "preToolUse-shell-ok": before(shell("touch marker && echo made")),
    "preToolUse-write": before(write),
    "sessionEnd-basic": { kind: "session-end" },
    "sessionStart-basic": { kind: "session-start", isAfterCompaction: false },
    "subagentStart-basic": { kind: "agent-start", ...subAgent },
    "subagentStop-basic": { kind: "agent-stop", ...subAgent },
    "userPromptSubmitted-basic": { kind: "prompt", text: "Do the scripted task.", isAutomatic: false },
  },
  effectOf({ stdout }, kind) {
    const lines = stdout.split("\n").filter((line) => line && JSON.parse(line).type !== "progress");
    const { permissionDecision, decision } = JSON.parse(lines.join("") || "{}");
    expect(permissionDecision, "an allow takes away the user's own prompt").not.toBe("allow");
    if (kind !== "before-tool") return decision === "block" ? "refuses" : "passes";
    return permissionDecision === "ask" ? "asks" : permissionDecision === "deny" ? "refuses" : "passes";
  },
});

it.each([
  ["bash", "Bash", { command: "ls" }, [{ tool: "Bash", command: "ls" }]],
  ["view", "Read", { path: "a" }, [{ tool: "Read", filePath: "a" }]],
  ["edit", "Edit", { path: "a", old_str: "x" }, [{ tool: "Edit", content: "", oldString: "x" }]],
  ["str_replace_editor", "Edit", { command: "create", path: "a", file_text: "x" }, [{ tool: "Write" }]],
  ["apply_patch", "Edit", "*** Delete File: a", [{ tool: "Edit", filePath: "a", isDelete: true }]],
  [
    "grep",
    "Grep",
    { paths: ["a", "b"] },
    [
      { tool: "Grep", filePath: "a" },
      { tool: "Grep", filePath: "b" },
    ],
  ],
  ["task", "Agent", { prompt: "Go" }, [{ tool: "Agent" }]],
  ["files-save_note", "files-save_note", {}, [{ tool: "mcp__files__save_note" }]],
])("gives the same event for %s through either wiring", (toolName, tool_name, input, actions) => {
  const own = copilot.parse({ sessionId: "1", toolName, toolArgs: input });
  expect(own).toMatchObject(before({ actions }));
  expect(copilot.parse({ hook_event_name: "PreToolUse", session_id: "1", tool_name, tool_input: input })).toEqual(own);
});

it("refuses to guess at a gate's payload that names no tool", () => {
  expect(() => copilot.parse({ sessionId: "1" }, "preToolUse")).toThrow(/"toolName" is missing/);
});
