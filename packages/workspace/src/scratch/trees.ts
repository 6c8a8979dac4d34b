// Any tree of a project, in a folder of its own, with all that it needs in order to run.
import fs from "node:fs";
import path from "node:path";
import type { Environment } from "../environment.js";
import { removeFolderNow } from "../removal.js";
import type { Snapshots } from "../snapshots.js";
import { scratchEnvironment } from "./environment.js";
import { listUnversioned, supplyUnversioned } from "./ignored-files.js";

export interface ScratchOptions {
  /** An empty folder that outlives every run. */
  folder: string;
  /** The working tree, and its files. */
  current: { id: string; list(): Promise<string[]> };
  /** Those whose code is not the same in all the trees. Their build output is left out. */
  changedPackages: ReadonlySet<string>;
  /** Unversioned paths that start with this are not supplied. */
  leftOut: string;
  env: Environment;
  /** For builds that are worth keeping for longer than `folder`. */
  cacheFolder?: string;
}

export interface ScratchTree {
  root: string;
  /** Makes tools read these sources, and write nothing into the project. */
  env: Environment;
}

/** Returns the function that lays a tree out. Each tree takes the place of the one before. */
export async function scratchTrees(
  snapshots: Snapshots,
  options: ScratchOptions,
): Promise<(tree: string) => Promise<ScratchTree>> {
  const { folder, current, changedPackages, leftOut, env, cacheFolder = path.join(folder, "cache") } = options;
  const { root } = snapshots.repository;
  // The same name as the project's folder, since some tools take the project's name from it.
  const scratch = path.join(folder, "tree", path.basename(root));
  const [unversioned, files] = await Promise.all([listUnversioned(snapshots, current.id, leftOut), current.list()]);

  return async (tree) => {
    // Afresh each time, so that nothing built from one tree is run for another.
    removeFolderNow(scratch);
    await snapshots.checkOut(tree, scratch);
    supplyUnversioned(unversioned, root, scratch, changedPackages);
    return { root: scratch, env: scratchEnvironment(env, { root, scratch, cache: cacheFolder, files }) };
  };
}

export async function withTempFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const temp = process.getBuiltinModule("node:os").tmpdir();
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(temp, "checkrein-")));
  try {
    return await work(folder);
  } finally {
    removeFolderNow(folder);
  }
}
