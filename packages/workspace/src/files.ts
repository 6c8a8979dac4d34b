import fs from "node:fs";
import path from "node:path";
import { WorkspaceError, hasErrorCode, naming } from "./errors.js";
import { isProcessAlive } from "./process-tree.js";

const MIB = 1024 * 1024;
const LARGEST_MIB = 5;
/** What a byte that is not UTF-8 is read as. */
const LOST = "\ufffd";
/** A draft as old as this is abandoned, even if some process has its writer's id. */
export const DRAFT_LIFE_MS = 60_000;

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
  return decodeText(fs.readFileSync(file));
}

/** UTF-8, or UTF-16 if a byte-order mark says so, as Windows PowerShell's `>` writes it. The mark stays. */
export function decodeText(bytes: Buffer): string {
  if (bytes.length % 2 === 0 && bytes[0] === 0xfe && bytes[1] === 0xff)
    return Buffer.from(bytes).swap16().toString("utf16le");
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8");
}

/**
 * As `readTextFile`, for commands, paths and patterns, which a lost letter would quietly break. It refuses a file in an
 * encoding such as Windows-1252, unless only comments suffer.
 */
export function readExactFile(file: string, largestMiB?: number): string | undefined {
  const text = readTextFile(file, largestMiB);
  if (!text?.includes(LOST) || isUtf8(file)) return text;
  const commentsAndStrings = /\.jsonc?$/.test(file)
    ? /"(?:\\.|[^"\\\n])*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)/g
    : /^[ \t]*(?:\/\/|#).*/gm;
  const meant = text.replace(commentsAndStrings, (part) => (part.startsWith('"') ? part : part.replaceAll(LOST, " ")));
  const line = meant.split("\n").findIndex((one) => one.includes(LOST));
  if (line < 0) return text;
  throw notUtf8(file, line + 1);
}

/** As `readTextFile`, but it refuses a file that would not come back byte for byte when written again. */
export function readEditableFile(file: string, largestMiB?: number): string | undefined {
  const text = readTextFile(file, largestMiB);
  if (text === undefined || isUtf8(file)) return text;
  throw notUtf8(file, text.split("\n").findIndex((one) => one.includes(LOST)) + 1);
}

function isUtf8(file: string): boolean {
  return process.getBuiltinModule("node:buffer").isUtf8(fs.readFileSync(file));
}

function notUtf8(file: string, line: number): WorkspaceError {
  const where = line > 0 ? ` The first letter that cannot be read is on line ${line}.` : "";
  return new WorkspaceError(
    "CHECKREIN_BAD_FILE",
    `${file} is not UTF-8. Save it as UTF-8, then run this again.${where}`,
  );
}

/**
 * Writes an owner-only file, and its folders, so that a reader sees the old content or the new.
 * `flush` waits for the disk, so that this holds after a power cut too.
 */
export function replacePrivateFile(file: string, content: string | Uint8Array, { flush = false } = {}): void {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  const draft = draftOf(file);
  try {
    fs.writeFileSync(draft, content, { mode: 0o600, flush });
    fs.renameSync(draft, file);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw naming(file, error);
  }
}

/** Writes one of the user's files, so that a kill leaves it old or new. Its mode, its owner and a link to it stay. */
export function replaceFile(file: string, content: string | Uint8Array, newMode?: number): void {
  replaceIf(() => true, file, content, newMode);
}

/** As `replaceFile`, unless someone has changed the text since it was read as `before`. Returns whether it wrote. */
export function replaceUnchangedFile(
  file: string,
  before: string | undefined,
  after: string,
  newMode?: number,
): boolean {
  return replaceIf(() => readTextFile(file, Infinity) === before, file, after, newMode);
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
  // What a killed writer left would otherwise show in `git status` for ever.
  removeDrafts(target, DRAFT_LIFE_MS);
  const draft = draftOf(target);
  try {
    fs.writeFileSync(draft, content, { flush: true, mode });
    if (old && process.getuid?.() === 0) fs.chownSync(draft, old.uid, old.gid);
    if (mode !== undefined) fs.chmodSync(draft, mode);
    if (!isStillWanted()) return false;
    fs.renameSync(draft, target);
    return true;
  } catch (error) {
    throw naming(file, error);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Removes what a process that was killed inside `replaceFile` left beside a file. A newer draft stays while its writer lives. */
export function removeDrafts(file: string, olderThanMs = -Infinity): void {
  const folder = path.dirname(file);
  for (const name of fs.readdirSync(folder)) {
    const writer = writerOfDraft(name, path.basename(file));
    if (writer === undefined) continue;
    const draft = path.join(folder, name);
    const age = Date.now() - (statIfPresent(draft, fs.lstatSync)?.mtimeMs ?? 0);
    if (age > olderThanMs || !isProcessAlive(writer)) fs.rmSync(draft, { force: true });
  }
}

export function draftOf(file: string): string {
  return `${file}.${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
}

/** Whether `name` is one that `replaceFile` writes before it moves it to `file`. Both paths start from one folder. */
export function isDraftOf(name: string, file: string): boolean {
  return writerOfDraft(name, file) !== undefined;
}

function writerOfDraft(name: string, file: string): number | undefined {
  const pid = name.startsWith(file) && /^\.(\d{1,9})-[\da-z]+\.tmp$/.exec(name.slice(file.length))?.[1];
  return pid ? Number(pid) : undefined;
}

/** Makes a folder that git ignores, with no entry in the project's own ignore file, and returns it. */
export function makeIgnoredFolder(folder: string): string {
  const ignore = path.join(folder, ".gitignore");
  // A kill or a full disk can leave it empty.
  if (!statIfPresent(ignore)?.size) {
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(ignore, "*\n");
  }
  return folder;
}
