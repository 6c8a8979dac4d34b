import {
  converse,
  defineDriver,
  flag,
  promptWithSchema,
  withTempFile,
  type AgentDriver,
  type AgentResult,
  type AttemptTask,
  type HostDriverOptions,
} from "@checkrein/adapters-core/driver";
import { appServerDialect } from "./driver/app-server.js";
import { bareArguments } from "./driver/bare.js";
import { execDialect } from "./driver/exec.js";
import { hookTrustArguments } from "./driver/hook-trust.js";
import { strictSchema } from "./driver/schema.js";
import { recordedUsage } from "./driver/usage.js";

export { codexOverrides, type CodexSetting, type CodexSettings } from "./driver/overrides.js";

export interface CodexDriverOptions extends HostDriverOptions {
  /** When Codex asks, in a task that has an `onInterrupt`. The default is `on-request`. */
  approvalPolicy?: "on-request" | "untrusted" | "never";
  /** Keeps no transcript, so the thread cannot be resumed. */
  ephemeral?: boolean;
  /** A profile under `permissions` in its config, in place of `access`. Only for a task that has an `onInterrupt`. */
  permissions?: string;
  /** Trusts the project and runs its hooks, unreviewed, for this run alone. */
  trustProjectHooks?: boolean;
  /** A longer line is cut. The default is 10,000,000. */
  maxLineBytes?: number;
}

const SANDBOXES = { read: "read-only", edit: "workspace-write", full: "danger-full-access" };
const REMEDY = "Install Codex with `npm install -g @openai/codex`, and see that it is on PATH.";

/** Runs `codex exec`, or `codex app-server` for a task that has an `onInterrupt`. */
export function codexDriver(options: CodexDriverOptions = {}): AgentDriver {
  return defineDriver({
    id: "codex",
    name: "Codex",
    can: { interrupts: true, resume: true, usage: true, cost: false },
    attempt: (task) => attempt(task, options),
  });
}

/** Answers one prompt, with no hooks, settings or memory, and with as few tools as Codex allows. */
export function bareCodexDriver(command = "codex"): AgentDriver {
  return codexDriver({ command, extraArgs: bareArguments() });
}

async function attempt(task: AttemptTask, options: CodexDriverOptions): Promise<AgentResult> {
  const { command = "codex", approvalPolicy = "on-request", ephemeral, permissions, maxLineBytes } = options;
  const trust = options.trustProjectHooks ? await hookTrustArguments(task, { command, remedy: REMEDY }) : [];
  const extraArgs = [...trust, ...(options.extraArgs ?? [])];
  const schema = task.outputSchema && strictSchema(task.outputSchema);
  const prompt = task.outputSchema && !schema ? promptWithSchema(task.prompt, task.outputSchema) : task.prompt;
  const sandbox = SANDBOXES[task.access ?? "edit"];

  if (task.onInterrupt) {
    // Without the feature, the model can ask questions only in plan mode.
    const args = ["app-server", "-c", "features.default_mode_request_user_input=true", ...extraArgs];
    return converse(task, { command, args, maxLineBytes, remedy: REMEDY }, (agent) =>
      appServerDialect(agent, task, { prompt, schema, sandbox, approvalPolicy, ephemeral, permissions }),
    );
  }

  const spentBefore = task.resume === undefined ? undefined : await recordedUsage(task, task.resume);
  const exec = (schemaFile?: string): Promise<AgentResult> => {
    const args = [
      ...["exec", "-c", "approval_policy=never", "-c", `sandbox_mode=${sandbox}`, "--json"],
      ...flag("-m", task.model),
      ...flag("-c", task.effort && `model_reasoning_effort=${task.effort}`),
      ...flag("--output-schema", schemaFile),
      ...(ephemeral ? ["--ephemeral"] : []),
      ...extraArgs,
      ...flag("resume", task.resume),
      "-",
    ];
    return converse(task, { command, args, maxLineBytes, remedy: REMEDY }, (agent) =>
      execDialect(agent, task, prompt, spentBefore),
    );
  };
  return schema ? withTempFile("schema.json", JSON.stringify(schema), exec) : exec();
}
