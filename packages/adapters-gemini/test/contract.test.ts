import { fileURLToPath } from "node:url";
import { describeAdapterContract, expected } from "@checkrein/testkit/contract";
import { expect, it } from "vitest";
import { geminiCli } from "../src/index.js";
import { geminiCliWiring } from "../src/wiring.js";

const { after, before, cwd, edit, other, shell, write } = expected;

describeAdapterContract(geminiCli, {
  payloads: fileURLToPath(new URL("../../../fixtures/payloads/gemini", import.meta.url)),
  wiring: geminiCliWiring,
  events: {
    "AfterAgent-after-block-and-tool-call": { kind: "stop" },
    "AfterAgent-after-block": { kind: "stop" },
    "AfterAgent-basic": { kind: "stop" },
    "AfterTool-edit-missing-file": after(other("Edit"), {
      hasFailed: true,
      output: `File not found: ${cwd}/missing.txt`,
    }),
    "AfterTool-edit": after(edit),
    "AfterTool-shell-background": after(shell("sleep 2; echo late; exit 4"), { exit: undefined }),
    "AfterTool-shell-exit3": after(other("Bash"), { hasFailed: true, exit: 3, output: "out\nerr" }),
    "AfterTool-shell-grep-exit1": after(shell("grep absent marker"), { hasFailed: true, exit: 1, output: "" }),
    "AfterTool-shell-ok-prints-exit-code": after(other("Bash"), { exit: 0, output: "Exit Code: 9" }),
    "AfterTool-shell-ok": after(shell("touch marker && echo made"), { exit: 0, output: "made" }),
    "AfterTool-shell-signal": after(other("Bash"), { exit: undefined }),
    "AfterTool-write": after(write),
    // Another hook's reason, which nothing marks as the host's.
    "BeforeAgent-after-block": { kind: "prompt", text: "probe-stop" },
    "BeforeAgent-basic": { kind: "prompt", text: "Do the scripted task.", isAutomatic: false },
    "BeforeTool-edit": before(edit),
    "BeforeTool-in-subagent": before(shell("touch m-sub")),
    "BeforeTool-invoke-agent": before(other("invoke_agent")),
    "BeforeTool-shell-background": before(shell("sleep 2; echo late; exit 4")),
    "BeforeTool-shell-ok": before(shell("touch marker && echo made")),
    "BeforeTool-write": before(write),
    "Notification-tool-permission": null,
    "PreCompress-basic": null,
    "SessionEnd-basic": { kind: "session-end" },
    "SessionStart-basic": { kind: "session-start", isAfterCompaction: false },
    "SessionStart-resume": { kind: "session-start", isAfterCompaction: false },
  },
  effectOf({ stdout }) {
    const { decision, reason } = JSON.parse(stdout || "{}");
    expect([undefined, "deny"], "an ask ends a headless run").toContain(decision);
    return decision && reason ? "refuses" : "passes";
  },
});

it.each([
  ["run_shell_command", { command: "ls", dir_path: "sub" }, { tool: "Bash", cwd: `${cwd}/sub` }],
  ["read_file", { file_path: "a" }, { tool: "Read", filePath: "a" }],
  ["grep_search", { dir_path: "a", include_pattern: "*.ts" }, { tool: "Grep", fileGlob: "*.ts", printsContent: true }],
])("shows guards what %s does", (tool_name, tool_input, action) => {
  const event = geminiCli.parse({ hook_event_name: "BeforeTool", cwd, tool_name, tool_input });
  expect(event).toMatchObject(before({ actions: [action] }));
});

it("names an MCP tool after its server", () => {
  const mcp_context = { server_name: "files", tool_name: "save_note" };
  const event = geminiCli.parse({ hook_event_name: "BeforeTool", tool_name: "mcp_files_save_note", mcp_context });
  expect(event).toMatchObject(before(other("mcp__files__save_note")));
});

it("does not take a command's last line for its exit code", () => {
  const tool_response = {
    llmContent: "Output: a\nExit Code: 9\nProcess Group PGID: 1",
    returnDisplay: "a\nExit Code: 9",
  };
  const call = { tool_name: "run_shell_command", tool_input: { command: "cat log" }, tool_response };
  expect(geminiCli.parse({ hook_event_name: "AfterTool", ...call })).toMatchObject({ exit: 0, hasFailed: false });
});

it("knows its own refusal when that comes back as a prompt", () => {
  const { stdout } = geminiCli.render(
    { verdict: { kind: "block", title: "Not done", reason: "Red." } },
    { kind: "stop" },
  );
  const echo = { hook_event_name: "BeforeAgent", prompt: JSON.parse(stdout).reason };
  expect(geminiCli.parse(echo)).toMatchObject({ isAutomatic: true });
});
