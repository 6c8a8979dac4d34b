// One process at a time. Unlike a lock that goes stale, a killed owner's place can be taken at once.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { CheckreinError } from "@checkrein/contracts";
import { hasErrorCode, isProcessAlive, statIfPresent, withTempFolder } from "@checkrein/workspace";
import { readRecord, writeRecord } from "../../records/files.js";

interface Owner {
  schemaVersion: 1;
  pid: number;
  host: string;
  scratch: string;
}

const HEARTBEAT_MS = 10_000;
/** After this long without one, a process with the owner's id is taken for another. */
const SILENCE_MS = 120_000;

/** Does `work` with a scratch folder, which the next owner removes if this one is killed. Throws if the owner lives. */
export function withOwnership<Result>(
  folder: string,
  what: string,
  work: (scratch: string) => Promise<Result>,
): Promise<Result> {
  return withTempFolder(async (scratch) => {
    const file = claim(folder, what, scratch);
    const heartbeat = setInterval(() => {
      if (fs.existsSync(file)) fs.utimesSync(file, new Date(), new Date());
    }, HEARTBEAT_MS).unref();
    try {
      return await work(scratch);
    } finally {
      clearInterval(heartbeat);
      fs.rmSync(file, { force: true });
    }
  });
}

/** Owners are numbered, and of two that come at once only one can make the next file. A dead one's file stays for that. */
function claim(folder: string, what: string, scratch: string): string {
  const draft = path.join(folder, `.owner-draft-${process.pid}-${path.basename(scratch)}`);
  const own: Owner = { schemaVersion: 1, pid: process.pid, host: os.hostname(), scratch };
  writeRecord(draft, own);
  try {
    for (let number = 1; ; number++) {
      const file = path.join(folder, `.owner-${number}`);
      try {
        fs.linkSync(draft, file);
        return file;
      } catch (error) {
        if (!hasErrorCode(error, "EEXIST")) throw error;
      }
      const owner = readRecord<Owner>(file, ["pid", "host", "scratch"]);
      const isRecent = Date.now() - (statIfPresent(file)?.mtimeMs ?? 0) < SILENCE_MS;
      if (!owner) number--;
      else if (isRecent && (owner.host !== own.host || isProcessAlive(owner.pid)))
        throw new CheckreinError(
          "CHECKREIN_RUNNING",
          `${what} is still running, as process ${owner.pid} on ${owner.host}. Wait for it, or end it.`,
        );
      else if (
        path.dirname(owner.scratch) === path.dirname(scratch) &&
        /^checkrein-\w{6}$/.test(path.basename(owner.scratch))
      )
        fs.rmSync(owner.scratch, { recursive: true, force: true });
    }
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
