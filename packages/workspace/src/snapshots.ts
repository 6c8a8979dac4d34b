import fs from "node:fs";
import path from "node:path";
import { statIfPresent } from "./files.js";
import { git, type GitOptions } from "./git.js";
import { repositoryAt, type Repository } from "./repository.js";
import { readStatus } from "./status.js";

export interface SnapshotOptions extends Pick<GitOptions, "env" | "signal"> {
  /** Where the snapshots' objects are kept. The repository's own objects are read, never added to. */
  store: string;
  /** Leaves an untracked path out of every snapshot. */
  isDisposable?: (path: string, holdsTracked: (folder: string) => boolean) => boolean;
}

export interface FileChange {
  /** Relative to the root, with `/`. */
  path: string;
  kind: "added" | "modified" | "deleted";
}

/** A line of `git update-index --index-info`, with the path in git's own bytes. */
interface Entry {
  mode: string;
  id: string;
  path: string;
}

const LARGEST_UNTRACKED_BYTES = 5_000_000;

/**
 * Working trees as git tree ids, so equal content has equal ids whatever was staged, committed or stashed on the way.
 * Ignored files are left out. The user's index, refs and stash are never touched.
 */
export class Snapshots {
  readonly repository: Repository;
  readonly #options: SnapshotOptions;

  constructor(repository: Repository, options: SnapshotOptions) {
    this.repository = repository;
    this.#options = options;
    fs.mkdirSync(options.store, { recursive: true, mode: 0o700 });
  }

  /** Runs git so that it can read snapshots, and so that new objects go to their store. */
  git(args: readonly string[], options: Partial<GitOptions> = {}): Promise<string> {
    const { store, env, signal } = this.#options;
    const objects = path.join(this.repository.commonDir, "objects");
    // Quoted, because the variable is a list and a path may hold its separator.
    const stores = { GIT_OBJECT_DIRECTORY: store, GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects) };
    const overrides = { ...stores, ...options.overrides };
    return git(args, { cwd: this.repository.root, env, signal, ...options, overrides });
  }

  /** The working tree as it is now. An untracked file over 5 MB is recorded by its size and time only. */
  async take(): Promise<string> {
    const status = await readStatus((args) => this.git(args, { encoding: "latin1" }));
    const untracked = status.untracked.filter(
      (file) => !this.#options.isDisposable?.(fromGitBytes(file), status.holdsTracked),
    );
    // A file left out by a sparse checkout has not been deleted.
    const hidden = status.hidden.filter((file) => !file.isSparse || this.#stat(file.path)).map((file) => file.path);
    const tracked = [...status.modified, ...hidden];
    if (tracked.length + untracked.length === 0 && !status.isIndexChanged) return this.treeOf(status.head);

    const standIns: Entry[] = [];
    const files: string[] = [];
    for (const [paths, largest] of [
      [tracked, Infinity],
      [untracked, LARGEST_UNTRACKED_BYTES],
    ] as const) {
      for (const file of paths) {
        const text = await this.#standInFor(file, largest);
        if (text !== undefined)
          standIns.push({ mode: "100644", id: await this.#store(text), path: file.replace(/\/$/, "") });
        else if (!file.endsWith("/")) files.push(file);
      }
    }

    return this.#buildTree(async (edit, index) => {
      this.#copyIndexTo(index);
      await edit(["--no-assume-unchanged", "--stdin"], hidden);
      await edit(["--no-skip-worktree", "--stdin"], hidden);
      await edit(["--add", "--remove", "--replace", "--stdin"], files);
      await edit(["--replace", "--index-info"], standIns.map(formatEntry));
    });
  }

  /** A commit's tree. For no commit, the empty tree. */
  async treeOf(commit: string | undefined): Promise<string> {
    const args = commit ? ["rev-parse", "--verify", `${commit}^{tree}`] : ["hash-object", "-t", "tree", "--stdin"];
    return (await this.git(args)).trim();
  }

  /** The commit that a name stands for, or undefined if there is none. */
  async resolve(revision: string): Promise<string | undefined> {
    const args = ["rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`];
    return (await this.git(args, { okExits: [1, 128] })).trim() || undefined;
  }

  async diff(from: string, to: string): Promise<FileChange[]> {
    if (from === to) return [];
    const report = await this.git(["diff-tree", "-r", "-z", "--no-renames", "--name-status", from, to]);
    return Array.from(report.matchAll(/([A-Z])\0([^\0]+)\0/g), ([, letter, file = ""]) => ({
      path: file,
      kind: letter === "A" ? "added" : letter === "D" ? "deleted" : "modified",
    }));
  }

  async holds(tree: string, file: string): Promise<boolean> {
    return (await this.git(["--literal-pathspecs", "ls-tree", "--name-only", tree, "--", file])) !== "";
  }

  /** Text that stands for content that a snapshot does not hold, and changes when that content does. */
  async #standInFor(file: string, largestBytes: number): Promise<string | undefined> {
    const stats = this.#stat(file);
    if (!stats?.isDirectory()) {
      return stats && stats.size > largestBytes ? `large file: ${stats.size} bytes at ${stats.mtimeMs}\n` : undefined;
    }
    const nested = repositoryAt(path.join(this.repository.root, fromGitBytes(file)));
    // Another worktree kept inside this one is somebody else's work.
    if (!nested || nested.commonDir === this.repository.commonDir) return undefined;
    const isDisposable = (inner: string): boolean =>
      this.#options.isDisposable?.(path.posix.join(fromGitBytes(file), inner), () => false) ?? false;
    return `nested repository: ${await new Snapshots(nested, { ...this.#options, isDisposable }).take()}\n`;
  }

  async #store(text: string): Promise<string> {
    return (await this.git(["hash-object", "-w", "--stdin"], { input: text })).trim();
  }

  #stat(file: string): fs.Stats | undefined {
    return statIfPresent(path.join(this.repository.root, fromGitBytes(file)), fs.lstatSync);
  }

  #copyIndexTo(copy: string): void {
    const index = path.join(this.repository.gitDir, "index");
    const stats = statIfPresent(index);
    if (!stats) return;
    fs.copyFileSync(index, copy);
    // Git rereads a file that is as new as the index. A newer copy would hide an edit made in that same instant.
    fs.utimesSync(copy, stats.atime, new Date(stats.mtimeMs - 1000));
  }

  async #buildTree(
    fill: (edit: (args: string[], lines: string[]) => Promise<void>, index: string) => Promise<void>,
  ): Promise<string> {
    const folder = fs.mkdtempSync(path.join(this.#options.store, "index-"));
    const index = path.join(folder, "index");
    // A split index would write into the repository, and a line-ending complaint is no reason to fail.
    const settings = ["-c", "core.splitIndex=false", "-c", "core.safecrlf=false", "-c", "core.fsmonitor=false"];
    const run = (args: string[], input?: string): Promise<string> =>
      this.git([...settings, ...args], { input, encoding: "latin1", overrides: { GIT_INDEX_FILE: index } });
    try {
      await fill(async (args, lines) => {
        if (lines.length > 0) await run(["update-index", "-z", ...args], `${lines.join("\0")}\0`);
      }, index);
      return (await run(["write-tree", "--missing-ok"])).trim();
    } finally {
      fs.rmSync(folder, { recursive: true, force: true });
    }
  }
}

function formatEntry({ mode, id, path: file }: Entry): string {
  return `${mode} ${id}\t${file}`;
}

function fromGitBytes(file: string): string {
  return Buffer.from(file, "latin1").toString();
}
