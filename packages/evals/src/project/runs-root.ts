import path from "node:path";
import { LOCAL_FOLDER } from "@checkrein/contracts";
import { isWithin, makeIgnoredFolder } from "@checkrein/workspace";
import type { Project } from "./config.js";

/** Keeps the records out of git, if they are in the usual place. */
export function prepareRunsRoot({ rootDir, runsRoot }: Project): void {
  const local = path.join(rootDir, LOCAL_FOLDER);
  if (isWithin(local, runsRoot)) makeIgnoredFolder(local);
}
