// Node's streams cost a hook more to load than its whole decision, so these use the descriptors directly.
import fs from "node:fs";
import { unreadable } from "@checkrein/adapters-core";
import { describeError } from "@checkrein/contracts";
import { hasErrorCode } from "@checkrein/workspace";

export const MAX_PAYLOAD_BYTES = 16 * 1024 * 1024;

export function requireWithinLimit(bytes: number): void {
  if (bytes > MAX_PAYLOAD_BYTES) throw unreadable("it is over the limit of 16 MiB. Do the work in smaller calls");
}

export function readPayload(): unknown {
  const chunks: Buffer[] = [];
  let total = 0;
  for (;;) {
    const chunk = Buffer.allocUnsafe(64 * 1024);
    const length = whenReady(() => fs.readSync(0, chunk));
    if (length === 0) break;
    total += length;
    // The rest is still read, so that the host does not meet a closed pipe.
    if (total <= MAX_PAYLOAD_BYTES) chunks.push(chunk.subarray(0, length));
  }
  requireWithinLimit(total);

  // Trimming also drops a BOM.
  const text = Buffer.concat(chunks).toString().trim();
  if (text === "") throw unreadable("it is empty");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw unreadable(`it is not valid JSON, or was cut off (${describeError(error)})`);
  }
}

export function print(descriptor: 1 | 2, text: string): void {
  if (text === "") return;
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) {
    const written = whenReady(() => fs.writeSync(descriptor, bytes, done));
    if (written === 0) return;
    done += written;
  }
}

/** Waits for a pipe that does not block. Returns 0 once the other end is closed. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (hasErrorCode(error, "EOF", "EPIPE")) return 0;
      if (!hasErrorCode(error, "EAGAIN")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
