// Reading a run's files. The agent made them, so no path may leave its root or cross a symlink.
import type { Stats } from "node:fs";
import fs from "node:fs/promises";
import path from "node:path";
import { CheckreinError } from "@checkrein/contracts";
import { hasErrorCode } from "@checkrein/workspace";
import type { Run } from "../types/case.js";
import type { Artifact } from "../types/records.js";

/** The workspace, or the run's folder. */
export type FileRoot = NonNullable<Artifact["root"]>;
type RunFiles = Pick<Run, "runDir" | "artifacts">;

/** `target` and `root` are absolute. */
export type ArtifactInspection = { target: string; root: string } & (
  { artifact: Artifact; stats: Stats; issue?: undefined } | { issue: string; artifact?: undefined; stats?: undefined }
);

export const MIB = 1024 * 1024;

export function staysInside(relative: string): boolean {
  return (
    !path.win32.isAbsolute(relative) &&
    !relative.includes("\0") &&
    path.win32.normalize(relative).split("\\")[0] !== ".."
  );
}

/** Looks at every step from the run's folder, since the agent can replace the workspace itself with a link. */
export async function locate(
  runDir: string,
  from: FileRoot,
  relative: string,
): Promise<{ target: string; root: string } & ({ stats: Stats; issue?: undefined } | { issue: string })> {
  const root = path.resolve(runDir, from === "cwd" ? "." : "artifacts");
  const place = { target: path.resolve(root, relative), root };
  if (!staysInside(relative)) return { ...place, issue: `${relative} is outside its root` };
  try {
    let reached = path.resolve(runDir);
    let stats = await fs.stat(reached);
    for (const step of path.relative(reached, place.target).split(path.sep).filter(Boolean)) {
      reached = path.join(reached, step);
      stats = await fs.lstat(reached);
      if (stats.isSymbolicLink()) return { ...place, issue: `${relative} crosses a symlink` };
    }
    return { ...place, stats };
  } catch (error) {
    if (hasErrorCode(error, "ENOENT", "ENOTDIR", "ENAMETOOLONG")) return { ...place, issue: `${relative} not found` };
    throw error;
  }
}

/** Finds a regular file in the workspace, or in the run's folder if `in` or the index puts it there. */
export async function inspectRunArtifact(
  run: RunFiles,
  file: string,
  options: { in?: FileRoot } = {},
): Promise<ArtifactInspection> {
  const normal = path.posix.normalize(file);
  const indexed = run.artifacts.filter((artifact) => artifact.path === normal);
  const from = options.in ?? (indexed.length > 0 && indexed.every(({ root }) => root === "cwd") ? "cwd" : "artifacts");
  const found = await locate(run.runDir, from, file);
  if (found.issue !== undefined) return found;
  const { target, root, stats } = found;
  if (!stats.isFile()) return { target, root, issue: `${file} is not a regular file` };
  // A file that an earlier assertion built is not in the index.
  const artifact = indexed.find((one) => (one.root ?? "artifacts") === from) ?? { path: normal, size: stats.size };
  return { target, root, artifact, stats };
}

export interface ReadOptions {
  /** The default is 10 MiB. */
  maxBytes?: number;
  in?: FileRoot;
}

export async function tryToRead(
  run: RunFiles,
  file: string,
  options: ReadOptions,
): Promise<{ text: string } | { issue: string }> {
  const { maxBytes = 10 * MIB } = options;
  const found = await inspectRunArtifact(run, file, options);
  if (found.issue !== undefined) return { issue: found.issue };
  const { size } = found.stats;
  if (size > maxBytes) return { issue: `${file} is ${size} bytes, over the limit of ${maxBytes}` };
  return { text: await fs.readFile(found.target, "utf8") };
}

/** Rejects with the reason if the file is missing, too large or out of bounds. */
export async function readRunArtifactText(run: RunFiles, file: string, options: ReadOptions = {}): Promise<string> {
  const read = await tryToRead(run, file, options);
  if ("issue" in read) throw new CheckreinError("CHECKREIN_BAD_ARTIFACT", read.issue);
  return read.text;
}
