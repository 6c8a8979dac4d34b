// The stop gate: when a turn is judged, and what becomes of its verdict.
import { mergeAnswers, type Answer, type HookContext, type HookEvent } from "@checkrein/contracts";
import { findWorkFile } from "@checkrein/work-file/find";
import type { Snapshots } from "@checkrein/workspace";
import { positionOf } from "./baseline.js";
import { failureMarks, reportHash } from "./failure-marks.js";
import { declaredChecks } from "./harness.js";
import type { DoneGateOptions } from "./options.js";
import { Outcome } from "./outcome.js";
import { isCode } from "./paths.js";
import { NOTICES, summaryOf } from "./report.js";
import { catchUp, freshState, noteAgentWaivers, readState, type GateState } from "./session.js";
import { judgeInSession, openTrial } from "./session-trial.js";

export async function judgeStop(
  event: HookEvent<"stop">,
  context: HookContext,
  options: Required<DoneGateOptions>,
): Promise<Answer | undefined> {
  const stored = readState(context);
  if (context.turn.wroteAt === null && !stored?.unjudgedSince) return undefined;

  const trial = openTrial(context);
  if (!trial) {
    const hasChecks = declaredChecks(context.root, context.config).length > 0;
    return hasChecks ? { notice: NOTICES.outsideGit(context.root) } : undefined;
  }

  const { snapshots, deadline } = trial;
  const tree = await snapshots.take();
  if (stored?.turnStart === tree && !stored.unjudgedSince) {
    const position = snapshots.head === stored.position.head ? stored.position : await positionOf(snapshots);
    return new Outcome(context, { ...stored, position }).endTurn(tree);
  }

  const turn = { event, context, options, snapshots, tree, deadline };
  if (!stored) return judgeTurn(turn, await assumeState(snapshots, context));
  if (await snapshots.canRead(stored.baseline.tree, stored.turnStart)) return judgeTurn(turn, stored);
  // With nothing left to compare with, the turn counts as having changed everything since HEAD, and is judged.
  const state = {
    ...freshState(await snapshots.treeOf(snapshots.head), await positionOf(snapshots)),
    turnStart: await snapshots.treeOf(undefined),
  };
  return mergeAnswers([await judgeTurn(turn, state), { notice: NOTICES.baselineLost }]);
}

interface StoppingTurn {
  event: HookEvent<"stop">;
  context: HookContext;
  options: Required<DoneGateOptions>;
  snapshots: Snapshots;
  tree: string;
  deadline: AbortSignal;
}

async function judgeTurn(
  { event, context, options, snapshots, tree, deadline }: StoppingTurn,
  before: GateState,
): Promise<Answer> {
  const { config, turn } = context;
  const state =
    snapshots.head === before.position.head ? before : await catchUp(snapshots, before, await positionOf(snapshots));
  const outcome = new Outcome(context, state);
  const differsInCode = async (from: string | undefined, to = tree): Promise<boolean> =>
    from !== undefined && (await snapshots.diff(from, to)).some((change) => isCode(change.path, options.agentFolders));

  if (turn.wroteAt !== null) await noteAgentWaivers(snapshots, context, state.turnStart);
  const isArmed = turn.wroteAt !== null && (await differsInCode(state.turnStart));
  if (!isArmed && !(await differsInCode(state.unjudgedSince))) return outcome.endTurn(tree);
  if (event.running?.agents) return { notice: NOTICES.deferred };
  const { blockedOn } = state;
  const insists = config.strict || config.stop.insist;
  // A call in between may have mended something that no snapshot holds, such as a missing dependency.
  if (blockedOn?.tree === tree && turn.isQuietSinceStop) {
    return insists ? outcome.block(blockedOn) : outcome.letGo(blockedOn, "unchanged");
  }

  outcome.begin();
  const { verdict, treeAfter } = await judgeInSession(context, {
    snapshots,
    tree,
    baseline: state.baseline,
    inspectors: options.inspectors,
    deadline,
  });
  if (verdict.status === "unverified" && verdict.checks.every((check) => check.status === "skipped")) {
    return outcome.noChecks(verdict, treeAfter);
  }

  const work = findWorkFile(context.root) ? await import("./work.js") : undefined;
  const row = await work?.witness(context, { snapshots, verdict, baseline: state.baseline.tree });
  if (verdict.status === "pass") {
    const objection = config.work.writeItDown ? work?.demandReasons(context) : undefined;
    const hasCodeMoved = await differsInCode(tree, treeAfter);
    return outcome.pass(verdict, { treeAfter, hasCodeMoved, row, objection });
  }

  const red = {
    tree: treeAfter,
    status: verdict.status,
    summary: summaryOf(verdict),
    marks: failureMarks(verdict),
    reportHash: reportHash(verdict),
    row,
  };
  if (!isArmed) return outcome.letGo(red, "earlier-turn", verdict);
  if (red.status === "unverified" && !config.strict) return outcome.letGo(red, "unproven", verdict);
  if (insists) return outcome.block(red, verdict);
  if (red.marks.every((mark) => state.told.includes(mark))) return outcome.letGo(red, "known", verdict);
  const isSameFailure = blockedOn && red.marks.every((mark) => blockedOn.marks.includes(mark));
  if (isSameFailure && !(await differsInCode(blockedOn.tree))) return outcome.letGo(red, "unchanged", verdict);
  return outcome.block(red, verdict);
}

/** For a session whose start was not seen: the commit that was checked out when it first could have written. */
async function assumeState(snapshots: Snapshots, { turn }: HookContext): Promise<GateState> {
  const position = await positionOf(snapshots);
  const then =
    typeof turn.wroteAt === "number" ? await snapshots.resolve(`HEAD@{${Math.floor(turn.wroteAt / 1000)}}`) : undefined;
  const commit = then ?? position.head;
  const tree = await snapshots.treeOf(commit);
  return { ...freshState(tree, position), baseline: { tree, commit } };
}
