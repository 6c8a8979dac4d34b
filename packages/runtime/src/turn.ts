import type { Answer, HookEvent, Records, Turn } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import * as z from "zod/mini";
import type { ConfigText } from "./config.js";

const turnSchema = z.object({
  id: z.optional(z.string()),
  wroteAt: z.nullable(z.number()),
  trustedConfig: z.nullable(z.string()),
  /** A stop was refused because checkrein itself failed. That happens once a turn at most. */
  hasFailedClosed: z.boolean(),
});
type TurnRecord = z.infer<typeof turnSchema>;

const TURN = "turn";
const turnFormat = recordFormat(1, turnSchema);
const AGENTS = "agents";
const agentFormat = recordFormat(1, z.object({}));

/** Follows a session through its turns: who started one, whether it could have written, and what still runs. */
export class TurnTracker {
  readonly #session: Records;
  readonly #before: TurnRecord | undefined;
  readonly event: HookEvent;
  readonly turn: Turn;

  constructor(event: HookEvent, session: Records) {
    this.#session = session;
    this.#before = session.read(TURN, turnFormat);
    this.turn = { isStarting: opensTurn(event, this.#before), wroteAt: this.#before?.wroteAt };
    const isUnreported = event.kind === "stop" && !event.running;
    this.event = isUnreported ? { ...event, running: { agents: session.list(AGENTS).length, commands: 0 } } : event;
  }

  /** Set while a change to the config could be the agent's. */
  get suspicion(): { trusted: ConfigText; since: number } | undefined {
    if (typeof this.#before?.wroteAt !== "number" || this.turn.isStarting) return undefined;
    return { trusted: this.#before.trustedConfig, since: this.#before.wroteAt };
  }

  get mayFailClosed(): boolean {
    return this.turn.wroteAt !== null && !this.#before?.hasFailedClosed;
  }

  /** `trustedConfig` is undefined when the config could not be read. */
  save(outcome: { answer: Answer; now: number; trustedConfig: ConfigText | undefined; hasFailed: boolean }): void {
    const { event } = this;
    if (event.kind === "agent-start") this.#session.write(`${AGENTS}/${event.agentId}`, agentFormat, {});
    if (event.kind === "agent-stop") this.#session.remove(`${AGENTS}/${event.agentId}`);
    // A sub-agent that died without a word must not defer every later stop.
    if (this.turn.isStarting) for (const name of this.#session.list(AGENTS)) this.#session.remove(name);

    const before = this.turn.isStarting ? undefined : this.#before;
    const after: TurnRecord = {
      id: this.turn.isStarting && event.kind === "prompt" ? event.turnId : before?.id,
      wroteAt: this.#mayBeWriting(outcome, before) ? (before?.wroteAt ?? outcome.now) : null,
      trustedConfig:
        outcome.trustedConfig === undefined ? (this.#before?.trustedConfig ?? null) : outcome.trustedConfig,
      hasFailedClosed: Boolean(before?.hasFailedClosed) || (event.kind === "stop" && outcome.hasFailed),
    };
    if (JSON.stringify(after) !== JSON.stringify(this.#before)) this.#session.write(TURN, turnFormat, after);
  }

  #mayBeWriting(
    { answer, hasFailed }: { answer: Answer; hasFailed: boolean },
    before: TurnRecord | undefined,
  ): boolean {
    const { event } = this;
    const isRefused = answer.verdict?.kind === "block";
    const hasWritten = typeof before?.wroteAt === "number";
    if (event.kind === "before-tool") return hasWritten || (event.call.canWrite && !isRefused);
    if (event.kind === "after-tool") return hasWritten || event.call.canWrite;
    if (event.kind !== "stop") return hasWritten;
    return isRefused || (hasFailed && hasWritten) || Object.values(event.running ?? {}).some(Boolean);
  }
}

function opensTurn(event: HookEvent, current: TurnRecord | undefined): boolean {
  if (event.kind === "session-start") return !event.isAfterCompaction;
  // A message sent while the agent works belongs to the turn under way.
  return event.kind === "prompt" && !event.isAutomatic && (event.turnId === undefined || event.turnId !== current?.id);
}
