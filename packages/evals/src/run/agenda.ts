// Which attempts a suite is to make: new ones, another suite's failures, or the rest of one that was cut short.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, badUsage, type Executor } from "@checkrein/contracts";
import { toPosix } from "@checkrein/workspace";
import { hashOf } from "../definitions/values.js";
import { openProject, type Project, type ProjectOptions } from "../project/config.js";
import { loadCase, selectCases, type LoadedCase, type Selection } from "../project/discovery.js";
import { Planner, planAll, type CasePlan, type Choices } from "../project/plan.js";
import { provenanceFinder } from "../project/provenance.js";
import { prepareRunsRoot } from "../project/runs-root.js";
import { makeTimedFolder } from "../records/files.js";
import { findSuite } from "../records/find.js";
import { identityOf, poolingConflict } from "../records/identity.js";
import { SUITES_FOLDER } from "../records/suite.js";
import type { Provenance, StoredSuite, SuiteItem, SuiteRecord } from "../types/records.js";

export interface AgendaOptions extends ProjectOptions, Selection, Choices {
  /** Attempts of each case. The default is 1. */
  loop?: number;
  /** Only every `count`th attempt, from the `index`th. Both count from 1. */
  shard?: { index: number; count: number };
  /** A suite whose unfinished attempts, and those lost to infrastructure, are to run. */
  resume?: string;
  /** A suite whose cases that did not always pass are to run, as a new suite. */
  failed?: string;
}

export interface Agenda {
  project: Project;
  /** By the case's id. */
  plans: ReadonlyMap<string, { plan: CasePlan; provenance: Provenance }>;
  dir: string;
  record: SuiteRecord;
}

/** There is one terminal, and one reader of the channel. */
export function isAnsweredHere({ answerer }: CasePlan): boolean {
  return ["terminal", "claude-code"].includes(answerer.plugin.name);
}

/** Writes nothing but a new suite's empty folder, and that only if all is well. */
export async function drawUpAgenda(options: AgendaOptions & { executor?: Executor }): Promise<Agenda> {
  const opened = await openProject(options);
  const name = options.resume ?? options.failed;
  const earlier = name === undefined ? undefined : findSuite(name, opened.runsRoot);
  const { settings, profileId } = earlier?.record ?? {};
  const subjectRoot =
    options.subjectRoot === undefined && settings?.subjectRoot !== undefined
      ? path.resolve(opened.rootDir, settings.subjectRoot)
      : opened.subjectRoot;
  const project = { ...opened, subjectRoot };
  const choices = { profile: options.profile ?? profileId, answerer: options.answerer ?? settings?.answerer };

  const planner = new Planner(project, choices);
  const ready = (loaded: LoadedCase): CasePlan => {
    const plan = planner.plan(loaded);
    // Elsewhere, it is the workers that need the programs.
    if (!options.executor?.remote) planner.requirePrograms(plan);
    else if (isAnsweredHere(plan))
      throw badUsage(
        `The answerer "${plan.answerer.plugin.name}" needs this terminal, which a worker lacks. Choose another.`,
      );
    return plan;
  };
  const cases = earlier ? await casesOf(earlier, project, options) : await selectCases(project, options);
  const planned = planAll(
    cases,
    ready,
    options.allowBroken && !earlier ? (options.onWarning ?? (() => undefined)) : undefined,
  );
  const provenanceOf = await provenanceFinder(project, choices.profile);
  const plans = new Map(planned.map((plan) => [plan.id, { plan, provenance: provenanceOf(plan) }]));
  if (earlier && options.resume !== undefined) {
    requireSameConditions(earlier, plans);
    return { project, plans, dir: fs.realpathSync(earlier.dir), record: earlier.record };
  }

  const fromRoot = (file: string): string => toPosix(path.relative(project.rootDir, file)) || ".";
  prepareRunsRoot(project);
  const suites = path.join(project.runsRoot, SUITES_FOLDER);
  const suiteId = makeTimedFolder(suites);
  const record: SuiteRecord = {
    schemaVersion: 1,
    suiteId,
    startedAt: new Date().toISOString(),
    status: "running",
    concurrency: 1,
    profileId: choices.profile,
    settings: {
      casePaths: planned.map(({ file }) => fromRoot(file)),
      answerer: choices.answerer,
      subjectRoot: subjectRoot && fromRoot(subjectRoot),
    },
    ...itemsOf([...plans.values()], options),
  };
  return { project, plans, dir: fs.realpathSync(path.join(suites, suiteId)), record };
}

function itemsOf(
  plans: readonly { plan: CasePlan; provenance: Provenance }[],
  { loop = 1, shard }: AgendaOptions,
): Pick<SuiteRecord, "items" | "shard"> {
  // Round by round, so that a suite that is cut short has seen each case about as often.
  const items = Array.from({ length: loop }, (_, round) =>
    plans.map(({ plan: { id, definition } }): SuiteItem => ({
      caseId: loop > 1 ? `${id}#${round + 1}` : id,
      canonicalCaseId: id,
      attempt: round + 1,
      cluster: definition.meta?.cluster,
      status: "pending",
    })),
  ).flat();
  if (!shard) return { items };
  // Two shards may share no case, so each must vouch for the conditions of all.
  const conditions = plans.map(({ provenance }) => ({ ...provenance, runtime: undefined, git: undefined }));
  return {
    items: items.filter((_, position) => position % shard.count === shard.index - 1),
    shard: { ...shard, planHash: hashOf([items.map(({ caseId }) => caseId), conditions]) },
  };
}

async function casesOf(
  { record, summary }: StoredSuite,
  project: Project,
  options: AgendaOptions,
): Promise<LoadedCase[]> {
  const { resume, failed, filters = [], tags = [], loop, shard } = options;
  if ((resume && (failed ?? loop ?? shard)) || filters.length + tags.length > 0) {
    throw badUsage(
      "That suite says what is to run. Leave out the filters and tags, and with --resume also --loop, --shard and --failed.",
    );
  }
  const wanted = summary.cases
    .filter((one) => resume !== undefined || one.failed + one.ungraded > 0)
    .map((one) => one.canonicalCaseId);
  if (wanted.length === 0 && resume === undefined)
    throw badUsage(`No case failed in ${record.suiteId}, so there is nothing to run again.`);

  const files = record.settings.casePaths
    .map((file) => path.resolve(project.rootDir, file))
    .filter((file) => fs.existsSync(file));
  const found = new Map<string, LoadedCase>();
  for (const file of files) {
    const loaded = await loadCase(project, file);
    if (loaded) found.set(loaded.id, loaded);
  }
  return wanted.map((id) => {
    const loaded = found.get(id);
    if (!loaded)
      throw badUsage(`The case "${id}" of ${record.suiteId} is gone from its file. Restore it, or start a new suite.`);
    return loaded;
  });
}

function requireSameConditions({ summary, record }: StoredSuite, plans: Agenda["plans"]): void {
  for (const { canonicalCaseId: id, samples } of summary.cases) {
    const before = summary.identities[samples.find(({ identityHash }) => identityHash)?.identityHash ?? ""];
    const now = plans.get(id);
    const conflict =
      before &&
      now &&
      poolingConflict(
        before,
        identityOf({ provenance: now.provenance, driver: { name: now.plan.driver.plugin.name } }),
      );
    if (conflict) {
      throw new CheckreinError(
        "CHECKREIN_IDENTITY_MISMATCH",
        `${record.suiteId} cannot be resumed, as "${id}" has changed in its ${conflict}. Start a new suite.`,
      );
    }
  }
}
