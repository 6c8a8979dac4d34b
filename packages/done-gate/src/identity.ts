import { findWorkFile } from "@checkrein/work-file/find";
import type { Snapshots } from "@checkrein/workspace";

/** What a result is about: the tree less the work file, so that writing the result down does not outdate it. */
export async function identityOf(snapshots: Snapshots, tree: string): Promise<string> {
  const name = findWorkFile(snapshots.repository.root);
  return name === undefined ? tree : snapshots.without(tree, name);
}
