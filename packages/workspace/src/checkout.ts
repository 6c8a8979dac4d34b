import { git, type GitOptions } from "./git.js";

type Where = Pick<GitOptions, "cwd" | "env">;

/** The commit that is checked out. Undefined before the first one. */
export async function headCommit(where: Where): Promise<string | undefined> {
  return (await git(["rev-parse", "--quiet", "--verify", "HEAD"], { ...where, okExits: [1] })).trim() || undefined;
}

/** The files that git tracks or would add, relative to `cwd`. One that was deleted and not yet staged is among them. */
export async function listVisibleFiles(where: Where): Promise<string[]> {
  return (await git(["ls-files", "-z", "--cached", "--others", "--exclude-standard"], where))
    .split("\0")
    .filter(Boolean);
}
