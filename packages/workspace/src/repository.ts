import fs from "node:fs";
import path from "node:path";
import { WorkspaceError } from "./errors.js";
import { statIfPresent } from "./files.js";

export interface Repository {
  /** The top of the working tree, with symbolic links resolved. */
  root: string;
  /** This worktree's own git folder, which holds its index. */
  gitDir: string;
  /** The git folder that all worktrees of the repository share. */
  commonDir: string;
}

/** The repository at or above a folder. It reads `.git` itself, because starting git would cost every hook a third more. */
export function findRepository(from: string): Repository | undefined {
  const start = fs.existsSync(from) ? fs.realpathSync.native(from) : path.resolve(from);
  for (let folder = start; ; folder = path.dirname(folder)) {
    const repository = repositoryAt(folder);
    if (repository || folder === path.dirname(folder)) return repository;
  }
}

/** The nearest folder at or above `from` with a `.git`, else the nearest with a `package.json`, else `from` itself. */
export function findProjectRoot(from = "."): string {
  const start = fs.existsSync(from) ? fs.realpathSync.native(from) : path.resolve(from);
  const nearestWith = (name: string, folder = start): string | undefined => {
    if (statIfPresent(path.join(folder, name))) return folder;
    return folder === path.dirname(folder) ? undefined : nearestWith(name, path.dirname(folder));
  };
  return nearestWith(".git") ?? nearestWith("package.json") ?? start;
}

export function requireRepository(from: string): Repository {
  const repository = findRepository(from);
  if (repository) return repository;
  const message = `${path.resolve(from)} is not in a git repository, and checkrein needs git to see what changed. Run \`git init\` first.`;
  throw new WorkspaceError("CHECKREIN_NOT_A_REPOSITORY", message);
}

export function repositoryAt(root: string): Repository | undefined {
  const entry = path.join(root, ".git");
  const stats = statIfPresent(entry);
  if (!stats) return undefined;
  const gitDir = stats.isFile() ? follow(entry) : entry;
  if (!fs.existsSync(path.join(gitDir, "HEAD"))) return undefined;
  const pointer = path.join(gitDir, "commondir");
  return { root, gitDir, commonDir: fs.existsSync(pointer) ? follow(pointer) : gitDir };
}

function follow(pointerFile: string): string {
  const target = fs.readFileSync(pointerFile, "utf8").replace(/^gitdir: |\r?\n$/g, "");
  return path.resolve(path.dirname(pointerFile), target);
}
