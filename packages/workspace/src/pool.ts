interface Job<Input, Output> {
  perform(input: Input, context: { signal: AbortSignal }): Promise<Output>;
}

interface Pool {
  readonly concurrency: number;
  run<Input, Output>(job: Job<Input, Output>, input: Input, options?: { signal?: AbortSignal }): Promise<Output>;
}

/** The default `Executor`: work runs in this process, so many at a time. */
export function localPool(concurrency: number): Pool {
  if (!Number.isInteger(concurrency) || concurrency < 1) {
    throw new RangeError(`A pool's concurrency must be a whole number above zero, but is ${concurrency}.`);
  }
  let running = 0;
  const waiting = new Set<() => void>();

  const takeTurn = (signal: AbortSignal): Promise<void> =>
    new Promise((resolve, reject) => {
      const leave = (): void => {
        waiting.delete(start);
        reject(signal.reason as Error);
      };
      const start = (): void => {
        waiting.delete(start);
        signal.removeEventListener("abort", leave);
        running++;
        resolve();
      };
      signal.addEventListener("abort", leave, { once: true });
      if (running < concurrency) start();
      else waiting.add(start);
    });

  return {
    concurrency,
    async run(job, input, { signal = new AbortController().signal } = {}) {
      signal.throwIfAborted();
      await takeTurn(signal);
      try {
        return await job.perform(input, { signal });
      } finally {
        running--;
        const [next] = waiting;
        next?.();
      }
    },
  };
}
