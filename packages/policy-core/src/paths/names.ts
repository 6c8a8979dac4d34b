// Paths as text. They use `/` on every system, and a Windows drive is written as Git Bash writes it: `/c/Users`.
import { posix } from "node:path";
import { startsUnknown } from "../marks.js";

export function fromNative(path: string): string {
  if (process.platform !== "win32") return path;
  return path.replaceAll("\\", "/").replace(/^([a-z]):/i, (_, drive: string) => `/${drive.toLowerCase()}`);
}

export function toNative(path: string): string {
  return process.platform === "win32" ? path.replace(/^\/([a-z])(\/|$)/i, "$1:/") : path;
}

/** Leaves `..` in place, as its meaning depends on the links before it. */
export function join(folder: string, name: string): string {
  const path = fromNative(name);
  return path.startsWith("/") || startsUnknown(path) ? path : `${folder}/${path}`;
}

/** Where `cd` goes: unlike the file system, it takes `..` off the path as written. */
export function enter(folder: string, name: string): string {
  const path = join(folder, name);
  return startsUnknown(path) ? path : posix.resolve("/", path);
}

export function segmentsOf(path: string): string[] {
  return path.split("/").filter((segment) => segment !== "");
}

export function isAtOrBelow(path: string, folder: string): boolean {
  return path.startsWith(folder) && (path.length === folder.length || folder === "/" || path[folder.length] === "/");
}
