// The snapshots of one worktree: a folder of bytes and a record for each.
import fs from "node:fs";
import path from "node:path";
import type { Records } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { listFolder, maskSecrets, saveBackup, sha256, statIfPresent } from "@checkrein/workspace";
import type { Backup, BackupOptions, BackupRequest } from "@checkrein/workspace";
import * as z from "zod/mini";

export interface UndoSnapshot extends Backup {
  id: string;
  /** Epoch milliseconds. */
  takenAt: number;
  /** What it was taken before, with secrets masked. */
  command: string;
  /** The call is known to have gone ahead. One that the user refused never is. */
  hasRun: boolean;
}

const FOLDER = "undo";
const LIFE_MS = 14 * 24 * 60 * 60_000;
const MOST_SNAPSHOTS = 50;
const MOST_BYTES = 1_000_000_000;
const MOST_LISTED_OMISSIONS = 100;
const COMMAND_CHARACTERS = 500;
/** Bytes with no record after this long were left by a process that was killed. */
const DRAFT_LIFE_MS = 60 * 60_000;

const snapshotFormat = recordFormat<UndoSnapshot>(1, () => {
  const [text, hash] = [z.string(), z.string().check(z.regex(/^[0-9a-f]+$/))];
  const content = { hash, mode: z.number() };
  return z.object({
    id: hash,
    takenAt: z.number(),
    command: text,
    hasRun: z.boolean(),
    files: z.array(z.object({ path: text, content: z.nullable(z.object(content)) })),
    staged: z.array(
      z.object({ repository: text, path: text, content: z.nullable(z.object({ ...content, id: hash })) }),
    ),
    commits: z.array(z.object({ repository: text, id: hash, ref: text, subject: text, pack: hash })),
    leftOut: z.array(z.object({ what: text, why: text })),
    bytes: z.number(),
  });
});

export class SnapshotStore {
  readonly #project: Records;

  constructor(project: Records) {
    this.#project = project;
  }

  /** Newest first. */
  list(): UndoSnapshot[] {
    const snapshots = this.#project.list(FOLDER).flatMap((name) => this.#project.read(name, snapshotFormat) ?? []);
    return snapshots.sort((a, b) => b.takenAt - a.takenAt);
  }

  folderOf(id: string): string {
    return path.join(this.#project.folder, FOLDER, id);
  }

  /** A snapshot that holds nothing is returned, for what it left out, but not kept. */
  async take(
    request: BackupRequest,
    { command, now, ...options }: BackupOptions & { command: string; now: number },
  ): Promise<UndoSnapshot> {
    const id = sha256(`${now} ${process.pid} ${Math.random()}`).slice(0, 8);
    try {
      const backup = await saveBackup(this.folderOf(id), request, options);
      const snapshot = {
        id,
        takenAt: now,
        command: maskSecrets(command, COMMAND_CHARACTERS),
        hasRun: false,
        ...backup,
      };
      // The record comes last, so that half a snapshot is never listed.
      if (!isEmpty(snapshot)) this.#write(snapshot);
      return snapshot;
    } finally {
      if (!this.#project.has(`${FOLDER}/${id}`)) this.#remove(id);
    }
  }

  markAsRun(id: string): void {
    const snapshot = this.#project.read(`${FOLDER}/${id}`, snapshotFormat);
    if (snapshot) this.#write({ ...snapshot, hasRun: true });
  }

  /** Calls that never ran give way first, so that no number of refusals pushes out a snapshot that is needed. */
  prune(now: number): void {
    const all = this.list();
    const isNeeded = (snapshot: UndoSnapshot): boolean => snapshot.hasRun || snapshot === all[0];
    const [keptIds, keptContents] = [new Set<string>(), new Set<string>()];
    let keptBytes = 0;
    for (const snapshot of all.toSorted((a, b) => Number(isNeeded(b)) - Number(isNeeded(a)))) {
      const { id, takenAt, bytes, hasRun, files, staged, commits } = snapshot;
      const content = JSON.stringify([files, staged, commits]);
      const isRepeat = !hasRun && keptContents.has(content);
      const fits = keptIds.size < MOST_SNAPSHOTS && keptBytes + bytes <= MOST_BYTES;
      if (isRepeat || !fits || now - takenAt > LIFE_MS) {
        this.#remove(id);
        continue;
      }
      keptIds.add(id);
      // An older twin that ran cannot stand in for this one, as `undo` would then pass over its place in time.
      if (!hasRun) keptContents.add(content);
      keptBytes += bytes;
    }
    this.#removeDrafts(keptIds, now);
  }

  #write(snapshot: UndoSnapshot): void {
    const leftOut = snapshot.leftOut.slice(0, MOST_LISTED_OMISSIONS);
    const unlisted = snapshot.leftOut.length - leftOut.length;
    if (unlisted > 0) leftOut.splice(-1, 1, { what: `${unlisted + 1} more`, why: "too many to list" });
    this.#project.write(`${FOLDER}/${snapshot.id}`, snapshotFormat, { ...snapshot, leftOut });
  }

  #remove(id: string): void {
    this.#project.remove(`${FOLDER}/${id}`);
    if (fs.existsSync(this.folderOf(id))) fs.rmSync(this.folderOf(id), { recursive: true, force: true });
  }

  #removeDrafts(keptIds: ReadonlySet<string>, now: number): void {
    const names = listFolder(this.folderOf(""));
    for (const id of names.filter((name) => !keptIds.has(name))) {
      const stats = statIfPresent(this.folderOf(id));
      if (stats?.isDirectory() && now - stats.mtimeMs > DRAFT_LIFE_MS) this.#remove(id);
    }
  }
}

export function isEmpty({ files, staged, commits }: Record<"files" | "staged" | "commits", unknown[]>): boolean {
  return files.length + staged.length + commits.length === 0;
}
