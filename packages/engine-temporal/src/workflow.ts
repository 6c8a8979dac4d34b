// Each unit is a workflow of its own, so no history grows with the size of a suite. This runs in Temporal's sandbox.
import { ActivityCancellationType, ApplicationFailure, proxyActivities, workflowInfo } from "@temporalio/workflow";
import { NEVER_STARTED, type Activities, type Unit } from "./unit.js";

const MOST_TRIES = 8;
/** Its submitter may be dead, and a person who has seen that nothing happened may have fired it anew. */
const IRREVERSIBLE_START_MS = 10 * 60_000;

export function checkreinUnit(unit: Unit): Promise<string> {
  const leftMs = IRREVERSIBLE_START_MS - (Date.now() - workflowInfo().startTime.getTime());
  if (unit.isIrreversible && leftMs <= 0) throw ApplicationFailure.nonRetryable(NEVER_STARTED, "CHECKREIN_NO_WORKER");
  const { performUnit } = proxyActivities<Activities>({
    // A job has its own deadline. The heartbeat is what shows that its worker is gone.
    startToCloseTimeout: "30 days",
    ...(unit.isIrreversible && { scheduleToStartTimeout: leftMs }),
    // What cannot be tried again gets time to outlast a restart of the server.
    heartbeatTimeout: unit.isIrreversible ? "2 minutes" : "20 seconds",
    retry: {
      maximumAttempts: unit.isIrreversible ? 1 : MOST_TRIES,
      initialInterval: "1 second",
      maximumInterval: "30 seconds",
    },
    cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
  });
  return performUnit(unit);
}
