// What evals keep, and what travels to workers.
import fs from "node:fs";
import path from "node:path";
import { readArtifactIndex, readCase, readEvents, readExperiment, readRun, readSuite } from "@checkrein/evals";
import { readArtifactSnapshotManifest } from "@checkrein/evals/artifact-snapshot";
import { sha256 } from "@checkrein/workspace";
import { createCourier } from "../../../../packages/engine-temporal/src/courier.js";
import { Blobs } from "../../../../packages/engine-temporal/src/store/blobs.js";
import { parseDataset, parseRubric } from "../../../../packages/evals/src/alignment/files.js";
import { withOwnership } from "../../../../packages/evals/src/experiments/records/owner.js";
import { parsedAt } from "./record-formats.js";
import { constantAt, type StoredFormat } from "./sample.js";

const placesOf = (...places: string[]) => ["records/files#SCHEMA_VERSION", ...places].map((place) => `evals/${place}`);
const records = (...names: string[]) => names.map((name) => `types/records#${name}`);

export const EVAL_FORMATS: StoredFormat[] = [
  {
    name: "eval-run",
    places: placesOf("records/run#StoredCase", ...records("RunRecord", "Grading", "Regrading", "ArtifactIndex")),
    // The events have the version of the run.
    versioned: /json$/,
    open({ file }) {
      const dir = path.dirname(file);
      const [run, regraded] = [readRun(dir), readRun(dir, { grading: "latest" }).grading];
      return { run, regraded, case: readCase(dir), artifacts: readArtifactIndex(dir), events: readEvents(dir) };
    },
  },
  {
    name: "eval-suite",
    places: placesOf(...records("SuiteRecord", "SuiteSummary")),
    open({ file }) {
      const { record, summary } = readSuite(path.dirname(file));
      return { items: record.items, status: record.status, totals: summary.totals, rate: summary.rate };
    },
  },
  {
    name: "eval-progress",
    places: placesOf("records/suite#progressFormat"),
    open: parsedAt("evals/records/suite#progressFormat"),
  },
  {
    name: "eval-campaign",
    places: placesOf(
      "types/experiment-records#ExperimentRecord",
      "types/experiment-records#Candidate",
      "experiments/records/journal#format",
      "experiments/records/journal#Result",
    ),
    // The results have the version of the journal, which holds their hashes.
    versioned: /accounting|experiment\.json|candidates/,
    // It derives the decision again, so this also holds the procedure to what it was.
    async open({ file }) {
      const { record, candidates, diff } = await readExperiment(path.dirname(file));
      return {
        status: record.status,
        champion: record.championCandidateId,
        spent: record.budgetUsage,
        candidates,
        diff,
      };
    },
  },
  {
    name: "eval-apply",
    places: placesOf("experiments/apply#Intent"),
    async open({ root, file, read, write }) {
      write({ "instructions.md": JSON.parse(read(file)).changes[0].after });
      const rollBack = await constantAt<(root: string, intent: string) => string[]>("evals/experiments/apply#rollBack");
      return { restored: rollBack(root, file), text: read("instructions.md") };
    },
  },
  {
    name: "eval-owner",
    places: placesOf("experiments/records/owner#Owner"),
    open: ({ root }) =>
      withOwnership(root, "It", () => Promise.resolve("free")).catch(
        (error: unknown) => /process \d+ on \w+/.exec(String(error))?.[0] ?? String(error),
      ),
  },
  {
    name: "eval-labels",
    places: ["evals/alignment/files#datasetSchema", "evals/types/alignment#GraderAnnotations"],
    open: ({ file, read }) => parseDataset(JSON.parse(read(file)), file),
  },
  {
    name: "eval-rubric",
    places: ["evals/alignment/files#rubricSchema", "evals/types/alignment#Rubric"],
    open: ({ file, read }) => parseRubric(read(file), file),
  },
  {
    name: "artifact-snapshot",
    places: ["evals/artifact-snapshot#SnapshotManifest"],
    versioned: /json$/,
    open: ({ root }) => readArtifactSnapshotManifest(root, "draft"),
  },
  {
    name: "parcel",
    places: ["engine-temporal/courier#VERSION"],
    versioned: /^store\/b3/,
    async open({ root, file, read }) {
      // A blob is named after its bytes, which the test of a newer version has changed.
      const hash = sha256(read(file));
      fs.mkdirSync(`${root}/store/${hash.slice(0, 2)}`, { recursive: true });
      fs.renameSync(file, `${root}/store/${hash.slice(0, 2)}/${hash}`);
      const files = await createCourier(await Blobs.open(`${root}/store`)).unpack(hash, `${root}/copy`);
      return { files, text: read("copy/notes.txt") };
    },
  },
];
