import { fileURLToPath } from "node:url";
import { createScratch } from "@checkrein/testkit";
import { describeAdapterContract, expected } from "@checkrein/testkit/contract";
import { expect, it, onTestFinished } from "vitest";
import { codex } from "../src/index.js";
import { codexWiring } from "../src/wiring.js";

const { after, before, cwd, shell } = expected;
const write = { actions: [{ tool: "Write", filePath: "note.txt", content: "one\n", cwd }], canWrite: true };
const edit = { actions: [{ tool: "Edit", filePath: "note.txt", content: "two", oldString: "one", cwd }] };
const agentId = "01a2ac6b-c624-7983-85dc-714466fded66";

const KNOWN_FIELDS = ["decision", "reason", "systemMessage", "hookSpecificOutput"];
const KNOWN_SPECIFIC_FIELDS = ["hookEventName", "permissionDecision", "permissionDecisionReason", "additionalContext"];

describeAdapterContract(codex, {
  payloads: fileURLToPath(new URL("../../../fixtures/payloads/codex", import.meta.url)),
  wiring: codexWiring,
  events: {
    "PermissionRequest-shell": null,
    "PostToolUse-code-mode-shell-exit3": after(shell("echo out; exit 3")),
    "PostToolUse-edit": after(edit),
    "PostToolUse-shell-background-polled": after(shell("sleep 2; echo late; exit 4")),
    "PostToolUse-shell-exit3": after(shell("echo out; echo err >&2; exit 3")),
    "PostToolUse-shell-grep-exit1": after(shell("grep absent marker")),
    "PostToolUse-shell-ok": after({ ...shell("touch marker && echo made"), id: "call_1" }),
    "PostToolUse-write": after(write),
    "PreToolUse-code-mode-shell": before(shell("touch marker")),
    "PreToolUse-edit": before(edit),
    "PreToolUse-in-subagent": { ...before(shell("touch m-sub")), agentId },
    "PreToolUse-patch-in-shell-inner": before({
      actions: [{ tool: "Write", filePath: "heredoc.txt", content: "x\n" }],
    }),
    "PreToolUse-patch-in-shell-outer": before({
      actions: [{ tool: "Bash", command: expect.stringContaining("apply_patch") }],
    }),
    "PreToolUse-shell-background": before(shell("sleep 2; echo late; exit 4")),
    "PreToolUse-shell-ok": before({ ...shell("touch marker && echo made"), id: "call_1" }),
    "PreToolUse-shell-with-workdir": before({ actions: [{ command: "touch m-workdir", cwd: `${cwd}/sub` }] }),
    "PreToolUse-spawn-agent": before({ actions: [{ tool: "spawn_agent" }], canWrite: true }),
    "PreToolUse-write": before(write),
    "SessionEnd-basic": { kind: "session-end" },
    "SessionStart-basic": { kind: "session-start", isAfterCompaction: false },
    "Stop-after-block": { kind: "stop", running: undefined },
    "Stop-basic": { kind: "stop", running: undefined },
    "SubagentStart-basic": { kind: "agent-start", agentId },
    "SubagentStop-basic": { kind: "agent-stop", agentId },
    "UserPromptSubmit-basic": { kind: "prompt", isAutomatic: false, turnId: "01a2ac67-21f9-7521-948a-fff128a13bb5" },
    "UserPromptSubmit-in-subagent": { kind: "prompt", isAutomatic: true },
  },
  effectOf({ stdout }, kind) {
    const reply = JSON.parse(stdout || "{}");
    const specific = reply.hookSpecificOutput ?? {};
    // One unknown field voids the whole reply.
    expect(KNOWN_FIELDS).toEqual(expect.arrayContaining(Object.keys(reply)));
    expect(KNOWN_SPECIFIC_FIELDS).toEqual(expect.arrayContaining(Object.keys(specific)));
    expect(specific.permissionDecision, "a bare allow counts as a failed hook").not.toBe("allow");
    const isDeny =
      specific.hookEventName === "PreToolUse" &&
      specific.permissionDecision === "deny" &&
      specific.permissionDecisionReason;
    return (kind === "before-tool" && isDeny) || (reply.decision === "block" && reply.reason) ? "refuses" : "passes";
  },
});

it("adds a failed edit check to the tool's output instead of replacing it", () => {
  const { stdout } = codex.render(
    { verdict: { kind: "block", title: "Lint", reason: "a.js:1" } },
    { kind: "after-tool" },
  );
  expect(JSON.parse(stdout)).toEqual({
    hookSpecificOutput: { hookEventName: "PostToolUse", additionalContext: "[NOTE] Lint\na.js:1" },
  });
});

it("reads a command given as a list of words", () => {
  const tool_input = { command: ["bash", "-lc", "echo 'a b'"] };
  expect(codex.parse({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input })).toMatchObject({
    call: { actions: [{ command: String.raw`'bash' '-lc' 'echo '\''a b'\'''` }] },
  });
});

it("shows guards each way that an MCP tool's name may have been spelled", () => {
  const event = codex.parse({ hook_event_name: "PreToolUse", tool_name: "mcp__my_files__save", tool_input: {} });
  expect(event).toMatchObject(before({ actions: [{ tool: "mcp__my_files__save" }, { tool: "mcp__my-files__save" }] }));
});

it.each([
  [{ isError: true }, true],
  [{ error: "No such note" }, true],
  [{ success: false }, true],
  [{ exit_code: 2 }, true],
  [{ exit_code: 130, interrupted: true }, false],
  [{ error: "" }, false],
  ["error: only text", false],
])("infers failure from %j only on an explicit sign", (tool_response, hasFailed) => {
  expect(codex.parse({ hook_event_name: "PostToolUse", tool_name: "mcp__a__b", tool_response })).toMatchObject({
    hasFailed,
  });
});

const ended = (id: string, exit_code: unknown) =>
  `${JSON.stringify({ payload: { type: "item_completed", item: { id, exit_code } } })}\n`;

it.each([
  ["its line", ended("call_1", 0) + ended("call_2", 3) + ended("call_3", 0), 3],
  ["a long file with a torn last line", `${"x".repeat(2 ** 21)}\n${ended("call_2", 0)}{"id":"call_2","it`, 0],
  ["a command that still runs", ended("call_2", null), undefined],
  ["another format", '{"id":"call_2","exit_code":3}', undefined],
  ["no file", undefined, undefined],
])("reads the exit code in the transcript, from %s", (_, text, exit) => {
  const scratch = createScratch({ git: "none", files: text === undefined ? {} : { "rollout.jsonl": text } });
  onTestFinished(() => {
    scratch.remove();
  });
  const call = { tool_name: "Bash", tool_input: { command: "ls" }, tool_use_id: "call_2", tool_response: "out" };
  const event = codex.parse({
    hook_event_name: "PostToolUse",
    transcript_path: `${scratch.root}/rollout.jsonl`,
    ...call,
  });
  expect(event).toMatchObject({ exit, hasFailed: Boolean(exit), output: "out" });
});
