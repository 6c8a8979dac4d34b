// An entry of its own, so that a hook can ask without loading the Markdown parser.
import fs from "node:fs";
import path from "node:path";
import { WORK_FILE_NAMES } from "@checkrein/contracts";

/** The name of the project's work file, if it has one. */
export function findWorkFile(root: string): string | undefined {
  return WORK_FILE_NAMES.find((name) => fs.existsSync(path.join(root, name)));
}
