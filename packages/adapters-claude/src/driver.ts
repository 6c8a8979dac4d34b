import {
  allowRules,
  converse,
  defineDriver,
  fitsInArgument,
  flag,
  jsonDialect,
  promptWithSchema,
  type AgentDriver,
  type AgentResult,
  type AttemptTask,
  type HostDriverOptions,
} from "@checkrein/adapters-core/driver";
import { CONTROL_ENV, CONTROL_FLAGS, ControlChannel } from "./driver/control.js";
import { runDeferring, type Leg } from "./driver/deferral.js";
import { ASK_TOOL } from "./driver/questions.js";
import { REMEDY } from "./driver/remedy.js";
import { schemaArgument } from "./driver/schema.js";
import { ClaudeStream } from "./driver/stream.js";

export { bareClaudeDriver } from "./driver/bare.js";

export interface ClaudeCodeDriverOptions extends HostDriverOptions {
  /** In place of the one that the task's `access` stands for. */
  permissionMode?: string;
  /** More rules for what needs no approval, such as `WebFetch`. */
  allowedTools?: readonly string[];
  /** The tool whose calls are questions. It gets `answers` in its input. The default is `AskUserQuestion`. */
  askTool?: string;
  /** No process runs while a question is open: the session is resumed with the answer. */
  defersQuestions?: boolean;
  /** For `--settings`. Where questions are deferred, their hook replaces its `hooks`. */
  settings?: object;
}

const PERMISSION_MODES = { read: "default", edit: "acceptEdits", full: "bypassPermissions" };

/** Runs Claude Code in print mode. */
export function claudeCodeDriver(options: ClaudeCodeDriverOptions = {}): AgentDriver {
  return defineDriver({
    id: "claude-code",
    name: "Claude Code",
    can: { interrupts: true, resume: true, usage: true, cost: true },
    attempt: (task) => attempt(task, options),
  });
}

async function attempt(task: AttemptTask, options: ClaudeCodeDriverOptions): Promise<AgentResult> {
  if (!options.defersQuestions || !task.onInterrupt) return (await runLeg(task, options, true)).result;
  return runDeferring(task, options.askTool ?? ASK_TOOL, (leg, hooks, isFirst) =>
    runLeg(leg, { ...options, settings: { ...options.settings, hooks } }, isFirst),
  );
}

async function runLeg(task: AttemptTask, options: ClaudeCodeDriverOptions, sendsPrompt: boolean): Promise<Leg> {
  const { command = "claude", extraArgs = [], allowedTools = [], askTool = ASK_TOOL } = options;
  const schema = task.outputSchema && schemaArgument(task.outputSchema);
  const prompt = task.outputSchema && !schema ? promptWithSchema(task.prompt, task.outputSchema) : task.prompt;
  const isArgument = !task.onInterrupt && fitsInArgument(prompt) && !prompt.startsWith("-");
  const { rules, remarks } = allowRules(task, /[()\n]/, (words) => `Bash(${words}:*)`);
  const allowed = [...rules, ...allowedTools];
  const args = [
    ...(isArgument ? ["-p", prompt] : ["-p"]),
    ...["--permission-mode", options.permissionMode ?? PERMISSION_MODES[task.access ?? "edit"]],
    ...flag("--max-turns", task.maxTurns),
    ...["--output-format", "stream-json", "--verbose"],
    ...(task.onInterrupt ? CONTROL_FLAGS : []),
    ...flag("--model", task.model),
    ...flag("--effort", task.effort),
    ...flag("--max-budget-usd", task.maxCostUsd),
    ...flag("--json-schema", schema),
    ...flag("--resume", task.resume),
    ...flag("--settings", options.settings && JSON.stringify(options.settings)),
    ...extraArgs,
    // Last, since it takes every word up to the next flag.
    ...(allowed.length > 0 ? ["--allowedTools", ...allowed] : []),
  ];

  const env = task.onInterrupt && CONTROL_ENV;
  let deferred: Leg["deferred"];
  const result = await converse(task, { command, args, env, remedy: REMEDY, reportsOnSigint: true }, (agent) => {
    const stream = new ClaudeStream(agent, task.resume !== undefined, sendsPrompt ? undefined : askTool);
    const control = task.onInterrupt && new ControlChannel(agent, askTool);
    return jsonDialect({
      async open() {
        for (const text of remarks) await agent.emit({ kind: "log", text });
        if (control) {
          if (sendsPrompt) control.sendPrompt(prompt);
          else control.goOn();
          return;
        }
        if (!isArgument) agent.send(prompt);
        agent.endInput();
      },
      async read(line) {
        await stream.take(line);
        await control?.take(line);
        return line.has("type");
      },
      close() {
        deferred = stream.deferred;
        return stream.report;
      },
    });
  });
  return { result, deferred };
}
