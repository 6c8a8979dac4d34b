import fs from "node:fs";
import path from "node:path";
import { statIfPresent } from "./files.js";

/** Whether `file` is `folder` or lies below it, by their names alone. */
export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** With the separator that git and globs use. */
export function toPosix(file: string): string {
  return file.split(path.sep).join("/");
}

/** From the inside out, ending in the root, or in `.` for a relative path. */
export function foldersAbove(file: string): string[] {
  const parent = path.dirname(file);
  return parent === file ? [] : [parent, ...foldersAbove(parent)];
}

/** The real path of `file`, which need not exist. Undefined if it is absolute, or leads out of `root` by `..` or a link. */
export function resolveInside(root: string, file: string): string | undefined {
  if (path.win32.isAbsolute(file) || file.includes("\0")) return undefined;
  const real = (name: string): string =>
    statIfPresent(name) ? fs.realpathSync.native(name) : path.join(real(path.dirname(name)), path.basename(name));
  const target = real(path.resolve(root, file));
  return isWithin(real(path.resolve(root)), target) ? target : undefined;
}
