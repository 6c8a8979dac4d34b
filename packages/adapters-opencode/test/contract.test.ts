import { fileURLToPath } from "node:url";
import { describeAdapterContract, expected } from "@checkrein/testkit/contract";
import { expect, it } from "vitest";
import { opencode } from "../src/index.js";
import { opencodeWiring } from "../src/wiring.js";

const { after, before, edit, other, shell, write } = expected;

describeAdapterContract(opencode, {
  payloads: fileURLToPath(new URL("../../../fixtures/payloads/opencode", import.meta.url)),
  wiring: opencodeWiring,
  events: {
    "chat.message-basic": { kind: "prompt", text: '"Do the scripted task."', isAutomatic: false },
    "session.created-basic": { kind: "session-start", isAfterCompaction: false },
    "session.idle-basic": null,
    "tool.execute.after-edit": after(edit),
    "tool.execute.after-shell-exit3": after(other("Bash"), { hasFailed: true, exit: 3, output: "out\nerr\n" }),
    "tool.execute.after-shell-grep-exit1": after(shell("grep absent marker"), { hasFailed: true, exit: 1 }),
    "tool.execute.after-shell-ok": after(shell("touch marker && echo made"), { exit: 0, output: "made\n" }),
    "tool.execute.after-write": after(write),
    "tool.execute.before-edit": before(edit),
    "tool.execute.before-shell-ok": before({ ...shell("touch marker && echo made"), id: "call_2" }),
    "tool.execute.before-write": before(write),
  },
  effectOf: ({ stdout }) => (JSON.parse(stdout || "{}").deny ? "refuses" : "passes"),
});

it.each([
  ["read", { filePath: "a" }, "Read"],
  ["grep", { pattern: "a" }, "Grep"],
  ["apply_patch", { patchText: "*** Add File: a\n+a" }, "Write"],
  ["my_files_save_note", {}, "mcp__my_files__save_note"],
  ["lsp_hover", {}, "lsp_hover"],
])("shows guards what %s does", (tool, args, name) => {
  const event = opencode.parse({ input: { tool, sessionID: "1" }, output: { args }, mcpServers: ["my", "my_files"] });
  expect(event).toMatchObject(before({ actions: [{ tool: name }] }));
});

it("does not take a message that OpenCode made up for the user's", () => {
  const output = { parts: [{ type: "text", text: "Go on.", synthetic: true }] };
  expect(opencode.parse({ input: { sessionID: "1" }, output })).toMatchObject({ isAutomatic: true });
});
