// Reading records so that one that cannot be read is named, and stops nothing else.
import { count, isExpectedError, type Records } from "@checkrein/contracts";
import type { UnreadableLines } from "@checkrein/runtime";
import { maskSecrets } from "@checkrein/workspace";

export class Problems {
  readonly #sentences = new Set<string>();

  get all(): string[] {
    return [...this.#sentences];
  }

  add(sentence: string): void {
    this.#sentences.add(sentence);
  }

  /** Undefined if a file was bad or could not be opened. A bug still throws. */
  attempt<Value>(what: string, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      this.note(what, error);
      return undefined;
    }
  }

  /** Throws it again, unless it is about a file. `what` is named for the system's errors, which may not say. */
  note(what: string, error: unknown): void {
    if (isExpectedError(error)) {
      // What is wrong with a file that people type may be told by quoting it.
      this.add(error.code === "CHECKREIN_BAD_FILE" ? maskSecrets(error.message) : error.message);
    } else if (error instanceof Error && "syscall" in error) this.add(`${what} cannot be read: ${error.message}`);
    else throw error;
  }

  addLines(files: readonly UnreadableLines[]): void {
    for (const { file, damaged, newer, error } of files) {
      if (error !== undefined) this.add(`${file} cannot be read: ${error}`);
      if (damaged > 0) this.add(`${file} has ${count(damaged, "damaged line")}.`);
      if (newer > 0) this.add(`${file} has ${count(newer, "line")} from a newer checkrein. Upgrade this one.`);
    }
  }

  /** The same records. Their readers take a damaged one for a missing one, so it is noticed here. */
  watch(records: Records): Records {
    return {
      folder: records.folder,
      write: records.write.bind(records),
      has: records.has.bind(records),
      remove: records.remove.bind(records),
      list: records.list.bind(records),
      read: (name, format) =>
        this.attempt(`The record ${name} in ${records.folder}`, () => {
          const value = records.read(name, format);
          if (value === undefined && records.has(name)) this.add(`The record ${name} in ${records.folder} is damaged.`);
          return value;
        }),
    };
  }
}
