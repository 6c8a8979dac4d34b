// The project's work file on disk.
import path from "node:path";
import { CheckreinError, LOCAL_FOLDER, WORK_FILE } from "@checkrein/contracts";
import {
  makeIgnoredFolder,
  readEditableFile,
  readTextFile,
  replaceUnchangedFile,
  withLock,
} from "@checkrein/workspace";
import { findWorkFile } from "./find.js";
import { parseWorkFile, type WorkFile } from "./parse.js";

/** Several features read the file in one hook call. */
let last: { text: string; name: string; work: WorkFile | undefined } | undefined;

/** A file with no mark is of the first format. */
const FORMAT_VERSION = 1;
const FORMAT_MARK = /^\uFEFF?<!--\s*checkrein work,\s*format\s*(\d+)/i;

function refuseNewerFormat(text: string, name: string): void {
  const format = Number(FORMAT_MARK.exec(text)?.[1] ?? 1);
  if (format <= FORMAT_VERSION) return;
  const message = `${name} was written by a newer checkrein (format ${format}). Upgrade this one.`;
  throw new CheckreinError("CHECKREIN_NEWER_FORMAT", message);
}

/** `WORK.md`, else `LOOP.md`. Undefined if there is neither. Throws if it is over 5 MiB, or of a newer format. */
export function readWorkFile(root: string): Readonly<WorkFile> | undefined {
  const name = findWorkFile(root);
  const text = name && readTextFile(path.join(root, name));
  if (name === undefined || text === undefined) return undefined;
  refuseNewerFormat(text, name);
  if (last?.text !== text || last.name !== name) last = { text, name, work: parseWorkFile(text, name) };
  return last.work;
}

/**
 * Replaces the work file's text in one step, under a lock. If `edit` throws, nothing is written. If someone saves the
 * file meanwhile, `edit` is called again with their text.
 */
export async function editWorkFile(
  root: string,
  edit: (text: string, name: string) => string,
  name: string | undefined = findWorkFile(root),
): Promise<void> {
  if (name === undefined) {
    throw new CheckreinError(
      "CHECKREIN_NO_TABLE",
      `${root} has no ${WORK_FILE}. \`checkrein init --work\` writes one.`,
    );
  }
  const file = path.resolve(root, name);
  await withLock(path.join(makeIgnoredFolder(path.join(root, LOCAL_FOLDER)), "work.lock"), () => {
    // The lock keeps out our own writers, but no editor and no agent.
    for (;;) {
      const before = readEditableFile(file);
      refuseNewerFormat(before ?? "", name);
      const after = edit(before ?? "", name);
      if (after === (before ?? "") || replaceUnchangedFile(file, before, after)) return Promise.resolve();
    }
  });
}
