import fs from "node:fs";
import path from "node:path";
import { DRAFT_LIFE_MS, draftOf, removeDrafts, statIfPresent } from "../files.js";
import { git } from "../git.js";
import { sha256 } from "../hash.js";
import { repositoryAt } from "../repository.js";
import { indexEntries } from "../staged.js";
import { LARGEST_FILE_BYTES, bytesOf, isLink, lstat, savedBytes } from "./backup.js";
import type { Backup, LeftOut, SavedCommit, SavedFile, SavedStage } from "./backup.js";
import { branchFor, isHeld, restoreCommit } from "./commits.js";

/** The parts of a backup that differ from what is there now. */
export interface RestorePlan {
  files: (SavedFile & { action: "create" | "overwrite" | "delete" })[];
  staged: SavedStage[];
  /** One with no `branch` goes back on the stash list. */
  commits: (SavedCommit & { branch?: string })[];
  /** What differs, but cannot be put back as things are. */
  obstructed: LeftOut[];
}

export async function planRestore({ files, staged, commits }: Backup): Promise<RestorePlan> {
  const plan: RestorePlan = { files: [], staged: [], commits: [], obstructed: [] };
  for (const file of files.toSorted((a, b) => a.path.localeCompare(b.path))) {
    const stats = lstat(file.path);
    if (isAsSaved(file, stats)) continue;
    const why = obstacleTo(file.path, stats);
    if (why) plan.obstructed.push({ what: file.path, why });
    else plan.files.push({ ...file, action: !file.content ? "delete" : stats ? "overwrite" : "create" });
  }

  for (const root of new Set([...staged, ...commits].map(({ repository }) => repository))) {
    const repository = repositoryAt(root);
    if (!repository) {
      plan.obstructed.push({ what: root, why: "its staged content and commits need a repository; run `git init`" });
      continue;
    }
    const index = await indexEntries(repository);
    for (const stage of staged.filter((one) => one.repository === root)) {
      const entry = index.get(stage.path);
      if (entry?.id !== stage.content?.id || entry?.mode !== stage.content?.mode.toString(8)) plan.staged.push(stage);
    }
    // The oldest stash goes back first, so that the list keeps its order.
    for (const commit of commits.filter((one) => one.repository === root).reverse()) {
      if (!(await isHeld(commit))) plan.commits.push({ ...commit, branch: await branchFor(commit) });
    }
  }
  return plan;
}

/** Each file is replaced in one step, so a kill leaves it old or new. A damaged backup changes nothing. */
export async function restoreBackup(folder: string, { files, staged, commits }: RestorePlan): Promise<void> {
  for (const { content } of [...files, ...staged]) if (content) savedBytes(folder, content.hash);
  for (const stem of new Set(files.map((file) => draftStemFor(file.path))))
    if (statIfPresent(path.dirname(stem))?.isDirectory()) removeDrafts(stem, DRAFT_LIFE_MS);
  for (const file of files) restoreFile(folder, file);
  for (const stage of staged) await restoreStage(folder, stage);
  for (const commit of commits) await restoreCommit(folder, commit, commit.branch);
}

function isAsSaved({ path: file, content }: SavedFile, stats: fs.Stats | undefined): boolean {
  if (!content || !stats) return !content && !stats;
  return (
    stats.mode === content.mode && stats.size <= LARGEST_FILE_BYTES && sha256(bytesOf(file, stats)) === content.hash
  );
}

function obstacleTo(file: string, stats: fs.Stats | undefined): string | undefined {
  if (stats) return stats.isDirectory() ? "a folder is in its place; move that away" : undefined;
  let parent = path.dirname(file);
  while (!lstat(parent) && parent !== path.dirname(parent)) parent = path.dirname(parent);
  return statIfPresent(parent)?.isDirectory() ? undefined : `${parent} is not a folder; move that away`;
}

/** Not the file's own name, which may be as long as a name can be. */
function draftStemFor(file: string): string {
  return path.join(path.dirname(file), ".checkrein");
}

function restoreFile(folder: string, { path: file, content }: SavedFile): void {
  if (!content) {
    fs.rmSync(file, { force: true });
    return;
  }
  const bytes = savedBytes(folder, content.hash);
  const draft = draftOf(draftStemFor(file));
  fs.mkdirSync(path.dirname(file), { recursive: true });
  try {
    if (isLink(content)) fs.symlinkSync(bytes, draft);
    else {
      fs.writeFileSync(draft, bytes, { mode: 0o600, flag: "wx", flush: true });
      fs.chmodSync(draft, content.mode & 0o7777);
    }
    fs.renameSync(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

async function restoreStage(folder: string, { repository: cwd, path: file, content }: SavedStage): Promise<void> {
  if (!content) {
    await git(["update-index", "--force-remove", "--", file], { cwd });
    return;
  }
  const input = savedBytes(folder, content.hash);
  const id = (await git(["hash-object", "-w", "--no-filters", "--stdin"], { cwd, input })).trim();
  await git(["update-index", "--add", "--cacheinfo", content.mode.toString(8), id, file], { cwd });
}
