import fs from "node:fs";
import path from "node:path";
import type { Environment } from "@checkrein/contracts";
import { Snapshots, requireRepository } from "@checkrein/workspace";
import { disposableIn } from "./paths.js";

export async function withTempFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const temp = process.getBuiltinModule("node:os").tmpdir();
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(temp, "checkrein-")));
  try {
    return await work(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Snapshots that last only as long as `work`, for callers that have no session. */
export function withSnapshots<Result>(
  cwd: string,
  env: Environment | undefined,
  work: (snapshots: Snapshots) => Promise<Result>,
): Promise<Result> {
  const repository = requireRepository(cwd);
  return withTempFolder((store) =>
    work(new Snapshots(repository, { store, env, isDisposable: disposableIn(repository.root) })),
  );
}
