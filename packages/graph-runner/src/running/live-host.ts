// The engine's host in our own runner. Tree checks, worktrees, checks and the ledger are all code here.
import { setMaxListeners } from "node:events";
import { describeError, isExpectedError, listSome, settleAll } from "@checkrein/contracts";
import { identityOf, runCheck } from "@checkrein/done-gate";
import {
  brief,
  fieldOf,
  isRecord,
  type Call,
  type Host,
  type Progress,
  type Reply,
  type TreeState,
} from "@checkrein/graph-compiler/engine";
import { localPool, sha256 } from "@checkrein/workspace";
import type { SavedCall } from "./journal.js";
import { onceOnly } from "./once-only.js";
import type { RunOptions, RunProgress } from "./options.js";
import type { Place } from "./places.js";
import { SavedAnswers } from "./saved-answers.js";
import { toColdTokens } from "./spending.js";
import type { Workshop } from "./workshop.js";

type Outcome = Omit<SavedCall, "key" | "label"> & { why?: string; isUnproven?: boolean };

export class LiveHost implements Host {
  readonly runsChecks = true;
  readonly appliesFloors = true;
  /** By node, the files that its claim about a check is about. */
  readonly trees = new Map<string, string>();
  readonly #options: RunOptions;
  readonly #shop: Workshop;
  /** The budget is looked at again, and a worktree cut, only when a call's turn has come. */
  readonly #turns: ReturnType<typeof localPool>;
  readonly #failure = new AbortController();
  readonly #signal: AbortSignal;
  readonly #saved: SavedAnswers;

  constructor(options: RunOptions, shop: Workshop) {
    this.#options = options;
    this.#shop = shop;
    this.#saved = new SavedAnswers(options.config.checks, shop);
    this.#turns = localPool(shop.concurrency);
    this.#signal = AbortSignal.any([this.#failure.signal, ...(options.signal ? [options.signal] : [])]);
    setMaxListeners(0, this.#signal);
  }

  readonly now = (): number => performance.now();

  async call(call: Call): Promise<Reply> {
    const key = await this.#saved.keyOf(call);
    const saved = await this.#saved.find(call, key);
    if (saved) return this.#accept(call, saved, "saved");
    this.#tell(call, "queued");
    return this.#turns.run({ perform: () => this.#perform(call, key) }, undefined);
  }

  /** Waits for every task also when one fails, so that no agent outlives its worktree. */
  async all<Result>(tasks: (() => Promise<Result>)[]): Promise<Result[]> {
    try {
      return await settleAll(tasks.map((task) => task()));
    } finally {
      this.#signal.throwIfAborted();
    }
  }

  async checkTree(): Promise<TreeState | undefined> {
    this.#signal.throwIfAborted();
    try {
      return await this.#shop.checkout.state();
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      this.report({ kind: "log", text: describeError(error) });
      return undefined;
    }
  }

  report(progress: Progress): void {
    this.#options.onProgress?.(progress);
  }

  tokensLeft(): number | undefined {
    return this.#shop.spending.tokensLeft();
  }

  spent(): number | null {
    return this.#shop.spending.tokens;
  }

  async #perform(call: Call, key: string): Promise<Reply> {
    this.#signal.throwIfAborted();
    if (!call.mayStart()) {
      this.#tell(call, "declined");
      return { kind: "declined" };
    }
    this.#tell(call, "started");
    try {
      const gate = call.of?.gate;
      const {
        why = "it gave no answer.",
        isUnproven,
        ...outcome
      } = await (gate === undefined ? this.#askAgent(call, key) : this.#runGate(call, gate));
      this.#shop.journal.save({ key, label: call.label, ...outcome });
      this.#shop.spending.add(outcome);
      if (outcome.answer !== undefined) return this.#accept(call, outcome, "answered");
      this.#tell(call, "dead");
      return { kind: "dead", why, isUnproven };
    } catch (error) {
      this.#failure.abort(error);
      throw error;
    }
  }

  #accept(call: Call, { answer, branch, tree }: Outcome, state: "saved" | "answered"): Reply {
    if (branch) this.#shop.places.noteBranch(call.node, branch);
    if (tree) this.trees.set(call.node, tree);
    this.#tell(call, state);
    return { kind: "answered", answer };
  }

  async #askAgent(call: Call, key: string): Promise<Outcome> {
    const { runId, places, worktrees } = this.#shop;
    const place = await places.open(call);
    try {
      const tree =
        call.contract === "HarnessCheckV1" || call.contract === "ExecutionV1" ? await this.#treeOf(call) : undefined;
      const work = async (): Promise<Outcome> => this.#keepWork(call, key, place, await this.#answer(call, place, key));
      return { tree, ...(await (call.effect ? onceOnly(this.#options.root, runId, call.effect, work) : work())) };
    } finally {
      if (place.own) await worktrees.remove(place.own);
    }
  }

  async #answer(call: Call, place: Place, key: string): Promise<Outcome> {
    const { agents, journal } = this.#shop;
    const unit = `${key}/${journal.timesSaved(key)}`;
    const { ending, problem, output, usage, costUsd } = await agents.ask(call, place, unit, this.#signal);
    const spent = { tokens: usage && toColdTokens(usage), costUsd };
    if (ending !== "done") return { ...spent, why: problem ?? `it ended as ${ending}.` };
    // A driver of the user's own may not have checked it.
    const [fault] = call.faultsIn(output);
    return fault ? { ...spent, why: `its answer is not a ${call.contract}: ${fault}` } : { ...spent, answer: output };
  }

  /** A mutating node's work goes on a branch, even if its agent died. */
  async #keepWork({ of, role, label }: Call, key: string, { own }: Place, outcome: Outcome): Promise<Outcome> {
    if (!own || role !== "worker" || !of?.mutates) return outcome;
    const { runId, worktrees } = this.#shop;
    const slug = label.replace(/[^\w-]+/g, "-").slice(0, 60);
    const name = `checkrein/${runId}/${slug}-${sha256(outcome.answer === undefined ? String(Math.random()) : key).slice(0, 6)}`;
    const { branch, isOnStart, leftOut } = await worktrees.keep(own, name, `Campaign node ${slug}`);
    if (leftOut.length > 0)
      this.report({ kind: "log", text: brief(`${slug}: git could not store ${listSome(leftOut)}.`, 600) });
    const { answer, why = "it left the commit that it was given." } = outcome;
    if (answer === undefined || !isOnStart)
      return { ...outcome, answer: undefined, why: `${why} What it wrote is on ${name}.` };
    return {
      ...outcome,
      branch,
      answer: isRecord(answer) && fieldOf(answer, "branch") !== undefined ? { ...answer, branch: name } : answer,
    };
  }

  /** No agent takes part. Where a fan-out has left several branches, the first red one counts. */
  async #runGate(call: Call, gate: string): Promise<Outcome> {
    const { root, config, env } = this.#options;
    const { places, worktrees } = this.#shop;
    const commits = places.commitsFor(call);
    let outcome: Outcome = {};
    for (const commit of commits.length > 0 ? commits : [undefined]) {
      const worktree = commit === undefined ? undefined : await worktrees.cut(commit);
      const run = await runCheck(gate, { cwd: worktree?.folder ?? root, config, env, signal: this.#signal });
      if (worktree) await worktrees.remove(worktree);
      if (!run?.tree)
        return { isUnproven: true, why: run ? `${gate} changed files while it ran` : `${gate} ran out of time` };
      const { exit, attestId, logSha256, tree } = run;
      outcome = { answer: { gate, exit, attestId, logSha256 }, tree };
      if (exit !== 0) break;
    }
    return outcome;
  }

  async #treeOf(call: Call): Promise<string> {
    const { snapshots, places } = this.#shop;
    const [commit] = places.commitsFor(call);
    return identityOf(snapshots, await (commit === undefined ? snapshots.take() : snapshots.treeOf(commit)));
  }

  #tell({ node, label }: Call, state: Extract<RunProgress, { kind: "call" }>["state"]): void {
    this.#options.onProgress?.({ kind: "call", node, label, state });
  }
}
