import type { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";

export type StreamName = "stdout" | "stderr";

/** Past this much unread output, the agent waits for its reader. */
const HIGH_WATER_BYTES = 256 * 1024;
/** More than pipes hold, so that only a process which outlived the agent can reach it. */
const AFTER_EXIT_BYTES = 32 * 1024 * 1024;
/** How long such a process may keep the pipes open. */
const LINGER_MS = 1000;

/** A process's two outputs in the order they arrive, in bounded memory however slowly they are read. */
export class OutputQueue {
  readonly #streams: Readable[];
  readonly #chunks: [StreamName, Buffer][] = [];
  #unreadBytes = 0;
  #bytesAfterExit: number | undefined;
  #openStreams = 2;
  #failure: Error | undefined;
  #wake: (() => void) | undefined;

  constructor(streams: Record<StreamName, Readable>) {
    this.#streams = [streams.stdout, streams.stderr];
    for (const name of ["stdout", "stderr"] as const) {
      streams[name].on("data", (chunk: Buffer) => {
        this.#add(name, chunk);
      });
      streams[name].on("error", (error) => (this.#failure = error));
      streams[name].on("close", () => {
        this.#openStreams -= 1;
        this.#wake?.();
      });
    }
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<[StreamName, Buffer]> {
    while (this.#chunks.length > 0 || this.#openStreams > 0) {
      for (const entry of this.#chunks.splice(0)) {
        yield entry;
        this.#unreadBytes -= entry[1].length;
        // Under a flood, timers and signals would otherwise wait for seconds.
        await nextTurn();
      }
      if (this.#chunks.length > 0 || this.#openStreams === 0) continue;
      for (const stream of this.#streams) stream.resume();
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    if (this.#failure) throw this.#failure;
  }

  /** The process has exited: takes in all that it left in the pipes, without waiting for the reader. */
  drain(): void {
    this.#bytesAfterExit ??= 0;
    for (const stream of this.#streams) stream.resume();
    // A busy process reaches its timers before its reads, so those get one more turn.
    setTimeout(() => setImmediate(this.close), LINGER_MS).unref();
  }

  readonly close = (): void => {
    for (const stream of this.#streams) stream.destroy();
  };

  #add(name: StreamName, chunk: Buffer): void {
    this.#chunks.push([name, chunk]);
    this.#unreadBytes += chunk.length;
    if (this.#bytesAfterExit !== undefined) {
      this.#bytesAfterExit += chunk.length;
      if (this.#bytesAfterExit > AFTER_EXIT_BYTES) this.close();
    } else if (this.#unreadBytes > HIGH_WATER_BYTES) {
      for (const stream of this.#streams) stream.pause();
    }
    this.#wake?.();
  }
}
