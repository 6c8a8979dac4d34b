import { LONGEST_TIMER_MS } from "@checkrein/workspace";

/** Rejects with the signal's reason as soon as it is aborted, for work that may not heed it. */
export function unlessAborted<Result>(work: Result | Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      reject(signal.reason as Error);
    };
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    Promise.resolve(work)
      .finally(() => {
        signal.removeEventListener("abort", abort);
      })
      .then(resolve, reject);
  });
}

/** Gives `work` a signal that is aborted with `late` after `ms`, or when `outer` is. */
export async function within<Result>(
  { ms, late, outer }: { ms: number; late: () => Error; outer: AbortSignal },
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const own = new AbortController();
  const timer = setTimeout(
    () => {
      own.abort(late());
    },
    Math.min(ms, LONGEST_TIMER_MS),
  );
  try {
    return await unlessAborted(unlessAborted(work(own.signal), own.signal), outer);
  } finally {
    clearTimeout(timer);
    own.abort();
  }
}
