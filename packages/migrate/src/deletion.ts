// Deleting the old files, and the folders that hold nothing else.
import fs from "node:fs";
import path from "node:path";
import { statIfPresent } from "@checkrein/workspace";
import { stateFolders } from "./layouts.js";
import type { OldProject } from "./old-project.js";

const OTHER_FOLDERS = [".fluxpoint-cex", ".claude/workflows", "MEMORY", ".harness"];

/** In the order given. Returns what it deleted, which is nothing outside the clone. */
export function deleteSources(old: OldProject, sources: readonly string[]): string[] {
  const names = [...new Set(sources)].filter((name) => old.owns(name));
  const state = stateFolders(old).filter((folder) => old.owns(folder));
  // A state folder may ignore itself.
  const doomed = new Set([...names, ...state.map((folder) => `${folder}/.gitignore`)]);
  const isSpent = (name: string): boolean =>
    doomed.has(name) ||
    (statIfPresent(path.resolve(old.root, name), fs.lstatSync)?.isDirectory() === true &&
      old.list(name).every(isSpent));
  const folders = [...state, ...OTHER_FOLDERS].filter(isSpent);

  const withFolders = names.map((name) => folders.find((folder) => name.startsWith(`${folder}/`)) ?? name);
  for (const name of new Set([...withFolders, ...state.filter(isSpent)]))
    fs.rmSync(path.resolve(old.root, name), { recursive: true, force: true });
  return names;
}
