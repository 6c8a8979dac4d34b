// Which files with no copy in git a path or a pattern takes in.
import { posix } from "node:path";
import { ANY_DEPTH, GLOB, isLiteral, replaceUnknown } from "../marks.js";
import type { Disk } from "../paths/disk.js";
import { isAtOrBelow, segmentsOf } from "../paths/names.js";
import { fixedPartOf, relatorOf, takerOf } from "../paths/patterns.js";
import type { GitFile } from "./git-facts.js";
import { isBuildFolder, isRebuildable, isToolOutput } from "./rebuildable.js";

export interface Target {
  path: string;
  isRecursive: boolean;
}

export interface LostFile {
  /** Absolute. */
  path: string;
  isTracked: boolean;
}

/** Beside one of these, a folder such as `dist` is a package's output. */
const MANIFESTS = "package.json Cargo.toml pyproject.toml setup.py pom.xml build.gradle go.mod CMakeLists.txt";

export function filesLost(targets: Target[], files: readonly GitFile[], repository: string, disk: Disk): LostFile[] {
  const reaches = targets.map(({ path, isRecursive }) => ({ path: widen(path), isRecursive }));
  const takers = reaches.map(({ path, isRecursive }) => takerOf(path, isRecursive || path.endsWith(ANY_DEPTH)));
  const starts = reaches.map(({ path }) => relatorOf(fixedPartOf(path)));
  return files.flatMap((file) => {
    const path = `${repository}/${file.path.replace(/\/$/, "")}`;
    // Most files lie elsewhere, which is the quickest thing to tell.
    if (starts.every((relateTo) => relateTo(path) === "apart")) return [];
    const isTracked = file.state === "modified" || file.state === "staged";
    if (file.state === "ignored" && isRebuildable(file.path)) return [];
    const isFolder = file.path.endsWith("/");
    const lost = takers.some((takesIn) => takesIn(path))
      ? [path]
      : reaches.flatMap((target) => (isFolder ? lostInside(path, target, disk) : []));
    return lost
      .filter((found) => isTracked || !isOutput(found, repository, disk))
      .map((found) => ({ path: found, isTracked }));
  });
}

/** Where there is no repository, nothing has a copy. */
export function filesLostWithoutGit(target: Target, project: string, disk: Disk): LostFile[] {
  return lostInside(project, { ...target, path: widen(target.path) }, disk)
    .filter((path) => !isOutput(path, project, disk))
    .map((path) => ({ path, isTracked: false }));
}

/** Git names only the folder, so the disk says what is in it. */
function lostInside(folder: string, { path, isRecursive }: Target, disk: Disk): string[] {
  const fixed = fixedPartOf(path);
  if (!isAtOrBelow(fixed, folder) && !isAtOrBelow(folder, fixed)) return [];
  const start = isAtOrBelow(fixed, folder) ? fixed : folder;
  const found = isLiteral(path) ? [path].filter((name) => disk.isOnDisk(name)) : disk.search(path, start);
  if (!found) return [start];
  return found.filter(
    (name) =>
      isAtOrBelow(name, folder) && (isRecursive || !disk.isFolder(name)) && !isRebuildable(name.slice(folder.length)),
  );
}

/** An unknown name could be any file, at any depth. */
function widen(path: string): string {
  const names = path.split("/").map((name) => (replaceUnknown(name, "") === "" && name !== "" ? ANY_DEPTH : name));
  return replaceUnknown(names.join("/"), `${GLOB}*`);
}

function isOutput(path: string, root: string, disk: Disk): boolean {
  const names = segmentsOf(path.slice(root.length));
  const isPackage = (folder: string): boolean =>
    folder === root || MANIFESTS.split(" ").some((name) => disk.exists(`${folder}/${name}`));
  return (
    isToolOutput(names.join("/")) ||
    names.some((name, index) => isBuildFolder(name) && isPackage(posix.join(root, ...names.slice(0, index))))
  );
}
