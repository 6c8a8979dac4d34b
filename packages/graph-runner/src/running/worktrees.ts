// Real git worktrees, one for each call that needs files of its own. They are cut and committed in code.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { PROJECT_FOLDER, type Environment } from "@checkrein/contracts";
import {
  git,
  listUnversioned,
  localPool,
  packageOf,
  removeFolderNow,
  supplyUnversioned,
  type Snapshots,
} from "@checkrein/workspace";
import type { Checkout } from "./checkout.js";

export interface Branch {
  name: string;
  commit: string;
  /** The commit that its worktree was cut from. */
  start: string;
}

export interface Worktree {
  folder: string;
  /** The commit that it was cut from. */
  start: string;
  /** What it has only borrowed from the project. Its own commit may not ignore that. */
  lent: readonly string[];
}

const AUTHOR = {
  GIT_AUTHOR_NAME: "checkrein",
  GIT_AUTHOR_EMAIL: "checkrein@localhost",
  GIT_COMMITTER_NAME: "checkrein",
  GIT_COMMITTER_EMAIL: "checkrein@localhost",
};

export class Worktrees {
  readonly #snapshots: Snapshots;
  readonly #checkout: Checkout;
  readonly #folder: string;
  readonly #env: Environment;
  /** Git's own records of worktrees do not bear two writers. */
  readonly #turns = localPool(1);
  #unversioned: string[] | undefined;
  #made = 0;

  /** They are made in `folder`, outside the project, where no tool that walks the project finds them. */
  constructor(snapshots: Snapshots, checkout: Checkout, folder: string, env: Environment) {
    this.#snapshots = snapshots;
    this.#checkout = checkout;
    this.#folder = folder;
    this.#env = env;
  }

  /** It gets the project's installed packages and ignored files too, so that the checks can run in it. */
  cut(start: string): Promise<Worktree> {
    const { root } = this.#snapshots.repository;
    const folder = path.join(this.#folder, String(++this.#made), path.basename(root));
    return this.#inTurn(async () => {
      // A post-checkout hook would run before the packages that it needs are there.
      await this.#git(
        root,
        "-c",
        `core.hooksPath=${os.devNull}`,
        "worktree",
        "add",
        "--quiet",
        "--detach",
        folder,
        start,
      );
      const current = await this.#snapshots.take();
      this.#unversioned ??= await this.#listLent(current);
      const changes = await this.#snapshots.diff(current, await this.#snapshots.treeOf(start));
      const absent = this.#unversioned.filter((name) => isAbsentOrEmpty(path.join(folder, name)));
      // Our own edit of STATUS makes no build output stale.
      const work = changes.filter((change) => this.#checkout.isWork(change.path));
      supplyUnversioned(absent, root, folder, new Set(work.map((change) => packageOf(root, change.path))));
      return { folder, start, lent: absent };
    });
  }

  /**
   * Puts all that is in the worktree on a branch, committed or not. `isOnStart` is false if it has left its history.
   * `leftOut` is what git cannot store, such as a nested repository with no commit.
   */
  async keep(
    { folder, start }: Worktree,
    name: string,
    message: string,
  ): Promise<{ branch: Branch; isOnStart: boolean; leftOut: string[] }> {
    await git(["add", "--all", "--ignore-errors"], { cwd: folder, env: this.#env, okExits: [1] });
    const unstored = await this.#git(folder, "ls-files", "-z", "--others", "--modified", "--exclude-standard");
    const leftOut = unstored.split("\0").filter((file) => file && !this.#unversioned?.includes(file));
    // What was only lent to it stays out, also where git does not ignore it.
    const lent = this.#unversioned?.map((one) => `:(literal)${one}`).join("\0");
    if (lent)
      await git(["reset", "--quiet", "--pathspec-from-file=-", "--pathspec-file-nul"], {
        cwd: folder,
        env: this.#env,
        input: lent,
      });
    const [tree, head] = [await this.#git(folder, "write-tree"), await this.#git(folder, "rev-parse", "HEAD")];
    const isCommitted = tree === (await this.#git(folder, "rev-parse", "HEAD^{tree}"));
    const commit = isCommitted
      ? head
      : await this.#git(folder, "commit-tree", "--no-gpg-sign", "-p", head, "-m", message, tree);
    await this.#git(folder, "update-ref", `refs/heads/${name}`, commit);
    const common = await git(["merge-base", start, commit], { cwd: folder, env: this.#env, okExits: [1] });
    return { branch: { name, commit, start }, isOnStart: common.trim() === start, leftOut };
  }

  remove({ folder }: Pick<Worktree, "folder">): Promise<void> {
    return this.#inTurn(async () => {
      // First by hand, as git will not remove a worktree that has submodules.
      removeFolderNow(folder);
      await this.#git(this.#snapshots.repository.root, "worktree", "remove", "--force", "--force", folder);
    });
  }

  /** Removes those under a folder: this launch's, or one that was killed. */
  async clear(folder: string = this.#folder): Promise<void> {
    if (folder === this.#folder && this.#made === 0) return;
    const listing = await this.#git(this.#snapshots.repository.root, "worktree", "list", "--porcelain");
    for (const [, listed = ""] of listing.matchAll(/^worktree (.+)$/gm)) {
      const isOurs = /^\d+$/.test(path.basename(path.dirname(listed))) && path.resolve(listed, "../..") === folder;
      if (isOurs && path.basename(folder).startsWith("checkrein-")) await this.remove({ folder: listed });
    }
  }

  /** Git also lists a folder that is empty, or has only ignored files. What an agent puts there is its own work. */
  async #listLent(tree: string): Promise<string[]> {
    const others = async (...flags: string[]): Promise<string[]> =>
      (await this.#snapshots.git(["ls-files", "-z", "--others", "--directory", "--exclude-standard", ...flags])).split(
        "\0",
      );
    const [all, filled] = [new Set(await others()), new Set(await others("--no-empty-directory"))];
    const names = await listUnversioned(this.#snapshots, tree, PROJECT_FOLDER);
    return names.filter((name) => !all.has(`${name}/`) || filled.has(`${name}/`));
  }

  async #git(cwd: string, ...args: string[]): Promise<string> {
    return (await git(args, { cwd, env: this.#env, overrides: AUTHOR })).trim();
  }

  #inTurn<Result>(perform: () => Promise<Result>): Promise<Result> {
    return this.#turns.run({ perform }, undefined);
  }
}

/** A submodule's folder is there, but empty. */
function isAbsentOrEmpty(file: string): boolean {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  return !stats || (stats.isDirectory() && fs.readdirSync(file).length === 0);
}
