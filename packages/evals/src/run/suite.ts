// Running a suite: its attempts through an executor, with each result on disk as soon as it is known.
import { setMaxListeners } from "node:events";
import path from "node:path";
import { badUsage, describeError, type Executor, type Job } from "@checkrein/contracts";
import { localPool, withLock } from "@checkrein/workspace";
import { noteProgress, summariseFolder, writeSuite } from "../records/suite.js";
import { remoteAttempts } from "../remote/attempts.js";
import type { SuiteContext } from "../types/plugins.js";
import type { SuiteItem, SuiteRecord, SuiteSummary, Thresholds } from "../types/records.js";
import { unlessAborted } from "../waiting.js";
import { drawUpAgenda, isAnsweredHere, type Agenda, type AgendaOptions } from "./agenda.js";
import { Cleanups } from "./lifecycle.js";
import { tellerOf, type RunObserver } from "./observer.js";
import { runItem } from "./retries.js";
import { judgeSuite, statusOf, thresholdsFor, type SuiteVerdict } from "./verdict.js";

export interface RunOptions extends AgendaOptions, Thresholds {
  /** The default is the config's. It is 1 while a person or another session answers. */
  concurrency?: number;
  /** In place of the local pool. */
  executor?: Executor;
  /** Further tries after an infrastructure error. The default is 2. */
  retries?: number;
  /** The wait before the first of them, which then doubles. The default is a second. */
  retryDelayMs?: number;
  /** No attempt starts once the suite has spent this much. */
  maxCostUsd?: number;
  /** Ends the agents. The suite can then be resumed. */
  signal?: AbortSignal;
  observers?: readonly RunObserver[];
}

export interface RunResult extends SuiteVerdict {
  suiteDir: string;
  status: SuiteRecord["status"];
  summary: SuiteSummary;
}

/** A killed run's lock is taken over after ten seconds. */
const LOCK_WAIT_MS = 15_000;

/** Runs cases and grades them. Throws, having spent nothing, if any definition is wrong. */
export async function runEvals(options: RunOptions = {}): Promise<RunResult> {
  const agenda = await drawUpAgenda(options);
  if (options.resume === undefined) return withLock(path.join(agenda.dir, "lock"), () => carryOut(agenda, options));
  const waiting = AbortSignal.timeout(LOCK_WAIT_MS);
  try {
    // Its owner may have got further while this process waited.
    const resume = async (): Promise<RunResult> => carryOut(hasWaited ? await drawUpAgenda(options) : agenda, options);
    let hasWaited = false;
    const onWait = (): void => {
      hasWaited = true;
      options.onWarning?.("Waiting to see whether the process that ran this suite is gone.");
    };
    return await withLock(path.join(agenda.dir, "lock"), resume, { signal: waiting, onWait });
  } catch (error) {
    if (error !== waiting.reason) throw error;
    throw badUsage(`${agenda.record.suiteId} is still running. Wait for it, or end it first.`);
  }
}

async function carryOut(agenda: Agenda, options: RunOptions): Promise<RunResult> {
  const { dir, project, plans } = agenda;
  const isShared = [...plans.values()].some(({ plan }) => isAnsweredHere(plan));
  // What was out at once among many machines would swamp this one.
  const wasLocal = options.resume !== undefined && !agenda.record.settings.isRemote;
  const usual = wasLocal ? agenda.record.concurrency : project.config.concurrency;
  const executor: Executor = options.executor ?? localPool(isShared ? 1 : (options.concurrency ?? usual ?? 1));
  const thresholds = thresholdsFor(options, agenda.record);
  const record: SuiteRecord = {
    ...agenda.record,
    settings: { ...agenda.record.settings, thresholds, isRemote: executor.remote && true },
    status: "running",
    endedAt: undefined,
    concurrency: executor.concurrency,
  };
  writeSuite(dir, record);

  const trouble = await runItems({ ...agenda, record }, executor, options);
  const summary = summariseFolder(dir, record);
  if (options.maxCostUsd !== undefined && summary.totals.completed > 0 && !("cost.usd" in summary.metrics)) {
    options.onWarning?.('The agent reported no cost, so the limit did not cover it. Add "prices" to the config.');
  }
  const isInterrupted = options.signal?.aborted === true && summary.totals.pending > 0;
  const verdict: SuiteVerdict = isInterrupted
    ? { verdict: "interrupted", reason: "The suite was interrupted." }
    : trouble
      ? { verdict: "too-little-evidence", reason: trouble }
      : judgeSuite(summary, thresholds);
  const status = statusOf(verdict, summary);
  writeSuite(dir, { ...record, status, endedAt: new Date().toISOString() }, summary);
  return { suiteDir: dir, status, ...verdict, summary };
}

/** Fills in the record's items. Returns what went wrong with the suite as a whole, if anything did. */
async function runItems(agenda: Agenda, executor: Executor, options: RunOptions): Promise<string | undefined> {
  const { dir, project, plans, record } = agenda;
  const { retries = 2, retryDelayMs = 1000, maxCostUsd = Infinity, observers = [], onWarning } = options;
  const signal = AbortSignal.any(options.signal ? [options.signal] : []);
  setMaxListeners(0, signal);
  const tell = tellerOf(observers, onWarning);
  const planOf = ({ canonicalCaseId }: SuiteItem): NonNullable<ReturnType<typeof plans.get>> => {
    const planned = plans.get(canonicalCaseId);
    if (!planned) throw new Error(`${canonicalCaseId} was not planned.`);
    return planned;
  };
  const { items, suiteId, concurrency } = record;
  const named = (item: SuiteItem): SuiteContext["items"][number] => ({
    id: item.caseId,
    caseId: item.canonicalCaseId,
    path: planOf(item).plan.file,
  });
  const suite: SuiteContext = {
    suiteId,
    suiteDir: dir,
    runsRoot: project.runsRoot,
    concurrency,
    items: items.map(named),
    abortSignal: signal,
  };

  const attempt: Job<{ index: number; item: SuiteItem }, SuiteItem> = {
    name: "eval-attempt",
    perform({ index, item }, { signal: abortSignal }) {
      const { plan, provenance } = planOf(item);
      const context = { ...suite, abortSignal, index, item: named(item) };
      return runItem(item, plan, { project, provenance, context, retries, retryDelayMs, tell });
    },
  };
  const due = [...items.entries()].filter(
    ([, { status, outcome }]) => status === "pending" || outcome === "infra-error",
  );
  tell((observer) => observer.suiteStart?.({ suiteDir: dir, attempts: due.length }));

  let spentUsd = items.reduce((sum, item) => sum + (item.spentUsd ?? 0), 0);
  const queue = due.values();
  const work = async (make: (index: number, item: SuiteItem) => Promise<SuiteItem>): Promise<void> => {
    for (const [index, item] of queue) {
      if (signal.aborted || spentUsd >= maxCostUsd) continue;
      const result = await make(index, item);
      spentUsd += (result.spentUsd ?? 0) - (item.spentUsd ?? 0);
      items[index] = result;
      noteProgress(dir, result);
    }
  };

  const cleanups = new Cleanups();
  const troubles: unknown[] = [];
  try {
    await cleanups.setUp(project.config.lifecycleFixtures, (plugin) =>
      unlessAborted(plugin.setupSuite?.(suite), signal),
    );
    const make: Parameters<typeof work>[0] = executor.remote
      ? await remoteAttempts(agenda, suite, executor.remote, { retries, retryDelayMs, tell })
      : (index, item) => executor.run(attempt, { index, item }, { signal });
    const workers = await Promise.allSettled(
      Array.from({ length: Math.min(concurrency, due.length) }, () => work(make)),
    );
    for (const worker of workers) if (worker.status === "rejected") troubles.push(worker.reason);
  } catch (error) {
    troubles.push(error);
  }
  const isOverBudget = spentUsd >= maxCostUsd && items.some(({ status }) => status === "pending");
  const said = [
    ...troubles.map(describeError),
    await cleanups.run(),
    isOverBudget ? `The suite has spent its $${maxCostUsd}, and attempts are left.` : undefined,
  ];
  return [...new Set(said)].filter(Boolean).join("\n") || undefined;
}
