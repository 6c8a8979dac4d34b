// Walking and hashing folders of files.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

/** Everything but folders, in order, with `/` in its path. Links are not followed. */
export function* walk(
  root: string,
  enters: (folder: string) => boolean,
  from = "",
): Generator<{ file: string; stats: fs.Stats }> {
  for (const name of fs.readdirSync(path.join(root, from)).sort()) {
    const file = from ? `${from}/${name}` : name;
    // A name that is not UTF-8 does not lead back to its file.
    const stats = fs.lstatSync(path.join(root, file), { throwIfNoEntry: false });
    if (stats && !stats.isDirectory()) yield { file, stats };
    else if (stats && enters(file)) yield* walk(root, enters, file);
  }
}

/** Its SHA-256, whatever its size. */
export function hashFile(file: string): string {
  const [hash, chunk] = [createHash("sha256"), Buffer.allocUnsafe(64 * 1024)];
  const descriptor = fs.openSync(file, "r");
  try {
    for (let length; (length = fs.readSync(descriptor, chunk)) > 0;) hash.update(chunk.subarray(0, length));
  } finally {
    fs.closeSync(descriptor);
  }
  return hash.digest("hex");
}

export function isInstalledOrGit(folder: string): boolean {
  return /(^|\/)(node_modules|\.git)$/.test(folder);
}

/** Leaves out sockets and pipes. An agent may have deleted the folder, and then there is nothing to copy. */
export function copyTree(from: string, to: string): void {
  if (!fs.existsSync(from)) return;
  const isCopyable = (file: string): boolean => {
    const stats = fs.lstatSync(file);
    return stats.isFile() || stats.isDirectory() || stats.isSymbolicLink();
  };
  fs.cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter: isCopyable });
}
