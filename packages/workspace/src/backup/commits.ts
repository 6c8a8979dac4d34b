// Dropped stashes and branches, as git packs.
import { git, type GitOptions } from "../git.js";
import { savedBytes, type SavedCommit } from "./backup.js";

/** Up to this size a pack holds all the history behind its commits, and so needs nothing else to survive. */
const SMALL_REPOSITORY_KIB = 10_000;

export async function packCommits(
  root: string,
  tips: readonly { id: string; ref: string }[],
  options: Pick<GitOptions, "env" | "signal">,
): Promise<{ bytes: Buffer; subjects: Map<string, string> }> {
  const settings = { ...options, cwd: root };
  const ids = tips.map(({ id }) => id);
  const [counts, refs, log] = await Promise.all([
    git(["count-objects", "-v"], settings),
    git(["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/tags", "refs/remotes"], settings),
    git(["rev-list", "--no-walk", "--format=oneline", ...ids, "--"], settings),
  ]);
  const kib = [...counts.matchAll(/^size(?:-pack)?: (\d+)/gm)].reduce((sum, [, size]) => sum + Number(size), 0);
  const kept = pairsIn(refs).filter(([, name]) => !tips.some(({ ref }) => ref === name));
  const excluded = kib > SMALL_REPOSITORY_KIB ? kept.map(([id]) => `^${id}`) : [];
  const input = [...ids, ...excluded, ""].join("\n");
  const pack = await git(["pack-objects", "--revs", "--stdout", "-q"], { ...settings, input, encoding: "latin1" });
  return { bytes: Buffer.from(pack, "latin1"), subjects: new Map(pairsIn(log)) };
}

/** Whether a ref or the stash list still leads to the commit. */
export async function isHeld({ repository: cwd, id }: SavedCommit): Promise<boolean> {
  const [holder, stashes] = await Promise.all([
    git(["for-each-ref", "--count=1", "--contains", id], { cwd, okExits: [129] }),
    git(["stash", "list", "--format=%H"], { cwd }),
  ]);
  return holder !== "" || stashes.includes(id);
}

/** The branch that will hold the commit again, or undefined for a stash. A branch that exists is never moved. */
export async function branchFor({ repository: cwd, id, ref }: SavedCommit): Promise<string | undefined> {
  if (ref.startsWith("stash@")) return undefined;
  const name = ref.replace(/^refs\/heads\//, "");
  const isFree = name !== ref && (await git(["for-each-ref", "--count=1", ref], { cwd })) === "";
  return isFree ? name : `${name}-restored-${id.slice(0, 7)}`;
}

export async function restoreCommit(folder: string, commit: SavedCommit, branch: string | undefined): Promise<void> {
  const { repository: cwd, id, subject, pack } = commit;
  await git(["index-pack", "--stdin"], { cwd, input: savedBytes(folder, pack) });
  // A ref to a commit whose history has gone would break the repository.
  await git(["rev-list", "--objects", "--quiet", id, "--not", "--all"], { cwd });
  await git(branch ? ["branch", "--", branch, id] : ["stash", "store", `--message=${subject}`, id], { cwd });
}

function pairsIn(lines: string): [id: string, rest: string][] {
  return Array.from(lines.matchAll(/^(\w+) ?(.*)$/gm), ([, id = "", rest = ""]) => [id, rest]);
}
