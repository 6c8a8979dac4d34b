import fs from "node:fs";
import path from "node:path";
import { WorkspaceError, hasErrorCode } from "./errors.js";
import { replacePrivateFile } from "./files.js";

interface Format<Value> {
  version: number;
  /** Returns undefined for data of the wrong shape. */
  parse(data: unknown): Value | undefined;
}

const EXTENSION = ".json";

/** A private folder with one small JSON file per record, so that processes writing different records never clash. */
export class RecordFolder {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** A missing or damaged record is undefined. One from a newer version throws. */
  read<Value>(name: string, format: Format<Value>): Value | undefined {
    const data = this.#load(name);
    if (typeof data !== "object" || data === null || !("version" in data)) return undefined;
    if (typeof data.version === "number" && data.version > format.version) {
      const message = `${this.#file(name)} was written by a newer checkrein (format ${data.version}). Upgrade this one.`;
      throw new WorkspaceError("CHECKREIN_NEWER_FORMAT", message);
    }
    return format.parse(data);
  }

  write<Value extends object>(name: string, format: Format<Value>, value: Value): void {
    replacePrivateFile(this.#file(name), `${JSON.stringify({ version: format.version, ...value })}\n`);
  }

  has(name: string): boolean {
    return fs.existsSync(this.#file(name));
  }

  /** Returns whether it was there. Of several processes removing one record, exactly one gets true. */
  remove(name: string): boolean {
    try {
      fs.unlinkSync(this.#file(name));
      return true;
    } catch (error) {
      if (hasErrorCode(error, "ENOENT", "ENOTDIR")) return false;
      throw error;
    }
  }

  /** The full names of the records in a subfolder. */
  list(subfolder: string): string[] {
    const folder = path.join(this.folder, subfolder);
    if (!fs.existsSync(folder)) return [];
    const files = fs.readdirSync(folder).filter((file) => file.endsWith(EXTENSION));
    return files.map((file) => `${subfolder}/${decodeURIComponent(file.slice(0, -EXTENSION.length))}`);
  }

  #file(name: string): string {
    // Names hold ids from hook payloads, which must not be able to leave the folder.
    const steps = name
      .split("/")
      .map((step) => encodeURIComponent(step))
      .map((step) => (step.startsWith(".") ? `%2E${step.slice(1)}` : step));
    return path.join(this.folder, ...steps) + EXTENSION;
  }

  #load(name: string): unknown {
    if (!this.has(name)) return undefined;
    try {
      return JSON.parse(fs.readFileSync(this.#file(name), "utf8"));
    } catch (error) {
      if (error instanceof SyntaxError || hasErrorCode(error, "ENOENT")) return undefined;
      throw error;
    }
  }
}
