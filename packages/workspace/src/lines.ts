// Files of one JSON entry a line, which any number of processes may add to at once.
import fs from "node:fs";
import path from "node:path";
import { hasErrorCode } from "./errors.js";
import { parseVersioned, type Format } from "./format.js";

const NEWLINE = 10;

export function appendLine(file: string, entry: { version: number }): void {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  // One write in append mode never mixes with another. Its first newline ends a line that a full disk cut short.
  fs.appendFileSync(file, `\n${JSON.stringify(entry)}\n`, { mode: 0o600 });
}

/**
 * The whole lines from byte `start` on, and the byte to go on from. A missing file has none. A damaged line is left
 * out, and one from a newer version throws.
 */
export function readLines<Value>(file: string, format: Format<Value>, start = 0): { entries: Value[]; end: number } {
  const bytes = readFrom(file, start);
  const length = bytes.lastIndexOf(NEWLINE) + 1;
  const lines = bytes.toString("utf8", 0, length).split("\n").filter(Boolean);
  return { entries: lines.flatMap((line) => parseVersioned(line, format, file) ?? []), end: start + length };
}

function readFrom(file: string, start: number): Buffer {
  let descriptor: number;
  try {
    descriptor = fs.openSync(file, "r");
  } catch (error) {
    if (hasErrorCode(error, "ENOENT")) return Buffer.alloc(0);
    throw error;
  }
  try {
    const bytes = Buffer.alloc(Math.max(0, fs.fstatSync(descriptor).size - start));
    return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, start));
  } finally {
    fs.closeSync(descriptor);
  }
}
