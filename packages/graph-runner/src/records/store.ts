// The records of runs, one file each.
import fs from "node:fs";
import path from "node:path";
import { LOCAL_FOLDER, RUNS_FOLDER, isExpectedError } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { makeIgnoredFolder, parseVersioned, readTextFile, replaceFile, statIfPresent } from "@checkrein/workspace";
import * as z from "zod/mini";
import { LARGEST_RECORD_MIB } from "../layout.js";
import { summarySchema, type StoredSummary } from "./summary.js";

export interface AttestationReport {
  tally: Record<"checked" | "attested" | "unattested" | "mismatch" | "unattested_claiming_pass", number>;
  checks: { node: string; gate: string; exit: number; status: string; reason: string }[];
}

export interface RunRecord {
  runId: string;
  /** ISO 8601. */
  when: string;
  /** `checkrein` for our own runner, `workflow` for the Workflow tool, or `degraded-subagents`. */
  executor: string;
  outcome: string;
  /** Counts of provenance rows. */
  nodesOk: number;
  nodesDead: number;
  nodesSkipped: number;
  /** The items in the results that are lists, less the reducers'. */
  findings: number;
  /** The worst of each. */
  harnessExit: number | "n/a";
  redTeam: string;
  proofAudit: string;
  attestation: AttestationReport | null;
  /** The done gate's status after a complete run, by branch, or for `the checkout`. */
  doneGate?: Record<string, string>;
  summary: StoredSummary;
}

export const RUN_ID = /^\w[\w.-]{0,99}$/;

export const runRecordFormat = recordFormat<RunRecord>(1, () => {
  const [text, number] = [z.string(), z.number()];
  return z.object({
    runId: text,
    when: text.check(z.refine((when) => !Number.isNaN(Date.parse(when)))),
    executor: text,
    outcome: text,
    nodesOk: number,
    nodesDead: number,
    nodesSkipped: number,
    findings: number,
    harnessExit: z.union([number, z.literal("n/a")]),
    redTeam: text,
    proofAudit: text,
    attestation: z.nullable(
      z.object({
        tally: z.object({
          checked: number,
          attested: number,
          unattested: number,
          mismatch: number,
          unattested_claiming_pass: number,
        }),
        checks: z.array(z.object({ node: text, gate: text, exit: number, status: text, reason: text })),
      }),
    ),
    doneGate: z.optional(z.record(text, text)),
    summary: summarySchema(),
  });
});

const fileOf = (runId: string): string => `${RUNS_FOLDER}/${runId}.json`;

/** Undefined if there is none, or it is damaged. */
export function readRun(root: string, runId: string): RunRecord | undefined {
  const record = parseVersioned(
    readTextFile(path.join(root, fileOf(runId)), LARGEST_RECORD_MIB) ?? "",
    runRecordFormat,
    fileOf(runId),
  );
  return record?.runId === runId ? record : undefined;
}

/** Oldest first. `unreadable` names the files that are left out. */
export function readRuns(root: string): { records: RunRecord[]; unreadable: string[] } {
  const folder = path.join(root, RUNS_FOLDER);
  const names = statIfPresent(folder)?.isDirectory()
    ? fs.readdirSync(folder).filter((name) => name.endsWith(".json"))
    : [];
  const read = names.sort().map((name) => {
    const runId = path.basename(name, ".json");
    try {
      return readRun(root, runId) ?? fileOf(runId);
    } catch (error) {
      if (isExpectedError(error)) return `${fileOf(runId)} (${error.message})`;
      throw error;
    }
  });
  return {
    records: read.filter((one) => typeof one !== "string").sort((a, b) => Date.parse(a.when) - Date.parse(b.when)),
    unreadable: read.filter((one) => typeof one === "string"),
  };
}

export function writeRun(root: string, record: RunRecord): void {
  makeIgnoredFolder(path.join(root, LOCAL_FOLDER));
  replaceFile(
    path.join(root, fileOf(record.runId)),
    `${JSON.stringify({ version: runRecordFormat.version, ...record })}\n`,
  );
}
