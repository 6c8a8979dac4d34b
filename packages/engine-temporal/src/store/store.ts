import type { Readable } from "node:stream";

/** Blobs by their SHA-256. Writing one twice, also at the same time, does no harm. */
export interface Store {
  /** As it should appear in messages. */
  readonly name: string;
  has(hash: string): Promise<boolean>;
  /** `open` may be called again for another try. Nothing is stored if its stream fails. */
  put(hash: string, blob: { size: number; open: () => Readable }): Promise<void>;
  /** Undefined if it is not there. */
  get(hash: string): Promise<Readable | undefined>;
  close(): void;
}
