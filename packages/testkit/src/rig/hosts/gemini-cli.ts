import path from "node:path";
import { DUMMY_KEY, hookGroups, type Host } from "./host.js";

const EVENTS = ["SessionStart", "BeforeAgent", "BeforeTool", "AfterTool", "AfterAgent", "SessionEnd"];

const SETTINGS = {
  security: { auth: { selectedType: "gemini-api-key" } },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
};

export const geminiCli: Host = {
  id: "gemini-cli",
  command: "gemini",
  package: { name: "@google/gemini-cli", version: "0.72.0" },
  launch: ({ modules, modelUrl, prompt, probe }) => ({
    program: path.join(modules, ".bin", "gemini"),
    // In the default mode, a headless run is not offered the shell and edit tools at all.
    args: ["-p", prompt, "-o", "stream-json", "--approval-mode", "yolo"],
    env: {
      GOOGLE_GEMINI_BASE_URL: modelUrl,
      GEMINI_API_KEY: DUMMY_KEY,
      // With no fixed model, it first asks one which to use.
      GEMINI_MODEL: "gemini-2.5-pro",
      GEMINI_CLI_NO_RELAUNCH: "true",
      GEMINI_CLI_TRUST_WORKSPACE: "true",
    },
    homeFiles: { ".gemini/settings.json": hookGroups(EVENTS, probe, SETTINGS) },
  }),
  shell: ({ shell, background }) => ({
    tool: "run_shell_command",
    input: { command: shell, ...(background && { is_background: true }) },
  }),
  write: ({ write, content }, cwd) => ({ tool: "write_file", input: { file_path: path.resolve(cwd, write), content } }),
  edit: (step, cwd) => ({
    tool: "replace",
    input: { file_path: path.resolve(cwd, step.edit), instruction: "Edit", old_string: step.old, new_string: step.new },
  }),
};
