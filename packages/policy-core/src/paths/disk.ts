import fs from "node:fs";
import { posix } from "node:path";
import { ANY_DEPTH, isKnown, isLiteral, startsUnknown } from "../marks.js";
import { fromNative, segmentsOf, toNative } from "./names.js";
import { fixedPartOf, matchesName, relatorOf } from "./patterns.js";

type Entry =
  { kind: "missing" | "folder" | "special" } | { kind: "file"; size: number } | { kind: "link"; target: string };

/** As many as Linux follows before it gives up. */
const MAX_LINKS = 40;
const MAX_PATH_LENGTH = 4096;
/** The names that all searches of one decision may look at. */
const MAX_SEARCHED = 20_000;

/** The file system as a command line would find it: the real one, plus what the line has made so far. Read-only. */
export class Disk {
  /** What the command line has written, by path. */
  readonly contents = new Map<string, string>();
  /** Where what the line has moved came from, by its new path. */
  readonly moves = new Map<string, string>();
  private readonly entries = new Map<string, Entry>();
  /** Folders whose paths are known to hold no link, from which resolving can start. */
  private readonly plainFolders = new Set<string>();
  private readonly listings = new Map<string, fs.Dirent[]>();
  private readonly isReachable: boolean;
  private searched = 0;

  /** Of a disk that cannot be reached, only what the line makes is known. */
  constructor(isReachable: boolean) {
    this.isReachable = isReachable;
  }

  /** Resolves `..` and links. A link at the very end is followed only if `followsLink` is set or a `/` comes after. */
  resolve(path: string, followsLink = true): string {
    if (startsUnknown(path)) return path;
    if (path.length > MAX_PATH_LENGTH) return posix.resolve("/", path);
    let end = path.lastIndexOf("/");
    while (end > 0 && !this.plainFolders.has(path.slice(0, end))) end = path.lastIndexOf("/", end - 1);
    let resolved = path.slice(0, Math.max(0, end));
    const pending = path.slice(resolved.length).split("/").reverse();
    let links = 0;
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (name === "..") resolved = resolved.slice(0, Math.max(0, resolved.lastIndexOf("/")));
      if (name === "" || name === "." || name === "..") continue;
      const next = `${resolved}/${name}`;
      const entry = followsLink || pending.length > 0 ? this.entryAt(next) : undefined;
      if (entry?.kind === "folder") this.plainFolders.add(next);
      if (entry?.kind === "link" && links++ < MAX_LINKS) {
        if (startsUnknown(entry.target)) return [entry.target, ...pending.reverse()].join("/");
        if (entry.target.startsWith("/")) resolved = "";
        pending.push(...entry.target.split("/").reverse());
      } else {
        resolved = next;
      }
    }
    return resolved || "/";
  }

  /** Forgets what the line has made, so that it can be followed again. */
  reset(): void {
    for (const known of [this.contents, this.moves, this.entries, this.plainFolders]) known.clear();
  }

  exists(path: string): boolean {
    return this.entryAt(path).kind !== "missing";
  }

  /** Whether it was there before the line began. */
  isOnDisk(path: string): boolean {
    return this.read(path).kind !== "missing";
  }

  /** The start of a file. Undefined for anything but a readable, regular one. */
  textOf(path: string, maxBytes: number): { text: string; isCut: boolean } | undefined {
    const entry = this.entryAt(path);
    if (entry.kind !== "file") return undefined;
    return unlessUnreadable(path, () => {
      const buffer = Buffer.allocUnsafe(Math.min(entry.size, maxBytes));
      const file = fs.openSync(toNative(path), "r");
      try {
        return { text: buffer.toString("utf8", 0, fs.readSync(file, buffer)), isCut: entry.size > maxBytes };
      } finally {
        fs.closeSync(file);
      }
    });
  }

  /** What a pattern matches below a folder, dependencies and `.git` aside. Undefined if that is too much to search. */
  search(pattern: string, folder = fixedPartOf(pattern)): string[] | undefined {
    if (isLiteral(pattern)) return this.exists(pattern) ? [pattern] : [];
    // No name on the disk can be told to match an unknown one.
    if (!isKnown(posix.basename(pattern))) return [];
    const steps = segmentsOf(pattern.toLowerCase());
    const anyDepthAt = steps.includes(ANY_DEPTH) ? steps.indexOf(ANY_DEPTH) : Infinity;
    const relateTo = relatorOf(pattern);
    const found: string[] = [];
    const folders = [folder];
    for (const parent of folders) {
      const depth = segmentsOf(parent).length;
      for (const entry of this.list(parent)) {
        if (++this.searched > MAX_SEARCHED) return undefined;
        const [path, name] = [posix.join(parent, entry.name), entry.name.toLowerCase()];
        if (depth < anyDepthAt && !matchesName(steps[depth] ?? "", name)) continue;
        const last = steps.at(-1) ?? "";
        if (last === ANY_DEPTH ? depth >= anyDepthAt : matchesName(last, name) && relateTo(path) === "same")
          found.push(path);
        const isDeeper = depth < anyDepthAt ? depth + 1 < steps.length : !/^(node_modules|\.git|\.venv)$/.test(name);
        if (isDeeper && entry.isDirectory()) folders.push(path);
      }
    }
    return found;
  }

  isFolder(path: string): boolean {
    return this.entryAt(path).kind === "folder";
  }

  isLink(path: string): boolean {
    return this.entryAt(path).kind === "link";
  }

  addFolder(path: string): void {
    if (path.length > MAX_PATH_LENGTH) return;
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) {
      this.entries.set(path.slice(0, end), { kind: "folder" });
    }
  }

  addLink(path: string, target: string): void {
    this.plainFolders.clear();
    if (target.length <= MAX_PATH_LENGTH) this.entries.set(path, { kind: "link", target });
  }

  private entryAt(path: string): Entry {
    let entry = this.entries.get(path);
    if (!entry) this.entries.set(path, (entry = this.read(path)));
    return entry;
  }

  private read(path: string): Entry {
    const parent = this.entries.get(path.slice(0, path.lastIndexOf("/")));
    const canRead = this.isReachable && parent?.kind !== "missing" && isLiteral(path);
    return (canRead ? unlessUnreadable(path, () => readEntry(toNative(path))) : undefined) ?? { kind: "missing" };
  }

  private list(folder: string): fs.Dirent[] {
    let entries = this.listings.get(folder);
    if (!entries) {
      const canRead = this.isReachable && this.isFolder(folder);
      entries = canRead
        ? unlessUnreadable(folder, () => fs.readdirSync(toNative(folder), { withFileTypes: true }))
        : [];
      this.listings.set(folder, (entries ??= []));
    }
    return entries;
  }
}

function readEntry(path: string): Entry {
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return { kind: "missing" };
  if (stats.isSymbolicLink()) return { kind: "link", target: fromNative(fs.readlinkSync(path)) };
  return stats.isFile() ? { kind: "file", size: stats.size } : { kind: stats.isDirectory() ? "folder" : "special" };
}

/** A name that is too long, unreadable or below a file is judged as it was written. */
function unlessUnreadable<Result>(path: string, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Error && ("syscall" in error || path.includes("\0"))) return undefined;
    throw error;
  }
}
