// Deleting the old files, and the folders that they leave empty.
import fs from "node:fs";
import path from "node:path";
import { statIfPresent } from "@checkrein/workspace";
import { stateFolders } from "./layouts.js";
import type { OldProject } from "./old-project.js";

/** Returns what it deleted. Nothing outside the clone is. */
export function deleteSources(old: OldProject, sources: readonly string[]): string[] {
  const folders = stateFolders(old);
  const names = sources.filter((name) => old.owns(name));
  for (const name of names) fs.rmSync(path.resolve(old.root, name), { recursive: true, force: true });
  // By name, so that a run after a kill also finds those whose files have gone.
  for (const folder of [...folders, ".fluxpoint-cex", ".claude/workflows", "MEMORY", ".harness"]) {
    const isOurs = folder.includes("fluxpoint") || names.some((name) => name.startsWith(`${folder}/`));
    if (isOurs && old.owns(folder) && isHollow(path.resolve(old.root, folder), folders.includes(folder)))
      fs.rmSync(path.resolve(old.root, folder), { recursive: true });
  }
  return names;
}

/** It holds no file, but perhaps the one by which it ignores itself. */
function isHollow(folder: string, ignoresItself: boolean): boolean {
  if (!statIfPresent(folder, fs.lstatSync)?.isDirectory()) return false;
  const names = fs.readdirSync(folder).filter((name) => !ignoresItself || name !== ".gitignore");
  return names.every((name) => isHollow(path.join(folder, name), false));
}
