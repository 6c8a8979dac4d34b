import fs from "node:fs";
import path from "node:path";
import { readTextFile, replacePrivateFile, statIfPresent } from "./files.js";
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
  before: TreeEntry | undefined;
  after: TreeEntry | undefined;
}

/** A file as git holds it. */
export interface TreeEntry {
  mode: string;
  id: string;
}

/** A line of `git update-index --index-info`, with the path in git's own bytes. */
interface Entry extends TreeEntry {
  path: string;
}

const LARGEST_UNTRACKED_BYTES = 5_000_000;

/**
 * Working trees as git tree ids, so equal content has equal ids whatever was staged, committed or stashed on the way.
 * Ignored files are left out. The user's index, refs and stash are never touched.
 */
export class Snapshots {
  readonly repository: Repository;
  /** The commit that was checked out at the last `take`. */
  head: string | undefined;
  readonly #options: SnapshotOptions;
  /** Saves building the same tree twice, as when a snapshot is taken before and after a check. */
  #last: { signature: string; tree: string } | undefined;
  readonly #diffs = new Map<string, string>();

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
    this.head = status.head;
    const untracked = status.untracked.filter(
      (file) => !this.#options.isDisposable?.(fromGitBytes(file), status.holdsTracked),
    );
    // A file left out by a sparse checkout has not been deleted.
    const hidden = status.hidden.filter((file) => !file.isSparse || this.#stat(file.path)).map((file) => file.path);
    const tracked = [...status.modified, ...hidden];
    if (tracked.length + untracked.length === 0 && !status.isIndexChanged) return this.#treeOfHead();

    const paths = [...tracked, ...untracked];
    const stats = [...paths.map((file) => this.#stat(file)), statIfPresent(path.join(this.repository.gitDir, "index"))];
    const signature = JSON.stringify([
      status.head,
      paths,
      stats.map((one) => one && [one.size, one.mtimeMs, one.ctimeMs]),
    ]);
    // A nested repository can change without its folder showing it.
    if (this.#last?.signature !== signature || stats.some((one) => one?.isDirectory())) {
      this.#last = { signature, tree: await this.#build(tracked, untracked, hidden) };
    }
    return this.#last.tree;
  }

  /** Noted in the store, which saves every later snapshot of a clean tree one git process. */
  async #treeOfHead(): Promise<string> {
    const note = path.join(this.#options.store, `tree-of-${this.head ?? "nothing"}`);
    const noted = readTextFile(note);
    if (noted) return noted;
    const tree = await this.treeOf(this.head);
    replacePrivateFile(note, tree);
    return tree;
  }

  /** The index's tree, with these paths as they are on disk. */
  async #build(tracked: string[], untracked: string[], hidden: string[]): Promise<string> {
    const standIns: Entry[] = [];
    const files: string[] = [];
    for (const [paths, largest] of [
      [tracked, Infinity],
      [untracked, LARGEST_UNTRACKED_BYTES],
    ] as const) {
      for (const file of paths) {
        const text = await this.#standInFor(file, largest);
        if (text !== undefined)
          standIns.push({ mode: "100644", id: await this.store(text), path: file.replace(/\/$/, "") });
        else if (!file.endsWith("/")) files.push(file);
      }
    }

    return this.#withIndex(async (run, index) => {
      this.#copyIndexTo(index);
      await updateIndex(run, ["--no-assume-unchanged", "--stdin"], hidden);
      await updateIndex(run, ["--no-skip-worktree", "--stdin"], hidden);
      await updateIndex(run, ["--add", "--remove", "--replace", "--stdin"], files);
      await updateIndex(run, ["--replace", "--index-info"], standIns.map(formatEntry));
      return writeTree(run);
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
    const report = this.#diffs.get(from + to) ?? (await this.git(["diff-tree", "-r", "-z", "--no-renames", from, to]));
    // A name such as HEAD may come to mean another tree.
    if (/^[\da-f]{80,}$/.test(from + to)) this.#diffs.set(from + to, report);
    const side = (mode = "", id = ""): TreeEntry | undefined => (Number(mode) === 0 ? undefined : { mode, id });
    return Array.from(report.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g), (fields) => {
      const [before, after] = [side(fields[1], fields[3]), side(fields[2], fields[4])];
      return { path: fields[5] ?? "", kind: !before ? "added" : !after ? "deleted" : "modified", before, after };
    });
  }

  /** A tree like `tree`, but for these paths. Undefined removes one. */
  edit(tree: string, entries: ReadonlyMap<string, TreeEntry | undefined>): Promise<string> {
    if (entries.size === 0) return Promise.resolve(tree);
    const gone = { mode: "0", id: "0".repeat(tree.length) };
    const lines = [...entries].map(([file, entry = gone]) => formatEntry({ ...entry, path: toGitBytes(file) }));
    return this.#withIndex(async (run) => {
      await run(["read-tree", tree]);
      await updateIndex(run, ["--replace", "--index-info"], lines);
      return writeTree(run);
    });
  }

  /** A tree like `tree`, less one entry at its top. Unlike `edit`, it takes no longer in a large repository. */
  async without(tree: string, name: string): Promise<string> {
    const entries = (await this.git(["ls-tree", "-z", tree], { encoding: "latin1" })).split(/(?<=\0)/);
    const kept = entries.filter((entry) => entry.slice(entry.indexOf("\t") + 1, -1) !== toGitBytes(name));
    if (kept.length === entries.length) return tree;
    return (await this.git(["mktree", "-z", "--missing"], { input: kept.join(""), encoding: "latin1" })).trim();
  }

  /** Stores text as a blob, and returns its id. */
  async store(text: string): Promise<string> {
    return (await this.git(["hash-object", "-w", "--stdin"], { input: text })).trim();
  }

  /** Each blob's id and size, given its id or `<tree>:<path>`. Undefined for one that is missing. */
  async locate(names: readonly string[]): Promise<({ id: string; size: number } | undefined)[]> {
    return (await this.#catFile("--batch-check", names)).split("\n", names.length).map((header) => {
      const [, id, size] = /^(\w+) blob (\d+)$/.exec(header) ?? [];
      return id ? { id, size: Number(size) } : undefined;
    });
  }

  /** The bytes of each blob, named as for `locate`. Undefined for one that is missing or over the limit. */
  async read(names: readonly string[], largestBytes = Infinity): Promise<(Buffer | undefined)[]> {
    const blobs = (await this.locate(names)).map((blob) => (blob && blob.size <= largestBytes ? blob : undefined));
    const ids = blobs.flatMap((blob) => blob?.id ?? []);
    const stream = await this.#catFile("--batch", ids);
    let end = -1;
    return blobs.map((blob) => {
      if (!blob) return undefined;
      const start = stream.indexOf("\n", end + 1) + 1;
      end = start + blob.size;
      return Buffer.from(stream.slice(start, end), "latin1");
    });
  }

  /** False once git has pruned any of these trees. */
  async canRead(...trees: string[]): Promise<boolean> {
    return !(await this.#catFile("--batch-check", trees)).includes("missing");
  }

  /** Writes a tree's files into a new folder. */
  async checkOut(tree: string, folder: string): Promise<void> {
    fs.mkdirSync(folder, { recursive: true });
    await this.#withIndex(async (run) => {
      await run(["-c", "core.sparseCheckout=false", "read-tree", tree]);
      await run([`--work-tree=${folder}`, "checkout-index", "--all", "--force"]);
    });
  }

  async #catFile(flag: string, names: readonly string[]): Promise<string> {
    // One name a line is all that older gits take.
    const input = Buffer.from(names.map((name) => `${name.replaceAll("\n", "?")}\n`).join(""));
    return names.length > 0 ? this.git(["cat-file", flag], { input, encoding: "latin1" }) : "";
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

  /** Lends `work` a git whose index is a new, empty one. */
  async #withIndex<Result>(work: (run: IndexGit, index: string) => Promise<Result>): Promise<Result> {
    const folder = fs.mkdtempSync(path.join(this.#options.store, "index-"));
    const index = path.join(folder, "index");
    // A split index would write into the repository, and a line-ending complaint is no reason to fail.
    const settings = ["-c", "core.splitIndex=false", "-c", "core.safecrlf=false", "-c", "core.fsmonitor=false"];
    const run: IndexGit = (args, input) =>
      this.git([...settings, ...args], { input, encoding: "latin1", overrides: { GIT_INDEX_FILE: index } });
    try {
      return await work(run, index);
    } finally {
      fs.rmSync(folder, { recursive: true, force: true });
    }
  }
}

type IndexGit = (args: string[], input?: string) => Promise<string>;

async function updateIndex(run: IndexGit, args: string[], lines: string[]): Promise<void> {
  if (lines.length > 0) await run(["update-index", "-z", ...args], `${lines.join("\0")}\0`);
}

async function writeTree(run: IndexGit): Promise<string> {
  return (await run(["write-tree", "--missing-ok"])).trim();
}

function formatEntry({ mode, id, path: file }: Entry): string {
  return `${mode} ${id}\t${file}`;
}

function fromGitBytes(file: string): string {
  return Buffer.from(file, "latin1").toString();
}

function toGitBytes(file: string): string {
  return Buffer.from(file).toString("latin1");
}
