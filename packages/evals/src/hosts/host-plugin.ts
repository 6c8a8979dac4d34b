// What every host driver does around its agent: the workspace, the environment, governance, and cleaning up.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { AgentDriver, AgentResult, AgentTask } from "@checkrein/adapters-core/driver";
import { CheckreinError, type Environment } from "@checkrein/contracts";
import { findHome, removeFolder, statIfPresent } from "@checkrein/workspace";
import type { ZodType } from "zod";
import { AgentRun, type AgentPlan } from "../drivers/agent-run.js";
import type { Progress } from "../drivers/progress.js";
import { gitFence, programPath } from "../drivers/surroundings.js";
import { Cleanups } from "../run/lifecycle.js";
import type { DriverPlugin, DriverStart, Governor, Setting } from "../types/plugins.js";
import type { Conflict, HostConfig } from "./config.js";
import { withRecentContext } from "./context.js";
import { fencesFor, lendWorkspace, type Fences } from "./isolation.js";
import { versionOf } from "./version.js";

/** Where one attempt's agent runs. */
export interface Site {
  command: string;
  cwd: string;
  env: Environment;
  /** Set under `isolation`. */
  fences: Fences | undefined;
  /** In a campaign. */
  isPinned: boolean;
  /** Makes one of the config's paths absolute. */
  resolve: (file: string) => string;
  /** A new folder that goes when the attempt ends. */
  tempFolder: () => string;
}

export interface HostDefinition<Config extends HostConfig> {
  name: string;
  configSchema: ZodType<Config>;
  defaultModel?: string;
  /** The names that the host points at ever newer models. */
  modelAliases: RegExp;
  /** What else must be installed. */
  programs?(config: Config): string[];
  reportsCost?: boolean;
  /** For a campaign: what in the config it cannot pin, the settings that it needs, and the user's files that still count. */
  pin(config: Config): { conflicts: Conflict[]; config?: Partial<Config>; homeFiles?: string[] };
  launch(config: Config, site: Site): HostLaunch;
}

interface HostLaunch {
  driver: AgentDriver;
  task: Pick<AgentTask, "access" | "effort">;
  /** Added to the site's. */
  env?: Environment;
  maxInterrupts?: number;
  /** The host does not say its version when it starts. */
  hidesVersion?: boolean;
}

export function hostPlugin<Config extends HostConfig>(host: HostDefinition<Config>): DriverPlugin<Config> {
  return {
    name: host.name,
    configSchema: host.configSchema,
    pluginVersion: 1,
    inspect(written, setting) {
      const config = inForce(host, written, setting);
      checkFolders(config, setting);
      if (config.isolation) fencesFor(config, setting);
      if (config.governed) governorIn(setting);
      const { command, model, governed } = config;
      const isExact = model !== undefined && !host.modelAliases.test(model);
      const fault = model === undefined ? "names no model" : `has the model "${model}", which is an alias`;
      return {
        programs: [
          programPath(command, setting.rootDir),
          ...(governed ? ["git"] : []),
          ...(host.programs?.(config) ?? []),
        ],
        paths: [
          ...[...config.addDirs, ...(config.pluginDirs ?? [])].map((folder) => path.resolve(setting.rootDir, folder)),
          ...(host.pin(config).homeFiles ?? []).map((file) =>
            path.join(findHome({ ...setting.env, ...config.env }), file),
          ),
        ],
        unpricedModel: host.reportsCost ? undefined : (model ?? host.defaultModel ?? host.name),
        warnings: isExact
          ? []
          : [`The ${host.name} driver ${fault}, so results can drift. Set "model" to an exact id.`],
      };
    },
    create: (config, setting) =>
      new AgentRun(async (start) => {
        const cleanups = new Cleanups();
        try {
          return await planRun(host, inForce(host, config, setting), setting, start, cleanups);
        } catch (error) {
          await cleanUpAll(cleanups);
          throw error;
        }
      }),
  };
}

function inForce<Config extends HostConfig>(
  host: HostDefinition<Config>,
  config: Config,
  { isPinned }: Setting,
): Config {
  if (!isPinned) return config;
  const pinned = host.pin(config);
  const conflict = pinned.conflicts.find(Boolean);
  if (conflict) throw new CheckreinError("CHECKREIN_BAD_DEFINITION", `"${conflict[0]}": ${conflict[1]}`);
  return { ...config, ...pinned.config };
}

async function planRun<Config extends HostConfig>(
  host: HostDefinition<Config>,
  config: Config,
  setting: Setting,
  start: DriverStart,
  cleanups: Cleanups,
): Promise<AgentPlan> {
  const site = siteFor(config, setting, start, cleanups);
  const governance = config.governed
    ? await governorIn(setting).govern({
        host: host.name,
        workspace: site.cwd,
        stateFolder: site.tempFolder(),
        env: site.env,
      })
    : undefined;
  if (governance) cleanups.add("Taking the wiring out", () => governance.release());

  const launch = host.launch(config, site);
  const env = { ...site.env, ...governance?.env, ...launch.env };
  const model = config.model ?? host.defaultModel;
  const agentVersion = launch.hidesVersion ? await versionOf(site.command, site.cwd, env) : undefined;
  return {
    driver: withRecentContext(launch.driver),
    task: {
      ...launch.task,
      cwd: site.cwd,
      env,
      model,
      idleTimeoutMs: config.idleTimeoutMs,
      maxCostUsd: start.maxCostUsd,
    },
    maxInterrupts: launch.maxInterrupts,
    ready: { agentId: host.name, agentVersion, model },
    async finish(result) {
      try {
        return governance ? decisionsOf(governance, result) : [];
      } finally {
        await cleanUpAll(cleanups);
      }
    },
  };
}

function siteFor(config: HostConfig, setting: Setting, start: DriverStart, cleanups: Cleanups): Site {
  const resolve = (file: string): string => path.resolve(setting.rootDir, file);
  const tempFolder = (): string => {
    const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "checkrein-eval-")));
    cleanups.add(`Removing ${folder}`, () => removeFolder(folder));
    return folder;
  };
  const fences = config.isolation && fencesFor(config, { ...setting, runsRoot: start.runsRoot });
  let cwd = config.cwdMode === "runDir" ? start.runDir : start.artifactsDir;
  if (config.cwd !== undefined) cwd = resolve(config.cwd);
  const { isPinned = false } = setting;
  // Hosts read the instructions of each folder above their own.
  const isAway = fences !== undefined || (isPinned && cwd === start.artifactsDir);
  if (isAway) {
    cwd = path.join(tempFolder(), "workspace");
    cleanups.add("Copying the workspace back", lendWorkspace(start.artifactsDir, cwd));
  }
  const fence = gitFence([isAway ? cwd : start.artifactsDir, start.runDir], setting.env);
  // Hosts take their folder from PWD where it is set.
  const env = { ...setting.env, PWD: cwd, ...fence, ...config.env };
  return { command: programPath(config.command, setting.rootDir), cwd, env, fences, isPinned, resolve, tempFolder };
}

function decisionsOf(governance: Awaited<ReturnType<Governor["govern"]>>, result: AgentResult | undefined): Progress[] {
  if (result?.ending === "done" && governance.hasBeenCalled?.() === false) {
    throw new CheckreinError(
      "CHECKREIN_NOT_GOVERNED",
      'The driver has "governed", but the host called no hook. See that its settings and "extraArgs" leave hooks on.',
    );
  }
  return governance.decisions().map((payload) => ({ kind: "checkrein-decision", payload }));
}

async function cleanUpAll(cleanups: Cleanups): Promise<void> {
  const failure = await cleanups.run();
  if (failure) throw new Error(failure);
}

function governorIn({ governor }: Setting): Governor {
  if (governor) return governor;
  throw new CheckreinError(
    "CHECKREIN_BAD_DEFINITION",
    '"governed" needs checkrein\'s hooks, which this package does not hold. Run the suite with `checkrein eval run`, or pass a governor.',
  );
}

function checkFolders({ cwd, addDirs, pluginDirs = [] }: HostConfig, { rootDir }: Setting): void {
  for (const [field, folders] of Object.entries({ cwd: cwd === undefined ? [] : [cwd], addDirs, pluginDirs })) {
    // A subject's root is only filled in when an attempt starts.
    const missing = folders.find((one) => !one.includes("{{") && !statIfPresent(path.resolve(rootDir, one)));
    if (missing === undefined) continue;
    const problem = `"${field}" names ${path.resolve(rootDir, missing)}, which does not exist.`;
    throw new CheckreinError("CHECKREIN_BAD_DEFINITION", `${problem} Paths start from the config's folder.`);
  }
}
