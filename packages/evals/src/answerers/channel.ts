// Another session plays the user: questions go out as JSON lines on stdout, and replies come back through a pipe.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { clip, describeError } from "@checkrein/contracts";
import * as z from "zod";
import type { Answer, Interrupt } from "../types/events.js";
import type { AnswerContext, Answerer, AnswererPlugin } from "../types/plugins.js";
import { within } from "../waiting.js";
import { listenAt, type Transport } from "./reply-pipe.js";
import { jsonIn, noAnswerIn } from "./wording.js";

const configSchema = z.strictObject({
  fifoDir: z.string().optional(),
  transport: z.enum(["fifo", "file"]).default(process.platform === "win32" ? "file" : "fifo"),
  maxAnswerWaitMs: z.number().positive().default(600_000),
});

const replySchema = z.object({
  id: z.union([z.string(), z.number().transform(String)]).optional(),
  text: z.string().optional(),
  answer: z.string().optional(),
  approved: z.boolean().optional(),
  reason: z.string().optional(),
  payload: z.unknown().optional(),
});

export const channel: AnswererPlugin<z.output<typeof configSchema>> = {
  name: "claude-code",
  configSchema,
  create: ({ fifoDir, transport, maxAnswerWaitMs }, { rootDir }) =>
    new Channel(fifoDir === undefined ? os.tmpdir() : path.resolve(rootDir, fifoDir), transport, maxAnswerWaitMs),
};

function announce(type: string, fields: object): void {
  process.stdout.write(`${JSON.stringify({ type: `lux.answerer.${type}`, ...fields })}\n`);
}

class Channel implements Answerer {
  readonly #folder: string;
  readonly #transport: Transport;
  readonly #waitMs: number;
  #stop: (() => void) | undefined;
  #onReply: ((line: string) => void) | undefined;

  constructor(parent: string, transport: Transport, waitMs: number) {
    fs.mkdirSync(parent, { recursive: true });
    this.#folder = fs.mkdtempSync(path.join(parent, "checkrein-answers-"));
    this.#transport = transport;
    this.#waitMs = waitMs;
  }

  prepare({ persona, prompt, runDir }: AnswerContext): void {
    const fifoPath = path.join(this.#folder, "replies");
    this.#stop = listenAt(fifoPath, this.#transport, (line) => {
      if (line.trim() === "") return;
      if (this.#onReply) this.#onReply(line);
      else announce("discarded", { id: replySchema.safeParse(jsonIn(line)?.value).data?.id ?? null });
    });
    announce("ready", { fifoPath, transport: this.#transport, persona: persona ?? null, prompt, runDir });
  }

  async answer(interrupt: Interrupt, { history, abortSignal }: AnswerContext): Promise<Answer> {
    const replied = (): Promise<Answer> =>
      new Promise((resolve, reject) => {
        this.#onReply = (line) => {
          const reply = replySchema.safeParse(jsonIn(line)?.value).data;
          // A late answer must not land on the next question.
          if (reply?.id !== undefined && reply.id !== interrupt.id) {
            announce("discarded", { id: reply.id });
            return;
          }
          this.#onReply = undefined;
          const answer = reply && toAnswer(interrupt, reply);
          if (answer) resolve(answer);
          else
            reject(
              new Error(`This is not a JSON reply to an interrupt of the kind "${interrupt.kind}": ${clip(line, 200)}`),
            );
        };
        announce("question", { interrupt, historyDepth: history.length });
      });
    try {
      return await within({ ms: this.#waitMs, late: noAnswerIn(this.#waitMs), outer: abortSignal }, replied);
    } catch (error) {
      if (!abortSignal.aborted) announce("error", { reason: describeError(error) });
      throw error;
    } finally {
      this.#onReply = undefined;
    }
  }

  close(ending?: { exitReason: string; runDir: string }): void {
    this.#stop?.();
    fs.rmSync(this.#folder, { recursive: true, force: true });
    announce("closed", { ...ending });
  }
}

function toAnswer(
  { kind, id }: Interrupt,
  { text, answer, approved, reason, payload }: z.output<typeof replySchema>,
): Answer | undefined {
  const said = text ?? answer;
  if (kind === "ask") return said === undefined ? undefined : { kind, id, text: said };
  if (kind === "approve") return approved === undefined ? undefined : { kind, id, approved, reason };
  return payload === undefined ? undefined : { kind, id, payload };
}
