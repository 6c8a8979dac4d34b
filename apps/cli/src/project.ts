import path from "node:path";
import { detectHarness } from "@checkrein/adapters-core";
import type { Records } from "@checkrein/contracts";
import { findRepository, findStateHome, projectRecords } from "@checkrein/workspace";

/** The repository around the current folder. With none, that folder is the project. */
export function projectRoot(): string {
  return findRepository(".")?.root ?? process.cwd();
}

/** Relative to the project, if it is inside it. */
export function shortPath(file: string, root: string): string {
  return file.startsWith(root + path.sep) ? file.slice(root.length + 1) : file;
}

/** What hooks have recorded about the project at `root`. */
export function recordsOf(root: string): Records {
  return projectRecords(findStateHome(process.env), root);
}

/** The agent whose shell this is, if it is not a person's. */
export function runningAgent(): string | undefined {
  const { id } = detectHarness();
  return id === "unknown" ? undefined : id;
}
