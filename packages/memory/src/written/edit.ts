// Changing a lessons file that other sessions, and people with editors, are changing too.
import path from "node:path";
import { LOCAL_FOLDER } from "@checkrein/contracts";
import { makeIgnoredFolder, readEditableFile, replaceUnchangedFile, withLock } from "@checkrein/workspace";
import { LARGEST_STORE_MIB } from "../layout.js";

/** Repeats `attempt` until it returns a result. The lock keeps out our own writers, but no editor. */
export function whileLocked<Result>(root: string, attempt: () => Result | undefined): Promise<Result> {
  return withLock(path.join(makeIgnoredFolder(path.join(root, LOCAL_FOLDER)), "lessons.lock"), () => {
    for (;;) {
      const result = attempt();
      if (result !== undefined) return Promise.resolve(result);
    }
  });
}

export interface Draft {
  /** Undefined if there is no such file yet. */
  text: string | undefined;
  /** The file's own line end. */
  eol: string;
  /** Returns false, and writes nothing, if the file has changed since it was read. */
  save: (text: string) => boolean;
}

export function openDraft(root: string, name: string): Draft {
  const file = path.join(root, name);
  const text = readEditableFile(file, LARGEST_STORE_MIB);
  const eol = /\r\n?|\n/.exec(text ?? "")?.[0] ?? "\n";
  return { text, eol, save: (after) => replaceUnchangedFile(file, text, after) };
}
