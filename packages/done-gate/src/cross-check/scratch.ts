import { PROJECT_FOLDER, type Change, type Check } from "@checkrein/contracts";
import { runCommand, scratchTrees, type CommandResult } from "@checkrein/workspace";
import { checkEnvironment } from "../check-runs.js";
import type { GateContext } from "../trial.js";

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
  const { snapshots, config, root, cacheFolder } = context;
  const layOut = await scratchTrees(snapshots, {
    folder,
    current: change.current,
    changedPackages,
    leftOut: PROJECT_FOLDER,
    env: { ...context.env, CHECKREIN_CROSS_CHECK: "1" },
    cacheFolder,
  });
  const signal = context.signal ?? AbortSignal.timeout(config.stop.timeoutMs);

  return async (tree, purpose) => {
    let result: CommandResult = { exit: null, output: "", durationMs: 0 };
    if (signal.aborted) return result;
    context.onProgress?.(`cross-check: ${purpose}`);
    const { root: scratch, env } = await layOut(tree);
    for (const check of checks) {
      // A scratch tree has no history, so a check that compares with a base must not be given one.
      result = await runCommand(
        check.run.replaceAll(root, () => scratch),
        { cwd: scratch, env: checkEnvironment(env, check, undefined), timeoutMs: check.timeoutMs, signal },
      );
      if (result.exit !== 0) break;
    }
    return { ...result, output: result.output.replaceAll(scratch, () => root) };
  };
}
