// One launch of a campaign, from its preflight to its record.
import { WORK_FILE } from "@checkrein/contracts";
import { checkDone, withSnapshots, type Verdict } from "@checkrein/done-gate";
import { walkPlan } from "@checkrein/graph-compiler/engine";
import { findWorkFile } from "@checkrein/work-file/find";
import { findStrays, killProcessTree, localPool, withTempFolder } from "@checkrein/workspace";
import { proofFilesIn } from "../people/parks.js";
import { recordRun } from "../records/recording.js";
import type { RunRecord } from "../records/store.js";
import { Agents, RUN_VARIABLE } from "./agents.js";
import { Checkout } from "./checkout.js";
import { Journal, launchToResume, newRunId, writeLaunch, type LaunchRecord } from "./journal.js";
import { argumentsFor, badLaunch, effectsOf, launchCommit, lessonsFor, whatPeopleHaveDone } from "./launch.js";
import { LiveHost } from "./live-host.js";
import type { RunOptions } from "./options.js";
import { Places } from "./places.js";
import { Spending } from "./spending.js";
import { moveStatus, requireReady } from "./status.js";
import type { Workshop } from "./workshop.js";
import { Worktrees } from "./worktrees.js";

export interface CampaignResult {
  record: RunRecord;
  /** By mutating node, the branches that hold its work. Merging them is up to you. */
  branches: Record<string, string[]>;
  /** The done gate's verdict on each last branch, or on `the checkout`. Empty unless the run was complete. */
  finalGate: { on: string; verdict: Verdict }[];
  /** Null if no driver says. */
  costUsd: number | null;
  /** A sentence for each side step of the recording that failed. */
  problems: string[];
}

const CONCURRENCY = 4;

/**
 * Runs a plan and records it. Whatever the agents do is an outcome. It rejects before any call for a launch that cannot
 * work, and later only when it is aborted or an agent cannot be started. What was paid for is kept, for `resume`.
 */
export async function runCampaign(options: RunOptions): Promise<CampaignResult> {
  const {
    root,
    file = findWorkFile(root) ?? WORK_FILE,
    executor = localPool(CONCURRENCY),
    env = process.env,
  } = options;
  const launch = await prepare({ ...options, file });
  const { runId, base = "", runner: killed } = launch;
  const agents = new Agents(options, executor, runId);
  await agents.checkContracts();
  const people = whatPeopleHaveDone(root, options.plan, runId);

  return withTempFolder((folder) =>
    withSnapshots(root, env, async (snapshots) => {
      const checkout = new Checkout(snapshots, [file, ...(options.unguarded ?? [])], proofFilesIn(root));
      const [worktrees, journal] = [new Worktrees(snapshots, checkout, folder, env), new Journal(root, runId)];
      writeLaunch(root, { ...launch, runner: { pid: process.pid, folder } });
      let isDone = false;
      try {
        if (killed) {
          for (const pid of findStrays(undefined, `${RUN_VARIABLE}=${runId}`)) killProcessTree(pid);
          await worktrees.clear(killed.folder);
        }
        await moveStatus(root, file, "RUNNING");
        options.onProgress?.({ kind: "launched", runId, isResumed: options.resume !== undefined });
        const places = new Places(root, base, worktrees);
        const shop = {
          runId,
          concurrency: executor.concurrency,
          snapshots,
          checkout,
          worktrees,
          places,
          agents,
          journal,
          spending: new Spending(journal.earlier, options),
        };
        const result = await walkAndRecord(options, shop, launch, people);
        const { finalGate, record } = result;
        // The gate passes on files that nobody has touched, too.
        isDone =
          !record.summary.unchanged &&
          finalGate.length > 0 &&
          finalGate.every(({ verdict }) => verdict.status === "pass");
        return result;
      } finally {
        await worktrees.clear();
        writeLaunch(root, { ...launch, runner: undefined });
        await moveStatus(root, file, isDone ? "DONE" : "READY");
      }
    }),
  );
}

async function prepare({
  root,
  plan,
  file,
  resume,
  args: given,
  confirm = [],
  settings,
}: RunOptions & { file: string }): Promise<LaunchRecord> {
  requireReady(root, file);
  const stranger = confirm.find((id) => !effectsOf(plan).includes(id));
  if (stranger !== undefined)
    throw badLaunch(
      `"${stranger}" is not an irreversible node. ${effectsOf(plan).length > 0 ? `These are: ${effectsOf(plan).join(", ")}.` : "The campaign has none."}`,
    );
  const earlier = resume === undefined ? undefined : launchToResume(root, resume, file);
  const args = argumentsFor(plan, given, earlier?.args);
  const startedAt = earlier?.startedAt ?? Date.now();
  return {
    runId: earlier?.runId ?? newRunId(startedAt),
    campaign: plan.campaign,
    file,
    startedAt,
    base: earlier?.base ?? (await launchCommit(root, plan)),
    args,
    seen: { ...(await lessonsFor(root, plan, args)), ...earlier?.seen },
    settings: settings ?? earlier?.settings,
    runner: earlier?.runner,
  };
}

async function walkAndRecord(
  options: RunOptions,
  shop: Workshop,
  launch: LaunchRecord,
  people: ReturnType<typeof whatPeopleHaveDone>,
): Promise<CampaignResult> {
  const { root, plan, config, confirm = [] } = options;
  const { runId, file, startedAt, seen } = launch;
  const host = new LiveHost(options, shop);
  const args = confirm.length > 0 ? { ...launch.args, confirm: confirm.join() } : launch.args;
  const walked = await walkPlan(plan, { args, seen, ...people }, host);
  const branches = Object.fromEntries(
    [...shop.places.branches].map(([node, own]) => [node, own.map(({ name }) => name)]),
  );
  const { costUsd } = shop.spending;
  const unchanged = await idleMutators(shop);
  const summary = {
    ...walked,
    ...(shop.places.branches.size > 0 && { branches }),
    ...(unchanged.length > 0 && { unchanged }),
    ...(costUsd !== null && { costUsd }),
  };
  let finalGate: CampaignResult["finalGate"] = [];
  const { record, problems } = await recordRun(root, summary, {
    runId,
    executor: "checkrein",
    file,
    config,
    since: startedAt,
    trees: host.trees,
    async doneGate() {
      finalGate = await runFinalGate(options, shop, launch);
      return finalGate.length > 0
        ? Object.fromEntries(finalGate.map(({ on, verdict }) => [on, verdict.status]))
        : undefined;
    },
  });
  return { record, branches, costUsd, problems, finalGate };
}

/** By files, as an empty commit is no work either. */
async function idleMutators({ places, snapshots }: Workshop): Promise<string[]> {
  const idle = new Set<string>();
  for (const [node, branches] of places.branches) {
    for (const { start, commit } of branches)
      if ((await snapshots.treeOf(start)) === (await snapshots.treeOf(commit))) idle.add(node);
  }
  return [...idle];
}

/** A finished campaign still has to pass the done gate, with all that it changed since the launch commit. */
async function runFinalGate(
  { root, plan, config, env, finalGate, signal, onProgress }: RunOptions,
  { places, worktrees }: Workshop,
  { base }: LaunchRecord,
): Promise<CampaignResult["finalGate"]> {
  if (!finalGate) return [];
  const isBuiltOn = (id: string): boolean =>
    plan.nodes.some((node) => node.kind === "agent" && node.mutates && node.basis === id);
  const last = [...places.branches].flatMap(([node, own]) => (isBuiltOn(node) ? [] : own));
  const verdicts: CampaignResult["finalGate"] = [];
  for (const branch of last.length > 0 ? last : [undefined]) {
    signal?.throwIfAborted();
    const on = branch?.name ?? "the checkout";
    onProgress?.({ kind: "final-gate", on });
    const cwd = branch ? (await worktrees.cut(branch.commit)).folder : root;
    verdicts.push({ on, verdict: await checkDone({ ...finalGate, cwd, config, env, base: branch && base }) });
  }
  return verdicts;
}
