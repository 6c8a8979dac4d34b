// Deleting the old files, and the folders that hold nothing else.
import fs from "node:fs";
import path from "node:path";
import { statIfPresent } from "@checkrein/workspace";
import { ownStateFolders } from "./layouts.js";
import type { OldProject } from "./old-project.js";

const OTHER_FOLDERS = [".fluxpoint-cex", ".claude/workflows", "MEMORY", ".harness"];

/** In the order given. Returns what it deleted, which is nothing outside the clone. */
export function deleteSources(old: OldProject, sources: readonly string[]): string[] {
  const names = [...new Set(sources)].filter((name) => old.owns(name));
  const state = ownStateFolders(old).filter((folder) => old.owns(folder));
  const remove = (name: string): void => {
    fs.rmSync(path.resolve(old.root, name), { recursive: true, force: true });
  };
  // A state folder may ignore itself.
  const isSpent = (name: string): boolean =>
    statIfPresent(path.resolve(old.root, name), fs.lstatSync)?.isDirectory()
      ? old.list(name).every(isSpent)
      : state.some((folder) => name === old.nameOf(folder, ".gitignore"));

  names.forEach(remove);
  [...state, ...OTHER_FOLDERS].filter((folder) => old.owns(folder) && isSpent(folder)).forEach(remove);
  return names;
}
