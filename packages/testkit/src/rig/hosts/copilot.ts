import path from "node:path";
import { DUMMY_KEY, PLATFORM, type Host } from "./host.js";

const EVENTS = [
  "sessionStart",
  "userPromptSubmitted",
  "preToolUse",
  "postToolUse",
  "postToolUseFailure",
  "subagentStart",
  "subagentStop",
  "agentStop",
  "sessionEnd",
];

export const copilot: Host = {
  id: "copilot",
  package: { name: "@github/copilot", version: "1.0.102" },
  launch({ modules, modelUrl, prompt, probe }) {
    const hooks = Object.fromEntries(EVENTS.map((event) => [event, [{ type: "command", command: probe(event) }]]));
    return {
      program: path.join(modules, `@github/copilot-${PLATFORM}`, "copilot"),
      args: ["-p", prompt, "--output-format", "json", "--allow-all-tools"],
      env: {
        COPILOT_PROVIDER_BASE_URL: `${modelUrl}/v1`,
        COPILOT_PROVIDER_API_KEY: DUMMY_KEY,
        COPILOT_MODEL: "scripted",
        COPILOT_OFFLINE: "true",
        COPILOT_AUTO_UPDATE: "false",
        // Without it, a headless run skips the project's hooks.
        GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS: "true",
      },
      homeFiles: { ".copilot/hooks/probe.json": JSON.stringify({ version: 1, hooks }) },
    };
  },
  shell: ({ shell, background }) => ({
    tool: "bash",
    input: { command: shell, description: "Run", ...(background && { mode: "async" }) },
  }),
  write: ({ write, content }, cwd) => ({
    tool: "create",
    input: { path: path.resolve(cwd, write), file_text: content },
  }),
  edit: (step, cwd) => ({
    tool: "edit",
    input: { path: path.resolve(cwd, step.edit), old_str: step.old, new_str: step.new },
  }),
};
