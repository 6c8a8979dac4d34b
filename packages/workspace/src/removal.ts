// An agent may leave read-only folders behind, which a plain removal fails on.
import fs from "node:fs";
import path from "node:path";
import { hasErrorCode } from "./errors.js";

const IN_THE_WAY = ["EACCES", "EPERM", "ENOTEMPTY", "EBUSY"];

export async function removeFolder(folder: string): Promise<void> {
  try {
    await fs.promises.rm(folder, { recursive: true, force: true });
  } catch (error) {
    if (!hasErrorCode(error, ...IN_THE_WAY)) throw error;
    removeFolderNow(folder);
  }
}

/** For when there is no time to wait. */
export function removeFolderNow(folder: string): void {
  try {
    fs.rmSync(folder, { recursive: true, force: true });
  } catch (error) {
    if (!hasErrorCode(error, ...IN_THE_WAY)) throw error;
    makeWritable(folder);
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function makeWritable(folder: string): void {
  if (!fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  fs.chmodSync(folder, 0o700);
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(path.join(folder, entry.name));
  }
}
