import fs from "node:fs";
import path from "node:path";

/** Folders that only hold packages, and so are rebuilt rather than linked. */
const HOLDER = /^(@.*|\.bin|\.pnpm|node_modules)$/;

/**
 * Gives a scratch tree the project's installed packages without copying them. Each is a link to the real one, except
 * that a link to a workspace package leads to the scratch tree's own. Caches are left out, so that they are written
 * afresh in the scratch tree.
 */
export function mirrorNodeModules(folder: string, root: string, scratch: string): void {
  const target = path.join(scratch, path.relative(root, folder));
  fs.mkdirSync(target, { recursive: true });
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const [from, to] = [path.join(folder, entry.name), path.join(target, entry.name)];
    if (fs.existsSync(to)) continue;
    if (entry.isSymbolicLink()) {
      link(relocate(path.resolve(folder, fs.readlinkSync(from)), root, scratch), to);
    } else if (entry.isFile()) {
      fs.copyFileSync(from, to);
    } else if (HOLDER.test(entry.name)) {
      mirrorNodeModules(from, root, scratch);
    } else if (!/^\.(cache|vite|vite-temp|vitest|tmp|temp)$/.test(entry.name)) {
      link(from, to);
    }
  }
}

/** The same place in the scratch tree, for a path inside the project. */
export function relocate(file: string, root: string, scratch: string): string {
  return file === root || file.startsWith(root + path.sep) ? scratch + file.slice(root.length) : file;
}

/** A junction needs no privilege on Windows, and the type is ignored elsewhere. */
export function link(target: string, name: string): void {
  fs.symlinkSync(target, name, "junction");
}
