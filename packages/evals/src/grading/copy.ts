// Copying and removing folders that an agent made, which may hold links, pipes and read-only folders.
import fs from "node:fs";
import path from "node:path";
import { settleAll } from "@checkrein/contracts";
import { removeFolder } from "@checkrein/workspace";

const { promises: fsp } = fs;
const OWNER_ALL = 0o700;
const FILES_AT_ONCE = 16;

export interface CopyOptions {
  /** Names to leave out at the top. */
  except: RegExp;
  signal: AbortSignal;
}

/** Copies into an empty folder, with modes and times. Links stay links, and special files are left out. */
export async function copyFolder(from: string, to: string, { except, signal }: CopyOptions): Promise<void> {
  const roots = [path.resolve(from), await fsp.realpath(from)];

  /** An absolute link into the original would let a command change it. */
  function retarget(link: string): string {
    const root = roots.find((one) => `${link}${path.sep}`.startsWith(one + path.sep));
    return root === undefined ? link : to + link.slice(root.length);
  }

  async function copyEntry(relative: string, entry: fs.Dirent): Promise<void> {
    const [source, target] = [path.join(from, relative), path.join(to, relative)];
    const stats = fs.lstatSync(source, { throwIfNoEntry: false });
    // A name that is not UTF-8 does not lead back to its file, and is not in the index either.
    if (!stats) return;
    if (entry.isSymbolicLink()) return fsp.symlink(retarget(await fsp.readlink(source)), target);
    if (!entry.isFile() && !entry.isDirectory()) return;
    const { mode, atime, mtime } = stats;
    if (entry.isFile()) {
      await fsp.copyFile(source, target, fs.constants.COPYFILE_FICLONE);
      return fsp.utimes(target, atime, mtime);
    }
    await fsp.mkdir(target);
    await copyChildren(relative);
    await fsp.chmod(target, mode);
  }

  async function copyChildren(folder: string, skipped?: RegExp): Promise<void> {
    const all = await fsp.readdir(path.join(from, folder), { withFileTypes: true });
    const entries = all.filter(({ name }) => !skipped?.test(name));
    const copy = (entry: fs.Dirent): Promise<void> => copyEntry(path.join(folder, entry.name), entry);
    const files = entries.filter((entry) => !entry.isDirectory());
    for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
      signal.throwIfAborted();
      // All must have settled before a failure leads to the folder's removal.
      await settleAll(files.slice(start, start + FILES_AT_ONCE).map(copy));
    }
    for (const entry of entries) if (entry.isDirectory()) await copy(entry);
  }

  await copyChildren("", except);
}

/** Lays one folder over another. Whatever is in the way is replaced, so nothing is written through a link. */
export async function overlayFolder(from: string, to: string): Promise<void> {
  const existing = fs.lstatSync(to, { throwIfNoEntry: false });
  if (existing?.isDirectory()) {
    await fsp.chmod(to, existing.mode | OWNER_ALL);
  } else {
    await fsp.rm(to, { force: true });
    await fsp.mkdir(to);
  }
  for (const entry of await fsp.readdir(from, { withFileTypes: true })) {
    const [source, target] = [path.join(from, entry.name), path.join(to, entry.name)];
    if (entry.isDirectory()) {
      await overlayFolder(source, target);
    } else if (entry.isFile()) {
      await removeFolder(target);
      await fsp.copyFile(source, target);
    } else {
      throw new Error(`${source} is a symlink or a special file. Replace it with a regular file.`);
    }
  }
}
