import path from "node:path";
import { fileURLToPath } from "node:url";
import { subprocessDriver, type SubprocessDriverOptions } from "@checkrein/adapters-core/driver";
import type { Environment } from "@checkrein/contracts";
import * as z from "zod";
import type { DriverPlugin, DriverStart, Setting } from "../types/plugins.js";
import { AgentRun } from "./agent-run.js";
import { gitFence, programPath } from "./surroundings.js";

const aFunction = <Value>(): z.ZodType<Value> =>
  z.custom<Value>((value) => typeof value === "function", "this must be a function.");

const schema = z
  .strictObject({
    command: z.string().regex(/\S/, "this must name the program to run."),
    args: z.array(z.string()).default([]),
    cwd: z.string().min(1).optional(),
    env: z.record(z.string(), z.string()).default({}),
    inheritEnv: z.boolean().default(true),
    protocol: z.enum(["lux-jsonl", "custom", "plain"]).default("lux-jsonl"),
    idleTimeoutMs: z.number().positive().default(120_000),
    maxInterrupts: z.int().nonnegative().default(20),
    maxArtifactFiles: z.int().positive().max(250_000).default(10_000),
    maxLineBytes: z.int().positive().default(10_000_000),
    parseEvent: aFunction<SubprocessDriverOptions["parseEvent"]>().optional(),
    formatAnswer: aFunction<SubprocessDriverOptions["formatAnswer"]>().optional(),
    formatPrompt: aFunction<SubprocessDriverOptions["formatPrompt"]>().optional(),
    closeStdinAfterPrompt: z.boolean().default(false),
  })
  .refine(({ protocol, parseEvent }) => (protocol === "custom") === (parseEvent !== undefined), {
    path: ["parseEvent"],
    error: 'the protocol "custom" needs this function, and no other protocol takes it.',
  });

export type SubprocessConfig = z.output<typeof schema>;

/** Runs any command as the agent. */
export const subprocess: DriverPlugin<SubprocessConfig> = {
  name: "subprocess",
  configSchema: schema,
  pluginVersion: 1,
  inspect: (config, { rootDir }) => ({ programs: [programPath(config.command, rootDir)] }),
  create(config, setting) {
    const { command, cwd, protocol, idleTimeoutMs, maxInterrupts } = config;
    const isPlain = protocol === "plain";
    const driver = subprocessDriver({
      ...config,
      command: programPath(command, setting.rootDir),
      protocol: protocol === "lux-jsonl" ? "jsonl" : protocol,
      keepsAsSent: true,
      sparesPromptFile: true,
    });
    return new AgentRun((start) => {
      const usualFolder = isPlain ? start.artifactsDir : start.runDir;
      return {
        driver,
        task: {
          cwd: cwd === undefined ? usualFolder : path.resolve(setting.rootDir, cwd),
          env: environmentFor(config, setting, start),
          idleTimeoutMs,
        },
        maxInterrupts: driver.can.interrupts ? maxInterrupts : undefined,
        ready: { agentId: path.basename(command) },
        isPlain,
      };
    });
  },
};

function environmentFor({ env, inheritEnv }: SubprocessConfig, setting: Setting, start: DriverStart): Environment {
  const inherited = inheritEnv && !setting.isPinned ? setting.env : { PATH: setting.env["PATH"] };
  const facts = Object.entries({
    CASE_ID: start.caseId,
    RUN_DIR: start.runDir,
    ARTIFACTS_DIR: start.artifactsDir,
    ARTIFACT_SNAPSHOT_MODULE: fileURLToPath(new URL("./artifact-snapshot.js", import.meta.url)),
  });
  const variables = ["LUX", "CHECKREIN"].flatMap((prefix) =>
    facts.map(([name, value]): [string, string] => [`${prefix}_${name}`, value]),
  );
  const fence = gitFence([start.artifactsDir, start.runDir], inherited);
  return { ...inherited, ...fence, ...env, ...Object.fromEntries(variables) };
}
