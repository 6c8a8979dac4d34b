// A record's paths start from its project's folder, which it does not name, so that it can be moved.
import fs from "node:fs";
import path from "node:path";
import type { StoredExperiment } from "../../types/experiment-records.js";

/** The first of `preferred` that has the campaign's file, and else the nearest such folder around the record. */
export function homeOf(
  { dir, record }: Pick<StoredExperiment, "dir" | "record">,
  preferred: readonly string[],
): string | undefined {
  return [...preferred, ...foldersAround(dir)].find((folder) => fs.existsSync(path.join(folder, record.campaignPath)));
}

/** From the folder itself upwards. */
export function foldersAround(folder: string): string[] {
  return path.dirname(folder) === folder ? [] : [folder, ...foldersAround(path.dirname(folder))];
}
