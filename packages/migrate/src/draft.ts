// The project's files as they would be, so that every move is tried before any is written.
import path from "node:path";
import { CheckreinError, LOCAL_FOLDER } from "@checkrein/contracts";
import { makeIgnoredFolder, readEditableFile, replaceFile } from "@checkrein/workspace";

/** That of the largest store. */
export const LARGEST_MIB = 256;

export class Draft {
  readonly root: string;
  /** In the order that they were first written. */
  readonly #changes = new Map<string, { before: string | undefined; text: string; mode?: number }>();

  constructor(root: string) {
    this.root = root;
  }

  get files(): string[] {
    return [...this.#changes.keys()];
  }

  read(file: string): string | undefined {
    return this.#changes.get(file)?.text ?? this.#onDisk(file);
  }

  write(file: string, text: string, mode?: number): void {
    const earlier = this.#changes.get(file) ?? { before: this.#onDisk(file), mode };
    if (text === earlier.before) this.#changes.delete(file);
    else this.#changes.set(file, { ...earlier, text });
  }

  /** Each file is replaced in one step, so a kill leaves it old or new. Returns the files. */
  save({ last }: { last: readonly string[] }): string[] {
    const changes = [...this.#changes].sort(([a], [b]) => Number(last.includes(a)) - Number(last.includes(b)));
    for (const [file, { before, text, mode }] of changes) {
      const target = path.resolve(this.root, file);
      if (file.startsWith(`${LOCAL_FOLDER}/`)) makeIgnoredFolder(path.join(this.root, LOCAL_FOLDER));
      if (this.#onDisk(file) !== before) {
        const message = `${file} changed while it was being migrated. End any agent session here, and run this again.`;
        throw new CheckreinError("CHECKREIN_RUNNING", message);
      }
      replaceFile(target, text, mode);
    }
    return changes.map(([file]) => file);
  }

  #onDisk(file: string): string | undefined {
    return readEditableFile(path.resolve(this.root, file), LARGEST_MIB);
  }
}

export function lineEndOf(text: string | undefined): string {
  return text?.includes("\r\n") ? "\r\n" : "\n";
}
