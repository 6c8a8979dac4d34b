import path from "node:path";
import { DUMMY_KEY, PLATFORM, type Host } from "./host.js";

const EVENTS = [
  "SessionStart",
  "UserPromptSubmit",
  "PreToolUse",
  "PostToolUse",
  "PostToolUseFailure",
  "SubagentStart",
  "SubagentStop",
  "Stop",
  "SessionEnd",
];

const CONFIG = ".kimi-code/config.toml";
const PROBE_MARK = "\n# The probe hook\n";

/** The binary that the npm package `node` fetches in its install script. */
const NODE_22 = { name: `node-${PLATFORM}`, version: "22.23.3" };

export const kimi: Host = {
  id: "kimi",
  package: { name: "@moonshot-ai/kimi-code", version: "2.1.0" },
  node: NODE_22,
  launch({ modules, modelUrl, prompt, probe, readHome }) {
    // Kimi has hooks only in this file, so the hooks under test are in it already.
    const [others = ""] = readHome(CONFIG).split(PROBE_MARK);
    const tables = EVENTS.map((event) => `[[hooks]]\nevent = "${event}"\ncommand = ${JSON.stringify(probe(event))}\n`);
    return {
      program: path.join(modules, ".bin", "kimi"),
      args: ["-p", prompt, "--output-format", "stream-json"],
      env: {
        KIMI_MODEL_NAME: "scripted",
        KIMI_MODEL_PROVIDER_TYPE: "openai",
        KIMI_MODEL_BASE_URL: `${modelUrl}/v1`,
        KIMI_MODEL_API_KEY: DUMMY_KEY,
        KIMI_DISABLE_TELEMETRY: "1",
        KIMI_CODE_NO_AUTO_UPDATE: "1",
      },
      homeFiles: { [CONFIG]: others + PROBE_MARK + tables.join("") },
    };
  },
  shell: ({ shell, background }) => ({
    tool: "Bash",
    input: { command: shell, ...(background && { run_in_background: true, description: "Run" }) },
  }),
  write: ({ write, content }, cwd) => ({ tool: "Write", input: { path: path.resolve(cwd, write), content } }),
  edit: (step, cwd) => ({
    tool: "Edit",
    input: { path: path.resolve(cwd, step.edit), old_string: step.old, new_string: step.new },
  }),
};
