// The completion check: a task is marked done only if the work so far would pass a stop. It ends no turn.
import type { Answer, HookContext, HookEvent } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { fingerprint } from "@checkrein/workspace";
import * as z from "zod/mini";
import { positionOf } from "./baseline.js";
import { failureMarks } from "./failure-marks.js";
import type { DoneGateOptions } from "./options.js";
import { isCode } from "./paths.js";
import { reportOf, summaryOf } from "./report.js";
import { catchUp, noteAgentWaivers, readState } from "./session.js";
import { judgeInSession, openTrial } from "./session-trial.js";

const refusalsFormat = recordFormat(1, z.object({ tree: z.string(), count: z.number() }));

export async function judgeTask(
  { task }: HookEvent<"task-completed">,
  context: HookContext,
  { agentFolders, inspectors }: Required<DoneGateOptions>,
): Promise<Answer | undefined> {
  const { config, turn, sessionRecords } = context;
  const stored = readState(context);
  if (!config.session.completionCheck || !stored || (turn.wroteAt === null && !stored.unjudgedSince)) return undefined;
  const trial = openTrial(context);
  if (!trial) return undefined;

  const { snapshots, deadline } = trial;
  const tree = await snapshots.take();
  const state = await catchUp(snapshots, stored, await positionOf(snapshots));
  const changes = await snapshots.diff(state.unjudgedSince ?? state.turnStart, tree);
  if (!changes.some((change) => isCode(change.path, agentFolders))) return undefined;

  await noteAgentWaivers(snapshots, context, state.turnStart);
  const { verdict, treeAfter } = await judgeInSession(context, {
    snapshots,
    tree,
    baseline: state.baseline,
    inspectors,
    deadline,
  });
  if (verdict.status !== "fail") return undefined;

  const refusals = `task-refusals/${fingerprint(task)}`;
  const earlier = sessionRecords.read(refusals, refusalsFormat);
  const count = (earlier?.count ?? 0) + 1;
  const isOld = earlier?.tree === tree || failureMarks(verdict).every((mark) => state.told.includes(mark));
  if (count > config.stop.maxBlocks || (isOld && !config.strict)) {
    return { notice: `checkrein: the task "${task}" was closed while the work is red. ${summaryOf(verdict)}` };
  }
  sessionRecords.write(refusals, refusalsFormat, { tree: treeAfter, count });
  const actions = [
    "Fix the cause, without weakening a test or a check, and mark the task done again.",
    ...(config.strict
      ? []
      : ["If a later task is to fix it, mark this one done again without editing. The user is told."]),
  ];
  return { verdict: { kind: "block", title: "The task is not done", reason: reportOf(verdict), actions } };
}
