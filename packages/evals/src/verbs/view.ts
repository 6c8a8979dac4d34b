// The records, for looking at.
import path from "node:path";
import { describeError, isExpectedError } from "@checkrein/contracts";
import { experimentFolders, experimentNamed, readExperimentRecord } from "../experiments/records/store.js";
import { findRecord, runFolders, stepsBack, suiteFolders } from "../records/find.js";
import { readArtifactIndex, readCase, readEvents, readRun, type ReadOptions, type StoredCase } from "../records/run.js";
import { readSuiteRecord } from "../records/suite.js";
import type { RunEvent } from "../types/events.js";
import type { ExperimentRecord } from "../types/experiment-records.js";
import type { ArtifactIndex, Outcome, StoredRun, StoredSuite, SuiteRecord } from "../types/records.js";

export interface Listing {
  suites: (Pick<SuiteRecord, "suiteId" | "status" | "profileId"> & { dir: string; attempts: number; passed: number })[];
  experiments: (Pick<ExperimentRecord, "experimentId" | "status" | "outcome" | "championCandidateId"> & {
    dir: string;
  })[];
  runs: { dir: string; caseId: string; outcome: Outcome | undefined }[];
  /** Records that could not be read. */
  problems: string[];
}

export type RunView = StoredRun & { case: StoredCase; events: RunEvent[]; artifacts: ArtifactIndex };

/** Newest first. `caseId` is a part of an id, in any case. */
export function listRecords(
  runsRoot: string,
  { caseId = "", limit = 20 }: { caseId?: string; limit?: number } = {},
): Listing {
  const problems: string[] = [];
  const matches = (id: string): boolean => id.toLowerCase().includes(caseId.toLowerCase());
  const newest = <Entry>(dirs: readonly string[], read: (dir: string) => Entry | false): Entry[] => {
    const entries: Entry[] = [];
    for (const dir of dirs) {
      if (entries.length >= limit) break;
      try {
        const entry = read(dir);
        if (entry) entries.push(entry);
      } catch (error) {
        if (!isExpectedError(error)) throw error;
        problems.push(describeError(error));
      }
    }
    return entries;
  };
  const suites = newest(suiteFolders(runsRoot), (dir) => {
    const { suiteId, status, profileId, items } = readSuiteRecord(dir);
    const passed = items.filter(({ outcome }) => outcome === "passed").length;
    return (
      (caseId === "" || items.some((item) => matches(item.canonicalCaseId))) && {
        dir,
        suiteId,
        status,
        profileId,
        attempts: items.length,
        passed,
      }
    );
  });
  const runs = newest(runFolders(runsRoot), (dir) => {
    const { record } = readRun(dir);
    return matches(record.caseId) && { dir, caseId: record.caseId, outcome: record.outcome };
  });
  const experiments = newest(experimentFolders(runsRoot), (dir) => {
    const { experimentId, status, outcome, championCandidateId, splits } = readExperimentRecord(dir);
    return (
      Object.values(splits)
        .flat()
        .some(({ id }) => matches(id)) && { dir, experimentId, status, outcome, championCandidateId }
    );
  });
  return { suites, experiments, runs, problems };
}

/** The folder of the campaign that a name stands for, if it stands for one. `latest` is the newest suite or campaign, and `latest~1` one before it of that kind. */
export function experimentMeant(name: string, runsRoot: string): string | undefined {
  const back = stepsBack(name);
  if (back === undefined) return experimentNamed(name, runsRoot);
  const experiments = experimentFolders(runsRoot);
  const [experiment = "", suite = ""] = [experiments, suiteFolders(runsRoot)].map(([newest = ""]) =>
    path.basename(newest),
  );
  return experiment > suite ? experiments[back] : undefined;
}

/** A run comes with its case, its events and its files. */
export function viewRecord(name: string, options: ReadOptions & { runsRoot: string }): RunView | StoredSuite {
  const found = findRecord(name, options);
  if (found.kind === "suite") return found;
  const dir = path.resolve(found.dir);
  return { ...found, case: readCase(dir), events: readEvents(dir), artifacts: readArtifactIndex(dir) };
}
