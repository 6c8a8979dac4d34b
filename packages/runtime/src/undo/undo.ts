// Choosing a snapshot, and bringing it back.
import path from "node:path";
import { CheckreinError, listSome, type Records } from "@checkrein/contracts";
import { createGitFacts } from "@checkrein/policy-core";
import { findRepository, planRestore, restoreBackup, type RestorePlan } from "@checkrein/workspace";
import { SnapshotStore, isEmpty, type UndoSnapshot } from "./store.js";

const SAVING_MS = 30_000;

export interface UndoPlan extends RestorePlan {
  snapshot: UndoSnapshot;
}

/** Newest first. */
export function listSnapshots(project: Records, now: number): UndoSnapshot[] {
  const store = new SnapshotStore(project);
  store.prune(now);
  return store.list();
}

/** What restoring a snapshot would change. With no id, that of the latest one which would bring something back. */
export async function planUndo(project: Records, now: number, id?: string): Promise<UndoPlan | undefined> {
  const snapshots = listSnapshots(project, now);
  if (id !== undefined) {
    const snapshot = snapshots.find((one) => one.id === id.toLowerCase());
    if (snapshot) return { snapshot, ...(await planRestore(snapshot)) };
    const message = `This project has no snapshot "${id}". \`checkrein undo --list\` shows those that it has.`;
    throw new CheckreinError("CHECKREIN_NO_SUCH_SNAPSHOT", message);
  }

  let lastResort: UndoPlan | undefined;
  for (const snapshot of snapshots) {
    const plan = { snapshot, ...(await planRestore(snapshot)) };
    if (isEmpty(plan) && plan.obstructed.length === 0) continue;
    if (snapshot.hasRun || showsLoss(plan)) return plan;
    lastResort ??= plan;
  }
  return lastResort;
}

/** Returns the snapshot of what was overwritten, if anything was. Throws, changing nothing, if that cannot be saved. */
export async function undo(project: Records, plan: UndoPlan, now: number): Promise<UndoSnapshot | undefined> {
  const store = new SnapshotStore(project);
  const { id } = plan.snapshot;
  const request = { exactFiles: plan.files.map((file) => file.path), exactStaged: plan.staged };
  const before = await store.take(request, { command: `checkrein undo ${id}`, now });
  if (before.leftOut.length > 0) {
    const unsaved = listSome(before.leftOut.map(({ what, why }) => `${what} (${why})`));
    const message = `Nothing was restored, as this would be overwritten and cannot be saved: ${unsaved}. Move it away.`;
    throw new CheckreinError("CHECKREIN_CANNOT_SAVE", message);
  }
  store.markAsRun(before.id);
  await restoreBackup(store.folderOf(id), plan);
  store.prune(now);
  return isEmpty(before) ? undefined : before;
}

/** After a refused call the work goes on, so its files differ too. But they are still there, and still uncommitted. */
function showsLoss({ files, commits }: RestorePlan): boolean {
  const git = createGitFacts();
  const isUncommitted = (file: string): boolean => {
    const root = findRepository(path.dirname(file))?.root;
    if (root === undefined) return true;
    return git.files(root)?.some((one) => `${file}${path.sep}`.startsWith(path.join(root, one.path, "/"))) ?? true;
  };
  return commits.length > 0 || files.some((file) => file.action === "create" || !isUncommitted(file.path));
}

/** Saves a working tree's uncommitted work for `undo`, before something runs that no guard may see. */
export async function saveUncommitted(root: string, project: Records, before: string): Promise<UndoSnapshot> {
  const [store, now] = [new SnapshotStore(project), Date.now()];
  const request = { paths: [{ path: root, isWorkingTree: true, repository: root }] };
  const snapshot = await store.take(request, { command: before, now, deadline: now + SAVING_MS });
  store.markAsRun(snapshot.id);
  store.prune(now);
  return snapshot;
}
