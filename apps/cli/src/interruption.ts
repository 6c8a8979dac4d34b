import { constants } from "node:os";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const WIND_UP_MS = 1000;

/** Node ends a process that has nothing left to wait for, and would call that a success. */
function reportStall(): void {
  console.error(
    "checkrein: the work cannot go on, as it waits for a promise that will never settle. Look in your hooks and plugins.",
  );
  process.exit(2);
}

/** While `work` runs, Ctrl-C aborts its signal and does not end the process, so that it can wind up. */
export async function interruptibly(work: (signal: AbortSignal) => Promise<number>): Promise<number> {
  const interruption = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => {
    interruption.abort(name);
  };
  for (const name of ENDING_SIGNALS) process.on(name, interrupt);
  process.on("beforeExit", reportStall);
  try {
    return await work(interruption.signal);
  } catch (error) {
    if (interruption.signal.aborted && error === interruption.signal.reason)
      return interruptedExit(interruption.signal);
    throw error;
  } finally {
    for (const name of ENDING_SIGNALS) process.off(name, interrupt);
    process.off("beforeExit", reportStall);
    // A timer or a socket of the user's own code must not outlast Ctrl-C.
    if (interruption.signal.aborted) setTimeout(() => process.exit(), WIND_UP_MS).unref();
  }
}

/** As a shell has it: 130 for Ctrl-C. */
export function interruptedExit(signal: AbortSignal): number {
  return 128 + constants.signals[signal.reason as NodeJS.Signals];
}
