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
import { GeminiStream } from "./driver/stream.js";

export interface GeminiCliDriverOptions extends HostDriverOptions {
  /** Trusts the project for this run. In a folder that it does not trust, Gemini CLI will not run headless. */
  trustProject?: boolean;
}

const APPROVAL_MODES = { read: "default", edit: "auto_edit", full: "yolo" };
const REMEDY = "Install Gemini CLI with `npm install -g @google/gemini-cli`, and see that it is on PATH.";

/** Runs Gemini CLI headless. It takes answers only under `--acp`, where hooks do not fire, so it has no interrupts. */
export function geminiCliDriver(options: GeminiCliDriverOptions = {}): AgentDriver {
  return defineDriver({
    id: "gemini-cli",
    name: "Gemini CLI",
    can: { interrupts: false, resume: true, usage: true, cost: false },
    attempt: (task) => attempt(task, options),
  });
}

function attempt(task: AttemptTask, options: GeminiCliDriverOptions): Promise<AgentResult> {
  const { command = "gemini", extraArgs = [], trustProject } = options;
  const prompt = task.outputSchema ? promptWithSchema(task.prompt, task.outputSchema) : task.prompt;
  const isArgument = fitsInArgument(prompt) && !prompt.startsWith("-");
  const { rules, remarks } = allowRules(task, /[,\n]/, (words) => `run_shell_command(${words})`);
  const args = [
    ...flag("-p", isArgument ? prompt : undefined),
    ...["-o", "stream-json", "--approval-mode", APPROVAL_MODES[task.access ?? "edit"]],
    ...flag("-m", task.model),
    ...flag("--resume", task.resume),
    ...(trustProject ? ["--skip-trust"] : []),
    // Deprecated, but its successor `--policy` would replace the user's own policies.
    ...rules.flatMap((rule) => ["--allowed-tools", rule]),
    ...extraArgs,
  ];

  return converse(task, { command, args, remedy: REMEDY }, (agent) => {
    const stream = new GeminiStream(agent);
    return jsonDialect({
      async open() {
        if (!isArgument) agent.send(prompt);
        agent.endInput();
        for (const text of remarks) await agent.emit({ kind: "log", text });
      },
      read: (line) => stream.take(line),
      close: () => stream.close(),
    });
  });
}
