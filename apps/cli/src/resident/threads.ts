// Each call gets a thread to itself, so that a slow check or a guard that hangs holds up no other call.
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { HookReply, ResidentCall } from "@checkrein/contracts";

export interface Job extends ResidentCall {
  host: string;
  project: string | undefined;
  now: number | undefined;
}

const THREAD_FILE = new URL("resident-thread.cjs", import.meta.url);

/** About what starting a thread takes, so waiting any longer for a busy one gains nothing. */
const PATIENCE_MS = 150;
const SPARE_LIFE_MS = 10_000;
const WINDING_UP_MS = 1000;

/** Left alone, V8 lets the young generation grow to several times what a call needs. */
const resourceLimits = { maxYoungGenerationSizeMb: 4 };

export class Threads {
  readonly #all = new Set<Worker>();
  readonly #idle: Worker[] = [this.#start()];
  readonly #waiting = new Set<(thread: Worker) => void>();
  readonly #trimming = setInterval(() => {
    for (const spare of this.#idle.splice(1)) void this.#end(spare);
  }, SPARE_LIFE_MS);

  /** Throws if the thread dies, or at the signal, which ends it. */
  async answer(job: Job, signal: AbortSignal): Promise<HookReply> {
    const thread = this.#idle.shift() ?? (await this.#next());
    try {
      const reply = await replyFrom(thread, job, signal);
      this.#release(thread);
      return reply;
    } catch (error) {
      void this.#end(thread);
      throw error;
    }
  }

  async close(): Promise<void> {
    clearInterval(this.#trimming);
    await Promise.all([...this.#all].map((thread) => this.#end(thread)));
  }

  #start(): Worker {
    const thread = new Worker(THREAD_FILE, { stdout: true, resourceLimits });
    // Standard output carries the protocol.
    thread.stdout.on("data", (chunk: Buffer) => process.stderr.write(chunk));
    const retire = (): void => {
      this.#all.delete(thread);
      if (this.#idle.includes(thread)) this.#idle.splice(this.#idle.indexOf(thread), 1);
    };
    thread.on("exit", retire).on("error", (error) => {
      console.error(error);
      retire();
    });
    this.#all.add(thread);
    return thread;
  }

  #next(): Promise<Worker> {
    if (this.#all.size === 0) return Promise.resolve(this.#start());
    return new Promise((resolve) => {
      const take = (thread: Worker): void => {
        clearTimeout(patience);
        this.#waiting.delete(take);
        resolve(thread);
      };
      const patience = setTimeout(() => {
        take(this.#start());
      }, PATIENCE_MS);
      this.#waiting.add(take);
    });
  }

  #release(thread: Worker): void {
    const [first] = this.#waiting;
    if (first) first(thread);
    else this.#idle.unshift(thread);
  }

  async #end(thread: Worker): Promise<void> {
    if (!this.#all.delete(thread)) return;
    thread.postMessage("end");
    await Promise.race([new Promise((resolve) => thread.once("exit", resolve)), sleep(WINDING_UP_MS)]);
    // Not awaited: a thread that is stuck in a system call ends only after that.
    void thread.terminate();
  }
}

function replyFrom(thread: Worker, job: Job, signal: AbortSignal): Promise<HookReply> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const onReply = (reply: HookReply): void => {
      stopListening();
      resolve(reply);
    };
    const onError = (error: unknown): void => {
      stopListening();
      reject(error instanceof Error ? error : new Error(String(error)));
    };
    const onExit = (code: number): void => {
      onError(`its thread exited with code ${code}`);
    };
    const onAbort = (): void => {
      onError(signal.reason);
    };
    const stopListening = (): void => {
      thread.off("message", onReply).off("error", onError).off("exit", onExit);
      signal.removeEventListener("abort", onAbort);
    };
    thread.on("message", onReply).on("error", onError).on("exit", onExit).postMessage(job);
    signal.addEventListener("abort", onAbort);
  });
}
