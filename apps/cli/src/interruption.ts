import { constants } from "node:os";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** While `work` runs, Ctrl-C aborts its signal and does not end the process, so that it can wind up. */
export async function interruptibly(work: (signal: AbortSignal) => Promise<number>): Promise<number> {
  const interruption = new AbortController();
  const interrupt = (name: NodeJS.Signals): void => {
    interruption.abort(name);
  };
  for (const name of ENDING_SIGNALS) process.on(name, interrupt);
  try {
    return await work(interruption.signal);
  } catch (error) {
    if (interruption.signal.aborted && error === interruption.signal.reason)
      return interruptedExit(interruption.signal);
    throw error;
  } finally {
    for (const name of ENDING_SIGNALS) process.off(name, interrupt);
  }
}

/** As a shell has it: 130 for Ctrl-C. */
export function interruptedExit(signal: AbortSignal): number {
  return 128 + constants.signals[signal.reason as NodeJS.Signals];
}
