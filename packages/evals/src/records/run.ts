// Reading one attempt's folder.
import path from "node:path";
import { listFolder } from "@checkrein/workspace";
import type { EvalCase } from "../types/case.js";
import type { RunEvent } from "../types/events.js";
import type { ArtifactIndex, Grading, Outcome, Regrading, RunRecord, StoredRun } from "../types/records.js";
import { readIfPresent, readRecord, recordError, requireRecord } from "./files.js";

export interface ReadOptions {
  /** `latest` takes each run's newest regrade, where it has one. */
  grading?: "original" | "latest";
}

/** `case.json`. */
export interface StoredCase extends EvalCase {
  schemaVersion: 1;
  id: string;
  /** From the config's folder. */
  casePath: string;
  /** Its assertions hold a function or a masked value, so a regrade needs the file. */
  needsSource: boolean;
}

export function readRun(dir: string, { grading }: ReadOptions = {}): StoredRun {
  const record = requireRecord<RunRecord>(path.join(dir, "run.json"), ["caseId", "exitReason", "provenance", "usage"]);
  const regrade = grading === "latest" ? latestRegrade(dir) : undefined;
  if (!regrade)
    return { kind: "run", dir, record, grading: readRecord<Grading>(path.join(dir, "grading.json"), ["assertions"]) };

  const { report, assertionsHash, graderConfigHash } = regrade;
  // A regrade mends a fault of the judge's, and no other.
  const operationalFailure =
    record.operationalFailure?.phase === "grading" ? judgeFault(report) : record.operationalFailure;
  const regraded = {
    ...record,
    operationalFailure,
    provenance: { ...record.provenance, assertionsHash, graderConfigHash },
  };
  return { kind: "run", dir, record: { ...regraded, outcome: outcomeOf(regraded, report) }, grading: report };
}

function latestRegrade(dir: string): Regrading | undefined {
  const folder = path.join(dir, "gradings");
  const name = listFolder(folder)
    .filter((file) => file.endsWith(".json"))
    .sort()
    .at(-1);
  return name === undefined ? undefined : requireRecord<Regrading>(path.join(folder, name), ["report"]);
}

export function judgeFault({ assertions }: Grading): RunRecord["operationalFailure"] {
  const reason = assertions.find(({ type, errorMessage }) => type === "rubric" && errorMessage)?.errorMessage;
  return reason === undefined ? undefined : { phase: "grading", reason };
}

export function outcomeOf({ operationalFailure, exitReason }: RunRecord, grading: Grading): Outcome {
  // An agent that crashed has failed, whatever became of the judge.
  if (operationalFailure && (operationalFailure.phase !== "grading" || exitReason === "done")) return "infra-error";
  if (exitReason !== "done" || grading.casePassed === false) return "failed";
  return grading.casePassed ? "passed" : "ungraded";
}

/** A last line that a kill cut short is left out. */
export function readEvents(dir: string): RunEvent[] {
  const file = path.join(dir, "events.jsonl");
  const lines = (readIfPresent(file) ?? "").split("\n").slice(0, -1);
  return lines.map((line, index) => {
    try {
      return JSON.parse(line) as RunEvent;
    } catch (error) {
      throw recordError(`${file}:${index + 1}`, "this event is damaged. Run the attempt again.", error);
    }
  });
}

export function readCase(dir: string): StoredCase {
  return requireRecord<StoredCase>(path.join(dir, "case.json"), ["prompt", "casePath"]);
}

export function readArtifactIndex(dir: string): ArtifactIndex {
  return requireRecord<ArtifactIndex>(path.join(dir, "artifacts.json"), ["files", "deleted"]);
}
