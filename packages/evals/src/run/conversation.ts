// An agent at work: its events recorded, its questions answered and its limits kept, until the first ending.
import { HOUR_MS, count, describeError, formatDuration } from "@checkrein/contracts";
import { LONGEST_TIMER_MS } from "@checkrein/workspace";
import type { Limits } from "../types/definitions.js";
import type { Answer, DoneEvent, ErrorEvent, Interrupt, ProgressEvent, ReadyInfo } from "../types/events.js";
import type { AnswerContext, Answerer, Driver, DriverStart } from "../types/plugins.js";
import { unlessAborted } from "../waiting.js";
import type { EventLog } from "./event-log.js";
import type { Spending } from "./spending.js";

/** `phase` says whose fault an `infra` error is. */
export type Ending = ({ type: "done" } & DoneEvent) | ({ type: "error"; phase?: string } & ErrorEvent);

interface Parts {
  driver: Driver;
  answerer: Answerer;
  context: Omit<AnswerContext, "history" | "abortSignal">;
  log: EventLog;
  spending: Spending;
  limits: Limits;
}

export class Conversation {
  ready: ReadyInfo | undefined;
  readonly #parts: Parts;
  readonly #history: AnswerContext["history"][number][] = [];
  /** Aborted at the first ending, which is its reason. */
  readonly #over = new AbortController();
  #questions: Promise<void> = Promise.resolve();
  #clock: { timer?: NodeJS.Timeout; since: number; leftMs: number };

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#clock = { since: 0, leftMs: parts.limits.timeoutMs ?? HOUR_MS };
  }

  /** It never rejects. The agent may still be running: the caller ends it. */
  async hold(start: DriverStart, interruption: AbortSignal): Promise<Ending> {
    const { driver, log, spending } = this.#parts;
    const ended = new Promise<Ending>((resolve) => {
      this.#over.signal.addEventListener("abort", () => {
        resolve(this.#over.signal.reason as Ending);
      });
    });
    const interrupt = (): void => {
      this.#fail("interrupted", "The suite was interrupted.");
    };
    interruption.addEventListener("abort", interrupt);
    if (interruption.aborted) interrupt();

    driver.on("progress", (event) => {
      this.#guard("record", () => {
        this.#onProgress(event);
      });
    });
    driver.on("interrupt", (question) => (this.#questions = this.#questions.then(() => this.#onInterrupt(question))));
    driver.on("done", (event) => {
      spending.settle(event.summary);
      this.#checkSpending();
      this.#over.abort({ ...event, type: "done", exitReason: "done" });
    });
    driver.on("error", (event) => {
      spending.settle(event.summary);
      this.#over.abort({ ...event, type: "error", exitReason: event.exitReason ?? "error", phase: "driver" });
    });

    this.#runClock();
    const starting = (async (): Promise<void> => {
      if (this.#over.signal.aborted) return;
      try {
        this.ready = await driver.start(start);
        spending.model = this.ready.model ?? spending.model;
        if (!this.#isClosed) log.add({ type: "ready", ...this.ready });
      } catch (error) {
        this.#fail("start-driver", describeError(error));
      }
    })();
    const ending = await ended;
    // An agent that is quick ends before its start is heard of.
    await Promise.race([starting, new Promise((resolve) => setImmediate(resolve))]);
    this.#isClosed = true;
    this.#stopClock();
    interruption.removeEventListener("abort", interrupt);
    return ending;
  }

  #isClosed = false;

  #onProgress(event: ProgressEvent): void {
    const { log, spending } = this.#parts;
    // checkrein's own decisions are read once the agent has stopped.
    if (this.#over.signal.aborted && event.kind !== "checkrein-decision") return;
    this.#exceed(log.add({ ...event, type: "progress" }));
    if (event.kind !== "usage") return;
    spending.addTurn(event.payload);
    this.#checkSpending();
  }

  #checkSpending(): void {
    const { spending, limits } = this.#parts;
    const { maxTokens = Infinity, maxCostUsd = Infinity } = limits;
    const { usage, cost } = spending;
    if (usage && usage.input + usage.output > maxTokens)
      this.#exceed(`${count(maxTokens, "token")} (limits.maxTokens)`);
    if (cost && cost.usd > maxCostUsd) this.#exceed(`$${maxCostUsd} (limits.maxCostUsd)`);
  }

  async #onInterrupt(interrupt: Interrupt): Promise<void> {
    const { driver, answerer, context, log } = this.#parts;
    const { signal } = this.#over;
    let phase = "record";
    try {
      signal.throwIfAborted();
      this.#exceed(log.add({ ...interrupt, type: "interrupt" }));
      signal.throwIfAborted();
      this.#stopClock();
      phase = "answerer";
      const asked = Date.now();
      const given = await unlessAborted(
        answerer.answer(interrupt, { ...context, history: [...this.#history], abortSignal: signal }),
        signal,
      );
      const answer = checked(given, interrupt);
      this.#history.push({ interrupt, answer, durationMs: Date.now() - asked });
      log.add({ ...answer, type: "responded" });
      this.#runClock();
      phase = "driver";
      await driver.respond(answer);
    } catch (error) {
      this.#fail(phase, describeError(error));
    }
  }

  #runClock(): void {
    const { timeoutMs = HOUR_MS } = this.#parts.limits;
    const expire = (): void => {
      this.#exceed(`${formatDuration(timeoutMs)} (limits.timeoutMs)`);
    };
    const { leftMs } = this.#clock;
    this.#clock = { leftMs, since: Date.now(), timer: setTimeout(expire, Math.min(leftMs, LONGEST_TIMER_MS)) };
  }

  #stopClock(): void {
    clearTimeout(this.#clock.timer);
    this.#clock.leftMs -= Date.now() - this.#clock.since;
  }

  #guard(phase: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#fail(phase, describeError(error));
    }
  }

  #exceed(limit: string | undefined): void {
    if (limit)
      this.#over.abort({ type: "error", exitReason: "limit", reason: `The agent went past its limit of ${limit}.` });
  }

  /** It changes nothing once there is an ending. */
  #fail(phase: string, reason: string): void {
    this.#over.abort({ type: "error", exitReason: "error", infra: true, phase, reason });
  }
}

/** An answerer may be anyone's. */
function checked(answer: Answer, { kind, id }: Interrupt): Answer {
  const given = answer as Partial<Record<"kind" | "text" | "approved", unknown>> | undefined;
  const isWhole = { ask: typeof given?.text === "string", approve: typeof given?.approved === "boolean", custom: true }[
    kind
  ];
  if (given?.kind === kind && isWhole) return { ...answer, id };
  throw new Error(
    `The answerer's reply to an interrupt of the kind "${kind}" is not of that kind: ${JSON.stringify(answer)}`,
  );
}
