import type { Answer, HookEvent, RecordFormat, Records, Turn } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { fingerprint } from "@checkrein/workspace";
import * as z from "zod/mini";
import type { ConfigText } from "./config.js";
import type { Suspicion } from "./config-trust.js";
import { Mark } from "./marks.js";

interface TurnRecord {
  id?: string;
  wroteAt: number | null;
  isQuietSinceStop: boolean;
  trustedConfig: ConfigText;
  /** The config that the turn began with. Going back to it is always fine. */
  firstConfig: ConfigText;
  /** A stop was refused because checkrein itself failed. That happens once a turn at most. */
  hasFailedClosed: boolean;
}

interface CallOutcome {
  answer: Answer;
  now: number;
  /** Undefined when the config could not be read. */
  trustedConfig: ConfigText | undefined;
  /** A gate failed. */
  hasFailed: boolean;
  hasObserverFailed: boolean;
}

const TURN = "turn";

/** Checked by hand: every call reads it, and setting zod up takes two milliseconds. */
const turnFormat: RecordFormat<TurnRecord> = {
  version: 1,
  parse(data) {
    const { id, wroteAt, isQuietSinceStop, trustedConfig, firstConfig, hasFailedClosed } = data as Record<
      keyof TurnRecord,
      unknown
    >;
    const isText = (value: unknown): value is ConfigText => value === null || typeof value === "string";
    if ((wroteAt !== null && typeof wroteAt !== "number") || !isText(trustedConfig) || !isText(firstConfig))
      return undefined;
    return {
      id: typeof id === "string" ? id : undefined,
      wroteAt,
      isQuietSinceStop: isQuietSinceStop === true,
      trustedConfig,
      firstConfig,
      hasFailedClosed: hasFailedClosed === true,
    };
  },
};

/** Whether the turn in which a call that could write was let through at `at` is known to be over. */
export function hasWritingTurnEnded(session: Records, at: number): boolean {
  const wroteAt = session.read(TURN, turnFormat)?.wroteAt;
  return wroteAt !== undefined && (wroteAt === null || wroteAt > at);
}

const AGENTS = "agents";
const agentFormat = recordFormat(1, () => z.object({}));

/** Follows a session through its turns: who started one, whether it could have written, and what still runs. */
export class TurnTracker {
  readonly #session: Records;
  readonly #before: TurnRecord | undefined;
  /** Says that the agent may have written, when the record could not be made to. */
  readonly #mark: Mark;
  readonly #markedAt: number | undefined;
  readonly event: HookEvent;
  readonly turn: Turn;

  constructor(event: HookEvent, session: Records, root: string) {
    this.#session = session;
    this.#before = session.read(TURN, turnFormat);
    this.#mark = new Mark(root, "write", event.sessionId);
    this.#markedAt = this.#mark.since();
    // Null says that nothing was written, and undefined that nothing is known.
    const wroteAt = this.#before?.wroteAt ?? this.#markedAt ?? (this.#before && null);
    const isQuietSinceStop = this.#markedAt === undefined && Boolean(this.#before?.isQuietSinceStop);
    this.turn = { isStarting: opensTurn(event, this.#before), wroteAt, isQuietSinceStop };
    const isUnreported = event.kind === "stop" && !event.running;
    this.event = isUnreported ? { ...event, running: { agents: session.list(AGENTS).length, commands: 0 } } : event;
  }

  /** Set while a change to the config could be the agent's. */
  get suspicion(): Suspicion | undefined {
    const { event } = this;
    // The hook before a call may have been killed, and then its result is the first sign of a write.
    const since = this.turn.wroteAt ?? (event.kind === "after-tool" && event.call.canWrite ? Date.now() : null);
    if (since === null || this.turn.isStarting) return undefined;
    if (!this.#before) return this.#markedAt === undefined ? undefined : { since };
    return { trusted: this.#before.trustedConfig, first: this.#before.firstConfig, since };
  }

  /** A config text that this session has already found valid. */
  get validConfig(): ConfigText | undefined {
    return this.#before?.trustedConfig;
  }

  get mayFailClosed(): boolean {
    return this.turn.wroteAt !== null && !this.#before?.hasFailedClosed;
  }

  /** Some hosts give only a sub-agent's type, which several may share, so each start has a record of its own. */
  #countAgent({ kind, agentId }: HookEvent<"agent-start" | "agent-stop">): void {
    const prefix = `${AGENTS}/${fingerprint(agentId)}-`;
    if (kind === "agent-start") this.#session.write(prefix + Math.random().toString(36).slice(2), agentFormat, {});
    else this.#session.list(AGENTS).some((name) => name.startsWith(prefix) && this.#session.remove(name));
  }

  save(outcome: CallOutcome): void {
    const { event } = this;
    // The host does not wait for this hook, so it could overwrite what another has just saved.
    if (event.kind === "instructions-loaded") return;
    if (event.kind === "agent-start" || event.kind === "agent-stop") this.#countAgent(event);
    // A sub-agent that died without a word must not defer every later stop.
    if (this.turn.isStarting) for (const name of this.#session.list(AGENTS)) this.#session.remove(name);

    const before = this.turn.isStarting ? undefined : this.#before;
    const isRefused = outcome.answer.verdict?.kind === "block";
    const isWriting = "call" in event && event.call.canWrite && (event.kind === "after-tool" || !isRefused);
    const isOver = event.kind === "stop" && !isRefused;
    const wroteAt = this.turn.isStarting ? undefined : this.turn.wroteAt;
    const hasWritten = typeof wroteAt === "number";
    // Work that runs on after a stop may write without any call.
    const isUnsettled = isOver
      ? (outcome.hasFailed && hasWritten) || isBusy(event)
      : hasWritten || event.kind === "stop";
    const { trustedConfig = this.#before?.trustedConfig ?? null } = outcome;
    // The done gate takes over what an interrupted turn wrote. If it could not, that must not be forgotten here.
    const carried = this.turn.isStarting && outcome.hasObserverFailed ? this.turn.wroteAt : undefined;
    const after: TurnRecord = {
      id: isOver ? undefined : this.turn.isStarting && event.kind === "prompt" ? event.turnId : before?.id,
      wroteAt: isWriting || isUnsettled ? (wroteAt ?? outcome.now) : (carried ?? null),
      isQuietSinceStop: event.kind === "stop" || (this.turn.isQuietSinceStop && !isWriting),
      trustedConfig,
      firstConfig: hasWritten && before ? before.firstConfig : trustedConfig,
      hasFailedClosed: Boolean(before?.hasFailedClosed) || (event.kind === "stop" && outcome.hasFailed),
    };
    try {
      if (JSON.stringify(after) !== JSON.stringify(this.#before)) this.#session.write(TURN, turnFormat, after);
    } catch (error) {
      this.#markInstead(after, isWriting);
      throw error;
    }
    if (this.#markedAt !== undefined) this.#mark.remove();
  }

  #markInstead({ wroteAt }: TurnRecord, isWriting: boolean): void {
    // A mark that outlasts its turn is dated anew, or a person's edit between the turns would look like the agent's.
    if (this.turn.isStarting || wroteAt === null) this.#mark.remove();
    else if (typeof this.turn.wroteAt === "number") return;
    if (wroteAt === null || this.#mark.leave()) return;
    // The old record says that nothing was written. With none the stop is judged, and removing needs no space.
    if (isWriting && this.#before?.wroteAt === null) this.#session.remove(TURN);
  }
}

function isBusy({ running }: HookEvent<"stop">): boolean {
  return running !== undefined && running.agents + running.commands > 0;
}

function opensTurn(event: HookEvent, current: TurnRecord | undefined): boolean {
  if (event.kind === "session-start") return !event.isAfterCompaction;
  // A message sent while the agent works belongs to the turn under way.
  if (event.kind !== "prompt" || event.isAutomatic || event.isMidTurn) return false;
  return event.turnId === undefined || event.turnId !== current?.id;
}
