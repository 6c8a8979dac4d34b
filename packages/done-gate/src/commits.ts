import type { Change, Config, Environment } from "@checkrein/contracts";
import { readChange } from "./change.js";
import { withSnapshots } from "./snapshots.js";

export interface CommitRange {
  /** Any folder of the repository. */
  cwd: string;
  from: string;
  /** The default is the working tree. */
  to?: string;
  config: Config;
  env?: Environment;
}

/** Hands `inspect` the change between two commits. No check is run, and nothing is checked out. */
export function inspectCommits<Result>(
  range: CommitRange,
  inspect: (change: Change) => Result | Promise<Result>,
): Promise<Result> {
  return withSnapshots(range.cwd, range.env, async (snapshots) => {
    const to = await (range.to === undefined ? snapshots.take() : snapshots.treeOf(range.to));
    return inspect(await readChange(snapshots, await snapshots.treeOf(range.from), to, range.config));
  });
}
