// Grading stored evidence again, without the agent.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, badUsage } from "@checkrein/contracts";
import { secretsIn } from "../definitions/secrets.js";
import { gradeRun } from "../grading/index.js";
import { openProject, type Project, type ProjectOptions } from "../project/config.js";
import { loadCase, type LoadedCase } from "../project/discovery.js";
import { Planner, type GradingPlan } from "../project/plan.js";
import { gradingHashes } from "../project/provenance.js";
import { timeName, writeRecord } from "../records/files.js";
import { findRecord } from "../records/find.js";
import { readCase, readRun } from "../records/run.js";
import { readEvidence } from "../run/evidence.js";
import type { Grading, Regrading, StoredRun } from "../types/records.js";

export interface GradeOptions extends ProjectOptions {
  /** A case's file, whose assertions take the place of the stored ones. In a suite, only that case is graded. */
  caseFile?: string;
  signal?: AbortSignal;
}

export interface Regrade {
  runDir: string;
  caseId: string;
  /** The verdict of the run itself. */
  before: Grading["casePassed"];
  grading: Regrading;
  /** The first grading saw secrets where this one saw `***`. */
  isEvidenceMasked: boolean;
}

/** Adds a file under each run's `gradings/`, and changes nothing else. It checks every run before it grades any. */
export async function regrade(name: string, options: GradeOptions = {}): Promise<Regrade[]> {
  const project = await openProject(options);
  const found = findRecord(name, project);
  const given =
    options.caseFile === undefined ? undefined : await caseIn(project, path.resolve(project.cwd, options.caseFile));
  const all =
    found.kind === "run"
      ? [found]
      : found.record.items
          .filter(
            ({ status, canonicalCaseId }) =>
              status === "completed" && (given?.id ?? canonicalCaseId) === canonicalCaseId,
          )
          .flatMap(({ runDir }) => (runDir === undefined ? [] : readRun(path.resolve(found.dir, runDir))));
  const runs = all.filter(({ record }) => (record.operationalFailure?.phase ?? "grading") === "grading");
  if (runs.length === 0) {
    throw badUsage(
      `${name} holds no evidence${given ? ` of "${given.id}"` : ""} to grade. \`checkrein eval view\` shows what it has.`,
    );
  }

  const planned = [];
  for (const run of runs) {
    readEvidence(run);
    const { profileId } = run.record.provenance;
    const planner = new Planner(project, {
      profile: profileId !== undefined && project.config.profiles?.[profileId] ? profileId : undefined,
    });
    const plan = given ? planner.planGrading(given, false) : await frozenPlan(run, planner);
    planner.requirePrograms(plan);
    planned.push({ run, plan, masker: planner.maskerFor(secretsIn(plan.definition)) });
  }

  const regrades: Regrade[] = [];
  for (const { run, plan, masker } of planned) {
    const context = {
      ...plan.setting,
      abortSignal: options.signal ?? new AbortController().signal,
      hiddenFixtures: plan.hiddenFixtures?.dir,
    };
    const report = masker.value(await gradeRun({ ...readEvidence(run), case: plan.bound }, plan.assertions, context));
    const now = Date.now();
    const grading: Regrading = {
      schemaVersion: 1,
      gradingId: timeName(now),
      gradedAt: new Date(now).toISOString(),
      ...gradingHashes(plan, project),
      evidenceHash: run.record.evidenceHash ?? "",
      pluginVersions: Object.fromEntries(plan.assertions.map(({ type, plugin }) => [type, plugin.pluginVersion])),
      report,
    };
    writeRecord(path.join(run.dir, "gradings", `${grading.gradingId}.json`), grading);
    regrades.push({
      runDir: run.dir,
      caseId: run.record.caseId,
      before: run.grading?.casePassed ?? null,
      isEvidenceMasked: run.record.isEvidenceMasked === true,
      grading,
    });
  }
  return regrades;
}

async function caseIn(project: Project, file: string): Promise<LoadedCase> {
  const loaded = fs.existsSync(file) ? await loadCase(project, file) : undefined;
  if (!loaded) throw badUsage(`${file} holds no case. Name the case's file with --case.`);
  return loaded;
}

/** A function cannot be stored, and a secret is not, so those come from the case's file if it is as it was. */
async function frozenPlan({ dir, record }: StoredRun, planner: Planner): Promise<GradingPlan> {
  const { project } = planner;
  const stored = readCase(dir);
  const file = path.resolve(project.rootDir, stored.casePath);
  const loaded = stored.needsSource
    ? await caseIn(project, file)
    : { id: stored.id, file, name: path.join(dir, "case.json"), definition: stored };
  const plan = planner.planGrading(loaded, false);
  const usesFiles = stored.needsSource || plan.hiddenFixtures !== undefined;
  if (!usesFiles || gradingHashes(plan, project).assertionsHash === record.provenance.assertionsHash) return plan;
  const fix = `To grade by it as it is now, pass --case ${stored.casePath}.`;
  throw new CheckreinError(
    "CHECKREIN_IDENTITY_MISMATCH",
    `The assertions of ${stored.casePath} have changed, and the run does not hold all of the old ones. ${fix}`,
  );
}
