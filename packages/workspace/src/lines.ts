// Files of one JSON entry a line, which any number of processes may add to at once.
import fs from "node:fs";
import path from "node:path";
import { hasErrorCode, naming } from "./errors.js";
import { parseVersioned, type Format } from "./format.js";

const NEWLINE = 10;

export function appendLine(file: string, entry: { version: number }): void {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  try {
    // One write in append mode never mixes with another. Its first newline ends a line that a full disk cut short.
    fs.appendFileSync(file, `\n${JSON.stringify(entry)}\n`, { mode: 0o600 });
  } catch (error) {
    throw naming(file, error);
  }
}

interface Lines<Value> {
  entries: Value[];
  /** The numbers of the lines that were left out, counted from the start of the reading. */
  damaged: number[];
  /** The byte to go on from. */
  end: number;
}

/** The whole lines from byte `start` on. A missing file has none, and a line from a newer version throws. */
export function readLines<Value>(file: string, format: Format<Value>, start = 0): Lines<Value> {
  const bytes = readFrom(file, start);
  const ended = bytes.lastIndexOf(NEWLINE) + 1;
  // An editor may leave off the last newline. No part of an entry is JSON by itself, so a torn one still waits.
  const length = isJson(bytes.toString("utf8", ended)) ? bytes.length : ended;
  const lines: Lines<Value> = { entries: [], damaged: [], end: start + length };
  for (const [index, line] of bytes.toString("utf8", 0, length).split("\n").entries()) {
    if (line.trim() === "") continue;
    const entry = parseVersioned(line, format, file);
    if (entry === undefined) lines.damaged.push(index + 1);
    else lines.entries.push(entry);
  }
  return lines;
}

function isJson(text: string): boolean {
  if (text === "") return false;
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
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
  } catch (error) {
    throw naming(file, error);
  } finally {
    fs.closeSync(descriptor);
  }
}
