import fs from "node:fs";

/** The end of a host's own file. It is empty if the file cannot be read. */
export function readTail(file: string, mostBytes: number): Buffer {
  try {
    const stats = fs.statSync(file);
    // Opening a pipe would wait for ever.
    if (!stats.isFile()) return Buffer.alloc(0);
    const tail = Buffer.allocUnsafe(Math.min(stats.size, mostBytes));
    const descriptor = fs.openSync(file, "r");
    try {
      return tail.subarray(0, fs.readSync(descriptor, tail, 0, tail.length, stats.size - tail.length));
    } finally {
      fs.closeSync(descriptor);
    }
  } catch (error) {
    if (error instanceof Error && "code" in error) return Buffer.alloc(0);
    throw error;
  }
}
