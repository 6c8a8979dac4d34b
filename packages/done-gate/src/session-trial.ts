// Judging from inside a hook, which a stop and a completed task do alike.
import path from "node:path";
import type { HookContext, Records } from "@checkrein/contracts";
import { judge } from "./judge.js";
import { PassBook } from "./passes.js";
import { openSnapshots } from "./session.js";
import type { Trial } from "./trial.js";

/** Time for the last snapshot and the answer, after the checks' deadline. */
const WIND_UP_MS = 30_000;

/** Starts the clock. Undefined outside git. */
export function openTrial(context: HookContext): Required<Pick<Trial, "snapshots" | "deadline">> | undefined {
  const { timeoutMs } = context.config.stop;
  const deadline = AbortSignal.timeout(timeoutMs);
  const snapshots = openSnapshots(context, AbortSignal.timeout(timeoutMs + WIND_UP_MS));
  return snapshots && { snapshots, deadline };
}

/** Leaves out the checks that are for CI, and reuses and records passes. */
export function judgeInSession(
  { config, env, projectRecords }: HookContext,
  trial: Pick<Trial, "snapshots" | "tree" | "baseline" | "inspectors" | "deadline">,
): ReturnType<typeof judge> {
  return judge({
    ...trial,
    config,
    env,
    includesCi: false,
    passBook: new PassBook(projectRecords),
    projectRecords,
    cacheFolder: cacheFolderOf(projectRecords),
  });
}

export function cacheFolderOf(project: Records): string {
  return path.join(project.folder, "cache");
}
