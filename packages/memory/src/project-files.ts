import { findRepository, git } from "@checkrein/workspace";

/** The files that git tracks or would add. Undefined outside a repository. */
export async function listFiles(root: string): Promise<string[] | undefined> {
  if (!findRepository(root)) return undefined;
  const list = async (...flags: string[]): Promise<string[]> =>
    (await git(["ls-files", "-z", ...flags], { cwd: root })).split("\0").filter(Boolean);
  const [listed, deleted] = await Promise.all([list("--cached", "--others", "--exclude-standard"), list("--deleted")]);
  const gone = new Set(deleted);
  return listed.filter((file) => !gone.has(file));
}

/** The files with uncommitted changes, new ones included. */
export async function changedFiles(root: string, signal?: AbortSignal): Promise<string[]> {
  if (!findRepository(root)) return [];
  const status = await git(["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all"], {
    cwd: root,
    signal,
  });
  return status
    .split("\0")
    .filter(Boolean)
    .map((line) => line.slice(3));
}
