import fs from "node:fs";
import path from "node:path";
import { hasErrorCode } from "./errors.js";
import { statIfPresent } from "./files.js";
import type { Format } from "./format.js";
import { appendLine, readLines } from "./lines.js";

const CURRENT = "current.jsonl";
const FULL_PREFIX = "full-";

/** A private, append-only list of small entries. Any number of processes may add to it at once. */
export class Journal<Value extends object> {
  readonly #folder: string;
  readonly #format: Format<Value>;
  readonly #fileBytes: number;
  readonly #fullFilesKept: number;

  /** It holds the file that is being written and about `fullFilesKept` more, each of `fileBytes`, and drops the oldest. */
  constructor(folder: string, format: Format<Value>, fileBytes = 512 * 1024, fullFilesKept = 3) {
    this.#folder = folder;
    this.#format = format;
    this.#fileBytes = fileBytes;
    this.#fullFilesKept = fullFilesKept;
  }

  append(entry: Value): void {
    const file = path.join(this.#folder, CURRENT);
    appendLine(file, { version: this.#format.version, ...entry });
    if (sizeOf(file) > this.#fileBytes) this.#startNewFile(file);
  }

  /** Oldest first. A damaged line is left out, and one from a newer version throws. */
  read(): Value[] {
    return this.files().flatMap((file) => readLines(file, this.#format).entries);
  }

  /** Oldest first. The last may not exist yet. */
  files(): string[] {
    return [...this.#fullFiles(), path.join(this.#folder, CURRENT)];
  }

  #startNewFile(current: string): void {
    // Each has a name of its own, so that two processes doing this at once overwrite nothing.
    const name = `${FULL_PREFIX}${Date.now()}-${process.hrtime.bigint()}-${process.pid}.jsonl`;
    unlessGone(() => {
      fs.renameSync(current, path.join(this.#folder, name));
    });
    let newerBytes = 0;
    for (const file of this.#fullFiles().reverse()) {
      if (newerBytes >= this.#fullFilesKept * this.#fileBytes) fs.rmSync(file, { force: true });
      newerBytes += sizeOf(file);
    }
  }

  #fullFiles(): string[] {
    const names = (unlessGone(() => fs.readdirSync(this.#folder)) ?? []).filter((name) => name.startsWith(FULL_PREFIX));
    return names.sort().map((name) => path.join(this.#folder, name));
  }
}

function sizeOf(file: string): number {
  return statIfPresent(file)?.size ?? 0;
}

function unlessGone<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (hasErrorCode(error, "ENOENT")) return undefined;
    throw error;
  }
}
