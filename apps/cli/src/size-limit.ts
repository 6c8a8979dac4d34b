import path from "node:path";
import { PROJECT_FOLDER } from "@checkrein/contracts";
import { findWorkFile } from "@checkrein/work-file/find";
import { listFolder, readTextFile } from "@checkrein/workspace";

/** A baseline grows with the project, and has no limit. */
const MANIFEST = /(?<!-baseline)\.json$/;

/** Throws, naming a manifest or work file that is over the limit. To the gate it would be one more red finding. */
export function refuseOversizedFiles(root: string): void {
  const manifests = listFolder(path.join(root, PROJECT_FOLDER)).filter((name) => MANIFEST.test(name));
  for (const file of [...manifests.map((name) => `${PROJECT_FOLDER}/${name}`), findWorkFile(root)])
    if (file !== undefined) readTextFile(path.join(root, file));
}
