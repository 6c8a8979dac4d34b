import { CheckreinError, describeError, type Environment } from "@checkrein/contracts";
import { Payload, asPayload } from "../payload.js";
import type { AgentDriver, AgentResult, AgentTask } from "./agent-driver.js";
import { BoundedText } from "./bounded-text.js";
import { converse, type Agent, type Dialect } from "./conversation.js";
import { defineDriver } from "./define-driver.js";
import { jsonDialect } from "./json-lines.js";
import { fitsInArgument, withTempFile } from "./launch.js";
import { promptWithSchema } from "./schema.js";
import { WireSession, type WireEvent, type WireAnswer } from "./wire-protocol.js";

export interface SubprocessDriverOptions {
  command: string;
  args?: readonly string[];
  /** `command` is a shell line. Any `args` are added to it as literal words. */
  shell?: boolean;
  /**
   * `plain`: the prompt is on stdin, stdout is the message, and exit 0 is done. `jsonl`: the wire protocol. `custom`:
   * a protocol of the program's own, which `parseEvent` translates.
   */
  protocol: "plain" | "jsonl" | "custom";
  /** For `custom` only, which needs it. Null makes the line a log line. */
  parseEvent?: (line: string) => WireEvent | readonly WireEvent[] | null;
  /** What to write to stdin for an answer, with its newline. The default is the wire protocol's line. */
  formatAnswer?: (answer: WireAnswer) => string;
  /** What to write to stdin at the start. The default is the prompt for `plain`, and otherwise nothing. */
  formatPrompt?: (prompt: string) => string;
  /** For a program that reads its input to the end, and so can take no answers. `plain` always does. */
  closeStdinAfterPrompt?: boolean;
  /** A longer line is cut. The default is 10,000,000. */
  maxLineBytes?: number;
  /** Each event that a `progress` line led to has that line in `asSent`, however malformed it was. */
  keepsAsSent?: boolean;
  /** Writes `CHECKREIN_PROMPT_FILE` only for a prompt that no variable can hold, which makes a run cheaper. */
  sparesPromptFile?: boolean;
}

const PROTOCOLS: readonly string[] = ["plain", "jsonl", "custom"];

/** Runs any command as an agent. */
export function subprocessDriver(options: SubprocessDriverOptions): AgentDriver {
  checkOptions(options);
  const { command, args = [], shell, protocol, maxLineBytes } = options;
  const hasEvents = protocol !== "plain";
  const remedy = "Check its name, that it is executable, and that it is on PATH.";
  return defineDriver({
    id: "subprocess",
    name: command,
    can: { interrupts: hasEvents && !options.closeStdinAfterPrompt, resume: false, usage: hasEvents, cost: hasEvents },
    attempt(task) {
      const prompt = task.outputSchema ? promptWithSchema(task.prompt, task.outputSchema) : task.prompt;
      const run = (file?: string): Promise<AgentResult> => {
        const launch = { command, args, shell, maxLineBytes, remedy, env: variablesFor(task, prompt, file) };
        return converse(task, launch, (agent) => (hasEvents ? wireDialect : plainDialect)(agent, prompt, options));
      };
      return options.sparesPromptFile && fitsInArgument(prompt) ? run() : withTempFile("prompt.txt", prompt, run);
    },
  });
}

function checkOptions({ command, protocol, parseEvent, maxLineBytes = 1 }: SubprocessDriverOptions): void {
  const refuse = (problem: string): never => {
    throw new CheckreinError("CHECKREIN_BAD_DRIVER", `The subprocess driver's ${problem}.`);
  };
  if (typeof command !== "string" || command.trim() === "") refuse('"command" must name the program to run');
  if (!PROTOCOLS.includes(protocol)) {
    refuse(`"protocol" must be one of ${PROTOCOLS.join(", ")}, but is ${JSON.stringify(protocol)}`);
  }
  if (protocol === "custom" && !parseEvent) refuse('"custom" protocol needs a "parseEvent"');
  if (protocol !== "custom" && parseEvent) refuse('"parseEvent" is only used with the protocol "custom"');
  if (!Number.isInteger(maxLineBytes) || maxLineBytes < 1) refuse('"maxLineBytes" must be a whole number above 0');
}

/** An undefined value also takes away one that an outer run left in the environment. */
function variablesFor(task: AgentTask, prompt: string, promptFile: string | undefined): Environment {
  const inline = fitsInArgument(prompt) ? prompt : undefined;
  return {
    CHECKREIN_PROMPT: inline,
    // The name that agents written for lux read.
    LUX_PROMPT: inline,
    CHECKREIN_PROMPT_FILE: promptFile,
    CHECKREIN_ACCESS: task.access ?? "edit",
    CHECKREIN_MODEL: task.model,
    CHECKREIN_EFFORT: task.effort,
  };
}

function plainDialect(agent: Agent, prompt: string, { formatPrompt }: SubprocessDriverOptions): Dialect {
  const stdout = new BoundedText();
  return {
    isPlain: true,
    open() {
      agent.send(formatPrompt ? formatPrompt(prompt) : prompt);
      agent.endInput();
    },
    read(line) {
      stdout.add(`${line}\n`);
      // As log lines, they show progress before the whole message is there.
      return false;
    },
    async close() {
      const text = stdout.toString().trimEnd();
      if (text) await agent.emit({ kind: "message", text });
      return {};
    },
  };
}

function wireDialect(agent: Agent, prompt: string, options: SubprocessDriverOptions): Dialect {
  const { parseEvent, formatPrompt, formatAnswer, closeStdinAfterPrompt } = options;
  const session = new WireSession(agent, formatAnswer, options.keepsAsSent);
  const ends: Omit<Dialect, "read"> = {
    open() {
      if (formatPrompt) agent.send(formatPrompt(prompt));
      if (closeStdinAfterPrompt) agent.endInput();
    },
    close: () => session.report,
  };
  if (!parseEvent) return jsonDialect({ ...ends, read: (line) => session.take(line.optionalText("type"), line) });
  return {
    ...ends,
    async read(line) {
      let events: WireEvent[] = [];
      try {
        events = [parseEvent(line) ?? []].flat();
      } catch (error) {
        session.fail(`parseEvent failed on the line ${JSON.stringify(line.slice(0, 200))}: ${describeError(error)}`);
      }
      let isTaken = false;
      for (const event of events) {
        const body = asPayload(event)?.optionalObject(event.tag) ?? new Payload({});
        isTaken = (await session.take(event.tag, body)) || isTaken;
      }
      return isTaken;
    },
  };
}
