import os from "node:os";
import { fileURLToPath } from "node:url";
import { describeError, isExpectedError, type WorkerJob } from "@checkrein/contracts";
import { ApplicationFailure, CancelledFailure, Context } from "@temporalio/activity";
import { DefaultLogger, NativeConnection, Runtime, Worker, makeTelemetryFilterString } from "@temporalio/worker";
import { createCourier } from "./courier.js";
import { connect, identityFor, workerVersions } from "./server.js";
import { settingsFrom, type TemporalOptions } from "./settings.js";
import { Blobs } from "./store/blobs.js";
import type { Activities, Unit } from "./unit.js";
import { Watch, outageNotice } from "./watch.js";
import { Workbench } from "./workbench.js";

export type WorkerProgress =
  | { kind: "ready"; address: string; namespace: string; taskQueue: string }
  | { kind: "started"; job: string; key: string; attempt: number }
  | { kind: "ended"; job: string; key: string; problem?: string };

export interface WorkerOptions extends TemporalOptions {
  jobs: readonly WorkerJob[];
  /** Where units get their files. Packages that are installed above it are found from there. */
  folder: string;
  /** How many units run at once. The default is 1. */
  concurrency?: number;
  /** Ends the worker. Its units go to other workers, but for an irreversible one, which it finishes first. */
  signal: AbortSignal;
  onProgress?: (progress: WorkerProgress) => void;
}

const HEARTBEAT_MS = 1000;
const LOOK_MS = 10_000;

let isQuiet = false;

/** Does units until `signal` aborts. Throws at once if the store or the server is not there. */
export async function runWorker(options: WorkerOptions): Promise<void> {
  const { version, concurrency = 1, signal, onProgress, onNotice } = options;
  const settings = settingsFrom(options);
  const { namespace, taskQueue, connection: target } = settings;
  const undo: (() => unknown)[] = [];
  try {
    const blobs = await Blobs.open(settings.store);
    undo.push(blobs.close.bind(blobs));
    // Only for its plain errors, and to notice an outage, which the native connection bears in silence.
    const probe = await connect(settings);
    undo.push(() => probe.close());
    quieten();
    const connection = await NativeConnection.connect(target);
    undo.push(() => connection.close());
    const bench = new Workbench(options.folder, createCourier(blobs));
    undo.push(bench.clear.bind(bench));

    const activities: Activities = { performUnit: (unit) => perform(unit, blobs, bench, options) };
    const worker = await Worker.create({
      connection,
      namespace,
      taskQueue,
      activities,
      identity: identityFor(version, os.hostname()),
      workflowsPath: fileURLToPath(new URL("./workflow.js", import.meta.url)),
      maxConcurrentActivityTaskExecutions: concurrency,
      maxHeartbeatThrottleInterval: HEARTBEAT_MS,
      // Replaying three events is cheap, and a cached workflow would wait for this worker after its death.
      maxCachedWorkflows: 0,
    });
    const look = (): Promise<string | undefined> =>
      workerVersions(probe, settings).then(
        () => undefined,
        () => outageNotice(target.address),
      );
    const watch = new Watch(look, LOOK_MS, onNotice);
    undo.push(watch.end.bind(watch));
    onProgress?.({ kind: "ready", address: target.address, namespace, taskQueue });
    const ending = new Promise((resolve) => {
      if (signal.aborted) resolve(undefined);
      signal.addEventListener("abort", resolve, { once: true });
    });
    await worker.runUntil(ending);
  } finally {
    for (const step of undo.reverse()) await step();
  }
}

/** The SDK would log each poll of an outage, and take over Ctrl-C. Its runtime can be set up only once. */
function quieten(): void {
  if (isQuiet) return;
  isQuiet = true;
  const logging = { filter: makeTelemetryFilterString({ core: "ERROR", other: "ERROR" }), forward: {} };
  Runtime.install({ logger: new DefaultLogger("ERROR"), shutdownSignals: [], telemetryOptions: { logging } });
}

async function perform(unit: Unit, blobs: Blobs, bench: Workbench, options: WorkerOptions): Promise<string> {
  const { version, jobs, onProgress } = options;
  const context = Context.current();
  const about = { job: unit.job, key: context.info.workflowExecution?.workflowId ?? "" };
  const signal = signalFor(unit, context, options.signal);
  const heart = setInterval(() => {
    context.heartbeat();
  }, HEARTBEAT_MS);
  onProgress?.({ kind: "started", ...about, attempt: context.info.attempt });
  try {
    const job = jobs.find(({ name }) => name === unit.job);
    if (unit.version !== version || !job) throw mismatch(unit, version);
    const input = await blobs.getValue(unit.input);
    const output = await bench.use(signal, (lent) => job.perform(input, lent));
    // What a job makes of being cut short is no result.
    signal.throwIfAborted();
    const result = await blobs.putValue(output);
    onProgress?.({ kind: "ended", ...about });
    return result;
  } catch (error) {
    onProgress?.({ kind: "ended", ...about, problem: signal.aborted ? "It was cut short." : describeError(error) });
    if (signal.aborted)
      throw context.cancellationDetails?.cancelRequested
        ? new CancelledFailure("cancelled")
        : new Error("its worker stopped");
    throw isExpectedError(error)
      ? ApplicationFailure.nonRetryable(`On the worker ${os.hostname()}: ${error.message}`, error.code)
      : error;
  } finally {
    clearInterval(heart);
  }
}

/** Only the submitter's own wish cuts an irreversible unit short: not a lost server, and not the end of this worker. */
function signalFor({ isIrreversible }: Unit, context: Context, ending: AbortSignal): AbortSignal {
  // An agent may die of the same Ctrl-C before Temporal has passed it on, and that is no result.
  if (!isIrreversible) return AbortSignal.any([context.cancellationSignal, ending]);
  const controller = new AbortController();
  context.cancellationSignal.addEventListener("abort", () => {
    if (context.cancellationDetails?.cancelRequested) controller.abort(context.cancellationSignal.reason);
  });
  return controller.signal;
}

function mismatch({ job, version: wanted }: Unit, version: string): Error {
  const problem =
    wanted === version ? `has no job "${job}"` : `runs checkrein ${version}, and the submitter runs ${wanted}`;
  const fix = "Upgrade one of them, or give each version a task queue of its own.";
  return ApplicationFailure.nonRetryable(`The worker ${os.hostname()} ${problem}. ${fix}`, "CHECKREIN_NO_WORKER");
}
