import path from "node:path";
import { LOCAL_FOLDER } from "@checkrein/contracts";
import type { WorkerProgress } from "@checkrein/engine-temporal";
import { evalJobs } from "@checkrein/evals";
import { callJob } from "@checkrein/graph-runner";
import { keepChildrenOnEndingSignals, makeIgnoredFolder } from "@checkrein/workspace";
import { governor } from "../eval/project.js";
import { installedDriver, sessionDriver } from "../graph/drivers.js";
import { settingsFor } from "../graph/settings.js";
import { interruptibly } from "../interruption.js";
import { oneLine } from "../terminal.js";
import { loadTemporal, temporalOptions, type TemporalFlags } from "./temporal.js";

export async function worker(flags: TemporalFlags & { concurrency?: number }): Promise<number> {
  const { runWorker } = await loadTemporal();
  // With these, an agent could put work of its own on the queue.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("TEMPORAL_")));
  const calls = callJob({
    env,
    driverFor: ({ id, settings }) =>
      settings === undefined ? installedDriver(id) : sessionDriver(settingsFor({}, settings)),
  });
  return interruptibly(async (signal) => {
    // An irreversible node is finished first.
    keepChildrenOnEndingSignals();
    await runWorker({
      ...temporalOptions(flags),
      jobs: [...evalJobs({ env, governor }), calls],
      folder: path.join(makeIgnoredFolder(path.resolve(LOCAL_FOLDER)), "worker"),
      concurrency: flags.concurrency,
      signal,
      onProgress: (progress) => {
        console.log(oneLine(describe(progress)));
      },
    });
    return 0;
  });
}

function describe(progress: WorkerProgress): string {
  if (progress.kind === "ready") {
    return `Waiting for work on the task queue "${progress.taskQueue}", in "${progress.namespace}" at ${progress.address}.`;
  }
  const unit = `${progress.job} ${progress.key}`;
  if (progress.kind === "started") return `Started ${unit}${progress.attempt > 1 ? `, try ${progress.attempt}` : ""}`;
  return progress.problem === undefined ? `Finished ${unit}` : `Gave up ${unit}: ${progress.problem}`;
}
