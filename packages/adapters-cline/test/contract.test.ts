import { fileURLToPath } from "node:url";
import { describeAdapterContract, expected } from "@checkrein/testkit/contract";
import { expect, it } from "vitest";
import { cline } from "../src/index.js";
import { clineWiring } from "../src/wiring.js";

const { after, before, edit, other, shell, write } = expected;

describeAdapterContract(cline, {
  payloads: fileURLToPath(new URL("../../../fixtures/payloads/cline", import.meta.url)),
  wiring: clineWiring,
  events: {
    "PostToolUse-edit": after(edit),
    "PostToolUse-shell-exit3": after(other("Bash"), { hasFailed: true, exit: 3 }),
    "PostToolUse-shell-grep-exit1": after(shell("grep absent marker"), { hasFailed: true, exit: 1 }),
    "PostToolUse-shell-ok": after(shell("touch marker && echo made"), { exit: 0, output: "made\n" }),
    "PostToolUse-write": after(write),
    "PreToolUse-edit": before(edit),
    "PreToolUse-shell-ok": before({ ...shell("touch marker && echo made"), id: "call_1" }),
    "PreToolUse-submit-and-exit": { kind: "stop", isToolCall: true },
    "PreToolUse-write": before(write),
    "SessionShutdown-after-cancel": { kind: "session-end" },
    "TaskComplete-basic": null,
    "TaskStart-basic": { kind: "session-start", isAfterCompaction: false },
    "UserPromptSubmit-host-reminder": { kind: "prompt", isAutomatic: true },
  },
  effectOf({ stdout }) {
    const { cancel, overrideInput } = JSON.parse(stdout || "{}");
    return cancel || overrideInput ? "refuses" : "passes";
  },
});

const callTo = (name: string, input: unknown) => cline.parse({ hookName: "tool_call", tool_call: { name, input } });
function refusalOf(name: string, input: unknown) {
  const event = callTo(name, input) ?? expect.unreachable();
  return JSON.parse(cline.render({ verdict: { kind: "block", title: "No", reason: "Not now." } }, event).stdout);
}

it.each([
  ["ls a", ["ls a"]],
  [
    ["ls a", "pwd"],
    ["ls a", "pwd"],
  ],
  [{ commands: "ls a" }, ["ls a"]],
  [{ cmd: "ls a" }, ["ls a"]],
  [{ command: "ls a" }, ["ls a"]],
  [{ commands: ["pwd", { command: "ls", args: ["a b"] }] }, ["pwd", "'ls' 'a b'"]],
])("finds every command in %j", (input, commands) => {
  expect(callTo("run_commands", input)).toMatchObject(before({ actions: commands.map((command) => ({ command })) }));
});

it.each([["a"], [["a"]], [{ files: [{ path: "a" }] }], [{ files: { filePath: "a" } }], [{ file_paths: "a" }]])(
  "finds the file to read in %j",
  (input) => {
    expect(callTo("read_files", input)).toMatchObject(before({ actions: [{ tool: "Read", filePath: "a" }] }));
  },
);

it("refuses a built-in tool with an input that does nothing, whose result is then no event", () => {
  const { cancel, overrideInput: input } = refusalOf("run_commands", { commands: ["ls"] });
  expect(cancel).toBeUndefined();
  expect(cline.parse({ hookName: "tool_result", tool_result: { name: "run_commands", input } })).toBeNull();
});

it("ends the run to refuse an MCP tool, which any input might set off", () => {
  expect(callTo("files__save", {})).toMatchObject(before(other("mcp__files__save")));
  expect(refusalOf("files__save", {})).toEqual({ cancel: true, errorMessage: "[BLOCKED] No\nNot now." });
});
