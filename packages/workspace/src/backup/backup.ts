// A backup is a folder that holds its own copy of some files, staged content and commits. It needs nothing in `.git`.
import fs from "node:fs";
import path from "node:path";
import { WorkspaceError } from "../errors.js";
import { statIfPresent } from "../files.js";
import { sha256 } from "../hash.js";

/** What a backup's folder holds. The caller stores this beside it. */
export interface Backup {
  files: SavedFile[];
  staged: SavedStage[];
  commits: SavedCommit[];
  leftOut: LeftOut[];
  bytes: number;
}

interface Content {
  /** The SHA-256 of the bytes, which for a link are its target. */
  hash: string;
  /** With the file type, as in `stat` and in git. */
  mode: number;
}

export interface SavedFile {
  /** Absolute. */
  path: string;
  /** Null records that there was no file. */
  content: Content | null;
}

export interface SavedStage {
  repository: string;
  /** Relative to the repository, with `/`. */
  path: string;
  /** Null records that the index had no such path. */
  content: (Content & { id: string }) | null;
}

export interface SavedCommit {
  repository: string;
  id: string;
  /** What held it, as in `refs/heads/fix` or `stash@{0}`. */
  ref: string;
  subject: string;
  /** The SHA-256 of the pack that holds it. */
  pack: string;
}

export interface LeftOut {
  /** An absolute path, or a ref. */
  what: string;
  why: string;
}

export const LARGEST_FILE_BYTES = 50_000_000;

export function isLink({ mode }: { mode: number }): boolean {
  return (mode & fs.constants.S_IFMT) === fs.constants.S_IFLNK;
}

export function lstat(file: string): fs.Stats | undefined {
  return statIfPresent(file, fs.lstatSync);
}

export function bytesOf(file: string, stats: fs.Stats): Buffer {
  return stats.isSymbolicLink() ? fs.readlinkSync(file, "buffer") : fs.readFileSync(file);
}

/** Throws unless the bytes are those that were saved. */
export function savedBytes(folder: string, hash: string): Buffer {
  const file = path.join(folder, hash);
  const bytes = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
  if (bytes && sha256(bytes) === hash) return bytes;
  throw new WorkspaceError("CHECKREIN_DAMAGED_BACKUP", `The saved copy ${file} is missing or damaged.`);
}
