// An attempt's `events.jsonl` and `agent.log`, written as things happen.
import fs from "node:fs";
import path from "node:path";
import type { Masker } from "../definitions/secrets.js";
import type { Limits } from "../types/definitions.js";
import type { RunEvent } from "../types/events.js";

const LOG_BYTES = 2 * 1024 * 1024;

export class EventLog {
  /** As they are stored, with secrets masked. */
  readonly events: RunEvent[] = [];
  /** As they happened, for grading. */
  readonly unmasked: RunEvent[] = [];
  hasMasked = false;
  ignoredLines = 0;
  readonly #dir: string;
  readonly #masker: Masker;
  readonly #limits: Limits;
  readonly #onEvent: (event: RunEvent) => void;
  readonly #descriptor: number;
  #bytes = 0;
  #loggedBytes = 0;

  constructor(dir: string, { masker, limits }: { masker: Masker; limits: Limits }, onEvent: (event: RunEvent) => void) {
    this.#dir = dir;
    this.#masker = masker;
    this.#limits = limits;
    this.#onEvent = onEvent;
    this.#descriptor = fs.openSync(path.join(dir, "events.jsonl"), "a", 0o600);
  }

  /** Returns which cap an agent's event would pass, and then does not add it. Our own events always fit. */
  add(event: RunEvent): string | undefined {
    const { maxEvents = 50_000, maxEventBytes = 10 * 1024 * 1024 } = this.#limits;
    // Only what the agent supplies is masked, since a short secret could match a stage or a kind.
    const { type, kind, id, stage, exitReason, ...rest } = event as RunEvent & Record<string, unknown>;
    const ts = event.ts ?? Date.now();
    const lineOf = (fields: object): string =>
      `${JSON.stringify({ type, kind, id, stage, exitReason, ...fields, ts })}\n`;
    const plain = lineOf(rest);
    const line = this.#masker.isEmpty ? plain : lineOf(this.#masker.value(rest));
    const bytes = this.#bytes + Buffer.byteLength(line);
    if (type === "progress" || type === "interrupt") {
      if (this.events.length >= maxEvents) return `${maxEvents} events (limits.maxEvents)`;
      if (bytes > maxEventBytes) return `${maxEventBytes} bytes of events (limits.maxEventBytes)`;
    }
    this.#bytes = bytes;
    fs.writeFileSync(this.#descriptor, line);
    const stored = JSON.parse(line) as RunEvent;
    this.events.push(stored);
    this.unmasked.push(line === plain ? stored : (JSON.parse(plain) as RunEvent));
    this.hasMasked ||= line !== plain;
    this.#onEvent(stored);
    return undefined;
  }

  note(text: string, stream: "stdout" | "stderr" = "stderr"): void {
    if (stream === "stdout") this.ignoredLines++;
    if (this.#loggedBytes > LOG_BYTES) return;
    this.#loggedBytes += text.length + 1;
    const line = `${this.#masker.text(text)}\n${this.#loggedBytes > LOG_BYTES ? "[the rest is cut]\n" : ""}`;
    fs.appendFileSync(path.join(this.#dir, "agent.log"), line, { mode: 0o600 });
  }

  close(): void {
    fs.closeSync(this.#descriptor);
  }
}
