// The submitter's side. It holds no state of the work, so it can be killed and join its units again by their keys.
import { setTimeout as sleep } from "node:timers/promises";
import { CheckreinError, describeError, type Courier, type Executor, type Job } from "@checkrein/contracts";
import type { RemoteWorkers, SendOptions, WorkerJob } from "@checkrein/contracts";
import { localPool } from "@checkrein/workspace";
import {
  ActivityFailure,
  ApplicationFailure,
  CancelledFailure,
  Client,
  WorkflowExecutionAlreadyStartedError,
  WorkflowFailedError,
} from "@temporalio/client";
import { TimeoutFailure, WorkflowNotFoundError, type Connection, type WorkflowHandle } from "@temporalio/client";
import { createCourier } from "./courier.js";
import { connect, isOutage, workerVersions } from "./server.js";
import { settingsFrom, type Settings, type TemporalOptions } from "./settings.js";
import { Blobs } from "./store/blobs.js";
import { NEVER_STARTED, WORKFLOW_TYPE, type Unit } from "./unit.js";
import { Watch, outageNotice } from "./watch.js";

export interface ExecutorOptions extends TemporalOptions {
  /** How many units are out at once, running or queued. The default is 32. */
  concurrency?: number;
  /** How long to wait for a first worker. The default is 20 seconds. */
  workerWaitMs?: number;
  /** Ends that wait. */
  signal?: AbortSignal;
}

export interface TemporalExecutor extends Executor {
  readonly remote: RemoteWorkers;
  /** Units that are still out go on without it. */
  close(): Promise<void>;
}

const LOOK_MS = 5000;
const STALL_MS = 15_000;
const RETRY_MS = 1000;
/** A worker hears of a cancellation with its next heartbeat. */
const CANCEL_MS = 8000;
const ACTIVITY_STARTED = 2;

/** Throws unless the store, the server and a worker of this version are all there. */
export async function connectExecutor(options: ExecutorOptions): Promise<TemporalExecutor> {
  const settings = settingsFrom(options);
  const blobs = await Blobs.open(settings.store);
  let connection: Connection | undefined;
  try {
    connection = await connect(settings);
    await requireWorker(connection, settings, options);
    return new Submitter(connection, blobs, settings, options);
  } catch (error) {
    blobs.close();
    await connection?.close();
    throw error;
  }
}

async function requireWorker(connection: Connection, settings: Settings, options: ExecutorOptions): Promise<void> {
  const { version, workerWaitMs = 20_000, signal, onNotice } = options;
  const { taskQueue, namespace } = settings;
  const deadline = Date.now() + workerWaitMs;
  for (let isFirst = true; ; isFirst = false) {
    const versions = await workerVersions(connection, settings).catch((error: unknown) => {
      if (!isOutage(error)) throw error;
      const message = `Temporal stopped answering: ${describeError(error)}. Check the server, then run this again.`;
      throw new CheckreinError("CHECKREIN_NO_SERVER", message, { cause: error });
    });
    if (versions.includes(version)) return;
    const problem =
      versions.length > 0
        ? `The workers of the task queue "${taskQueue}" run checkrein ${[...new Set(versions)].join(", ")}, and this is ${version}.`
        : `No worker polls the task queue "${taskQueue}" in the namespace "${namespace}".`;
    const fix = `Start \`checkrein worker\` ${versions.length > 0 ? "of this version" : "on it"}.`;
    if (Date.now() >= deadline) throw new CheckreinError("CHECKREIN_NO_WORKER", `${problem} ${fix}`);
    if (isFirst) onNotice?.(`${problem} Waiting ${Math.round(workerWaitMs / 1000)} seconds for one.`);
    await Promise.allSettled([sleep(RETRY_MS / 4, undefined, { signal })]);
    signal?.throwIfAborted();
  }
}

class Submitter implements TemporalExecutor, RemoteWorkers {
  readonly concurrency: number;
  readonly remote: RemoteWorkers = this;
  readonly courier: Courier;
  readonly #connection: Connection;
  readonly #client: Client;
  readonly #blobs: Blobs;
  readonly #settings: Settings;
  readonly #version: string;
  readonly #turns: Executor;
  readonly #watch: Watch;
  /** Oldest first. */
  readonly #out = new Set<WorkflowHandle>();
  #movedAt = Date.now();

  constructor(connection: Connection, blobs: Blobs, settings: Settings, options: ExecutorOptions) {
    this.concurrency = options.concurrency ?? 32;
    this.courier = createCourier(blobs, options.onNotice);
    this.#connection = connection;
    this.#client = new Client({ connection, namespace: settings.namespace });
    this.#blobs = blobs;
    this.#settings = settings;
    this.#version = options.version;
    this.#turns = localPool(this.concurrency);
    this.#watch = new Watch(() => this.#whyStalled(), LOOK_MS, options.onNotice);
  }

  /** A job that is a function of this process can only run here. */
  run<Input, Output>(job: Job<Input, Output>, input: Input, options?: { signal?: AbortSignal }): Promise<Output> {
    return this.#turns.run(job, input, options);
  }

  send<Input, Output>(
    { name }: Pick<WorkerJob<Input, Output>, "name">,
    input: Input,
    options: SendOptions,
  ): Promise<Output> {
    const { key, isIrreversible = false } = options;
    const perform = async (_: Input, { signal }: { signal: AbortSignal }): Promise<Output> => {
      const unit = { version: this.#version, job: name, input: await this.#blobs.putValue(input), isIrreversible };
      return (await this.#blobs.getValue(await this.#resultOf(unit, `checkrein/${key}`, signal))) as Output;
    };
    return this.#turns.run({ name, perform }, input, options);
  }

  async close(): Promise<void> {
    this.#watch.end();
    this.#blobs.close();
    await this.#connection.close();
  }

  async #resultOf(unit: Unit, workflowId: string, signal: AbortSignal): Promise<string> {
    const handle = this.#client.workflow.getHandle<(unit: Unit) => Promise<string>>(workflowId);
    if (this.#out.size === 0) this.#movedAt = Date.now();
    this.#out.add(handle);
    try {
      for (;;) {
        const isNew = await this.#throughOutages(() => this.#start(unit, workflowId), signal);
        try {
          return await this.#throughOutages(() => handle.result(), signal);
        } catch (error) {
          // An earlier submitter's Ctrl-C takes effect only when a worker hears of it, which may be now.
          if (isNew || unit.isIrreversible || !wasCancelled(error)) throw error;
        }
      }
    } catch (error) {
      if (!signal.aborted) throw error instanceof WorkflowFailedError ? failureOf(error, unit) : error;
      return await this.#cancel(handle, signal);
    } finally {
      this.#out.delete(handle);
      this.#movedAt = Date.now();
    }
  }

  /** False if it is there already: under way, or with its result waiting. */
  async #start(unit: Unit, workflowId: string): Promise<boolean> {
    try {
      await this.#client.workflow.start(WORKFLOW_TYPE, {
        workflowId,
        taskQueue: this.#settings.taskQueue,
        args: [unit],
        workflowIdReusePolicy: unit.isIrreversible ? "REJECT_DUPLICATE" : "ALLOW_DUPLICATE_FAILED_ONLY",
      });
      return true;
    } catch (error) {
      if (error instanceof WorkflowExecutionAlreadyStartedError) return false;
      throw error;
    }
  }

  async #throughOutages<Result>(ask: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
    for (;;) {
      signal.throwIfAborted();
      try {
        return await this.#connection.withAbortSignal(signal, ask);
      } catch (error) {
        if (!isOutage(error)) throw error;
        await sleep(RETRY_MS, undefined, { signal });
      }
    }
  }

  /** A unit that has finished in the meantime gives its result. */
  async #cancel(handle: WorkflowHandle<(unit: Unit) => Promise<string>>, signal: AbortSignal): Promise<string> {
    try {
      return await this.#connection.withDeadline(Date.now() + CANCEL_MS, async () => {
        await handle.cancel();
        return handle.result();
      });
    } catch (error) {
      const isOver = error instanceof WorkflowFailedError || error instanceof WorkflowNotFoundError;
      if (!isOver) this.#watch.report("Not every unit was seen to stop. A resume joins those that still run.");
      throw signal.reason;
    }
  }

  async #whyStalled(): Promise<string | undefined> {
    const { taskQueue, connection } = this.#settings;
    if (this.#out.size === 0 || Date.now() - this.#movedAt < LOOK_MS) return undefined;
    try {
      for (const handle of [...this.#out]) {
        const { raw } = await this.#connection.withDeadline(Date.now() + LOOK_MS / 2, () => handle.describe());
        if (raw.pendingActivities?.some(({ state }) => Number(state) === ACTIVITY_STARTED)) return undefined;
      }
    } catch (error) {
      if (error instanceof WorkflowNotFoundError) return undefined;
      return isOutage(error)
        ? outageNotice(connection.address)
        : `Temporal cannot say how the work stands: ${describeError(error)}`;
    }
    return Date.now() - this.#movedAt < STALL_MS
      ? undefined
      : `No worker is taking work from the task queue "${taskQueue}". They are gone or busy. Waiting; \`checkrein worker\` starts one.`;
  }
}

function wasCancelled(error: unknown): boolean {
  const cause = error instanceof WorkflowFailedError ? error.cause : undefined;
  return (
    cause instanceof CancelledFailure || (cause instanceof ActivityFailure && cause.retryState === "CANCEL_REQUESTED")
  );
}

function failureOf(failure: WorkflowFailedError, { job, isIrreversible }: Unit): Error {
  let cause: Error = failure;
  while (!(cause instanceof ApplicationFailure) && cause.cause instanceof Error) cause = cause.cause;
  const [, code] = /^CHECKREIN_(.+)$/.exec(cause instanceof ApplicationFailure ? (cause.type ?? "") : "") ?? [];
  if (code !== undefined) return new CheckreinError(`CHECKREIN_${code}`, cause.message, { cause: failure });
  if (cause instanceof TimeoutFailure && cause.timeoutType === "SCHEDULE_TO_START") {
    return new CheckreinError("CHECKREIN_NO_WORKER", NEVER_STARTED, { cause: failure });
  }
  const ending = wasCancelled(failure) ? "Somebody cancelled it in Temporal" : "It was tried again to no avail";
  const after = isIrreversible ? "It is irreversible, so it was not tried again" : ending;
  return new CheckreinError("CHECKREIN_WORK_LOST", `A unit of ${job} was lost: ${cause.message}. ${after}.`, {
    cause: failure,
  });
}
