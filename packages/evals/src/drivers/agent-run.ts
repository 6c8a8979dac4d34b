// One run of an AgentDriver, as the Driver that an attempt holds.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { AgentDriver, AgentEvent, AgentResult, AgentTask } from "@checkrein/adapters-core/driver";
import { CheckreinError, describeError } from "@checkrein/contracts";
import { TypedEmitter } from "../emitter.js";
import type { Answer, ErrorEvent, ExitReason, Interrupt, ProgressEvent, ReadyInfo, Summary } from "../types/events.js";
import type { Driver, DriverEvents, DriverStart } from "../types/plugins.js";
import { progressIn, type Progress } from "./progress.js";

/** How to run the agent in one attempt. */
export interface AgentPlan {
  driver: AgentDriver;
  task: Omit<AgentTask, "prompt" | "signal" | "onEvent" | "onInterrupt">;
  /** Undefined for an agent that takes no answers. */
  maxInterrupts: number | undefined;
  /** Stands in for what the agent does not say of itself. */
  ready: ReadyInfo;
  /** It has no protocol: it is ready at once, and its stdout is its message. */
  isPlain?: boolean;
  /** Called once the agent has gone, however it ended. What it returns comes before the last event. */
  finish?(result: AgentResult | undefined): Promise<Progress[]>;
}

const EXIT_REASONS: Partial<Record<AgentResult["ending"], Exclude<ExitReason, "done">>> = {
  "idle-timeout": "idle-timeout",
  limit: "limit",
};

export class AgentRun extends TypedEmitter<DriverEvents> implements Driver {
  readonly #planFor: (start: DriverStart) => AgentPlan | Promise<AgentPlan>;
  readonly #stop = new AbortController();
  #ended: Promise<void> | undefined;
  #open: { id: string; answer(answer: Answer): void } | undefined;
  #progressCount = 0;
  #interruptCount = 0;
  #isReady = false;
  #hasAskedTooOften = false;

  constructor(planFor: (start: DriverStart) => AgentPlan | Promise<AgentPlan>) {
    super();
    this.#planFor = planFor;
  }

  start(start: DriverStart): Promise<ReadyInfo> {
    return new Promise((resolve, reject) => {
      this.#ended = this.#run(start, resolve);
      // After `ready`, only a handler's error is left, and `quiesce` throws that.
      this.#ended.catch(reject);
    });
  }

  respond(answer: Answer): void {
    if (this.#open?.id !== answer.id) {
      throw new CheckreinError("CHECKREIN_BAD_ANSWER", `No interrupt "${answer.id}" is waiting for an answer.`);
    }
    this.#open.answer(answer);
    this.#open = undefined;
  }

  async quiesce(): Promise<void> {
    this.#stop.abort();
    // A failure before `ready` has been reported by `start`.
    await (this.#isReady ? this.#ended : Promise.allSettled([this.#ended]));
  }

  collect(): [] {
    return [];
  }

  close(): Promise<void> {
    return this.quiesce();
  }

  async #run(start: DriverStart, onReady: (ready: ReadyInfo) => void): Promise<void> {
    const plan = await this.#planFor(start);
    const becomeReady = async (ready: ReadyInfo): Promise<void> => {
      if (this.#isReady) return;
      this.#isReady = true;
      onReady(ready);
      // The caller records `ready` before the events that follow it.
      await nextTurn();
    };
    let result: AgentResult | undefined;
    try {
      try {
        if (plan.isPlain) await becomeReady(plan.ready);
        result = await this.#drive(plan, start, becomeReady);
      } finally {
        for (const progress of (await plan.finish?.(result)) ?? []) await this.#tell(progress);
      }
    } catch (error) {
      if (!this.#isReady) throw error;
      await this.emit("error", { reason: describeError(error), infra: true, summary: result && summaryOf(result) });
      return;
    }
    const failure = this.#failureIn(result, plan);
    await becomeReady(plan.ready);
    const summary = summaryOf(result);
    await (failure ? this.emit("error", { ...failure, summary }) : this.emit("done", { summary }));
  }

  #drive(plan: AgentPlan, start: DriverStart, onReady: (ready: ReadyInfo) => Promise<void>): Promise<AgentResult> {
    const { driver, task, maxInterrupts, ready, isPlain } = plan;
    const onEvent = (event: AgentEvent): Promise<void> | undefined => {
      if (event.kind === "ready") {
        const { agentId = ready.agentId, version = ready.agentVersion, model = ready.model, detail } = event;
        return onReady({ agentId, agentVersion: version, model, detail });
      }
      if (event.kind !== "log") return this.#tell(progressIn(event));
      if (!isPlain || event.stream !== "stdout") start.log?.(event.text, event.stream);
      return undefined;
    };
    return driver.run({
      ...task,
      prompt: start.prompt,
      signal: AbortSignal.any([start.abortSignal, this.#stop.signal]),
      onEvent,
      onInterrupt: maxInterrupts === undefined ? undefined : (interrupt) => this.#ask(interrupt, maxInterrupts),
    });
  }

  /** It need not settle once the agent has ended, since nothing waits for it then. */
  async #ask(interrupt: Interrupt, maxInterrupts: number): Promise<Answer> {
    const answered = new Promise<Answer>((answer) => (this.#open = { id: interrupt.id, answer }));
    this.#interruptCount += 1;
    this.#hasAskedTooOften = this.#interruptCount > maxInterrupts;
    if (this.#hasAskedTooOften) this.#stop.abort();
    else await this.emit("interrupt", interrupt);
    return answered;
  }

  #tell(progress: Progress): Promise<void> {
    this.#progressCount += 1;
    const event: ProgressEvent = { ...progress, id: progress.id ?? `event-${this.#progressCount}` };
    return this.emit("progress", event);
  }

  #failureIn({ ending, problem = ending, isInfraError }: AgentResult, plan: AgentPlan): ErrorEvent | undefined {
    if (this.#hasAskedTooOften) {
      const reason = `The agent interrupted more than ${String(plan.maxInterrupts)} times. The driver's "maxInterrupts" sets that limit.`;
      return { reason, exitReason: "max-interactions" };
    }
    if (ending === "done") return undefined;
    // An agent that failed before it was ready has not been tried.
    const isInfra = ending === "error" && (isInfraError === true || !this.#isReady);
    return { reason: problem, exitReason: EXIT_REASONS[ending] ?? "error", ...(isInfra && { infra: true }) };
  }
}

function summaryOf({ usage, costUsd, modelCalls, unpricedModelCalls }: AgentResult): Summary | undefined {
  const summary = { usage, cost: costUsd, modelCalls, unpricedModelCalls };
  return Object.values(summary).some((figure) => figure !== undefined) ? summary : undefined;
}
