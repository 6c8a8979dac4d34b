import type { Records } from "@checkrein/contracts";
import { findStateHome, projectRecords } from "@checkrein/workspace";

/** What hooks have recorded about the project at `root`. */
export function recordsOf(root: string): Records {
  return projectRecords(findStateHome(process.env), root);
}
