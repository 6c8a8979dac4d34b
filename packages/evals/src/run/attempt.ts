// One try at one case, from its folder to its record.
import fs from "node:fs";
import path from "node:path";
import { addUsage } from "@checkrein/adapters-core/driver";
import { describeError } from "@checkrein/contracts";
import { toPosix } from "@checkrein/workspace";
import manifest from "../../package.json" with { type: "json" };
import { maskDefinition } from "../definitions/secrets.js";
import { hashOf } from "../definitions/values.js";
import { toolOutcomesOf } from "../evidence/index.js";
import { gradeRun } from "../grading/index.js";
import type { Project } from "../project/config.js";
import type { CasePlan } from "../project/plan.js";
import { makeTimedFolder, writeRecord } from "../records/files.js";
import { judgeFault, outcomeOf, type StoredCase } from "../records/run.js";
import type { GovernanceDecision, RunEvent } from "../types/events.js";
import type { CaseContext } from "../types/plugins.js";
import type { ArtifactIndex, GradedAssertion, Grading, Provenance, RunRecord, StoredRun } from "../types/records.js";
import { unlessAborted } from "../waiting.js";
import { isInfra, runAgent, type AgentPhase } from "./agent-phase.js";
import { collect } from "./collect.js";
import { EventLog } from "./event-log.js";
import { evidenceHash } from "./evidence.js";
import { Cleanups } from "./lifecycle.js";
import { maskFiles } from "./mask-files.js";
import { Spending } from "./spending.js";

export interface AttemptOptions {
  project: Project;
  provenance: Provenance;
  context: CaseContext;
  /** Waits before another grading, and says whether there may be one. */
  mayRegrade: (tries: number) => Promise<boolean>;
  onEvent?: (event: RunEvent) => void;
  onAssertionStart?: (assertion: { id: string; type: string }) => void;
  onAssertionEnd: (assertion: GradedAssertion) => void;
}

/** Rejects only if the record cannot be written. */
export async function runAttempt(plan: CasePlan, options: AttemptOptions): Promise<StoredRun> {
  const { project, context } = options;
  const parent = path.join(project.runsRoot, ...[...plan.id.split("/"), plan.driver.plugin.name].map(toFolderName));
  const dir = fs.realpathSync(path.join(parent, makeTimedFolder(parent)));
  const startedAt = Date.now();
  const log = new EventLog(dir, plan, (event) => options.onEvent?.(event));
  const [spending, cleanups] = [new Spending(project.config.prices), new Cleanups()];
  const { model, maxArtifactFiles = 10_000 } = (plan.driver.config ?? {}) as {
    model?: string;
    maxArtifactFiles?: number;
  };
  spending.model = model;
  try {
    const setUp = (): Promise<void> =>
      cleanups.setUp(project.config.lifecycleFixtures, (plugin) =>
        unlessAborted(plugin.setupCase?.(context), context.abortSignal),
      );
    const agent = await runAgent(plan, { runDir: dir, log, spending, signal: context.abortSignal, setUp });
    const { index, isCut } = collect({ runDir: dir, ...plan, maxFiles: maxArtifactFiles, named: agent.named });
    if (isCut && agent.ending.type === "done") {
      agent.ending = {
        type: "error",
        exitReason: "limit",
        reason: `The agent left more than ${maxArtifactFiles} files (maxArtifactFiles).`,
      };
    }
    log.add(agent.ending);
    for (const stage of ["collect-start", "collect-end"] as const)
      log.add({ type: "lifecycle", stage, ts: stage === "collect-start" ? agent.endedAt : undefined });

    // Only now, so that the agent could not read its assertions or its persona.
    const storedCase = toStoredCase(plan, project);
    writeRecord(path.join(dir, "case.json"), storedCase);
    const record = toRecord(plan, { options, agent, log, spending, index, startedAt });
    const grading = await grade(plan, { dir, record, index, log }, options);
    if (maskFiles(dir, index, plan.masker) || log.hasMasked) record.isEvidenceMasked = true;
    record.evidenceHash = evidenceHash(record, storedCase.prompt, log.events, index);
    writeRecord(path.join(dir, "artifacts.json"), index);

    const failure = await cleanups.run();
    if (failure) record.operationalFailure ??= { phase: "close", reason: plan.masker.text(failure) };
    log.add({ type: "lifecycle", stage: "close" });
    Object.assign(record, { endedAt: new Date().toISOString(), outcome: outcomeOf(record, grading) });
    writeRecord(path.join(dir, "grading.json"), grading);
    writeRecord(path.join(dir, "run.json"), record);
    return { kind: "run", dir, record, grading };
  } finally {
    log.close();
    await cleanups.run();
  }
}

function toFolderName(part: string): string {
  return part
    .replace(/[^\p{L}\p{N}._-]/gu, "_")
    .replace(/^\.|^$/, "_")
    .slice(0, 60);
}

function toStoredCase({ id, file, definition, masker }: CasePlan, { rootDir }: Project): StoredCase {
  const stored = JSON.parse(JSON.stringify(masker.value(maskDefinition(definition)))) as typeof definition;
  const needsSource = hashOf(stored.assertions) !== hashOf(definition.assertions);
  return { schemaVersion: 1, ...stored, id, casePath: toPosix(path.relative(rootDir, file)), needsSource };
}

interface Evidence {
  options: AttemptOptions;
  agent: AgentPhase;
  log: EventLog;
  spending: Spending;
  index: ArtifactIndex;
  startedAt: number;
}

function toRecord(plan: CasePlan, { options, agent, log, spending, index, startedAt }: Evidence): RunRecord {
  const { ending, ready, answerer } = agent;
  const { events } = log;
  const problem = ending.type === "error" ? plan.masker.text(ending.reason) : undefined;
  const { cost, calls } = spending;
  const answering = answerer?.modelAccounting?.() ?? { calls: 0, reportedCostUsd: 0, unpricedModelCalls: 0 };
  const answererUsage = answerer?.usage?.();
  const interrupts = (kind: string): number =>
    events.filter((event) => event.type === "interrupt" && event.kind === kind).length;
  const decisions = (kind: GovernanceDecision["kind"]): number =>
    events.filter(
      (event) =>
        event.type === "progress" &&
        event.kind === "checkrein-decision" &&
        (event.payload as Partial<GovernanceDecision> | null)?.kind === kind,
    ).length;
  const config = plan.masker.value(maskDefinition({ config: plan.driver.written })).config;
  return {
    schemaVersion: 1,
    toolVersion: manifest.version,
    suiteId: options.context.suiteId,
    caseId: plan.id,
    startedAt: new Date(startedAt).toISOString(),
    agentEndedAt: new Date(agent.endedAt).toISOString(),
    endedAt: new Date().toISOString(),
    exitReason: ending.exitReason ?? "error",
    problem,
    driver: {
      name: plan.driver.plugin.name,
      config,
      agentId: ready?.agentId,
      agentVersion: ready?.agentVersion,
      model: ready?.model,
    },
    answerer: { name: plan.answerer.plugin.name },
    usage: {
      agent: spending.usage,
      answerer: answererUsage && Object.values(answererUsage).some(Boolean) ? answererUsage : undefined,
    },
    cost,
    modelAccounting: {
      agentCalls: calls.all,
      answererCalls: answering.calls,
      reportedCostUsd: (cost && !cost.isEstimate ? cost.usd : 0) + answering.reportedCostUsd,
      unpricedModelCalls: calls.unpriced + answering.unpricedModelCalls,
    },
    interruptCounts: { ask: interrupts("ask"), approve: interrupts("approve"), custom: interrupts("custom") },
    toolOutcomes: toolOutcomesOf(events),
    governance: config.governed
      ? {
          denials: decisions("denial"),
          stopBlocks: decisions("stop-block"),
          stopPasses: decisions("stop-pass"),
          stopsLetGo: decisions("stop-let-go"),
        }
      : undefined,
    artifacts: { count: index.files.length, bytes: index.files.reduce((sum, { size }) => sum + size, 0) },
    ignoredLines: log.ignoredLines,
    phaseDurationMs: { agent: agent.agentMs, collect: Date.now() - agent.endedAt },
    provenance: options.provenance,
    operationalFailure: isInfra(ending) ? { phase: ending.phase ?? "driver", reason: problem ?? "" } : undefined,
  };
}

/** Adds what grading spent, and any fault of its own, to the record. A judge's fault redoes only this. */
async function grade(
  plan: CasePlan,
  { dir, record, index, log }: { dir: string; record: RunRecord; index: ArtifactIndex; log: EventLog },
  { context: { abortSignal }, mayRegrade, onAssertionStart, onAssertionEnd }: AttemptOptions,
): Promise<Grading> {
  const ungraded = (phase: string): Grading => ({
    schemaVersion: 1,
    casePassed: null,
    caseScore: null,
    incomplete: { exitReason: record.exitReason, phase },
    assertions: [],
  });
  if (record.operationalFailure) return ungraded(record.operationalFailure.phase);

  const startedAt = Date.now();
  log.add({ type: "lifecycle", stage: "grade-start" });
  const run = { case: plan.bound, metadata: record, events: log.unmasked, artifacts: index.files, runDir: dir };
  const onEnd = (graded: GradedAssertion): void => {
    charge(record, graded);
    onAssertionEnd(plan.masker.value(graded));
  };
  const gradingContext = {
    ...plan.setting,
    abortSignal,
    hiddenFixtures: plan.hiddenFixtures?.dir,
    onStart: onAssertionStart,
    onEnd,
  };
  try {
    for (let tries = 1; ; tries++) {
      const grading = plan.masker.value(await gradeRun(run, plan.assertions, gradingContext));
      const fault = judgeFault(grading);
      if (!fault || record.exitReason !== "done" || !(await mayRegrade(tries))) {
        record.operationalFailure = fault;
        return grading;
      }
      writeRecord(path.join(dir, `grading-try-${tries}.json`), grading);
    }
  } catch (error) {
    record.operationalFailure = {
      phase: abortSignal.aborted ? "interrupted" : "grading",
      reason: plan.masker.text(describeError(error)),
    };
    return ungraded("grading");
  } finally {
    record.phaseDurationMs.grading = Date.now() - startedAt;
    log.add({ type: "lifecycle", stage: "grade-end" });
  }
}

function charge({ usage, modelAccounting }: RunRecord, graded: GradedAssertion): void {
  if (graded.usage) usage.grading = usage.grading ? addUsage(usage.grading, graded.usage) : graded.usage;
  if (graded.costUsd === undefined) modelAccounting.unpricedModelCalls += graded.modelCalls ?? 0;
  else modelAccounting.reportedCostUsd += graded.costUsd;
}
