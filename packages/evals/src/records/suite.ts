// A suite's folder. While it runs, each finished attempt is one line of `progress.jsonl`, so a kill loses none.
import fs from "node:fs";
import path from "node:path";
import { appendLine, readLines } from "@checkrein/workspace";
import type { StoredSuite, SuiteItem, SuiteRecord, SuiteSummary } from "../types/records.js";
import { SCHEMA_VERSION, readRecord, requireRecord, writeRecord } from "./files.js";
import { readRun, type ReadOptions } from "./run.js";
import { summarise } from "./summary.js";

export const SUITES_FOLDER = ".suites";
const PROGRESS_FILE = "progress.jsonl";

const progressFormat = { version: SCHEMA_VERSION, parse: (data: unknown) => (data as { item?: SuiteItem }).item };

export function readSuiteRecord(dir: string): SuiteRecord {
  const record = requireRecord<SuiteRecord>(path.join(dir, "suite.json"), ["suiteId", "status", "items", "settings"]);
  // A torn line leaves its attempt pending, and a resume runs it.
  const finished = new Map(
    readLines(path.join(dir, PROGRESS_FILE), progressFormat).entries.map((item) => [item.caseId, item]),
  );
  return { ...record, items: record.items.map((item) => finished.get(item.caseId) ?? item) };
}

export function readSuite(dir: string, options: ReadOptions = {}): StoredSuite {
  const record = readSuiteRecord(dir);
  const isSettled = record.status !== "running" && options.grading !== "latest";
  const stored = isSettled
    ? readRecord<SuiteSummary>(path.join(dir, "suite-summary.json"), ["totals", "cases"])
    : undefined;
  return { kind: "suite", dir, record, summary: stored ?? summariseFolder(dir, record, options) };
}

export function summariseFolder(dir: string, record: SuiteRecord, options?: ReadOptions): SuiteSummary {
  return summarise(record, ({ runDir }) =>
    runDir === undefined ? undefined : readRun(path.resolve(dir, runDir), options),
  );
}

export function noteProgress(dir: string, item: SuiteItem): void {
  const line = { version: SCHEMA_VERSION, item };
  appendLine(path.join(dir, PROGRESS_FILE), line);
}

/** `record` must hold all the progress that has been noted. */
export function writeSuite(dir: string, record: SuiteRecord, summary?: SuiteSummary): void {
  if (summary) writeSummary(path.join(dir, "suite-summary.json"), summary);
  writeRecord(path.join(dir, "suite.json"), record);
  fs.rmSync(path.join(dir, PROGRESS_FILE), { force: true });
}

/** Case by case, since the whole text of a large suite would double the memory that a run takes. */
function writeSummary(file: string, { cases, ...rest }: SuiteSummary): void {
  const draft = `${file}.${process.pid}.tmp`;
  const descriptor = fs.openSync(draft, "w", 0o600);
  try {
    fs.writeFileSync(descriptor, `${JSON.stringify(rest).slice(0, -1)},"cases":[`);
    for (const [index, one] of cases.entries())
      fs.writeFileSync(descriptor, `${index > 0 ? "," : ""}\n${JSON.stringify(one)}`);
    fs.writeFileSync(descriptor, "\n]}\n");
  } finally {
    fs.closeSync(descriptor);
  }
  fs.renameSync(draft, file);
}
