// Reading what is in a repository's index.
import path from "node:path";
import { git, type GitOptions } from "./git.js";
import type { Repository } from "./repository.js";
import { Snapshots, type TreeEntry } from "./snapshots.js";

export interface IndexEntry extends TreeEntry {
  /** Relative to the root, with `/`. */
  path: string;
}

export interface StagedChange extends IndexEntry {
  /** The blob that the last commit has at this path, if it has one. */
  committedId?: string;
}

type Options = Pick<GitOptions, "env" | "signal" | "overrides">;

const SUBMODULE = "160000";

/** The files and links whose staged content is new since the last commit. A renamed one counts as added. */
export async function stagedChanges({ root }: Repository, options: Options = {}): Promise<StagedChange[]> {
  const args = "-c core.fsmonitor=false diff --cached --raw -z --no-abbrev --no-renames --diff-filter=AMT".split(" ");
  const report = await git(args, { ...options, cwd: root });
  return Array.from(
    report.matchAll(/:\d+ (\d+) (\w+) (\w+) (\w+)\0([^\0]+)\0/g),
    ([, mode = "", committedId, id = "", status, file = ""]) => ({
      mode,
      id,
      path: file,
      ...(status === "M" && { committedId }),
    }),
  ).filter(isBlob);
}

/** Every file and link in the index, by its path. */
export async function indexEntries({ root }: Repository, options: Options = {}): Promise<Map<string, IndexEntry>> {
  const report = await git(["-c", "core.fsmonitor=false", "ls-files", "--stage", "-z"], { ...options, cwd: root });
  const entries = Array.from(report.matchAll(/(?<=^|\0)(\d+) (\w+) 0\t([^\0]+)/g), toEntry).filter(isBlob);
  return new Map(entries.map((entry) => [entry.path, entry]));
}

/** Reads the repository's own objects, with no store beside them. */
export function blobsOf(repository: Repository, options: Options = {}): Pick<Snapshots, "locate" | "read"> {
  return new Snapshots(repository, { ...options, store: path.join(repository.commonDir, "objects") });
}

function toEntry([, mode = "", id = "", file = ""]: RegExpMatchArray): IndexEntry {
  return { mode, id, path: file };
}

function isBlob({ mode }: IndexEntry): boolean {
  return mode !== SUBMODULE;
}
