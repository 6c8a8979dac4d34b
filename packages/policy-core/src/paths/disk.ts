import fs from "node:fs";
import { posix } from "node:path";
import { isLiteral, startsUnknown } from "../marks.js";
import { fromNative, toNative } from "./names.js";

type Entry = { kind: "missing" | "file" | "folder" } | { kind: "link"; target: string };

/** As many as Linux follows before it gives up. */
const MAX_LINKS = 40;
const MAX_PATH_LENGTH = 4096;

/** The file system as a command line would find it: the real one, plus what the line has made so far. Read-only. */
export class Disk {
  /** What the command line has written, by path. */
  readonly contents = new Map<string, string>();
  private readonly entries = new Map<string, Entry>();

  /** Resolves `..` and links. A link at the very end is followed only if `followsLink` is set or a `/` comes after. */
  resolve(path: string, followsLink = true): string {
    if (startsUnknown(path)) return path;
    if (path.length > MAX_PATH_LENGTH) return posix.resolve("/", path);
    const pending = path.split("/").reverse();
    let resolved = "";
    let links = 0;
    for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
      if (name === "..") resolved = resolved.slice(0, Math.max(0, resolved.lastIndexOf("/")));
      if (name === "" || name === "." || name === "..") continue;
      const entry = followsLink || pending.length > 0 ? this.entryAt(`${resolved}/${name}`) : undefined;
      if (entry?.kind === "link" && links++ < MAX_LINKS) {
        if (startsUnknown(entry.target)) return [entry.target, ...pending.reverse()].join("/");
        if (entry.target.startsWith("/")) resolved = "";
        pending.push(...entry.target.split("/").reverse());
      } else {
        resolved += `/${name}`;
      }
    }
    return resolved || "/";
  }

  exists(path: string): boolean {
    return this.entryAt(path).kind !== "missing";
  }

  isFolder(path: string): boolean {
    return this.entryAt(path).kind === "folder";
  }

  addFolder(path: string): void {
    if (path.length > MAX_PATH_LENGTH) return;
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) {
      this.entries.set(path.slice(0, end), { kind: "folder" });
    }
  }

  addLink(path: string, target: string): void {
    if (target.length <= MAX_PATH_LENGTH) this.entries.set(path, { kind: "link", target });
  }

  private entryAt(path: string): Entry {
    let entry = this.entries.get(path);
    if (!entry) this.entries.set(path, (entry = isLiteral(path) ? readEntry(toNative(path)) : { kind: "missing" }));
    return entry;
  }
}

function readEntry(path: string): Entry {
  try {
    const stats = fs.lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return { kind: "missing" };
    if (stats.isSymbolicLink()) return { kind: "link", target: fromNative(fs.readlinkSync(path)) };
    return { kind: stats.isDirectory() ? "folder" : "file" };
  } catch (error) {
    // A name that is too long, unreadable or below a file is judged as it was written.
    if (error instanceof Error && ("syscall" in error || path.includes("\0"))) return { kind: "missing" };
    throw error;
  }
}
