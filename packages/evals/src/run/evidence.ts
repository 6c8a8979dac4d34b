// A run's evidence, which can be graded again for as long as it is unaltered.
import fs from "node:fs";
import path from "node:path";
import { isWithin, sha256, statIfPresent } from "@checkrein/workspace";
import { recordError } from "../records/files.js";
import { readArtifactIndex, readCase, readEvents } from "../records/run.js";
import { hashFile, isInstalledOrGit, walk } from "../tree.js";
import type { Run } from "../types/case.js";
import type { RunEvent } from "../types/events.js";
import type { ArtifactIndex, RunRecord, StoredRun } from "../types/records.js";

/** Of all that an assertion can see. */
export function evidenceHash(
  record: RunRecord,
  prompt: string,
  events: readonly RunEvent[],
  index: ArtifactIndex,
): string {
  const { exitReason, startedAt, agentEndedAt, usage, cost, phaseDurationMs } = record;
  const figures = [exitReason, startedAt, agentEndedAt, usage.agent, cost, phaseDurationMs.agent];
  return sha256(JSON.stringify([figures, prompt, events.filter(({ type }) => type !== "lifecycle"), index]));
}

/** Throws if any of it has been altered. */
export function readEvidence({ dir, record }: StoredRun): Omit<Run, "case"> {
  const altered = (file: string, how: string): Error =>
    recordError(path.join(dir, file), `${how}, so this run cannot be graded again. Run the case anew.`);
  const [events, index] = [readEvents(dir), readArtifactIndex(dir)];
  if (evidenceHash(record, readCase(dir).prompt, events, index) !== record.evidenceHash)
    throw altered("", "its records have been edited");

  const real = fs.realpathSync(dir);
  for (const { path: name, root, sha256: hash } of index.files) {
    const relative = root === "cwd" ? name : `artifacts/${name}`;
    const file = path.resolve(real, relative);
    const isPlain = isWithin(real, file) && statIfPresent(file)?.isFile() && fs.realpathSync(file) === file;
    if (!isPlain || hashFile(file) !== hash)
      throw altered(relative, isPlain ? "this file has been changed" : "this file is gone, or is now a link");
  }
  const indexed = new Set(index.files.map((file) => file.path));
  const workspace = path.join(real, "artifacts");
  // An archive may have dropped an empty folder, and a run that hit the cap on files has more than its index.
  fs.mkdirSync(workspace, { recursive: true });
  const present = record.exitReason === "limit" ? [] : [...walk(workspace, (folder) => !isInstalledOrGit(folder))];
  const added = present.find(({ file, stats }) => stats.isFile() && !indexed.has(file));
  if (added) throw altered(`artifacts/${added.file}`, "this file has been added");
  return { metadata: record, events, artifacts: index.files, runDir: real };
}
