import type { Environment } from "@checkrein/contracts";
import { Snapshots, requireRepository, withTempFolder } from "@checkrein/workspace";
import { disposableIn } from "./paths.js";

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
