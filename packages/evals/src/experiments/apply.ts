// Putting a champion's files in the real subject: all of them, or none.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, badUsage, listSome } from "@checkrein/contracts";
import { fingerprint, isDraftOf, removeDrafts, replaceFile, resolveInside } from "@checkrein/workspace";
import { openProject, type ProjectOptions } from "../project/config.js";
import { readIfPresent, readRecord, writeRecord } from "../records/files.js";
import type { StoredExperiment } from "../types/experiment-records.js";
import { changesIn, diffOf } from "./candidates.js";
import { homeOf } from "./records/home.js";
import { withOwnership } from "./records/owner.js";
import { findExperiment } from "./records/store.js";
import { readExperiment } from "./records/verify.js";
import { BASELINE } from "./schema.js";
import { differing, hashTree, matcherOf } from "./subject.js";

export interface ApplyOptions extends ProjectOptions {
  /** Refuses any other champion. */
  candidateId?: string;
  /** Makes every check, and writes nothing. */
  dryRun?: boolean;
}

export interface Application {
  candidateId: string;
  subjectRoot: string;
  /** Those that changed, or would. None if the subject has them already. */
  files: string[];
  diff: string;
  isImprovementShown: boolean;
  verdict: string;
  /** What a killed `apply` had changed, and has been put back first. */
  recovered: string[];
}

/** On disk for as long as the subject may be half changed. */
interface Intent {
  schemaVersion: 1;
  changes: { file: string; before: string; after: string }[];
}

/** Verifies the record first. Throws unless it has a champion, and the subject is as the campaign found it. */
export async function applyExperiment(name: string, options: ApplyOptions = {}): Promise<Application> {
  const project = await openProject(options);
  const experiment = await readExperiment(findExperiment(name, project.runsRoot));
  const { record, candidates, dir } = experiment;
  const { championCandidateId: championId, selection } = record;
  const { candidateId = championId } = options;
  if (championId === null || !selection)
    throw new CheckreinError(
      "CHECKREIN_NO_CHAMPION",
      `${record.experimentId} has no champion, so there is nothing to apply. ${selection?.verdict ?? "It is unfinished."}`,
    );
  const [baseline, chosen] = [BASELINE, candidateId].map((id) => candidates.find((one) => one.id === id));
  if (!baseline || !chosen || (chosen.id !== championId && chosen !== baseline))
    throw badUsage(`Only the champion, ${championId}, can be applied.`);

  const root = subjectRootOf(experiment, project.rootDir);
  const changes = Object.entries(changesIn(chosen.components, baseline.components)).map(([file, after]) => ({
    file,
    before: baseline.components[file] ?? "",
    after,
  }));
  // A dry run does not clear up after a killed apply, so it looks past what the real one would put back or remove.
  const due = (halfDone: Intent["changes"] = []): Intent["changes"] => {
    const undone = new Map(halfDone.filter((change) => isMade(root, change)).map(({ file, before }) => [file, before]));
    const textOf = (file: string): string | undefined => undone.get(file) ?? readIfPresent(path.join(root, file));
    if (changes.every(({ file, after }) => textOf(file) === after)) return [];
    const isCleared = (name: string): boolean =>
      (undone.has(name) && undone.get(name) === baseline.components[name]) ||
      halfDone.some(({ file }) => isDraftOf(name, file));
    const changed = differing(record.subject.files, hashTree(root, record.subject.exclude)).filter(
      (name) => !isCleared(name),
    );
    if (changed.length === 0) return changes;
    throw new CheckreinError(
      "CHECKREIN_IDENTITY_MISMATCH",
      `The subject has changed since the campaign, in ${listSome(changed, 20)}. Its result is about other files: restore them, or run it again.`,
    );
  };
  const describe = (made: Intent["changes"], recovered: string[] = []): Application => ({
    candidateId: chosen.id,
    subjectRoot: root,
    files: made.map(({ file }) => file),
    diff: made.length > 0 ? diffOf(chosen, baseline) : "",
    isImprovementShown: selection.isImprovementShown && chosen !== baseline,
    verdict: selection.verdict,
    recovered,
  });
  // Shared by all campaigns on this subject.
  const folder = path.join(path.dirname(dir), ".applying", fingerprint(record.subjectPath));
  const intentFile = path.join(folder, "intent.json");
  if (options.dryRun) return describe(due(intended(intentFile)));

  return withOwnership(folder, "Another apply", () => {
    const recovered = rollBack(root, intentFile);
    const intent: Intent = { schemaVersion: 1, changes: due() };
    writeRecord(intentFile, intent);
    try {
      for (const { file, after } of intent.changes) replaceFile(path.join(root, file), after);
    } catch (error) {
      rollBack(root, intentFile);
      throw error;
    }
    fs.rmSync(intentFile);
    return Promise.resolve(describe(intent.changes, recovered));
  });
}

/** Whether a file there would count as a change to a campaign's subject, which `apply` then refuses. */
export async function isInSubject(
  file: string,
  experiment: StoredExperiment,
  options: ProjectOptions = {},
): Promise<boolean> {
  const root = subjectRootOf(experiment, (await openProject(options)).rootDir);
  const inside = resolveInside(root, path.relative(root, path.resolve(file)));
  if (inside === undefined) return false;
  const steps = path.relative(fs.realpathSync(root), inside).split(path.sep);
  const isExcluded = matcherOf(experiment.record.subject.exclude);
  return !steps.some((_, depth) => isExcluded(steps.slice(0, depth + 1).join("/")));
}

/** In this project if that has the campaign's file, and else in the nearest one around the record. */
function subjectRootOf({ dir, record }: Pick<StoredExperiment, "dir" | "record">, rootDir: string): string {
  const home = homeOf({ dir, record }, [rootDir]) ?? rootDir;
  return path.resolve(home, record.subjectPath);
}

function intended(intentFile: string): Intent["changes"] {
  return readRecord<Intent>(intentFile, ["changes"])?.changes ?? [];
}

function isMade(root: string, { file, after }: Intent["changes"][number]): boolean {
  const target = resolveInside(root, file);
  return target !== undefined && readIfPresent(target) === after;
}

/** A file that somebody has edited since is left alone. Returns those that it put back. */
function rollBack(root: string, intentFile: string): string[] {
  const restored = intended(intentFile).flatMap(({ file, before, after }) => {
    const target = resolveInside(root, file);
    if (target === undefined || !fs.existsSync(target)) return [];
    removeDrafts(target);
    if (readIfPresent(target) !== after) return [];
    replaceFile(target, before);
    return file;
  });
  fs.rmSync(intentFile, { force: true });
  return restored;
}
