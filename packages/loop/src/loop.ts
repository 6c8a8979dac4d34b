// One run of the outer loop: agent, commit, gate, and again until there is an ending.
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
import { readPrompt, withFeedback } from "./prompt.js";
import { storeLoopRecord, takeStopRequest } from "./record.js";

type Ending = Pick<LoopResult, "ending" | "reason">;

const INTERRUPTED: Ending = {
  ending: "stopped",
  reason: "It was interrupted. What the agent had done is in the working tree.",
};
const MAX_TURNS = 40;
/** What the prompt asks for, on a host that would otherwise want a person's yes. */
const ALLOWED_COMMANDS = [
  ...["run", "decide", "status", "done"].flatMap((verb) => [`checkrein ${verb}`, `npx checkrein ${verb}`]),
  ...["status", "diff", "log", "show", "add", "commit"].map((verb) => `git ${verb}`),
];

export class Loop {
  readonly #root: string;
  readonly #atLaunch: WorkFile;
  readonly #options: LoopOptions;
  readonly #budget: Budget;
  readonly #prompt: string;
  /** Going back to one of these is no progress either. */
  readonly #statesSeen = new Set<string>();
  #stalls = 0;
  #ruling: Ruling | undefined;
  #lastAgent: AgentResult | undefined;

  constructor(root: string, atLaunch: WorkFile, options: LoopOptions) {
    this.#root = root;
    this.#atLaunch = atLaunch;
    this.#options = options;
    this.#budget = new Budget(options, options.driver);
    this.#prompt = readPrompt(root, atLaunch.name);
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
    this.#record({ state: ending.ending, reason: ending.reason });
    fileEnding(this.#root, ending);
    return { ...ending, ...this.#budget.spending, verdict: this.#ruling?.verdict, lacks: this.#lacks(), logFolder };
  }

  async #work(logFolder: string): Promise<Ending> {
    const { config, inspectors = [], projectRecords, commits = true, env = process.env, signal } = this.#options;
    const gate = await StandingGate.open({
      root: this.#root,
      name: "checkrein-loop",
      config,
      inspectors,
      projectRecords,
      env,
    });
    const committer = commits ? await Committer.open(gate, this.#atLaunch.name, env) : undefined;
    const commit = async (subject: string): Promise<void> => {
      if (committer) this.#tell({ kind: "commit", report: await committer.commit(subject, signal) });
    };

    const tree = await gate.snapshots.take();
    this.#noteState(await identityOf(gate.snapshots, tree));
    // Work that says it is done, or that an earlier loop left unproven, is judged before anything is spent.
    if (this.#lacks().length === 0 || (await this.#isUnproven(gate, tree))) await this.#judge(gate);

    for (;;) {
      const ending = this.#ending();
      if (ending) {
        if (this.#ruling && !signal?.aborted) await commit("Record the gate's verdict");
        return ending;
      }
      const slice = nextSlice(readWorkFile(this.#root))?.text;
      await gate.watch(() => this.#runAgent(slice, logFolder));
      if (signal?.aborted) return INTERRUPTED;
      await commit(clip(slice ? `Work on: ${slice}` : `Work towards: ${this.#atLaunch.goal ?? "the goal"}`, 72));
      await this.#judge(gate);
      this.#stalls = this.#ruling && this.#noteState(this.#ruling.identity) ? 0 : this.#stalls + 1;
    }
  }

  async #isUnproven({ snapshots, baseline }: StandingGate, tree: string): Promise<boolean> {
    return (await snapshots.diff(baseline, tree)).some((change) => change.path !== this.#atLaunch.name);
  }

  async #runAgent(slice: string | undefined, logFolder: string): Promise<void> {
    const { driver, task = {}, config, env, signal } = this.#options;
    const budget = this.#budget;
    const allowance = budget.startIteration();
    const number = budget.spending.iterations;
    this.#record({ state: "running" });
    this.#tell({ kind: "iteration", number, of: budget.maxIterations, slice });

    const log = eventLogAt(path.join(logFolder, `${number}.jsonl`));
    const overspent = new AbortController();
    const checks = declaredChecks(this.#root, config).map(({ run }) => run);
    const lacks = this.#ruling ? this.#lacks() : [];
    const result = await driver.run({
      ...task,
      ...allowance,
      maxTurns: task.maxTurns ?? MAX_TURNS,
      allowedCommands: [...checks, ...ALLOWED_COMMANDS, ...(task.allowedCommands ?? [])],
      prompt: withFeedback(this.#prompt, { report: this.#ruling?.report ?? "", lacks }),
      cwd: this.#root,
      env,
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
      signal: this.#options.signal,
      onProgress: (progress) => {
        this.#tell({ kind: "gate", progress });
      },
    });
    this.#ruling = ruling;
    if (ruling)
      this.#tell({
        kind: "judged",
        ruling,
        lacks: this.#lacks(),
        saysDone: readWorkFile(this.#root)?.status === "DONE",
      });
  }

  /** Undefined to go on. */
  #ending(): Ending | undefined {
    if (this.#ruling?.verdict.status === "pass" && this.#lacks().length === 0) {
      return { ending: "done", reason: "The gate passed, and the Definition of Done is met." };
    }
    if (this.#options.signal?.aborted) return INTERRUPTED;
    if (takeStopRequest(this.#root)) return { ending: "stopped", reason: "A stop was requested." };

    const blocked = blockingSlices(readWorkFile(this.#root));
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

  /** Returns whether the work has never stood like this before. */
  #noteState(identity: string): boolean {
    const state = `${identity} ${standingOf(readWorkFile(this.#root))}`;
    return !this.#statesSeen.has(state) && Boolean(this.#statesSeen.add(state));
  }

  #lacks(): string[] {
    return whatLacks(readWorkFile(this.#root), this.#atLaunch);
  }

  #record(standing: Pick<Parameters<typeof storeLoopRecord>[1], "state" | "reason">): void {
    storeLoopRecord(this.#root, {
      ...standing,
      agent: this.#options.driver.name,
      iterations: this.#budget.spending.iterations,
    });
  }

  #tell(progress: LoopProgress): void {
    this.#options.onProgress?.(progress);
  }
}
