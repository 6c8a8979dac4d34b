// The stop gate: when a turn is judged, when it is sent back, and when it is let go.
import type { Answer, HookContext, HookEvent } from "@checkrein/contracts";
import type { Snapshots } from "@checkrein/workspace";
import { failureMarks } from "./failure-marks.js";
import { judge } from "./judge.js";
import { PassBook } from "./passes.js";
import { isCode } from "./paths.js";
import { NOTICES, blockPrompt, letGoNotice, passNotice, reportOf, summaryOf, type LetGoCause } from "./report.js";
import { freshState, openSnapshots, readState, writeState, type GateState, type Red } from "./session.js";

/** Time for the last snapshot and the answer, after the checks' deadline. */
const WIND_UP_MS = 30_000;

export async function judgeStop(
  event: HookEvent<"stop">,
  context: HookContext,
  agentFolders: readonly string[],
): Promise<Answer | undefined> {
  const stored = readState(context);
  const hasWritten = context.turn.wroteAt !== null;
  if (!hasWritten && !stored?.unjudgedSince) return undefined;

  const { timeoutMs } = context.config.stop;
  const deadline = AbortSignal.timeout(timeoutMs);
  const snapshots = openSnapshots(context, AbortSignal.timeout(timeoutMs + WIND_UP_MS));
  if (!snapshots) return context.config.checks.length > 0 ? { notice: NOTICES.outsideGit(context.root) } : undefined;

  const state = stored ?? (await assumeState(snapshots, context));
  const tree = await snapshots.take();
  const codeChangedSince = async (start: string | undefined): Promise<boolean> =>
    start !== undefined && (await snapshots.diff(start, tree)).some((change) => isCode(change.path, agentFolders));
  const isArmed = hasWritten && (await codeChangedSince(state.turnStart));
  const stop = new Stop(context, state);

  if (!isArmed && !(await codeChangedSince(state.unjudgedSince))) return stop.endTurn(tree);
  if (event.running?.agents) return { notice: NOTICES.deferred };
  const { blockedOn } = state;
  // A call in between may have mended something that no snapshot holds, such as a missing dependency.
  if (blockedOn?.tree === tree && context.turn.isQuietSinceStop) {
    return context.config.strict ? stop.block(blockedOn) : stop.letGo(blockedOn, "unchanged");
  }

  const { config, env, projectRecords } = context;
  const passBook = new PassBook(projectRecords);
  const { verdict, treeAfter } = await judge({
    snapshots,
    tree,
    baseline: state.baseline,
    config,
    env,
    includesCi: false,
    passBook,
    deadline,
  });
  if (verdict.status === "pass") {
    writeState(context, { ...freshState(tree, await snapshots.resolve("HEAD")), turnStart: treeAfter });
    return { notice: passNotice(verdict) };
  }
  if (verdict.checks.every((check) => check.status === "skipped")) return stop.tellOnce(NOTICES.noChecks, treeAfter);

  const red = { tree: treeAfter, status: verdict.status, summary: summaryOf(verdict), marks: failureMarks(verdict) };
  if (!isArmed) return stop.letGo(red, "earlier-turn");
  if (config.strict) return stop.block(red, reportOf(verdict));
  if (blockedOn && !(await codeChangedSince(blockedOn.tree))) return stop.letGo(red, "unchanged");
  if (red.status === "unverified") return stop.letGo(red, "unproven");
  if (red.marks.every((mark) => state.told.includes(mark))) return stop.letGo(red, "known");
  return stop.block(red, reportOf(verdict));
}

/** For a session whose start was not seen: the commit that was checked out when it first could have written. */
async function assumeState(snapshots: Snapshots, { turn }: HookContext): Promise<GateState> {
  const then =
    typeof turn.wroteAt === "number" ? await snapshots.resolve(`HEAD@{${Math.floor(turn.wroteAt / 1000)}}`) : undefined;
  const commit = then ?? (await snapshots.resolve("HEAD"));
  return freshState(await snapshots.treeOf(commit), commit);
}

/** The ways in which a stop can end without a pass. None of them moves the baseline. */
class Stop {
  readonly #context: HookContext;
  readonly #state: GateState;

  constructor(context: HookContext, state: GateState) {
    this.#context = context;
    this.#state = state;
  }

  /** With no report, the agent has already read it. */
  block(red: Red, report?: string): Answer {
    const { strict, stop } = this.#context.config;
    if (this.#state.blocks >= stop.maxBlocks) return this.letGo(red, "cap");
    const attempt = this.#state.blocks + 1;
    writeState(this.#context, { ...this.#state, blocks: attempt, blockedOn: red });
    return { verdict: blockPrompt(red, { report, attempt, maxBlocks: stop.maxBlocks, strict }) };
  }

  letGo(red: Red, cause: LetGoCause): Answer {
    const notice = letGoNotice(red, cause, this.#state.blocks);
    return { ...this.endTurn(red.tree, red.status === "fail" ? red.marks : this.#state.told), notice };
  }

  tellOnce(notice: string, tree: string): Answer {
    const { told } = this.#state;
    return told.includes(notice) ? this.endTurn(tree) : { ...this.endTurn(tree, [...told, notice]), notice };
  }

  endTurn(tree: string, told = this.#state.told): Answer {
    writeState(this.#context, { baseline: this.#state.baseline, turnStart: tree, blocks: 0, told });
    return {};
  }
}
