import path from "node:path";
import { DUMMY_KEY, PLATFORM, type Host } from "./host.js";

const EVENTS = ["TaskStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "TaskComplete", "SessionShutdown"];
const SHORTEST_SUMMARY = 20;

export const cline: Host = {
  id: "cline",
  package: { name: "cline", version: "3.0.76" },
  launch: ({ modules, modelUrl, prompt, probe }) => ({
    program: path.join(modules, `@cline/cli-${PLATFORM}`, "bin/cline"),
    setUpArgs: ["auth", "-p", "openai-compatible", "-k", DUMMY_KEY, "-m", "scripted", "-b", `${modelUrl}/v1`],
    args: ["--json", "-P", "openai-compatible", prompt],
    env: { CLINE_TELEMETRY_DISABLED: "1", CLINE_NO_AUTO_UPDATE: "1", CLINE_SESSION_BACKEND_MODE: "local" },
    homeFiles: Object.fromEntries(
      EVENTS.map((event) => [`.cline/hooks/${event}`, `#!/bin/sh\nexec ${probe(event)}\n`]),
    ),
  }),
  shell: ({ shell }) => ({ tool: "run_commands", input: { commands: [shell] } }),
  write: ({ write, content }, cwd) => ({
    tool: "editor",
    input: { path: path.resolve(cwd, write), new_text: content },
  }),
  edit: (step, cwd) => ({
    tool: "editor",
    input: { path: path.resolve(cwd, step.edit), old_text: step.old, new_text: step.new },
  }),
  // An unattended run ends only on this tool.
  say: (text) => ({ tool: "submit_and_exit", input: { summary: text.padEnd(SHORTEST_SUMMARY, "."), verified: true } }),
};
