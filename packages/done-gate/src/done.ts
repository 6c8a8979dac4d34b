import fs from "node:fs";
import path from "node:path";
import type { Config, Environment } from "@checkrein/contracts";
import { Snapshots, requireRepository } from "@checkrein/workspace";
import { judge } from "./judge.js";
import { disposableIn } from "./paths.js";
import type { Progress, Verdict } from "./verdict.js";

export interface DoneOptions {
  /** Any folder of the project. */
  cwd: string;
  config: Config;
  /** Also run the checks marked `"when": "ci"`. */
  includesCi?: boolean;
  env?: Environment;
  onProgress?: Progress;
}

/**
 * Judges the working tree as a stop would. Every check runs afresh, and its pass is not recorded for the stop gate,
 * because the caller may be the agent, with an environment of its own choosing.
 */
export async function checkDone({
  cwd,
  config,
  includesCi = false,
  env = process.env,
  onProgress,
}: DoneOptions): Promise<Verdict> {
  const repository = requireRepository(cwd);
  const store = fs.mkdtempSync(path.join(process.getBuiltinModule("node:os").tmpdir(), "checkrein-"));
  try {
    const snapshots = new Snapshots(repository, { store, env, isDisposable: disposableIn(repository.root) });
    const commit = await snapshots.resolve("HEAD");
    const baseline = { tree: await snapshots.treeOf(commit), commit };
    return (await judge({ snapshots, tree: await snapshots.take(), baseline, config, env, includesCi, onProgress }))
      .verdict;
  } finally {
    fs.rmSync(store, { recursive: true, force: true });
  }
}
