import fs from "node:fs";
import path from "node:path";
import { WORK_FILE_NAMES } from "@checkrein/contracts";
import type { Snapshots } from "@checkrein/workspace";

/** Its name, if there is one. Ask this before loading the Markdown parser. */
export function findWorkFile(root: string): string | undefined {
  return WORK_FILE_NAMES.find((name) => fs.existsSync(path.join(root, name)));
}

/** What a result is about: the tree less the work file, so that writing the result down does not outdate it. */
export async function identityOf(snapshots: Snapshots, tree: string): Promise<string> {
  const name = findWorkFile(snapshots.repository.root);
  return name === undefined ? tree : snapshots.without(tree, name);
}
