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
  /** Set if work can go to other machines. Callers then send it there, with the files that it needs. */
  readonly remote?: RemoteWorkers;
  /** Aborting rejects a unit that still waits, and is passed on to one that runs. */
  run<Input, Output>(job: Job<Input, Output>, input: Input, options?: { signal?: AbortSignal }): Promise<Output>;
}

export interface RemoteWorkers {
  readonly courier: Courier;
  /** Has a worker's job of that name do one unit. It rejects for what the job rejects with, and for a lost unit. */
  send<Input, Output>(job: Pick<WorkerJob<Input, Output>, "name">, input: Input, options: SendOptions): Promise<Output>;
}

export interface SendOptions {
  /** A unit with this key that is running, or has finished, is joined rather than started again. */
  key: string;
  /** It is started at most once, whatever becomes of its worker. */
  isIrreversible?: boolean;
  signal?: AbortSignal;
}

/** Moves files between machines. A parcel is the content hash of a set of files. */
export interface Courier {
  /** `files` are relative to the folder, with `/`, and those that are gone are left out. The default is all of it. */
  pack(folder: string, files?: readonly string[]): Promise<string>;
  /**
   * With `since`, it writes and deletes only what differs from that parcel, and keeps a file that is no longer as that
   * one has it: the new version goes beside it. Returns the parcel's files.
   */
  unpack(parcel: string, folder: string, since?: string): Promise<string[]>;
}

/** A job as a worker does it, with nothing of the submitter's but the input. */
export interface WorkerJob<Input = unknown, Output = unknown> {
  name: string;
  /** An expected error is final. Any other is taken for a fault of the infrastructure, and the unit is tried again. */
  perform(input: Input, context: WorkerContext): Promise<Output>;
}

export interface WorkerContext {
  signal: AbortSignal;
  courier: Courier;
  /** An empty folder, which is removed afterwards. */
  scratch: string;
  /** The folder of a parcel that many units use. It is unpacked once. */
  share(parcel: string): Promise<string>;
}
