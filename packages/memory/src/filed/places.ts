// Where filed lessons are kept.
import path from "node:path";
import { LOCAL_FOLDER } from "@checkrein/contracts";
import { findRepository, readTextFile } from "@checkrein/workspace";
import { COMMITTED_STORE, LARGEST_STORE_MIB } from "../layout.js";

export interface StoreText {
  /** As it should appear in messages. */
  name: string;
  text: string;
}

const OUTSIDE_GIT = `${LOCAL_FOLDER}/filed-lessons.jsonl`;

/** In git's own folder, which all worktrees share and `git clean` leaves alone. */
export function sharedStore(root: string): string {
  const repository = findRepository(root);
  return repository
    ? path.join(repository.commonDir, "checkrein", "filed-lessons.jsonl")
    : path.join(root, OUTSIDE_GIT);
}

/** Every place is read, so that neither a change of config nor `git init` hides a lesson. */
export function storeFiles(root: string): string[] {
  return [...new Set([path.join(root, COMMITTED_STORE), path.join(root, OUTSIDE_GIT), sharedStore(root)])];
}

export function readStores(root: string): StoreText[] {
  return storeFiles(root).flatMap((file) => {
    const text = readTextFile(file, LARGEST_STORE_MIB);
    return text === undefined ? [] : { name: path.relative(root, file).replaceAll("\\", "/"), text };
  });
}
