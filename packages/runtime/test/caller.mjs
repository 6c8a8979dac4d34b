// Makes many hook calls in one process, and prints a byte after each. Every fourth is denied, and a victim's all fail.
import fs from "node:fs";
import { claudeCode } from "@checkrein/adapters-claude";
import { activity, guards, runHook } from "@checkrein/runtime";

const [name = "", calls] = process.argv.slice(2);
const now = Date.now();
for (let n = 0; n < Number(calls); n++) {
  const [event, tool_name, tool_input] = name.startsWith("victim")
    ? ["PostToolUseFailure", name, {}]
    : n % 4 === 0
      ? ["PreToolUse", "Write", { file_path: ".git/config", content: `${name} ${n}` }]
      : ["PostToolUse", "Bash", { command: "ls" }];
  const payload = {
    session_id: "s",
    cwd: process.cwd(),
    hook_event_name: event,
    tool_name,
    tool_input,
    tool_use_id: `${name}-${n}`,
    error: "It failed.",
  };
  await runHook(claudeCode, payload, { features: [guards, activity], now });
  fs.writeSync(1, ".");
}
