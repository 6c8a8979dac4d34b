import fs from "node:fs";
import path from "node:path";
import { codexDriver, codexOverrides, type CodexSetting, type CodexSettings } from "@checkrein/adapters-codex/driver";
import { flag } from "@checkrein/adapters-core/driver";
import { findHome } from "@checkrein/workspace";
import * as z from "zod";
import { HOST_FIELDS, isolation, maxInterrupts, name, refuseConflicts, refuseFlags } from "./config.js";
import { hostPlugin, type Site } from "./host-plugin.js";
import { withoutEscapes, type Fences } from "./isolation.js";

const ACCESS = { "workspace-write": "edit", "read-only": "read", "danger-full-access": "full" } as const;
const PERMISSION_PROFILE = "checkrein-isolation";

const setting: z.ZodType<CodexSetting> = z.lazy(() =>
  z.union([z.string(), z.number(), z.boolean(), z.array(setting), z.record(z.string(), setting)], {
    error: "TOML takes text, a number, a boolean, a list or an object here.",
  }),
);

const fields = z.strictObject({
  ...HOST_FIELDS,
  command: z.string().min(1).default("codex"),
  reasoningEffort: z.enum(["none", "minimal", "low", "medium", "high", "xhigh"]).default("low"),
  sandbox: z.enum(["workspace-write", "read-only", "danger-full-access"]).default("workspace-write"),
  approvalPolicy: z.enum(["on-request", "untrusted", "never"]).default("on-request"),
  interactionMode: z.enum(["app-server", "exec"]).default("app-server"),
  profile: name.optional(),
  config: z.record(z.string(), setting).default({}),
  ephemeral: z.boolean().default(true),
  skipGitRepoCheck: z.boolean().default(true),
  ignoreUserConfig: z.boolean().default(false),
  ignoreRules: z.boolean().default(false),
  strictConfig: z.boolean().default(false),
  isolation,
  maxInterrupts,
  maxLineBytes: z.int().positive().default(10_000_000),
});

type CodexConfig = z.output<typeof fields>;

const configSchema = fields.superRefine(
  refuseConflicts<CodexConfig>((config) => {
    const { isolation } = config;
    const isExec = config.interactionMode === "exec";
    const needsExec = 'the app server does not take this. Remove it, or set "interactionMode" to "exec".';
    return [
      !isExec && config.profile !== undefined && ["profile", needsExec],
      !isExec && config.ignoreRules && ["ignoreRules", needsExec],
      isolation && isExec && ["interactionMode", 'with "isolation", this must be "app-server".'],
      isolation &&
        config.sandbox === "danger-full-access" && ["sandbox", '"isolation" needs a sandbox. Use "workspace-write".'],
      isolation && refuseFlags(config, ["-c", "--config", "--enable", "--disable"], '"isolation"'),
    ];
  }),
);

export const codex = hostPlugin({
  name: "codex",
  configSchema,
  defaultModel: "gpt-5.4-mini",
  modelAliases: /^\D+$|latest$/,
  pin(config) {
    const outside = /\b(?:mcp_servers|plugins|notify|\w+_(?:file|path|dir))\b|"(?:\/|~\/|[A-Z]:\\)/.exec(
      JSON.stringify(config.config),
    )?.[0];
    const canIsolate =
      config.interactionMode === "app-server" &&
      config.sandbox !== "danger-full-access" &&
      config.cwdMode === "artifacts";
    return {
      conflicts: [
        config.profile !== undefined && [
          "profile",
          'a campaign cannot pin the user\'s profile. Put its settings in "config".',
        ],
        outside !== undefined && [
          "config",
          `${outside} points at outside files or servers, which a campaign cannot pin. Remove it.`,
        ],
        refuseFlags(
          config,
          ["resume", "--last", "-c", "--config", "-p", "--profile", "--add-dir", "-C", "--cd"],
          "a campaign",
        ),
      ],
      config: {
        ephemeral: true,
        ignoreUserConfig: true,
        ignoreRules: config.interactionMode === "exec",
        isolation: config.isolation ?? (canIsolate ? { allowRead: [] } : undefined),
        config: { ...config.config, "features.memories": false },
      },
      // `exec` reads them even without the user's config.
      homeFiles:
        config.interactionMode === "exec"
          ? [".codex/AGENTS.md", ".codex/hooks.json", ".agents/skills"]
          : [".agents/skills"],
    };
  },
  launch(config, site) {
    const { fences } = site;
    const isExec = config.interactionMode === "exec";
    const driver = codexDriver({
      command: site.command,
      approvalPolicy: config.approvalPolicy,
      ephemeral: config.ephemeral,
      maxLineBytes: config.maxLineBytes,
      trustProjectHooks: config.governed,
      permissions: fences && PERMISSION_PROFILE,
      extraArgs: [
        ...codexOverrides(config.config),
        ...(fences ? codexOverrides(sandboxSettings(config, site.cwd, fences)) : addedFolders(config, site)),
        ...(config.strictConfig ? ["--strict-config"] : []),
        ...(isExec ? execFlags(config) : []),
        ...config.extraArgs,
      ],
    });
    return {
      driver: fences ? withoutEscapes(driver, /^(?:command_execution|file_change|permissions): /) : driver,
      task: { access: ACCESS[config.sandbox], effort: config.reasoningEffort },
      env: config.ignoreUserConfig && !isExec ? { CODEX_HOME: homeWithLoginOnly(site) } : undefined,
      maxInterrupts: isExec ? undefined : config.maxInterrupts,
      hidesVersion: isExec,
    };
  },
});

function execFlags({ profile, skipGitRepoCheck, ignoreUserConfig, ignoreRules }: CodexConfig): string[] {
  return [
    ...flag("--profile", profile),
    ...(skipGitRepoCheck ? ["--skip-git-repo-check"] : []),
    ...(ignoreUserConfig ? ["--ignore-user-config"] : []),
    ...(ignoreRules ? ["--ignore-rules"] : []),
  ];
}

function addedFolders({ addDirs }: CodexConfig, { resolve }: Site): string[] {
  return addDirs.length > 0 ? codexOverrides({ "sandbox_workspace_write.writable_roots": addDirs.map(resolve) }) : [];
}

/** The app server has no flag that leaves the user's config out. */
function homeWithLoginOnly({ env, tempFolder }: Site): string {
  const home = tempFolder();
  const login = path.resolve(env["CODEX_HOME"] ?? path.join(findHome(env), ".codex"), "auth.json");
  // A link, so that a refreshed token reaches the user's own file.
  if (fs.existsSync(login)) fs.symlinkSync(login, path.join(home, "auth.json"));
  return home;
}

function sandboxSettings({ sandbox }: CodexConfig, workspace: string, { unreadable }: Fences): CodexSettings {
  const hidden = unreadable.filter((file) => fs.existsSync(file)).map((file): [string, string] => [file, "none"]);
  const access = sandbox === "read-only" ? "read" : "write";
  const filesystem = { ":root": "read", [workspace]: access, ...Object.fromEntries(hidden) };
  return {
    default_permissions: PERMISSION_PROFILE,
    permissions: { [PERMISSION_PROFILE]: { filesystem, network: { enabled: true } } },
    features: { memories: false },
  };
}
