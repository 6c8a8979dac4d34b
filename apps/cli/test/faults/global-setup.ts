// A full disk and a read-only folder are real mounts, in a namespace of the test's own.
import { spawnSync } from "node:child_process";

export function setup() {
  if (spawnSync("/usr/bin/unshare", ["--map-root-user", "--mount", "true"]).status !== 0)
    throw new Error("The fault tests need Linux user and mount namespaces, and util-linux's `unshare`.");
}
