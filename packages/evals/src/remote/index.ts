import type { WorkerJob } from "@checkrein/contracts";
import { attemptJob } from "./attempts.js";
import type { WorkerSetting } from "./shipment.js";
import { trialJob } from "./trials.js";

/** What a worker needs in order to make the attempts of suites and of campaigns. */
export function evalJobs(setting: WorkerSetting = {}): WorkerJob[] {
  return [attemptJob(setting), trialJob(setting)];
}
