// The last resort for a fact that the state folder cannot take, and that must not be forgotten. A mark is an empty
// file, so a full disk has room for it, and it lies with the project, which can be written if the agent can write.
// A mark only ever makes checkrein stricter.
import fs from "node:fs";
import path from "node:path";
import { DAY_MS, PROJECT_FOLDER } from "@checkrein/contracts";
import { findRepository, fingerprint, listFolder, statIfPresent, tolerateFileErrors } from "@checkrein/workspace";

const PREFIX = "checkrein-unrecorded-";
/** A session that ends while its records fail leaves its mark behind. */
const LIFE_MS = 30 * DAY_MS;

export class Mark {
  readonly #file: string;

  constructor(root: string, fact: string) {
    // Git's folder is in no snapshot, and need not be made first, which would take space.
    const folder = findRepository(root)?.gitDir ?? path.join(root, PROJECT_FOLDER);
    this.#file = path.join(folder, PREFIX + fingerprint(fact));
  }

  /** Since when the fact holds, in epoch milliseconds. Undefined if there is no mark. */
  since(): number | undefined {
    return statIfPresent(this.#file)?.mtimeMs;
  }

  /** Returns whether it worked. The default time is the file system's own. */
  leave(since?: number): boolean {
    const isLeft = tolerateFileErrors(() => {
      this.#dropOldMarks();
      fs.writeFileSync(this.#file, "");
      if (since !== undefined) fs.utimesSync(this.#file, since / 1000, since / 1000);
      return true;
    });
    return isLeft ?? false;
  }

  /** Keeps the record, or else leaves this mark. Throws if neither works. */
  standInFor(keepRecord: () => void, since?: number): void {
    try {
      keepRecord();
    } catch (error) {
      if (this.leave(since)) return;
      throw error;
    }
    this.remove();
  }

  remove(): void {
    fs.rmSync(this.#file, { force: true });
  }

  #dropOldMarks(): void {
    const folder = path.dirname(this.#file);
    for (const name of listFolder(folder).filter((one) => one.startsWith(PREFIX))) {
      const file = path.join(folder, name);
      if (Date.now() - (statIfPresent(file)?.mtimeMs ?? 0) > LIFE_MS) fs.rmSync(file, { force: true });
    }
  }
}
