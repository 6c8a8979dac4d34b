import { LONGEST_TIMER_MS } from "@checkrein/workspace";

export function startTimer(ms: number, onTime: () => void): NodeJS.Timeout {
  return setTimeout(onTime, Math.min(ms, LONGEST_TIMER_MS));
}

/** Waits for a caller's handler, which may never settle. Undefined if `signal` aborts first. */
export function undefinedIfAborted<Value>(
  work: Value | Promise<Value>,
  signal: AbortSignal,
): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      resolve(undefined);
    };
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp);
    void Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => {
        signal.removeEventListener("abort", giveUp);
      });
  });
}
