// Where an agent is found, and what it must not find.
import path from "node:path";
import type { Environment } from "@checkrein/contracts";

/** A relative path is from the config's folder, and a bare name is left for PATH. */
export function programPath(command: string, rootDir: string): string {
  return path.basename(command) === command ? command : path.resolve(rootDir, command);
}

/** Keeps an agent's `git` from finding a repository that its folder happens to lie in. */
export function gitFence(folders: readonly string[], env: Environment): Environment {
  const ceilings = [...folders.map((folder) => path.dirname(folder)), env["GIT_CEILING_DIRECTORIES"]];
  return {
    GIT_CEILING_DIRECTORIES: ceilings.filter(Boolean).join(path.delimiter),
    // Git sets these for its hooks, from which evals may be run.
    GIT_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
    GIT_COMMON_DIR: undefined,
  };
}
