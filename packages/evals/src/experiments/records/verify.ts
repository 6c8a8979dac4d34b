// Reading a campaign's record, which counts only if going through the campaign again on its journal gives the same.
import path from "node:path";
import { CheckreinError, isExpectedError } from "@checkrein/contracts";
import { hashOf } from "../../definitions/values.js";
import { requireRecord } from "../../records/files.js";
import type { Candidate, ExperimentRecord, StoredExperiment } from "../../types/experiment-records.js";
import { baselineOf, diffOf } from "../candidates.js";
import { Lab, type Steps } from "../deciding/lab.js";
import type { Observation } from "../deciding/metrics.js";
import { conduct } from "../deciding/procedure.js";
import { decidingSplit } from "../deciding/promotion.js";
import { BASELINE } from "../schema.js";
import { JOURNAL_FILE, Journal, editedError, verdictHash } from "./journal.js";
import {
  RECORD_FILE,
  candidateFile,
  experimentFolders,
  holdCandidate,
  readExperimentRecord,
  requireSealed,
} from "./store.js";

/** Throws on any disagreement between the record, its candidates, its journal, its results and the attempts' own records. */
export async function readExperiment(dir: string): Promise<StoredExperiment> {
  const record = readExperimentRecord(dir);
  const journal = new Journal(dir);
  const file = path.join(dir, RECORD_FILE);
  requireSealed(dir, record, journal);

  const baseline = readBaseline(dir, record);
  const lab = new Lab(record, baseline, replayOf(dir, journal));
  const isDecided = record.status === "passed" || record.status === "failed";
  const decision = await conduct(lab).catch((error: unknown) => {
    const isUnfinished =
      isExpectedError(error) && ["CHECKREIN_UNFINISHED", "CHECKREIN_BAD_DEFINITION"].includes(error.code);
    if (!isUnfinished) throw error;
    if (isDecided) throw editedError(path.join(dir, JOURNAL_FILE), "it lacks results that the decision rests on");
  });
  const derived = {
    ...lab.findings,
    budgetUsage: { ...journal.usage, wallTimeMs: record.budgetUsage.wallTimeMs },
    ...(isDecided && decision),
  };
  const status = decision?.championCandidateId ? "passed" : "failed";
  if (isDecided && figuresHash({ ...record, ...derived, status }) !== figuresHash(record))
    throw editedError(file, "its decision or its spend does not follow from its results");

  const shownId = record.selection?.ranking[0]?.candidateId;
  const shown = lab.candidates.find(({ id }) => id === shownId);
  return {
    kind: "experiment",
    dir,
    record: isDecided ? record : { ...record, ...derived, budgetUsage: journal.usage },
    candidates: lab.candidates,
    diff: shown ? diffOf(shown, baseline) : "",
    earlierUses: earlierUsesOf(record, dir),
  };
}

/** The seal covers the sentences, which a later version may word differently. */
function figuresHash(record: object): string {
  const isProse = (key: string, value: unknown): boolean =>
    /^(?:verdict|problem)$/.test(key) && typeof value === "string";
  return hashOf(JSON.parse(JSON.stringify(record, (key, value: unknown) => (isProse(key, value) ? undefined : value))));
}

function readBaseline(dir: string, { baselineHash, subject }: ExperimentRecord): Candidate {
  const file = candidateFile(dir, BASELINE);
  const baseline = baselineOf(requireRecord<Candidate>(file, ["components"]).components, hashOf(subject.files));
  if (baseline.candidateHash !== baselineHash) throw editedError(file);
  return baseline;
}

function replayOf(dir: string, { values }: Journal): Steps {
  const recall = <Value>(key: string): Promise<Value> =>
    values.has(key)
      ? Promise.resolve(values.get(key) as Value)
      : Promise.reject(new CheckreinError("CHECKREIN_UNFINISHED", key));
  return {
    concurrency: 1,
    async admit(key, candidate) {
      const admission = await recall<{ problem?: string }>(key);
      holdCandidate(dir, candidate);
      return admission;
    },
    async attempt(key) {
      const observation = await recall<Observation>(key);
      const { run } = observation;
      // An attempt's folder may have been deleted to save room.
      if (run && (verdictHash(path.resolve(dir, run.dir)) ?? run.hash) !== run.hash)
        throw editedError(path.resolve(dir, run.dir));
      return observation;
    },
    propose: recall,
    allowRound: recall,
    pause: recall,
  };
}

/** Each such use is one more chance for a lucky result. */
function earlierUsesOf(record: ExperimentRecord, dir: string): number {
  const decidedOn = ({ splits, campaign }: ExperimentRecord): string[] =>
    splits[decidingSplit(campaign)]?.map(({ contentHash }) => contentHash) ?? [];
  const own = new Set(decidedOn(record));
  const earlier = experimentFolders(path.resolve(dir, "../..")).filter(
    (other) => path.basename(other) < record.experimentId,
  );
  return earlier.filter((other) => {
    try {
      const theirs = readExperimentRecord(other);
      return theirs.selection !== undefined && decidedOn(theirs).some((hash) => own.has(hash));
    } catch (error) {
      // One that cannot be read may have been such a use.
      if (isExpectedError(error)) return true;
      throw error;
    }
  }).length;
}
