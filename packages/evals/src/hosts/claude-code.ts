import { claudeCodeDriver } from "@checkrein/adapters-claude/driver";
import { flag } from "@checkrein/adapters-core/driver";
import * as z from "zod";
import { HOST_FIELDS, isolation, maxInterrupts, name, paths, refuseConflicts, refuseFlags } from "./config.js";
import { hostPlugin } from "./host-plugin.js";
import { withoutEscapes, type Fences } from "./isolation.js";
import { withTextQuestions } from "./text-questions.js";

const READ_TOOLS = ["Read", "Glob", "Grep"];
const RESUME_FLAGS = ["--resume", "-r", "--no-session-persistence"];
const LOADING_FLAGS = `--settings --setting-sources --plugin-dir --plugin-url --agent --agents --add-dir --mcp-config
  --permission-mode --dangerously-skip-permissions --allowedTools --allowed-tools`.split(/\s+/);

const UNPINNED_FLAGS = `--resume -r --continue -c --session-id --fork-session --settings --setting-sources --plugin-dir
  --plugin-url --add-dir --mcp-config --system-prompt-file --append-system-prompt-file`.split(/\s+/);

const fields = z.strictObject({
  ...HOST_FIELDS,
  command: z.string().min(1).default("claude"),
  effort: z.enum(["low", "medium", "high", "max"]).optional(),
  permissionMode: z
    .enum(["acceptEdits", "auto", "bypassPermissions", "default", "dontAsk", "manual", "plan"])
    .optional(),
  allowedTools: z.array(name).default([]),
  pluginDirs: paths,
  agent: name.optional(),
  isolation,
  askToolName: name.default("AskUserQuestion"),
  interactionMode: z.enum(["stream-json", "defer-resume"]).default("stream-json"),
  textQuestionFallback: z.boolean().default(false),
  maxInterrupts,
});

const configSchema = fields.superRefine(
  refuseConflicts<z.output<typeof fields>>((config) => {
    const { isolation, permissionMode = "default" } = config;
    const defers = config.interactionMode === "defer-resume";
    return [
      defers && refuseFlags(config, [...RESUME_FLAGS, "--input-format", "--settings"], '"defer-resume"'),
      config.textQuestionFallback && refuseFlags(config, RESUME_FLAGS, '"textQuestionFallback"'),
      isolation && refuseFlags(config, LOADING_FLAGS, '"isolation"'),
      isolation && defers && ["interactionMode", 'with "isolation", this must be "stream-json".'],
      isolation && permissionMode !== "default" && ["permissionMode", 'with "isolation", this must be "default".'],
    ];
  }),
);

export const claudeCode = hostPlugin({
  name: "claude-code",
  configSchema,
  defaultModel: "claude-haiku-4-5",
  modelAliases: /^\D+(?:\[1m\])?$|latest$/,
  programs: ({ isolation }) => (isolation && process.platform === "linux" ? ["bwrap", "socat"] : []),
  reportsCost: true,
  pin: (config) => ({ conflicts: [refuseFlags(config, UNPINNED_FLAGS, "a campaign")] }),
  launch(config, { command, cwd, fences, isPinned, resolve }) {
    // The sandbox covers only the shell, so the file tools get a rule. The ask tool is allowed when it is answered.
    const writeTools = fences ? [`Edit(/${cwd}/**)`] : ["Write", "Edit"];
    let driver = claudeCodeDriver({
      command,
      permissionMode: config.permissionMode ?? "default",
      allowedTools: [...READ_TOOLS, ...writeTools, "Bash", ...config.allowedTools],
      askTool: config.askToolName,
      defersQuestions: config.interactionMode === "defer-resume",
      settings: fences && sandboxSettings(fences),
      extraArgs: [
        ...config.pluginDirs.flatMap((folder) => ["--plugin-dir", resolve(folder)]),
        ...config.addDirs.flatMap((folder) => ["--add-dir", resolve(folder)]),
        ...flag("--agent", config.agent),
        // The user's own settings could open the sandbox, and bring hooks, skills and plugins that nothing pins.
        ...(fences !== undefined || isPinned ? ["--setting-sources", "project", "--strict-mcp-config"] : []),
        ...config.extraArgs,
      ],
    });
    if (fences) driver = withoutEscapes(driver, /^(?:Bash|Write|Edit|NotebookEdit): /);
    if (config.textQuestionFallback) driver = withTextQuestions(driver);
    const isInProject = config.cwdMode === "runDir";
    const env = isPinned
      ? { CLAUDE_CODE_DISABLE_AUTO_MEMORY: "1", ...(isInProject && { CLAUDE_CODE_DISABLE_CLAUDE_MDS: "1" }) }
      : undefined;
    return { driver, env, task: { effort: config.effort }, maxInterrupts: config.maxInterrupts };
  },
});

function sandboxSettings({ unreadable, readOnly }: Fences): object {
  // In a rule, an absolute path starts with two slashes.
  const rules = (tool: string, files: string[]): string[] =>
    files.flatMap((file) => [`${tool}(/${file})`, `${tool}(/${file}/**)`]);
  return {
    autoMemoryEnabled: false,
    permissions: { deny: [...rules("Read", unreadable), ...rules("Edit", readOnly)] },
    sandbox: {
      enabled: true,
      failIfUnavailable: true,
      allowUnsandboxedCommands: false,
      filesystem: { denyRead: unreadable, denyWrite: readOnly },
      network: { allowedDomains: ["*"] },
    },
  };
}
