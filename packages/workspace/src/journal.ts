import fs from "node:fs";
import path from "node:path";
import { WorkspaceError, hasErrorCode } from "./errors.js";
import { statIfPresent } from "./files.js";

interface Format<Value> {
  version: number;
  /** Returns undefined for data of the wrong shape. */
  parse(data: unknown): Value | undefined;
}

const CURRENT = "current.jsonl";
const FULL_PREFIX = "full-";
const FULL_FILES_KEPT = 3;

/** A private, append-only list of small entries. Any number of processes may add to it at once. */
export class Journal<Value extends object> {
  readonly #folder: string;
  readonly #format: Format<Value>;
  readonly #fileBytes: number;

  /** It holds about four files of `fileBytes`, and drops the oldest. */
  constructor(folder: string, format: Format<Value>, fileBytes = 512 * 1024) {
    this.#folder = folder;
    this.#format = format;
    this.#fileBytes = fileBytes;
  }

  append(entry: Value): void {
    const file = path.join(this.#folder, CURRENT);
    fs.mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    // One write in append mode never mixes with another. Its first newline ends a line that a full disk cut short.
    fs.appendFileSync(file, `\n${JSON.stringify({ version: this.#format.version, ...entry })}\n`, { mode: 0o600 });
    if (sizeOf(file) > this.#fileBytes) this.#startNewFile(file);
  }

  /** Oldest first. A damaged line is left out, and one from a newer version throws. */
  read(): Value[] {
    const files = [...this.#fullFiles(), path.join(this.#folder, CURRENT)];
    const lines = files.flatMap((file) => unlessGone(() => fs.readFileSync(file, "utf8").split("\n")) ?? []);
    return lines.filter(Boolean).flatMap((line) => this.#parse(line) ?? []);
  }

  #startNewFile(current: string): void {
    // Each has a name of its own, so that two processes doing this at once overwrite nothing.
    const name = `${FULL_PREFIX}${Date.now()}-${process.hrtime.bigint()}-${process.pid}.jsonl`;
    unlessGone(() => {
      fs.renameSync(current, path.join(this.#folder, name));
    });
    let newerBytes = 0;
    for (const file of this.#fullFiles().reverse()) {
      if (newerBytes >= FULL_FILES_KEPT * this.#fileBytes) fs.rmSync(file, { force: true });
      newerBytes += sizeOf(file);
    }
  }

  #fullFiles(): string[] {
    const names = (unlessGone(() => fs.readdirSync(this.#folder)) ?? []).filter((name) => name.startsWith(FULL_PREFIX));
    return names.sort().map((name) => path.join(this.#folder, name));
  }

  #parse(line: string): Value | undefined {
    let data: unknown;
    try {
      data = JSON.parse(line);
    } catch (error) {
      if (error instanceof SyntaxError) return undefined;
      throw error;
    }
    if (typeof data !== "object" || data === null || !("version" in data)) return undefined;
    if (typeof data.version === "number" && data.version > this.#format.version) {
      const message = `${this.#folder} was written by a newer checkrein (format ${data.version}). Upgrade this one.`;
      throw new WorkspaceError("CHECKREIN_NEWER_FORMAT", message);
    }
    return this.#format.parse(data);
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
