import fs from "node:fs";
import path from "node:path";
import { hasErrorCode } from "../errors.js";
import { git, type GitOptions } from "../git.js";
import { sha256 } from "../hash.js";
import { requireRepository } from "../repository.js";
import { blobsOf, indexEntries, stagedChanges, type IndexEntry } from "../staged.js";
import { readStatus } from "../status.js";
import { LARGEST_FILE_BYTES, bytesOf, lstat, type Backup } from "./backup.js";
import { packCommits } from "./commits.js";

export interface BackupRequest {
  /**
   * Absolute files and folders. A working tree stands for all its uncommitted files. Where `repository` is set, what is
   * staged for the path is saved too.
   */
  paths?: readonly { path: string; isWorkingTree?: boolean; repository?: string }[];
  commits?: readonly { repository: string; id: string; ref: string }[];
  /** Files to record exactly as they are, even as absent. */
  exactFiles?: readonly string[];
  /** The same for index entries. */
  exactStaged?: readonly { repository: string; path: string }[];
}

export interface BackupOptions extends Pick<GitOptions, "env"> {
  /** Epoch milliseconds. What has not been saved by then is left out. */
  deadline?: number;
}

const LARGEST_BACKUP_BYTES = 200_000_000;
const MOST_FILES = 10_000;
const OUT_OF_TIME = "there was no time";

/** Copies work into a new, owner-only folder. What cannot be saved is listed; a folder that cannot be written throws. */
export async function saveBackup(folder: string, request: BackupRequest, options: BackupOptions = {}): Promise<Backup> {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  return new Saver(folder, options).save(request);
}

class Saver {
  readonly #backup: Backup = { files: [], staged: [], commits: [], leftOut: [], bytes: 0 };
  readonly #found = new Map<string, fs.Stats>();
  readonly #folder: string;
  readonly #deadline: number;
  readonly #gitOptions: Pick<GitOptions, "env" | "signal">;

  constructor(folder: string, { env, deadline = Infinity }: BackupOptions) {
    this.#folder = folder;
    this.#deadline = deadline;
    const signal = deadline === Infinity ? undefined : AbortSignal.timeout(Math.max(0, deadline - Date.now()));
    this.#gitOptions = { env, signal };
  }

  async save({ paths = [], commits = [], exactFiles = [], exactStaged = [] }: BackupRequest): Promise<Backup> {
    for (const { path: root } of paths.filter(({ isWorkingTree }) => isWorkingTree)) {
      await this.#withGit(root, () => this.#findUncommitted(root));
    }
    for (const target of paths) if (!target.isWorkingTree) this.#find(target.path);
    for (const file of exactFiles) {
      if (lstat(file)) this.#find(file);
      else this.#backup.files.push({ path: file, content: null });
    }
    // Small files first: they are the likeliest to be somebody's writing, and one large file must not crowd them out.
    for (const [file, stats] of [...this.#found].sort(([, a], [, b]) => a.size - b.size)) this.#saveFile(file, stats);

    for (const [root, targets] of byRepository(paths)) {
      const covered = new Set(targets.map((target) => target.path));
      await this.#withGit(`what is staged in ${root}`, () => this.#saveStagedChanges(root, covered));
    }
    for (const [root, wanted] of byRepository(exactStaged)) {
      const index = await indexEntries(requireRepository(root), this.#gitOptions);
      await this.#saveStaged(
        root,
        wanted.flatMap((one) => index.get(one.path) ?? []),
      );
      const absent = wanted.filter((one) => !index.has(one.path));
      this.#backup.staged.push(...absent.map((one) => ({ repository: root, path: one.path, content: null })));
    }
    for (const [root, tips] of byRepository(commits)) {
      const refs = tips.map(({ ref }) => ref).join(", ");
      await this.#withGit(refs, async () => {
        const { bytes, subjects } = await packCommits(root, tips, this.#gitOptions);
        if (!this.#hasRoom(refs, bytes.length)) return;
        const pack = this.#store(bytes);
        this.#backup.commits.push(...tips.map((tip) => ({ ...tip, subject: subjects.get(tip.id) ?? "", pack })));
      });
    }
    return this.#backup;
  }

  async #findUncommitted(root: string): Promise<void> {
    const settings = { ...this.#gitOptions, cwd: root };
    const [{ modified, untracked, hidden }, staged] = await Promise.all([
      readStatus((args) => git(["-c", "core.fsmonitor=false", ...args], settings)),
      stagedChanges(requireRepository(root), this.#gitOptions),
    ]);
    const others = [...hidden, ...staged].map((entry) => entry.path);
    for (const file of [...modified, ...others, ...untracked]) this.#find(path.resolve(root, file));
  }

  #find(file: string): void {
    this.#unlessUnreadable(file, () => {
      const stats = lstat(file);
      if (!stats) {
        if (file.includes("\uFFFD")) this.#leaveOut(file, "its name is not UTF-8");
      } else if (stats.isFile() || stats.isSymbolicLink()) {
        if (this.#found.size < MOST_FILES) this.#found.set(file, stats);
        else this.#leaveOut(file, `a snapshot holds at most ${MOST_FILES} files`);
      } else if (!stats.isDirectory()) this.#leaveOut(file, "it is not a regular file");
      else if (path.basename(file) === "node_modules") this.#leaveOut(file, "it can be installed again");
      else if (Date.now() > this.#deadline) this.#leaveOut(file, OUT_OF_TIME);
      else for (const name of fs.readdirSync(file)) this.#find(path.join(file, name));
    });
  }

  #saveFile(file: string, stats: fs.Stats): void {
    if (Date.now() > this.#deadline) this.#leaveOut(file, OUT_OF_TIME);
    else if (this.#hasRoom(file, stats.size)) {
      const bytes = this.#unlessUnreadable(file, () => bytesOf(file, stats));
      if (bytes) this.#backup.files.push({ path: file, content: { hash: this.#store(bytes), mode: stats.mode } });
    }
  }

  async #saveStagedChanges(root: string, covered: ReadonlySet<string>): Promise<void> {
    const isCovered = (file: string): boolean =>
      covered.has(file) || (file !== path.dirname(file) && isCovered(path.dirname(file)));
    const changes = await stagedChanges(requireRepository(root), this.#gitOptions);
    await this.#saveStaged(
      root,
      changes.filter((entry) => isCovered(path.join(root, entry.path))),
    );
  }

  async #saveStaged(repository: string, entries: readonly IndexEntry[]): Promise<void> {
    const blobs = blobsOf(requireRepository(repository), this.#gitOptions);
    const located = await blobs.locate(entries.map(({ id }) => id));
    let reserved = 0;
    const fitting = entries.filter((entry, at) => {
      const size = located[at]?.size ?? 0;
      const fits = this.#hasRoom(`${path.join(repository, entry.path)} (staged)`, size, reserved);
      if (fits) reserved += size;
      return fits;
    });
    const contents = await blobs.read(fitting.map(({ id }) => id));
    for (const [at, { id, mode, path: file }] of fitting.entries()) {
      const bytes = contents[at];
      const content = bytes && { id, hash: this.#store(bytes), mode: parseInt(mode, 8) };
      if (content) this.#backup.staged.push({ repository, path: file, content });
      else this.#leaveOut(`${path.join(repository, file)} (staged)`, "git does not have its content");
    }
  }

  #hasRoom(what: string, size: number, reserved = 0): boolean {
    if (size > LARGEST_FILE_BYTES) this.#leaveOut(what, `it is over ${LARGEST_FILE_BYTES / 1e6} MB`);
    else if (this.#backup.bytes + reserved + size <= LARGEST_BACKUP_BYTES) return true;
    else this.#leaveOut(what, `a snapshot holds at most ${LARGEST_BACKUP_BYTES / 1e6} MB`);
    return false;
  }

  #store(bytes: Buffer): string {
    const hash = sha256(bytes);
    const file = path.join(this.#folder, hash);
    if (!fs.existsSync(file)) {
      fs.writeFileSync(file, bytes, { mode: 0o600 });
      this.#backup.bytes += bytes.length;
    }
    return hash;
  }

  #leaveOut(what: string, why: string): void {
    this.#backup.leftOut.push({ what, why });
  }

  #unlessUnreadable<Result>(file: string, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      if (!hasErrorCode(error, "EACCES", "EPERM", "ENOENT", "ELOOP", "ENAMETOOLONG", "EBUSY")) throw error;
      this.#leaveOut(file, "it could not be read");
      return undefined;
    }
  }

  async #withGit(what: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!hasErrorCode(error, "CHECKREIN_GIT_FAILED", "CHECKREIN_NOT_A_REPOSITORY")) throw error;
      this.#leaveOut(what, this.#gitOptions.signal?.aborted ? OUT_OF_TIME : "git could not read it");
    }
  }
}

function byRepository<Item extends { repository?: string }>(items: readonly Item[]): [root: string, items: Item[]][] {
  const roots = new Set(items.flatMap(({ repository }) => repository ?? []));
  return [...roots].map((root) => [root, items.filter(({ repository }) => repository === root)]);
}
