// A suite's attempts on other machines: what the submitter does, and what a worker does.
import { randomUUID } from "node:crypto";
import path from "node:path";
import { CheckreinError, type RemoteWorkers, type WorkerJob } from "@checkrein/contracts";
import { fingerprint } from "@checkrein/workspace";
import { usesSubject } from "../definitions/subject-token.js";
import { hashOf } from "../definitions/values.js";
import { loadCase } from "../project/discovery.js";
import { Planner, foldersOf, type CasePlan, type Choices } from "../project/plan.js";
import { provenanceFinder } from "../project/provenance.js";
import { identityOf, poolingConflict } from "../records/identity.js";
import { readRun } from "../records/run.js";
import type { Agenda } from "../run/agenda.js";
import type { Tell } from "../run/observer.js";
import { runItem } from "../run/retries.js";
import type { SuiteContext } from "../types/plugins.js";
import type { Provenance, SuiteItem } from "../types/records.js";
import { openShipment, perShipment, receiveRun, sendRun, shipProject } from "./shipment.js";
import type { SentRun, Shipment, WorkerSetting } from "./shipment.js";

interface Order {
  shipment: Shipment;
  choices: Choices;
  index: number;
  item: SuiteItem;
  provenance: Provenance;
  retries: number;
  retryDelayMs: number;
}

interface Done {
  item: SuiteItem;
  /** Those of its tries, of which the last is the item's own if `hasRun`. */
  runs: SentRun[];
  hasRun: boolean;
}

const NAME = "eval-attempt";

/** Gives a function that has a worker make one attempt. The item stays pending if the suite is interrupted. */
export async function remoteAttempts(
  { project, plans, record }: Agenda,
  suite: SuiteContext,
  remote: RemoteWorkers,
  { tell, ...trying }: Pick<Order, "retries" | "retryDelayMs"> & { tell: Tell },
): Promise<(index: number, item: SuiteItem) => Promise<SuiteItem>> {
  const all = [...plans.values()].map(({ plan }) => plan);
  const hasSubject = all.some(({ definition, driver }) => usesSubject([definition, driver.written]));
  const subject = hasSubject && project.subjectRoot !== undefined ? [project.subjectRoot] : [];
  const shipment = await shipProject(
    project,
    suite,
    { folders: all.flatMap(foldersOf), sources: subject },
    remote.courier,
  );
  const choices = { profile: record.profileId, answerer: record.settings.answerer };
  const { abortSignal: signal } = suite;

  return async (index, start) => {
    const { retriedRunDirs = [], runDir, ...item } = start;
    const earlier = [...retriedRunDirs, ...(runDir === undefined ? [] : [runDir])];
    const planned = plans.get(item.canonicalCaseId);
    if (!planned) throw new Error(`${item.canonicalCaseId} was not planned.`);
    const { plan, provenance } = planned;
    // A resume joins the unit of a pending item. One that is known to be lost is made anew.
    const round = item.status === "completed" && runDir === undefined ? randomUUID() : earlier.length;
    // A case with no result yet may be edited before a resume, and the unit that is out has the old one.
    const identity = fingerprint(hashOf(identityOf({ provenance, driver: { name: plan.driver.plugin.name } })));
    const key = `${suite.suiteId}-${fingerprint(suite.suiteDir)}/${index}/${round}-${identity}`;
    tell((observer) => observer.caseStart?.(start));
    let done: Done;
    try {
      done = await remote.send<Order, Done>(
        { name: NAME },
        { shipment, choices, index, item, provenance, ...trying },
        { key, signal },
      );
    } catch (error) {
      if (signal.aborted) return start;
      throw error;
    }
    const dirs = [...earlier];
    for (const run of done.runs) dirs.push(await receiveRun(run, suite, remote.courier));
    const own = done.hasRun ? dirs.pop() : undefined;
    const result = { ...done.item, runDir: own, retriedRunDirs: dirs.length > 0 ? dirs : undefined };
    tell((observer) =>
      observer.end?.(result, own === undefined ? undefined : readRun(path.resolve(suite.suiteDir, own))),
    );
    return result;
  };
}

export function attemptJob(setting: WorkerSetting): WorkerJob<Order, Done> {
  type Opened = Awaited<ReturnType<typeof openShipment>>;
  const once = perShipment<Opened & { planner: Planner; provenanceOf: (plan: CasePlan) => Provenance }>();
  return {
    name: NAME,
    async perform({ shipment, choices, index, item: start, provenance: theirs, ...trying }, context) {
      const { project, suite, planner, provenanceOf } = await once(shipment, context, async () => {
        const opened = await openShipment(shipment, context, setting);
        const provenanceOf = await provenanceFinder(opened.project, choices.profile);
        return { ...opened, planner: new Planner(opened.project, choices), provenanceOf };
      });
      const named = suite.items[index];
      const loaded = named && (await loadCase(project, named.path));
      if (!loaded)
        throw new CheckreinError("CHECKREIN_BAD_DEFINITION", `The case ${start.canonicalCaseId} was not sent.`);
      const plan = planner.plan(loaded);
      planner.requirePrograms(plan);
      const provenance = requireSame(plan, theirs, provenanceOf(plan));

      const item = await runItem(start, plan, {
        ...trying,
        project,
        provenance,
        context: { ...suite, abortSignal: context.signal, index, item: named },
        tell: () => undefined,
      });
      const runs: SentRun[] = [];
      for (const dir of [...(item.retriedRunDirs ?? []), ...(item.runDir === undefined ? [] : [item.runDir])]) {
        runs.push(await sendRun(path.resolve(suite.suiteDir, dir), project, context.courier));
      }
      return { item, runs, hasRun: item.runDir !== undefined };
    },
  };
}

/** A config may read the environment, which is the worker's here. The subject lacks its `.env`, so its hash may differ. */
function requireSame(plan: CasePlan, theirs: Provenance, ours: Provenance): Provenance {
  const identity = (provenance: Provenance): ReturnType<typeof identityOf> =>
    identityOf({ provenance: { ...provenance, subjectHash: null }, driver: { name: plan.driver.plugin.name } });
  const conflict = poolingConflict(identity(theirs), identity(ours));
  if (conflict === undefined) return { ...theirs, runtime: ours.runtime };
  const fix = "Give the worker the same variables, and keep absolute paths out of the config.";
  throw new CheckreinError(
    "CHECKREIN_IDENTITY_MISMATCH",
    `"${plan.id}" differs from the submitter's in its ${conflict}. ${fix}`,
  );
}
