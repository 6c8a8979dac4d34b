import fs from "node:fs";
import { CheckreinError, describeError } from "@checkrein/contracts";
import { hasErrorCode, replacePrivateFile } from "@checkrein/workspace";

export const SCHEMA_VERSION = 1;

export function recordError(file: string, problem: string, cause?: unknown): CheckreinError {
  return new CheckreinError("CHECKREIN_BAD_RECORD", `${file}: ${problem}`, { cause });
}

export function writeRecord(file: string, record: { schemaVersion: number }): void {
  replacePrivateFile(file, `${JSON.stringify(record, null, 2)}\n`);
}

export function readIfPresent(file: string): string | undefined {
  try {
    return fs.readFileSync(file, "utf8");
  } catch (error) {
    if (hasErrorCode(error, "ENOENT", "ENOTDIR")) return undefined;
    throw error;
  }
}

/** Undefined if there is no such file. Throws if it is damaged, lacks one of `needed`, or is from a newer version. */
export function readRecord<Value extends object>(file: string, needed: readonly (keyof Value)[]): Value | undefined {
  const text = readIfPresent(file);
  if (text === undefined) return undefined;
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch (error) {
    throw recordError(file, `this record is damaged (${describeError(error)}). Run the attempt again.`, error);
  }
  const isObject = typeof record === "object" && record !== null;
  const version = isObject ? (record as { schemaVersion?: unknown }).schemaVersion : undefined;
  if (typeof version === "number" && version > SCHEMA_VERSION) {
    throw new CheckreinError("CHECKREIN_NEWER_FORMAT", `${file} was written by a newer checkrein. Upgrade this one.`);
  }
  const missing = ["schemaVersion", ...needed].find((key) => !isObject || !(key in (record as object)));
  if (missing)
    throw recordError(file, `it has no "${String(missing)}", so checkrein did not write it, or it was edited.`);
  return record as Value;
}

export function requireRecord<Value extends object>(file: string, needed: readonly (keyof Value)[]): Value {
  const record = readRecord<Value>(file, needed);
  if (!record) throw recordError(file, "this record is missing. Move a runs folder only as a whole.");
  return record;
}

/** Makes a folder that nobody else has, named after the time, and returns its name. */
export function makeTimedFolder(parent: string, suffix = ""): string {
  fs.mkdirSync(parent, { recursive: true, mode: 0o700 });
  // The next millisecond, rather than a counter, keeps the names in order.
  for (let time = Date.now(); ; time++) {
    try {
      fs.mkdirSync(`${parent}/${timeName(time)}${suffix}`, { mode: 0o700 });
      return timeName(time) + suffix;
    } catch (error) {
      if (!hasErrorCode(error, "EEXIST")) throw error;
    }
  }
}

export function timeName(epochMs: number): string {
  return new Date(epochMs).toISOString().replace(/[:.]/g, "-");
}
