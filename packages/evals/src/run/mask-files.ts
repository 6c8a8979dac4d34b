// Taking secrets out of what an agent left. It comes after grading, which must see the files as they were.
import fs from "node:fs";
import path from "node:path";
import { sha256 } from "@checkrein/workspace";
import type { Masker } from "../definitions/secrets.js";
import { walk } from "../tree.js";
import type { ArtifactIndex } from "../types/records.js";

const LARGEST_BYTES = 64 * 1024 * 1024;
/** These were masked as they were written. */
const OUR_RECORDS = /^(case\.json|events\.jsonl|agent\.log|grading-try-\d+\.json)$/;

/** Brings the index up to date, and returns whether any file in it changed. */
export function maskFiles(runDir: string, index: ArtifactIndex, masker: Masker): boolean {
  if (masker.isEmpty) return false;
  const indexed = new Map(index.files.map((one) => [one.root === "cwd" ? one.path : `artifacts/${one.path}`, one]));
  let hasChanged = false;
  for (const { file, stats } of walk(runDir, (folder) => !folder.endsWith("/node_modules"))) {
    if (!stats.isFile() || stats.size > LARGEST_BYTES || (stats.mode & 0o400) === 0 || OUR_RECORDS.test(file)) continue;
    const place = path.join(runDir, file);
    const bytes = fs.readFileSync(place);
    const masked = masker.bytes(bytes);
    if (masked === bytes) continue;
    // It may be a hard link to one of the user's files.
    fs.rmSync(place);
    fs.writeFileSync(place, masked, { mode: stats.mode });
    const artifact = indexed.get(file);
    if (artifact) Object.assign(artifact, { size: masked.length, sha256: sha256(masked) });
    hasChanged ||= artifact !== undefined;
  }
  return hasChanged;
}
