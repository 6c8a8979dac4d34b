// One run of the outer loop: agent, commit, gate, and again until there is an ending.
import { randomUUID } from "node:crypto";
import path from "node:path";
import type { AgentResult } from "@checkrein/adapters-core/driver";
import { clip, count, describeError, listSome } from "@checkrein/contracts";
import { StandingGate, declaredChecks, identityOf, type Ruling } from "@checkrein/done-gate";
import { readWorkFile, type WorkFile } from "@checkrein/work-file";
import { Budget } from "./budget.js";
import { Committer } from "./commits.js";
import { eventLogAt, makeRunFolder } from "./event-log.js";
import { blockingSlices, nextSlice, standingOf, whatLacks } from "./goal.js";
import { fileEnding } from "./inbox.js";
import type { LoopOptions, LoopProgress, LoopResult } from "./options.js";
import { withFeedback } from "./prompt.js";
import { MARK_VARIABLE, storeLoopRecord, takeStopRequest, type LoopRecord } from "./record.js";
import type { Terms } from "./terms.js";

type Ending = Pick<LoopResult, "ending" | "reason">;

/** The gate's baseline and the terms are kept as a session of this name. */
export const LOOP_SESSION = "checkrein-loop";

const INTERRUPTED: Ending = { ending: "interrupted", reason: "What the agent had done is in the working tree." };
const MAX_TURNS = 40;
/** What the prompt asks for, on a host that would otherwise want a person's yes. */
const ALLOWED_COMMANDS = [
  ...["run", "decide", "status", "done"].flatMap((verb) => [`checkrein ${verb}`, `npx checkrein ${verb}`]),
  ...["status", "diff", "log", "show", "add", "commit"].map((verb) => `git ${verb}`),
];

export class Loop {
  readonly #root: string;
  readonly #atLaunch: WorkFile;
  readonly #terms: Terms;
  readonly #options: LoopOptions;
  readonly #budget: Budget;
  readonly #mark = randomUUID();
  /** Going back to one of these is no progress either. */
  readonly #statesSeen = new Set<string>();
  /** Nobody is watching, so what a person should know is kept for the ending. */
  readonly #remarks = new Set<string>();
  #stalls = 0;
  #ruling: Ruling | undefined;
  #lastAgent: AgentResult | undefined;

  constructor(root: string, atLaunch: WorkFile, terms: Terms, options: LoopOptions) {
    this.#root = root;
    this.#atLaunch = atLaunch;
    this.#terms = terms;
    this.#options = options;
    this.#budget = new Budget(options, options.driver);
    for (const what of terms.restored) {
      this.#remarks.add(
        `An agent changed the ${what}, so the earlier one held. \`checkrein loop --fresh\` accepts the change.`,
      );
    }
  }

  async run(): Promise<LoopResult> {
    const logFolder = makeRunFolder(this.#root);
    this.#record({ state: "running" });
    let ending: Ending;
    try {
      ending = await this.#work(logFolder);
    } catch (error) {
      // Ctrl-C reaches the git processes too.
      if (!this.#options.signal?.aborted) {
        this.#record({ state: "died", reason: describeError(error) });
        throw error;
      }
      ending = INTERRUPTED;
    }
    if (ending.ending === "done") this.#terms.release();
    const { verdict } = this.#ruling ?? {};
    const result = {
      ...ending,
      ...this.#budget.spending,
      verdict,
      lacks: this.#lacks(),
      remarks: [...this.#remarks],
      logFolder,
    };
    this.#record({ state: ending.ending, reason: ending.reason });
    fileEnding(this.#root, result);
    return result;
  }

  async #work(logFolder: string): Promise<Ending> {
    const { inspectors = [], projectRecords, commits = true, secrets, env = process.env, signal } = this.#options;
    const { name, goal = "the goal" } = this.#atLaunch;
    const gate = await StandingGate.open({
      root: this.#root,
      name: LOOP_SESSION,
      config: this.#terms.config,
      inspectors,
      projectRecords,
      env,
    });
    const committer = commits ? await Committer.open(gate, name, { env, secrets }) : undefined;
    // Watched, so that the next loop does not take the commit for a person's.
    const commit = (subject: string, only?: string): Promise<void> =>
      gate.watch(async () => {
        const report = await committer?.commit(subject, { only, signal });
        if (!report) return;
        for (const { file, why } of report.leftOut) this.#remarks.add(`Not committed, as ${why}: ${file}`);
        if (report.problem) this.#remarks.add(`Not committed: ${report.problem}`);
        this.#tell({ kind: "commit", report });
      });

    // Work that says it is done, or that an earlier loop left unproven, is judged before anything is spent.
    const unproven = await gate.snapshots.diff(gate.baseline, await gate.snapshots.take());
    if (this.#lacks().length === 0 || unproven.some((change) => change.path !== name)) await this.#judge(gate);

    for (;;) {
      const ending = this.#ending();
      if (ending) {
        if (this.#ruling && !signal?.aborted)
          await commit("Record the gate's verdict", this.#budget.spending.iterations > 0 ? name : undefined);
        return ending;
      }
      const slice = nextSlice(readWorkFile(this.#root))?.text;
      // On both sides of the agent alone, since a check that writes a report makes no progress.
      await this.#isNewState(gate);
      await gate.watch(() => this.#terms.holdThrough(() => this.#runAgent(slice, logFolder)));
      if (signal?.aborted) return INTERRUPTED;
      this.#stalls = (await this.#isNewState(gate)) ? 0 : this.#stalls + 1;
      await commit(clip(slice ? `Work on: ${slice}` : `Work towards: ${goal}`, 72));
      await this.#judge(gate);
    }
  }

  async #runAgent(slice: string | undefined, logFolder: string): Promise<void> {
    const { driver, task = {}, env = process.env, signal } = this.#options;
    const budget = this.#budget;
    const allowance = budget.startIteration();
    const number = budget.spending.iterations;
    this.#record({ state: "running" });
    this.#tell({ kind: "iteration", number, of: budget.maxIterations, slice });

    const log = eventLogAt(path.join(logFolder, `${number}.jsonl`));
    const overspent = new AbortController();
    const checks = declaredChecks(this.#root, this.#terms.config).map(({ run }) => run);
    const lacks = this.#ruling ? this.#lacks() : [];
    const result = await driver.run({
      ...task,
      ...allowance,
      maxTurns: task.maxTurns ?? MAX_TURNS,
      allowedCommands: [...checks, ...ALLOWED_COMMANDS, ...(task.allowedCommands ?? [])],
      prompt: withFeedback(this.#terms.prompt, { report: this.#ruling?.report ?? "", lacks }),
      cwd: this.#root,
      env: { ...env, [MARK_VARIABLE]: this.#mark },
      signal: AbortSignal.any([overspent.signal, ...(signal ? [signal] : [])]),
      onEvent: (event) => {
        log(event);
        this.#tell({ kind: "agent", event });
        if (event.kind !== "usage") return;
        budget.add(event);
        if (budget.overspent) overspent.abort();
      },
    });
    budget.settle(result);
    log({ kind: "result", ...result });
    this.#lastAgent = result;
    this.#tell({ kind: "agent-ended", result });
  }

  async #judge(gate: StandingGate): Promise<void> {
    const ruling = await gate.judge({
      timeoutMs: this.#budget.iterationTimeoutMs,
      signal: this.#options.signal,
      onProgress: (progress) => {
        this.#tell({ kind: "gate", progress });
      },
    });
    this.#ruling = ruling;
    if (!ruling) return;
    // Those of a red verdict come again with the next.
    if (ruling.verdict.status === "pass") for (const remark of ruling.remarks) this.#remarks.add(remark);
    this.#tell({ kind: "judged", ruling, lacks: this.#lacks(), saysDone: readWorkFile(this.#root)?.status === "DONE" });
  }

  /** Undefined to go on. */
  #ending(): Ending | undefined {
    const work = readWorkFile(this.#root);
    if (this.#ruling?.verdict.status === "pass" && this.#lacks().length === 0) {
      const left = work?.plan.filter(({ state }) => state !== "done").map(({ text }) => clip(text, 80)) ?? [];
      if (left.length > 0) this.#remarks.add(`Not ticked in the Plan: ${listSome(left)}.`);
      const terms = work?.definitionOfDone.length
        ? "the Definition of Done is met"
        : "the Plan has no open slice. There is no Definition of Done";
      return { ending: "done", reason: `The gate passed, and ${terms}.` };
    }
    if (this.#options.signal?.aborted) return INTERRUPTED;
    const ending = this.#shortEnding(work);
    const isRed = this.#ruling && this.#ruling.verdict.status !== "pass";
    return ending && isRed
      ? { ...ending, reason: `${ending.reason} The gate is not green: ${clip(this.#ruling?.summary ?? "", 300)}` }
      : ending;
  }

  #shortEnding(work: WorkFile | undefined): Ending | undefined {
    if (takeStopRequest(this.#root)) return { ending: "stopped", reason: "A stop was requested." };
    const blocked = blockingSlices(work);
    if (blocked.length > 0) {
      const waits = blocked.map(
        ({ text, blockedOn }) => `${clip(text, 80)} (${clip(blockedOn ?? "someone else", 80)})`,
      );
      return { ending: "blocked", reason: `All that is left of the Plan waits on someone: ${listSome(waits)}.` };
    }
    const { exhausted } = this.#budget;
    if (exhausted) return { ending: "out-of-budget", reason: `It used up ${exhausted}.` };
    if (this.#stalls < (this.#options.maxStalls ?? 3)) return undefined;
    const lastWords = clip(this.#lastAgent?.problem ?? this.#lastAgent?.text ?? "", 300);
    const reason = `${count(this.#stalls, "iteration")} in a row got no further.`;
    return { ending: "no-progress", reason: lastWords ? `${reason} The last agent ended with: ${lastWords}` : reason };
  }

  /** Notes how the work stands, and returns whether it has never stood so before. */
  async #isNewState({ snapshots }: StandingGate): Promise<boolean> {
    const state = `${await identityOf(snapshots, await snapshots.take())} ${standingOf(readWorkFile(this.#root))}`;
    const isNew = !this.#statesSeen.has(state);
    this.#statesSeen.add(state);
    return isNew;
  }

  #lacks(): string[] {
    return whatLacks(readWorkFile(this.#root), this.#atLaunch.name, this.#terms.definitionOfDone);
  }

  #record(standing: Pick<LoopRecord, "state" | "reason">): void {
    const { iterations } = this.#budget.spending;
    storeLoopRecord(this.#root, { ...standing, agent: this.#options.driver.name, iterations, mark: this.#mark });
  }

  #tell(progress: LoopProgress): void {
    this.#options.onProgress?.(progress);
  }
}
