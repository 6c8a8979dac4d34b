// A campaign's folder.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, count } from "@checkrein/contracts";
import { listFolder, replacePrivateFile } from "@checkrein/workspace";
import { hashOf } from "../../definitions/values.js";
import { readIfPresent, requireRecord, writeRecord } from "../../records/files.js";
import { stepsBack } from "../../records/find.js";
import type { Candidate, ExperimentDesign, ExperimentRecord } from "../../types/experiment-records.js";
import { editedError, type Journal } from "./journal.js";

export const EXPERIMENTS_FOLDER = ".experiments";
export const RECORD_FILE = "experiment.json";

export function readExperimentRecord(dir: string): ExperimentRecord {
  return requireRecord<ExperimentRecord>(path.join(dir, RECORD_FILE), [
    "experimentId",
    "campaign",
    "splits",
    "status",
    "candidates",
    "evaluations",
  ]);
}

export function writeExperimentRecord(dir: string, record: ExperimentRecord, journal: Journal): void {
  const text = `${JSON.stringify(record, null, 2)}\n`;
  journal.seal(designHash(record), hashOf(JSON.parse(text)));
  replacePrivateFile(path.join(dir, RECORD_FILE), text);
}

/** Throws unless the journal has a seal for exactly what the record's file holds. */
export function requireSealed(dir: string, record: ExperimentRecord, { seals }: Journal): void {
  const hash = hashOf(record);
  // A kill may have come between a seal and its write, so an earlier one may be the last that holds.
  if (designHash(record) !== seals[0]?.design || !seals.some((seal) => seal.record === hash))
    throw editedError(path.join(dir, RECORD_FILE));
}

function designHash(design: ExperimentDesign): string {
  const { mode, campaign, campaignPath, subjectPath, profiles, splits, hashes, subject, baselineHash, maxInfraRate } =
    design;
  return hashOf([
    mode,
    campaign,
    campaignPath,
    subjectPath,
    profiles,
    splits,
    hashes,
    subject,
    baselineHash,
    maxInfraRate,
  ]);
}

export function candidateFile(dir: string, id: string): string {
  return path.join(dir, "candidates", `${id}.json`);
}

/** Throws unless its file holds exactly this. With `mayWrite`, one that is not there yet is written. */
export function holdCandidate(dir: string, candidate: Candidate, { mayWrite = false } = {}): void {
  const file = candidateFile(dir, candidate.id);
  if (mayWrite && readIfPresent(file) === undefined) writeRecord(file, candidate);
  if (hashOf(requireRecord<Candidate>(file, ["components"])) !== hashOf(candidate)) throw editedError(file);
}

/** Newest first. */
export function experimentFolders(runsRoot: string): string[] {
  const parent = path.join(runsRoot, EXPERIMENTS_FOLDER);
  const dirs = listFolder(parent).map((name) => path.join(parent, name));
  return dirs.filter(isExperiment).sort().reverse();
}

function isExperiment(dir: string): boolean {
  return fs.existsSync(path.join(dir, RECORD_FILE));
}

export function folderNameFor(campaignId: string): string {
  return campaignId.replace(/[^\p{L}\p{N}._-]+/gu, "_").slice(0, 60);
}

/** By its path, its folder's name, or its campaign's id, which stands for the newest. */
export function experimentNamed(name: string, runsRoot: string): string | undefined {
  const given = path.basename(name) === RECORD_FILE ? path.dirname(name) : name;
  const place = [path.resolve(given), path.resolve(runsRoot, EXPERIMENTS_FOLDER, given)].find(isExperiment);
  return (
    place ?? experimentFolders(runsRoot).find((dir) => path.basename(dir).replace(/^.*?Z-/, "") === folderNameFor(name))
  );
}

/** Also by `latest` or `latest~1`. */
export function findExperiment(name: string, runsRoot: string): string {
  const [back, all] = [stepsBack(name), experimentFolders(runsRoot)];
  const dir = back === undefined ? experimentNamed(name, runsRoot) : all[back];
  if (dir !== undefined) return fs.realpathSync(dir);
  throw new CheckreinError(
    "CHECKREIN_NO_RECORD",
    `${name}: there is no such campaign. ${runsRoot} holds ${count(all.length, "campaign")}, which \`checkrein eval view --experiments\` lists.`,
  );
}
