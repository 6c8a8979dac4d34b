// Which paths of a working tree may differ from its index. Paths are latin1 strings of git's own bytes.

export interface WorkingStatus {
  /** The commit checked out. Undefined before the first commit. */
  head: string | undefined;
  isIndexChanged: boolean;
  /** Tracked paths whose file differs from the index. */
  modified: string[];
  /** A nested repository is one entry, ending in `/`. */
  untracked: string[];
  /** Tracked paths that git has been told not to look at. */
  hidden: { path: string; isSparse: boolean }[];
  holdsTracked: (folder: string) => boolean;
}

const FIELDS_BEFORE_PATH: Record<string, number> = { "1": 8, u: 10, "?": 1 };

export async function readStatus(git: (args: string[]) => Promise<string>): Promise<WorkingStatus> {
  const [report, flags] = await Promise.all([
    git([
      "status",
      "--porcelain=v2",
      "-z",
      "--branch",
      "--no-ahead-behind",
      "--no-renames",
      "--untracked-files=all",
      "--ignore-submodules=none",
    ]),
    git(["ls-files", "-v", "-z"]),
  ]);

  const trackedFolders = new Map<string, boolean>();
  const status: WorkingStatus = {
    holdsTracked(folder) {
      const isTracked = trackedFolders.get(folder) ?? flags.includes(`H ${Buffer.from(folder).toString("latin1")}/`);
      trackedFolders.set(folder, isTracked);
      return isTracked;
    },
    head: /^# branch\.oid ([0-9a-f]+)/.exec(report)?.[1],
    isIndexChanged: false,
    modified: [],
    untracked: [],
    hidden: Array.from(flags.matchAll(/(?:^|\0)([hsS]) ([^\0]+)/g), ([, tag, path = ""]) => ({
      path,
      isSparse: tag !== "h",
    })),
  };
  for (const line of report.split("\0")) {
    const fields = line.split(" ");
    const [kind = "", states = ""] = fields;
    const skipped = FIELDS_BEFORE_PATH[kind];
    if (skipped === undefined) continue;
    const path = fields.slice(skipped).join(" ");
    if (kind === "?") {
      status.untracked.push(path);
      continue;
    }
    if (!states.startsWith(".")) status.isIndexChanged = true;
    if (!states.endsWith(".")) status.modified.push(path);
  }
  return status;
}
