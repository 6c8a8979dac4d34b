import { detectHarness } from "@checkrein/adapters-core";
import type { Records } from "@checkrein/contracts";
import { findStateHome, projectRecords } from "@checkrein/workspace";

/** What hooks have recorded about the project at `root`. */
export function recordsOf(root: string): Records {
  return projectRecords(findStateHome(process.env), root);
}

/** The agent whose shell this is, if it is not a person's. */
export function runningAgent(): string | undefined {
  const { id } = detectHarness();
  return id === "unknown" ? undefined : id;
}
