import path from "node:path";
import { DUMMY_KEY, PLATFORM, type Host, type LaunchRequest } from "./host.js";

const HOOKS = ["chat.message", "tool.execute.before", "tool.execute.after"];

export const opencode: Host = {
  id: "opencode",
  package: { name: "opencode-ai", version: "1.19.5" },
  launch: (request) => ({
    program: path.join(request.modules, `opencode-${PLATFORM}`, "bin/opencode"),
    args: ["run", "--format", "json", request.prompt],
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
      OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
      npm_config_offline: "true",
    },
    homeFiles: {
      ".config/opencode/opencode.json": config(request),
      ".config/opencode/plugins/probe.js": probePlugin(request),
    },
  }),
  shell: ({ shell }) => ({ tool: "bash", input: { command: shell, description: "Run" } }),
  write: ({ write, content }, cwd) => ({ tool: "write", input: { filePath: path.resolve(cwd, write), content } }),
  edit: (step, cwd) => ({
    tool: "edit",
    input: { filePath: path.resolve(cwd, step.edit), oldString: step.old, newString: step.new },
  }),
};

function config({ modelUrl }: LaunchRequest): string {
  const options = { baseURL: `${modelUrl}/v1`, apiKey: DUMMY_KEY };
  const scripted = { npm: "@ai-sdk/openai-compatible", options, models: { scripted: {} } };
  return JSON.stringify({ model: "scripted/scripted", share: "disabled", provider: { scripted } });
}

/** OpenCode has plugins instead of command hooks. This one runs the probe, and refuses a call on its exit 2. */
function probePlugin({ probe }: LaunchRequest): string {
  return `import { spawnSync } from "node:child_process";
const commands = ${JSON.stringify(HOOKS.map((hook) => [hook, probe(hook)]))};
const run = (command) => async (input, output) => {
  const { status, stderr } = spawnSync("sh", ["-c", command], { input: JSON.stringify({ input, output }) });
  if (status === 2) throw new Error(String(stderr));
};
export const Probe = async () => Object.fromEntries(commands.map(([hook, command]) => [hook, run(command)]));
`;
}
