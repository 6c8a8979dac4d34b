/** One kind of work. Its input and output are JSON, so that an executor may send them to another machine. */
export interface Job<Input, Output> {
  /** What a remote worker finds it by. */
  name: string;
  perform(input: Input, context: { signal: AbortSignal }): Promise<Output>;
}

/** Runs units of work, within its limit. */
export interface Executor {
  /** How many run at once. The rest wait, in the order that they came. */
  readonly concurrency: number;
  /** Aborting rejects a unit that still waits, and is passed on to one that runs. */
  run<Input, Output>(job: Job<Input, Output>, input: Input, options?: { signal?: AbortSignal }): Promise<Output>;
}
