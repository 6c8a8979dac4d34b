// What is not the agent's doing joins the baseline: a person's edits between turns, and commits made elsewhere.
import fs from "node:fs";
import path from "node:path";
import { withTempFolder, type Snapshots, type TreeEntry } from "@checkrein/workspace";

/** Where the repository stood, to tell later which commits are the session's own. */
export interface Position {
  head?: string;
  branch?: string;
  /** The local branches' commits. */
  tips: string[];
}

export async function positionOf(snapshots: Snapshots): Promise<Position> {
  const [head, branches] = await Promise.all([
    snapshots.resolve("HEAD"),
    snapshots.git(["for-each-ref", "--format=%(objectname)%(HEAD)%(refname)", "refs/heads"]),
  ]);
  return { head, branch: /^\w+\*(.*)/m.exec(branches)?.[1], tips: [...new Set(branches.match(/^\w+/gm))] };
}

/** `tree`, with the change from `from` to `to` applied. Where both changed the same lines, `to` wins. */
export async function graft(snapshots: Snapshots, tree: string, from: string, to: string): Promise<string> {
  if (from === to) return tree;
  if (tree === from) return to;
  const [theirs, ours] = await Promise.all([snapshots.diff(from, to), snapshots.diff(from, tree)]);
  const ourEntries = new Map(ours.map((change) => [change.path, change.after]));
  const entries = new Map<string, TreeEntry | undefined>();
  for (const { path: file, before, after } of theirs) {
    const own = ourEntries.get(file);
    entries.set(file, own && before && after ? await merge(snapshots, own, before, after) : after);
  }
  return snapshots.edit(tree, entries);
}

async function merge(snapshots: Snapshots, ours: TreeEntry, base: TreeEntry, theirs: TreeEntry): Promise<TreeEntry> {
  const sides = (await snapshots.read([ours.id, base.id, theirs.id])).filter((bytes) => bytes?.includes(0) === false);
  if (sides.length < 3) return theirs;
  return withTempFolder(async (folder) => {
    const files = sides.map((bytes, index) => {
      fs.writeFileSync(path.join(folder, String(index)), bytes ?? "");
      return path.join(folder, String(index));
    });
    return {
      mode: theirs.mode,
      id: await snapshots.store(await snapshots.git(["merge-file", "--stdout", "--theirs", ...files])),
    };
  });
}

/** One run of commits that came from elsewhere, as the trees before and after it. */
interface Arrival {
  from: string;
  to: string;
  commit: string;
}

/** What a pull, a merge or a branch switch has brought in between two positions. */
export async function arrivalsBetween(snapshots: Snapshots, then: Position, now: Position): Promise<Arrival[]> {
  if (now.head === undefined || now.head === then.head) return [];
  const arrivals: Arrival[] = [];
  const present = then.head ? [then.head] : [];
  for (const commit of await newestForeignCommits(snapshots, then, now.head)) {
    // A switch replaces what was there. On one branch only additions arrive: an amend or a reset is the agent's work.
    const isSwitch = arrivals.length === 0 && (then.branch !== now.branch || now.branch === undefined);
    const from =
      isSwitch || present.length === 0
        ? then.head
        : (await snapshots.git(["merge-base", commit, ...present], { okExits: [1] })).trim();
    if (from !== commit)
      arrivals.push({ from: await snapshots.treeOf(from), to: await snapshots.treeOf(commit), commit });
    present.push(commit);
  }
  return arrivals;
}

const MAKES_A_COMMIT =
  /^(commit|cherry-pick|revert|am)\b|\((pick|reword|edit|squash|fixup|continue|merge)\):|: Merge made/;

/** The commits that are left of `head` once the session's own are taken off the top. */
async function newestForeignCommits(snapshots: Snapshots, then: Position, head: string): Promise<string[]> {
  const input = [...then.tips, ...(then.head ? [then.head] : [])].map((tip) => `^${tip}\n`).join("");
  const fetched = fs.existsSync(path.join(snapshots.repository.gitDir, "FETCH_HEAD")) ? ["FETCH_HEAD"] : [];
  const list = (...more: string[]): Promise<string> =>
    snapshots.git(["rev-list", "--ignore-missing", "--parents", "--stdin", head, ...more], { input });
  const [unknown, unpublished, reflog] = await Promise.all([
    list(),
    list("--not", "--remotes", "--tags", ...fetched),
    snapshots.git(["log", "--walk-reflogs", "-500", "--format=%H %gs", "HEAD"]),
  ]);

  // A commit that the agent made and pushed is on a remote too. Only the reflog tells it from a fetched one.
  const made = reflog.split("\n").filter((line) => MAKES_A_COMMIT.test(line.slice(head.length + 1)));
  const own = new Set([...made, ...unpublished.split("\n")].map((line) => line.slice(0, head.length)));
  const parents = new Map(unknown.split("\n").map((line) => [line.slice(0, head.length), line.split(" ").slice(1)]));

  const foreign: string[] = [];
  const seen = new Set<string>();
  for (let stack = [head], commit = stack.pop(); commit !== undefined; commit = stack.pop()) {
    if (seen.has(commit)) continue;
    seen.add(commit);
    const older = own.has(commit) ? parents.get(commit) : undefined;
    if (older) stack.push(...older.toReversed());
    else foreign.push(commit);
  }
  return foreign;
}
