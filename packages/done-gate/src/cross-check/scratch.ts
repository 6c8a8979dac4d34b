import fs from "node:fs";
import path from "node:path";
import type { Change, Check } from "@checkrein/contracts";
import { runCommand, type CommandResult } from "@checkrein/workspace";
import type { GateContext } from "../trial.js";
import { scratchEnvironment } from "./environment.js";
import { listUnversioned, supplyUnversioned } from "./ignored-files.js";

/** Runs the checks on any tree, in a folder of its own. */
export type ScratchRunner = (tree: string, purpose: string) => Promise<CommandResult>;

interface ScratchOptions {
  /** An empty folder that outlives every run. */
  folder: string;
  change: Change;
  checks: readonly Check[];
  changedPackages: ReadonlySet<string>;
}

export async function scratchRunner(
  { folder, change, checks, changedPackages }: ScratchOptions,
  context: GateContext,
): Promise<ScratchRunner> {
  const { snapshots, config, cacheFolder = path.join(folder, "cache") } = context;
  const { root } = snapshots.repository;
  // The same name as the project's folder, since some tools take the project's name from it.
  const scratch = path.join(folder, "tree", path.basename(root));
  const [unversioned, files] = await Promise.all([
    listUnversioned(snapshots, change.current.id),
    change.current.list(),
  ]);
  const signal = context.signal ?? AbortSignal.timeout(config.stop.timeoutMs);

  return async (tree, purpose) => {
    let result: CommandResult = { exit: null, output: "", durationMs: 0 };
    if (signal.aborted) return result;
    context.onProgress?.(`cross-check: ${purpose}`);
    // Afresh each time, so that nothing built from one tree is run for another.
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    await snapshots.checkOut(tree, scratch);
    supplyUnversioned(unversioned, root, scratch, changedPackages);

    const env = scratchEnvironment(context.env, { root, scratch, cache: cacheFolder, files });
    for (const { run, timeoutMs } of checks) {
      result = await runCommand(
        run.replaceAll(root, () => scratch),
        { cwd: scratch, env, timeoutMs, signal },
      );
      if (result.exit !== 0) break;
    }
    return { ...result, output: result.output.replaceAll(scratch, () => root) };
  };
}
