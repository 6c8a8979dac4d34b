import { findRepository, git } from "@checkrein/workspace";

/** A pull or a branch switch brings somebody else's version of a file, which is not the agent's doing. */
export async function isFromOlderCommit(root: string, files: readonly string[], since: number): Promise<boolean> {
  if (!findRepository(root)) return false;
  for (const file of files) if (!(await arrivedWithOlderCommit(root, file, since))) return false;
  return true;
}

async function arrivedWithOlderCommit(root: string, file: string, since: number): Promise<boolean> {
  const start = Math.floor(since / 1000);
  const ask = (...args: string[]): Promise<string> =>
    git(["--literal-pathspecs", ...args, "--", file], { cwd: root, okExits: [128] });
  const [uncommitted, committedAt, arrived] = await Promise.all([
    ask("status", "--porcelain"),
    ask("log", "-1", "--format=%ct"),
    // A stash also uncovers an older commit's config, but it moves nothing.
    ask("diff", "--name-only", `HEAD@{${start - 1}}`, "HEAD"),
  ]);
  return uncommitted === "" && arrived !== "" && Number(committedAt) < start;
}

/** The file in the commit that was checked out at that time, or in HEAD if git cannot tell. Null if it has none. */
export async function committedText(root: string, file: string, at: number): Promise<string | null> {
  if (!findRepository(root)) return null;
  const ask = (...args: string[]): Promise<string> => git(args, { cwd: root, okExits: [1, 128] });
  const commit = (await ask("rev-parse", "--quiet", "--verify", `HEAD@{${Math.floor(at / 1000)}}`)).trim() || "HEAD";
  return (await ask("cat-file", "blob", `${commit}:${file}`)) || null;
}
