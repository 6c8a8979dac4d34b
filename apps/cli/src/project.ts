import path from "node:path";
import { detectHarness } from "@checkrein/adapters-core";
import { CheckreinError, type Records } from "@checkrein/contracts";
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
  if (id !== "unknown") return id;
  // An agent given with --command leaves no mark of its own.
  if (process.env.CHECKREIN_GRAPH_NODE) return "a campaign's node";
  return process.env.CHECKREIN_LOOP ? "the loop's agent" : undefined;
}

/** Throws in an agent's shell. `deed` follows "Only a person can". */
export function requirePerson(deed: string): void {
  const agent = runningAgent();
  if (!agent) return;
  const message = `Only a person can ${deed}, and this shell belongs to an agent (${agent}). Run it in your own terminal.`;
  throw new CheckreinError("CHECKREIN_AGENT_APPROVAL", message);
}
