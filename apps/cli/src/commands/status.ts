import path from "node:path";
import { CONFIG_FILE, isExpectedError, type Config } from "@checkrein/contracts";
import { parseConfig } from "@checkrein/contracts/config";
import { readStatus } from "@checkrein/loop/status";
import { readTextFile } from "@checkrein/workspace";
import { projectRoot, recordsOf } from "../project.js";
import { describeStatus } from "../reports/status.js";
import { printJson } from "../terminal.js";

/** Red work is something to report, so only a file that cannot be read is a failure. */
export function status({ json = false }): number {
  const root = projectRoot();
  const report = readStatus(root, recordsOf(root), configOrError(root));
  if (json) printJson(report);
  else console.log(describeStatus(report));
  return report.problems.length > 0 ? 2 : 0;
}

function configOrError(root: string): Config | Error {
  try {
    // Not `loadConfig`, whose check of the rule ids would load every guard.
    return parseConfig(readTextFile(path.join(root, CONFIG_FILE)));
  } catch (error) {
    if (isExpectedError(error)) return error;
    throw error;
  }
}
