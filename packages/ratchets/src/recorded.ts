// What the ratchets hold a project to, from their committed files alone. It scans no source and runs nothing.
import { isExpectedError } from "@checkrein/contracts";
import { attacksManifest } from "./attacks/manifest.js";
import { axiomsBaseline } from "./axioms/baseline.js";
import { readLedger } from "./cex/ledger.js";
import { BASELINE as GUARDS } from "./guards/files.js";
import { BASELINE as METRICS } from "./metrics/files.js";
import { RECORD as MUTATION } from "./mutation/files.js";
import { occurrenceBaseline } from "./occurrences/baseline.js";
import { specBaseline } from "./spec/baseline.js";

export interface RecordedCounts {
  /** The ratchet's. */
  name: string;
  /** What is counted, such as "escape hatches". */
  unit: string;
  /** By category. Empty where the baseline allows none. */
  counts: Record<string, number>;
  /** Why its file could not be read. There are then no counts. */
  error?: string;
}

type Counts = RecordedCounts["counts"];

/** Each gives undefined where the ratchet has no record. */
const READERS: [name: string, unit: string, read: (project: { root: string }) => Counts | undefined][] = [
  ["proof", "escape hatches", (project) => occurrencesOf("proof", project)],
  ["seams", "module mocks", (project) => occurrencesOf("seams", project)],
  [
    "spec",
    "statements",
    (project) =>
      tally(
        specBaseline()
          .read(project)
          ?.obligations.map(({ tool }) => tool),
      ),
  ],
  [
    "axioms",
    "assumptions",
    (project) =>
      tally(
        axiomsBaseline()
          .read(project)
          ?.flatMap(({ axioms }) => axioms),
      ),
  ],
  ["attacks", "attack classes", attackClassesOf],
  ["cex", "counterexamples", counterexamplesOf],
  ["guards", "safety checks", (project) => tally(GUARDS.read(project)?.ids.map(() => "named"))],
  ["mutation", "mutants", mutantsOf],
  ["metrics", "readings", readingsOf],
];

/** For each ratchet whose files hold something to count. */
export function recordedCounts(root: string): RecordedCounts[] {
  return READERS.flatMap(([name, unit, read]) => {
    try {
      const counts = read({ root });
      return counts ? { name, unit, counts } : [];
    } catch (error) {
      if (!isExpectedError(error) && !(error instanceof Error && "syscall" in error)) throw error;
      return { name, unit, counts: {}, error: error.message };
    }
  });
}

function occurrencesOf(name: string, project: { root: string }): Counts | undefined {
  return tally(
    occurrenceBaseline(name)
      .read(project)
      ?.occurrences.map(({ category }) => category),
  );
}

function attackClassesOf(project: { root: string }): Counts | undefined {
  return tally(attacksManifest.read(project)?.flatMap(({ language, classes }) => classes.map(() => language)));
}

function counterexamplesOf({ root }: { root: string }): Counts | undefined {
  const rows = [...readLedger(root).values()];
  return rows.length > 0 ? tally(rows.map(({ status }) => status)) : undefined;
}

function mutantsOf(project: { root: string }): Counts | undefined {
  const record = MUTATION.read(project);
  return record && { killed: record.killed, survived: record.survived };
}

function readingsOf(project: { root: string }): Counts | undefined {
  const readings = METRICS.read(project)?.metrics;
  return readings && Object.fromEntries(readings.map(({ name, value }) => [name, value]));
}

function tally(categories: readonly string[] | undefined): Counts | undefined {
  const counts = new Map<string, number>();
  for (const category of categories ?? []) counts.set(category, (counts.get(category) ?? 0) + 1);
  return categories && Object.fromEntries(counts);
}
