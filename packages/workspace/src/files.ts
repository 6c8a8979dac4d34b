import fs from "node:fs";
import path from "node:path";
import { WorkspaceError, hasErrorCode } from "./errors.js";

const MIB = 1024 * 1024;
const LARGEST_MIB = 5;
const DRAFT_LIFE_MS = 5000;

/** Like `fs.statSync`, but undefined also when a parent of the path is a file. */
export function statIfPresent(file: string, stat: typeof fs.statSync = fs.statSync): fs.Stats | undefined {
  try {
    return stat(file, { throwIfNoEntry: false });
  } catch (error) {
    if (hasErrorCode(error, "ENOTDIR")) return undefined;
    throw error;
  }
}

/** The names in a folder, in no set order. There are none if it is missing, or is a file. */
export function listFolder(folder: string): string[] {
  return statIfPresent(folder)?.isDirectory() ? fs.readdirSync(folder) : [];
}

/** Reads a file that people edit. Returns undefined if there is none, and throws if it is over the limit. */
export function readTextFile(file: string, largestMiB: number = LARGEST_MIB): string | undefined {
  const stats = statIfPresent(file);
  if (!stats) return undefined;
  if (!stats.isFile()) throw new WorkspaceError("CHECKREIN_BAD_FILE", `${file} must be a file. Move it away.`);
  if (stats.size > largestMiB * MIB) {
    throw new WorkspaceError("CHECKREIN_BAD_FILE", `${file} is over the limit of ${largestMiB} MiB. Make it smaller.`);
  }
  const bytes = fs.readFileSync(file);
  // Windows PowerShell's `>` writes UTF-16.
  if (bytes.length % 2 === 0 && bytes[0] === 0xfe && bytes[1] === 0xff) bytes.swap16();
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8");
}

/** As `readTextFile`, but it refuses a file that would not come back byte for byte when written again. */
export function readEditableFile(file: string, largestMiB?: number): string | undefined {
  const text = readTextFile(file, largestMiB);
  if (text === undefined || process.getBuiltinModule("node:buffer").isUtf8(fs.readFileSync(file))) return text;
  throw new WorkspaceError("CHECKREIN_BAD_FILE", `${file} is not UTF-8. Save it as UTF-8, then run this again.`);
}

/** Writes an owner-only file, and its folders, so that a reader sees the old content or the new. */
export function replacePrivateFile(file: string, content: string | Uint8Array): void {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const draft = draftOf(file);
  fs.writeFileSync(draft, content, { mode: 0o600 });
  fs.renameSync(draft, file);
}

/** Writes one of the user's files, so that a kill leaves it old or new. Its mode, its owner and a link to it stay. */
export function replaceFile(file: string, content: string | Uint8Array, newMode?: number): void {
  replaceIf(() => true, file, content, newMode);
}

/** As `replaceFile`, unless someone has changed the text since it was read as `before`. Returns whether it wrote. */
export function replaceUnchangedFile(file: string, before: string | undefined, after: string): boolean {
  // What a killed writer left would otherwise show in `git status` for ever.
  if (before !== undefined) removeDrafts(file, DRAFT_LIFE_MS);
  return replaceIf(() => readTextFile(file, Infinity) === before, file, after);
}

function replaceIf(
  isStillWanted: () => boolean,
  file: string,
  content: string | Uint8Array,
  newMode?: number,
): boolean {
  const old = statIfPresent(file);
  const mode = newMode ?? old?.mode;
  const target = old ? fs.realpathSync.native(file) : file;
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const draft = draftOf(target);
  try {
    fs.writeFileSync(draft, content, { flush: true, mode });
    if (old && process.getuid?.() === 0) fs.chownSync(draft, old.uid, old.gid);
    if (mode !== undefined) fs.chmodSync(draft, mode);
    if (!isStillWanted()) return false;
    fs.renameSync(draft, target);
    return true;
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Removes what a process that was killed inside `replaceFile` left beside a file. */
export function removeDrafts(file: string, olderThanMs = -Infinity): void {
  const [folder, prefix] = [path.dirname(file), `${path.basename(file)}.`];
  for (const name of fs.readdirSync(folder)) {
    if (!name.startsWith(prefix) || !/^\d+-[\da-z]+\.tmp$/.test(name.slice(prefix.length))) continue;
    const draft = path.join(folder, name);
    if (Date.now() - (statIfPresent(draft)?.mtimeMs ?? 0) > olderThanMs) fs.rmSync(draft, { force: true });
  }
}

function draftOf(file: string): string {
  return `${file}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
}

/** Makes a folder that git ignores, with no entry in the project's own ignore file, and returns it. */
export function makeIgnoredFolder(folder: string): string {
  const ignore = path.join(folder, ".gitignore");
  if (!fs.existsSync(ignore)) {
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(ignore, "*\n");
  }
  return folder;
}
