import fs from "node:fs";
import path from "node:path";
import { hasErrorCode } from "./errors.js";
import { replacePrivateFile } from "./files.js";
import { parseVersioned, type Format } from "./format.js";

const EXTENSION = ".json";

/** A private folder with one small JSON file per record, so that processes writing different records never clash. */
export class RecordFolder {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** A missing or damaged record is undefined. One from a newer version throws. */
  read<Value>(name: string, format: Format<Value>): Value | undefined {
    const file = this.#file(name);
    if (!fs.existsSync(file)) return undefined;
    try {
      return parseVersioned(fs.readFileSync(file, "utf8"), format, file);
    } catch (error) {
      if (hasErrorCode(error, "ENOENT")) return undefined;
      throw error;
    }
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
}
