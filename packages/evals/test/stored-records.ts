// Writes records with chosen outcomes and conditions, which real runs could give only slowly or by luck.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { sha256 } from "@checkrein/workspace";
import { onTestFinished } from "vitest";
import { readRun, readSuite, summarise } from "../src/records/index.js";
import type { RunEvent } from "../src/types/events.js";
import type {
  GradedAssertion,
  Grading,
  Outcome,
  Provenance,
  RunRecord,
  StoredRun,
  StoredSuite,
  SuiteItem,
  SuiteRecord,
} from "../src/types/records.js";

export interface Made {
  outcome?: Outcome;
  record?: Partial<RunRecord>;
  provenance?: Partial<Provenance>;
  assertions?: Partial<GradedAssertion>[];
  events?: RunEvent[];
  /** The fixtures' version and the agent's, by path. */
  files?: Record<string, [before: string | null, after: string | null]>;
}

/** A letter for each attempt: passed, failed, ungraded, infrastructure error or `.` for pending. */
type Attempts = string | Made[];
const OUTCOMES: Record<string, Outcome> = { p: "passed", f: "failed", u: "ungraded", i: "infra-error" };
const WHEN = "2026-01-01T00:00:00.000Z";

export function storeRun(made: Made = {}): StoredRun {
  const dir = scratchFolder();
  writeRun(dir, "one", made);
  return readRun(dir);
}

export function storeSuite(cases: Record<string, Attempts>, common: Made = {}, clusters: Record<string, string> = {}) {
  const dir = path.join(scratchFolder(), ".suites", "suite");
  const record = suiteRecordOf(cases, common, clusters, (runDir, caseId, made) => {
    writeRun(path.join(dir, runDir), caseId, made);
  });
  write(dir, { "suite.json": JSON.stringify(record) });
  return readSuite(dir);
}

/** With nothing on disk, for simulations. */
export function imagineSuite(cases: Record<string, Attempts>, common: Made = {}): StoredSuite {
  const runs = new Map<string | undefined, StoredRun>();
  const record = suiteRecordOf(cases, common, {}, (dir, caseId, made) => {
    runs.set(dir, { kind: "run", dir, record: recordOf(caseId, made), grading: gradingOf(made) });
  });
  return { kind: "suite", dir: "imagined", record, summary: summarise(record, ({ runDir }) => runs.get(runDir)) };
}

function suiteRecordOf(
  cases: Record<string, Attempts>,
  common: Made,
  clusters: Record<string, string>,
  keep: (runDir: string, caseId: string, made: Made) => void,
): SuiteRecord {
  const items = Object.entries(cases).flatMap(([caseId, attempts], caseIndex) => {
    const all =
      typeof attempts === "string" ? Array.from(attempts, (letter) => ({ outcome: OUTCOMES[letter] })) : attempts;
    return all.map((own, index): SuiteItem => {
      const made = { ...common, ...own };
      const item = {
        caseId: `${caseId}#${index + 1}`,
        canonicalCaseId: caseId,
        attempt: index + 1,
        cluster: clusters[caseId],
      };
      if (made.outcome === undefined) return { ...item, status: "pending" };
      const runDir = `../../case-${caseIndex}/subprocess/${index}`;
      keep(runDir, caseId, made);
      const { exitReason } = recordOf(caseId, made);
      return {
        ...item,
        status: "completed",
        runDir,
        exitReason,
        outcome: made.outcome,
        casePassed: gradingOf(made).casePassed,
      };
    });
  });
  const status = items.every(({ outcome }) => outcome === "passed") ? "passed" : "failed";
  return {
    schemaVersion: 1,
    suiteId: "suite",
    startedAt: WHEN,
    status,
    concurrency: 1,
    settings: { casePaths: [] },
    items,
  };
}

function writeRun(dir: string, caseId: string, made: Made) {
  const files = Object.entries(made.files ?? {});
  const index = {
    schemaVersion: 1,
    files: files.flatMap(([file, [before, after]]) => {
      const change = before === null ? "added" : before === after ? undefined : "changed";
      return after === null ? [] : [{ path: file, size: after.length, sha256: sha256(after), change }];
    }),
    deleted: files.filter(([, [, after]]) => after === null).map(([file]) => file),
  };
  write(dir, {
    "case.json": JSON.stringify({ schemaVersion: 1, id: caseId, prompt: "Export the invoices.", casePath: "one.ts" }),
    "run.json": JSON.stringify(recordOf(caseId, made)),
    "grading.json": JSON.stringify(gradingOf(made)),
    "artifacts.json": JSON.stringify(index),
    "events.jsonl": (made.events ?? []).map((event) => `${JSON.stringify(event)}\n`).join(""),
  });
  for (const [file, [before, after]] of files) write(dir, { [`before/${file}`]: before, [`artifacts/${file}`]: after });
}

function recordOf(caseId: string, { outcome = "passed", record, provenance, files = {} }: Made): RunRecord {
  const isLost = outcome === "infra-error";
  return {
    schemaVersion: 1,
    toolVersion: "1.0.0",
    suiteId: "suite",
    caseId,
    startedAt: WHEN,
    agentEndedAt: "2026-01-01T00:00:01.500Z",
    endedAt: "2026-01-01T00:00:01.500Z",
    exitReason: isLost ? "error" : "done",
    ...(isLost && { operationalFailure: { phase: "agent", reason: "rate limited" } }),
    outcome,
    driver: isLost ? { name: "subprocess" } : { name: "subprocess", model: "small", agentVersion: "1.0" },
    answerer: { name: "persona" },
    usage: {},
    modelAccounting: { agentCalls: 1, answererCalls: 0, reportedCostUsd: 0, unpricedModelCalls: 0 },
    interruptCounts: { ask: 0, approve: 0, custom: 0 },
    toolOutcomes: {
      reportedCalls: 0,
      total: 0,
      succeeded: 0,
      failed: 0,
      unresolved: 0,
      unmatchedResults: 0,
      malformedEvents: 0,
    },
    artifacts: { count: Object.values(files).filter(([, after]) => after !== null).length, bytes: 0 },
    ignoredLines: 0,
    phaseDurationMs: { agent: 1500 },
    provenance: {
      runtime: { platform: "linux", arch: "x64", node: "20.19.0" },
      caseHash: "case-1",
      assertionsHash: "assertions-1",
      fixturesHash: null,
      subjectHash: null,
      driverConfigHash: "driver-1",
      answererConfigHash: "answerer-1",
      graderConfigHash: "grader-1",
      lifecycleHash: "lifecycle-1",
      evaluatorConfigHash: "evaluator-1",
      ...provenance,
    },
    ...record,
  };
}

function gradingOf({ outcome = "passed", assertions }: Made): Grading {
  const passed = outcome === "passed";
  const isGraded = passed || outcome === "failed";
  const usual = { id: "works", type: "file-exists", passed, score: Number(passed), weight: 1, durationMs: 1 };
  return {
    schemaVersion: 1,
    casePassed: isGraded ? passed : null,
    caseScore: isGraded ? Number(passed) : null,
    assertions: (assertions ?? (isGraded ? [{}] : [])).map((own) => ({ ...usual, ...own })),
  };
}

function write(dir: string, files: Record<string, string | null>) {
  for (const [file, content] of Object.entries(files)) {
    if (content === null) continue;
    fs.mkdirSync(path.dirname(path.join(dir, file)), { recursive: true });
    fs.writeFileSync(path.join(dir, file), content);
  }
}

function scratchFolder(): string {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), "checkrein-test-"));
  onTestFinished(() => {
    fs.rmSync(dir, { recursive: true });
  });
  return dir;
}
