import fs from "node:fs";
import path from "node:path";
import { foldersAbove } from "@checkrein/workspace";
import { JOURNAL_FILE } from "./experiments/records/journal.js";
import { SUITES_FOLDER } from "./records/suite.js";

/** The folder of the record that would hold the file, by whichever links it is reached. */
export function recordAround(file: string): string | undefined {
  const nearest = foldersAbove(file).find((folder) => fs.existsSync(folder));
  if (nearest === undefined) return undefined;
  const real = fs.realpathSync(nearest);
  return [real, ...foldersAbove(real)].find(isRecordFolder);
}

/** By more than one file, since a project may have a `run.json` of its own. */
function isRecordFolder(folder: string): boolean {
  const has = (name: string): boolean => fs.existsSync(path.join(folder, name));
  // An unfinished suite has no summary yet.
  const isInSuites = path.basename(path.dirname(folder)) === SUITES_FOLDER;
  if (has("experiment.json") && has(JOURNAL_FILE)) return true;
  return (has("run.json") && has("case.json")) || (has("suite.json") && (has("suite-summary.json") || isInSuites));
}
