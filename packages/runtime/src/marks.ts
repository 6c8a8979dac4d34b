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

type Topic = "write" | "config" | "extension";

export class Mark {
  readonly #file: string;

  constructor(root: string, topic: Topic, fact: string) {
    this.#file = path.join(folderOf(root), `${PREFIX}${topic}-${fingerprint(fact)}`);
  }

  /** Since when the fact holds, in epoch milliseconds. Undefined if there is no mark, or none can be read. */
  since(): number | undefined {
    return tolerateFileErrors(() => statIfPresent(this.#file)?.mtimeMs);
  }

  /** Returns whether it worked. The default time is the file system's own. */
  leave(since?: number): boolean {
    const isLeft = tolerateFileErrors(() => {
      for (const file of marksIn(path.dirname(this.#file), PREFIX)) {
        if (Date.now() - (statIfPresent(file)?.mtimeMs ?? 0) > LIFE_MS) fs.rmSync(file, { force: true });
      }
      fs.writeFileSync(this.#file, "");
      if (since !== undefined) fs.utimesSync(this.#file, since / 1000, since / 1000);
      return true;
    });
    return isLeft ?? false;
  }

  /**
   * Keeps the record, or else leaves this mark. Throws if neither works.
   * An earlier mark stays, as the record may have gone to a state folder that the hooks do not read.
   */
  standInFor(keepRecord: () => void, since?: number): void {
    try {
      keepRecord();
    } catch (error) {
      if (!this.leave(since)) throw error;
    }
  }

  remove(): void {
    fs.rmSync(this.#file, { force: true });
  }
}

export function removeMarks(root: string, topic: Topic): void {
  tolerateFileErrors(() => {
    for (const file of marksIn(folderOf(root), `${PREFIX}${topic}-`)) fs.rmSync(file, { force: true });
  });
}

/** Git's folder is in no snapshot, and need not be made first, which would take space. */
function folderOf(root: string): string {
  const usual = path.join(root, ".git");
  // Every hook call comes here, and a search takes seven system calls.
  if (fs.existsSync(path.join(usual, "HEAD"))) return usual;
  return findRepository(root)?.gitDir ?? path.join(root, PROJECT_FOLDER);
}

function marksIn(folder: string, prefix: string): string[] {
  return listFolder(folder).flatMap((name) => (name.startsWith(prefix) ? path.join(folder, name) : []));
}
