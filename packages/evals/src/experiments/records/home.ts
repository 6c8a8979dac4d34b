// A record's paths start from its project's folder, which it does not name, so that it can be moved.
import fs from "node:fs";
import path from "node:path";
import { foldersAbove } from "@checkrein/workspace";
import type { StoredExperiment } from "../../types/experiment-records.js";

/** The first of `preferred` that has the campaign's file, and else the nearest such folder around the record. */
export function homeOf(
  { dir, record }: Pick<StoredExperiment, "dir" | "record">,
  preferred: readonly string[],
): string | undefined {
  return [...preferred, dir, ...foldersAbove(dir)].find((folder) =>
    fs.existsSync(path.join(folder, record.campaignPath)),
  );
}
