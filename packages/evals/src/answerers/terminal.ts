// The person at the keyboard answers.
import { createInterface } from "node:readline/promises";
import { isatty } from "node:tty";
import { stripTerminalCodes } from "@checkrein/contracts";
import * as z from "zod";
import type { Answer, Interrupt } from "../types/events.js";
import type { AnswererPlugin } from "../types/plugins.js";
import { within } from "../waiting.js";
import { jsonIn, noAnswerIn, questionOf } from "./wording.js";

const configSchema = z.strictObject({ maxAnswerWaitMs: z.number().positive().default(600_000) });

const CUES = { ask: "> ", approve: "Approve? [y/N] ", custom: "JSON> " };

export const terminal: AnswererPlugin<z.output<typeof configSchema>> = {
  name: "terminal",
  configSchema,
  inspect() {
    if (!isatty(0)) throw new Error('the terminal answerer needs a terminal. Use "scripted" or "persona" here.');
    return {};
  },
  create: ({ maxAnswerWaitMs: ms }) => ({
    prepare: () => undefined,
    answer: (interrupt, { abortSignal }) =>
      within({ ms, late: noAnswerIn(ms), outer: abortSignal }, (signal) => askPerson(interrupt, signal)),
    close: () => undefined,
  }),
};

async function askPerson(interrupt: Interrupt, signal: AbortSignal): Promise<Answer> {
  // In the terminal's own line mode, Ctrl-C stays a signal.
  const lines = createInterface({ input: process.stdin, terminal: false, signal });
  const context = interrupt.context === undefined ? "" : `\n${JSON.stringify(interrupt.context).slice(0, 1000)}`;
  process.stderr.write(`\n${stripTerminalCodes(questionOf(interrupt) + context)}\n${CUES[interrupt.kind]}`);
  try {
    for await (const line of lines) {
      const answer = toAnswer(interrupt, line.trim());
      if (answer) return answer;
      process.stderr.write(`That is no answer to this.\n${CUES[interrupt.kind]}`);
    }
    throw new Error("The terminal's input ended before an answer.");
  } finally {
    lines.close();
  }
}

function toAnswer({ kind, id }: Interrupt, typed: string): Answer | undefined {
  if (kind === "ask") return typed ? { kind, id, text: typed } : undefined;
  if (kind === "approve") return /^(y|yes|n|no|)$/i.test(typed) ? { kind, id, approved: /^y/i.test(typed) } : undefined;
  const json = jsonIn(typed);
  return json && { kind, id, payload: json.value };
}
