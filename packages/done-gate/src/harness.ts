import fs from "node:fs";
import path from "node:path";
import { HARNESS_FILE, withHarness, type Check, type Config } from "@checkrein/contracts";

/** The checks that a project has now: those of its config, and its harness script. */
export function declaredChecks(root: string, config: Config): readonly Check[] {
  return withHarness(config.checks, fs.existsSync(path.join(root, HARNESS_FILE)));
}
