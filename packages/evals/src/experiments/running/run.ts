// One launch of a campaign, from its checks to its record.
import { setMaxListeners } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { badUsage, describeError, isExpectedError, type Executor } from "@checkrein/contracts";
import { localPool } from "@checkrein/workspace";
import { openProject, type ProjectOptions } from "../../project/config.js";
import { prepareRunsRoot } from "../../project/runs-root.js";
import { makeTimedFolder } from "../../records/files.js";
import { Cleanups } from "../../run/lifecycle.js";
import type { ExperimentRecord } from "../../types/experiment-records.js";
import type { Budget } from "../../types/experiment.js";
import { unlessAborted } from "../../waiting.js";
import { Lab } from "../deciding/lab.js";
import { conduct } from "../deciding/procedure.js";
import { prepare, type Prepared } from "../planning/prepare.js";
import { Journal } from "../records/journal.js";
import { withOwnership } from "../records/owner.js";
import {
  EXPERIMENTS_FOLDER,
  findExperiment,
  folderNameFor,
  holdCandidate,
  readExperimentRecord,
  requireSealed,
  writeExperimentRecord,
} from "../records/store.js";
import { liveSteps, type ExperimentProgress } from "./live-steps.js";

export interface ExperimentOptions extends ProjectOptions {
  /** Refuses a campaign of the other kind. */
  mode?: ExperimentRecord["mode"];
  /** A record to go on with: its path, its id or `latest`. */
  resume?: string;
  /** The default is the config's. */
  concurrency?: number;
  /** In place of the local pool. */
  executor?: Executor;
  /** Further tries after an infrastructure error. The default is 2. */
  retries?: number;
  /** The wait before the first of them, which then doubles. The default is a second. */
  retryDelayMs?: number;
  /** The share of attempts that infrastructure errors may take. The default is 0.1, and a resume keeps its own. */
  maxInfraRate?: number;
  /** Ends the agents. The campaign can then be resumed. */
  signal?: AbortSignal;
  onProgress?: (progress: ExperimentProgress) => void;
  onWarning?: (warning: string) => void;
}

export interface ExperimentResult {
  dir: string;
  record: ExperimentRecord;
}

const STOPS = ["CHECKREIN_BUDGET_EXHAUSTED", "CHECKREIN_TOO_LITTLE_EVIDENCE"];

/**
 * Runs a campaign of either kind, and never touches its subject. It throws, having spent nothing, if the campaign is
 * wrong or cannot be resumed. Whatever stops it later is in the record.
 */
export async function runExperiment(file: string, options: ExperimentOptions = {}): Promise<ExperimentResult> {
  const opened = await openProject(options);
  const resumed = options.resume === undefined ? undefined : findExperiment(options.resume, opened.runsRoot);
  // The command that an ending prints names the record alone, and its attempts belong beside it.
  const isInRunsRoot = resumed !== undefined && path.basename(path.dirname(resumed)) === EXPERIMENTS_FOLDER;
  const project = isInRunsRoot ? { ...opened, runsRoot: path.resolve(resumed, "../..") } : opened;
  const warnings = new Set<string>();
  const prepared = await prepare(project, file, options.mode, (warning) => warnings.add(warning));
  for (const warning of warnings) options.onWarning?.(warning);
  const parent = path.join(project.runsRoot, EXPERIMENTS_FOLDER);
  prepareRunsRoot(project);
  const dir =
    resumed ?? fs.realpathSync(path.join(parent, makeTimedFolder(parent, `-${folderNameFor(prepared.campaign.id)}`)));

  return withOwnership(dir, path.basename(dir), async (scratch) => {
    const journal = new Journal(dir);
    const record =
      options.resume === undefined
        ? newRecord(dir, prepared, journal, options)
        : recordToResume(dir, prepared, journal);
    journal.takeOver(options.executor?.remote !== undefined);
    holdCandidate(dir, prepared.baseline, { mayWrite: true });
    writeExperimentRecord(dir, record, journal);
    const ending = await carryOut({ dir, record, prepared, journal, scratch }, options);
    const final = { ...record, ...ending, budgetUsage: journal.usage, endedAt: new Date().toISOString() };
    writeExperimentRecord(dir, final, journal);
    return { dir, record: final };
  });
}

function newRecord(
  dir: string,
  { design }: Prepared,
  journal: Journal,
  { maxInfraRate = 0.1 }: ExperimentOptions,
): ExperimentRecord {
  return {
    schemaVersion: 1,
    experimentId: path.basename(dir),
    startedAt: new Date().toISOString(),
    status: "running",
    outcome: "incomplete",
    championCandidateId: null,
    budget: design.campaign.budget,
    budgetChanges: [],
    budgetUsage: journal.usage,
    candidates: [],
    evaluations: [],
    ...design,
    maxInfraRate,
  };
}

function recordToResume(dir: string, { design, pins, file }: Prepared, journal: Journal): ExperimentRecord {
  const record = readExperimentRecord(dir);
  const refusal = (why: string): Error => badUsage(`${record.experimentId} ${why}`);
  requireSealed(dir, record, journal);
  if (record.mode !== design.mode)
    throw refusal(`is of \`checkrein eval ${record.mode} ${record.campaignPath}\`. Resume it with that.`);
  if (record.status === "passed" || record.status === "failed")
    throw refusal(`has reached its decision. \`checkrein eval report ${record.experimentId}\` shows it.`);
  const drift = pins.driftFrom(record);
  if (drift) throw drift;

  const { budget } = design.campaign;
  const changes = (Object.keys(budget) as (keyof Budget)[])
    .filter((field) => budget[field] !== record.budget[field])
    .map((field) => ({ at: new Date().toISOString(), field, from: record.budget[field], to: budget[field] }));
  const lowered = changes.find(({ from, to }) => to < from);
  if (lowered)
    throw refusal(`has a ${lowered.field} of ${lowered.from}, which ${file} now lowers. A budget may only be raised.`);
  return {
    ...record,
    status: "running",
    outcome: "incomplete",
    endedAt: undefined,
    errorMessage: undefined,
    budget,
    budgetChanges: [...record.budgetChanges, ...changes],
  };
}

async function carryOut(
  { dir, ...shop }: { dir: string; record: ExperimentRecord; prepared: Prepared; journal: Journal; scratch: string },
  options: ExperimentOptions,
): Promise<Partial<ExperimentRecord>> {
  const { record, prepared } = shop;
  const { project, trials, pins } = prepared;
  const {
    retries = 2,
    retryDelayMs = 1000,
    executor = localPool(options.concurrency ?? project.config.concurrency ?? 1),
  } = options;
  const abortSignal = AbortSignal.any(options.signal ? [options.signal] : []);
  setMaxListeners(0, abortSignal);
  const items = Object.values(record.splits)
    .flat()
    .map(({ id }) => ({ id, caseId: id, path: trials.pathOf(id) }));
  const suite = {
    suiteId: record.experimentId,
    suiteDir: dir,
    runsRoot: project.runsRoot,
    concurrency: executor.concurrency,
    items,
    abortSignal,
  };
  const tell = (progress: ExperimentProgress): void => {
    try {
      options.onProgress?.(progress);
    } catch (error) {
      options.onWarning?.(`An observer failed: ${describeError(error)}`);
    }
  };
  const lab = new Lab(record, prepared.baseline, liveSteps({ ...shop, executor, suite, retries, retryDelayMs, tell }));
  const cleanups = new Cleanups();
  tell({ kind: "started", dir, isResumed: options.resume !== undefined });
  try {
    if (record.campaign.evaluation.kind === "agent")
      await cleanups.setUp(project.config.lifecycleFixtures, (plugin) =>
        unlessAborted(plugin.setupSuite?.(suite), abortSignal),
      );
    const decision = await conduct(lab);
    const drift = pins.driftFrom(record);
    if (drift) throw drift;
    return { ...lab.findings, ...decision, status: decision.championCandidateId === null ? "failed" : "passed" };
  } catch (error) {
    const isIncomplete = abortSignal.aborted || (isExpectedError(error) && STOPS.includes(error.code));
    const errorMessage = abortSignal.aborted ? "It was interrupted." : describeError(error);
    return { ...lab.findings, status: "aborted", outcome: isIncomplete ? "incomplete" : "error", errorMessage };
  } finally {
    const failure = await cleanups.run();
    if (failure) options.onWarning?.(failure);
  }
}
