import { fileURLToPath } from "node:url";
import { describeAdapterContract, expected } from "@checkrein/testkit/contract";
import { expect, it } from "vitest";
import { claudeCode } from "../src/index.js";
import { claudeCodeWiring } from "../src/wiring.js";

const { after, before, cwd, edit, other, shell, write } = expected;
const agentId = "ad1b05ab4ec91684a";

describeAdapterContract(claudeCode, {
  payloads: fileURLToPath(new URL("../../../fixtures/payloads/claude", import.meta.url)),
  wiring: claudeCodeWiring,
  events: {
    "CwdChanged-basic": null,
    "PermissionRequest-shell": null,
    "PostCompact-manual": { kind: "compaction" },
    "PostToolBatch-shell-ok": null,
    "PostToolUse-agent-tool": after(other("Agent", true)),
    "PostToolUse-edit": after(edit),
    "PostToolUse-in-subagent": { ...after(shell("touch m-sub")), agentId },
    "PostToolUse-shell-background": after(shell("sleep 2; echo late; exit 4"), { exit: undefined }),
    "PostToolUse-shell-failed-then-grep": after(shell("false && grep x y"), { exit: 1 }),
    "PostToolUse-shell-grep-exit1": after(shell("grep absent marker"), { exit: 1 }),
    "PostToolUse-shell-ok": after(
      { ...shell("touch marker && echo made"), id: "toolu_1" },
      { exit: 0, output: "made" },
    ),
    "PostToolUse-shell-timed-out": after(shell("sleep 1; tail -f /dev/null"), { exit: undefined }),
    "PostToolUse-workflow": after(other("Workflow", true)),
    "PostToolUse-write": after(write),
    "PostToolUseFailure-read-missing-file": after(
      { actions: [{ tool: "Read", filePath: `${cwd}/absent.txt` }], canWrite: false },
      { hasFailed: true, exit: undefined },
    ),
    "PostToolUseFailure-shell-exit3": after(shell("echo out; echo err >&2; exit 3"), { hasFailed: true, exit: 3 }),
    "PreCompact-manual": {
      kind: "before-compaction",
      notebooks: [expect.stringMatching(/project\/memory$/), expect.stringMatching(/\.claude\/tasks\/1111/)],
    },
    "PreToolUse-after-cd": { ...before({ actions: [{ command: "pwd", cwd: `${cwd}/d` }] }), cwd: `${cwd}/d` },
    "PreToolUse-agent-tool": before(other("Agent", true)),
    "PreToolUse-ask-user-question": before(other("AskUserQuestion", false)),
    "PreToolUse-edit": before(edit),
    "PreToolUse-in-subagent": { ...before(shell("touch m-sub")), agentId },
    "PreToolUse-shell-background": before(shell("sleep 2; echo late; exit 4")),
    "PreToolUse-shell-ok": before({ ...shell("touch marker && echo made"), id: "toolu_1" }),
    "PreToolUse-structured-output": { kind: "stop", isToolCall: true },
    "PreToolUse-workflow": before(other("Workflow", true)),
    "PreToolUse-write": before(write),
    "SessionEnd-basic": { kind: "session-end" },
    "SessionStart-basic": { kind: "session-start", isAfterCompaction: false },
    "SessionStart-compact": { kind: "session-start", isAfterCompaction: true },
    "SessionStart-resume": { kind: "session-start", isAfterCompaction: false },
    "Stop-after-block": { kind: "stop", running: { agents: 0, commands: 0 } },
    "Stop-background-running": { kind: "stop", running: { agents: 0, commands: 1 } },
    "Stop-basic": { kind: "stop", running: { agents: 0, commands: 0 } },
    "Stop-workflow-running": { kind: "stop", running: { agents: 1, commands: 0 } },
    "SubagentStart-basic": { kind: "agent-start", agentId },
    "SubagentStop-after-block": { kind: "agent-stop", agentId },
    "SubagentStop-basic": { kind: "agent-stop", agentId },
    "SubagentStop-compaction": { kind: "agent-stop", agentId: "ac60c863982415f63" },
    "SubagentStop-workflow": { kind: "agent-stop", agentId: "a8b1aa3881aad593d" },
    "UserPromptExpansion-plugin-command": null,
    "UserPromptSubmit-background-finished": { kind: "prompt", isAutomatic: true },
    "UserPromptSubmit-basic": { kind: "prompt", text: "Do the scripted task.", isAutomatic: false },
  },
  effectOf({ stdout }, kind) {
    const { decision, hookSpecificOutput: specific } = JSON.parse(stdout || "{}");
    if (kind !== "before-tool" || specific?.hookEventName !== "PreToolUse")
      return decision === "block" ? "refuses" : "passes";
    expect(specific.permissionDecision, "an allow takes away the user's own prompt").not.toBe("allow");
    if (specific.permissionDecision === "ask") return "asks";
    return specific.permissionDecision === "deny" ? "refuses" : "passes";
  },
});

it.each([
  [
    "MultiEdit",
    { file_path: "a.ts", edits: [{ new_string: "x" }, { new_string: "y" }] },
    [{ content: "x" }, { content: "y" }],
  ],
  [
    "NotebookEdit",
    { notebook_path: "a.ipynb", new_source: "x" },
    [{ tool: "Edit", filePath: "a.ipynb", content: "x" }],
  ],
  ["Monitor", { command: "tail -f log" }, [{ tool: "Bash", command: "tail -f log" }]],
  ["mcp__files__save", { path: "a.txt" }, [{ tool: "mcp__files__save", filePath: "a.txt" }]],
  ["mcp__my-files__save", {}, [{ tool: "mcp__my-files__save" }, { tool: "mcp__my_files__save" }]],
  ["constructor", {}, [{ tool: "constructor" }]],
])("shows guards what %s does", (tool_name, tool_input, actions) => {
  expect(claudeCode.parse({ hook_event_name: "PreToolUse", tool_name, tool_input })).toMatchObject({
    call: { actions },
  });
});

it("leaves a sub-agent's structured output a tool call", () => {
  const payload = { hook_event_name: "PreToolUse", tool_name: "StructuredOutput", tool_input: {}, agent_id: agentId };
  expect(claudeCode.parse(payload)).toMatchObject(before(other("StructuredOutput", false)));
});

it("takes an interruption for no failure, and answers under that event's own name", () => {
  const call = { tool_name: "Bash", tool_input: { command: "ls" }, error: "Exit code 130", is_interrupt: true };
  const event = claudeCode.parse({ hook_event_name: "PostToolUseFailure", ...call }) ?? expect.unreachable();
  expect(event).toMatchObject({ hasFailed: false });
  expect(event).not.toHaveProperty("exit");
  expect(claudeCode.render({ context: "A note." }, event).stdout).toContain('"hookEventName":"PostToolUseFailure"');
});

it.each([
  [
    { hook_event_name: "TaskCompleted", task_subject: "Add" },
    { kind: "task-completed", task: "Add" },
  ],
  [
    { hook_event_name: "TeammateIdle", teammate_name: "ada" },
    { kind: "teammate-idle", teammate: "ada" },
  ],
])("refuses %j by its exit code", (payload, parsed) => {
  const event = claudeCode.parse(payload) ?? expect.unreachable();
  expect(event).toMatchObject(parsed);
  const reply = claudeCode.render({ verdict: { kind: "block", title: "No", reason: "Not yet." } }, event);
  expect(reply).toEqual({ stdout: "", stderr: "[BLOCKED] No\nNot yet.\n", exit: 2 });
});
