import fs from "node:fs";
import path from "node:path";
import { findRepository } from "@checkrein/workspace";

/**
 * The project that an event belongs to. `anchor` is the one that the hook was wired in. The agent's shell may be
 * anywhere, so it decides only when it is in a worktree of that same repository, or when there is no anchor.
 */
export function findProjectRoot(cwd: string, anchor: string | undefined): string {
  const here = findRepository(cwd);
  if (!anchor || here?.root === anchor) return here?.root ?? path.resolve(cwd);
  const wired = findRepository(anchor);
  if (wired) return here?.commonDir === wired.commonDir ? here.root : wired.root;
  return here?.root ?? (fs.existsSync(anchor) ? fs.realpathSync(anchor) : path.resolve(cwd));
}
