// The gate for a caller that starts the agents itself, and so needs no hook to have fired.
import type { Config, Environment, Records } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { requireRepository, sessionRecords, type Snapshots } from "@checkrein/workspace";
import * as z from "zod/mini";
import { positionOf } from "./baseline.js";
import { judge } from "./judge.js";
import { storeLastVerdict } from "./last-verdict.js";
import { remarksOn, reportForAgent, summaryOf } from "./report.js";
import { catchUp, freshState, noteAgentWaivers, openSnapshots, startTurn, writeState } from "./session.js";
import type { GateSession, GateState } from "./session.js";
import { cacheFolderOf } from "./session-trial.js";
import type { GateInspector } from "./trial.js";
import type { Progress, Verdict } from "./verdict.js";

export interface StandingGateOptions {
  root: string;
  /** Names its baseline, which a later gate of that name takes up again. */
  name: string;
  /** It holds for as long as the gate does, whatever an agent makes of the file. */
  config: Config;
  inspectors: readonly GateInspector[];
  projectRecords: Records;
  env: Environment;
}

export interface Ruling {
  verdict: Verdict;
  /** What is red, in a few lines. Empty for a pass. */
  summary: string;
  /** The same in the checks' own words, for the agent. */
  report: string;
  /** What the human should know besides. */
  remarks: string[];
}

interface Judging {
  /** No host is waiting, so it may be longer than a stop's. */
  timeoutMs: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const AGENT_AT_WORK = "agent-at-work";
const flagFormat = recordFormat(1, () => z.object({}));

/** Only a pass moves its baseline, so neither a commit nor a restart forgives anything. A person's edits join it. */
export class StandingGate {
  readonly snapshots: Snapshots;
  readonly #options: StandingGateOptions & GateSession;
  #state: GateState;

  private constructor(options: StandingGateOptions & GateSession, snapshots: Snapshots, state: GateState) {
    this.#options = options;
    this.snapshots = snapshots;
    this.#state = state;
  }

  static async open(options: StandingGateOptions): Promise<StandingGate> {
    const { root } = requireRepository(options.root);
    const session = { ...options, root, sessionRecords: sessionRecords(options.projectRecords, options.name) };
    const state = await startTurn(session, session.sessionRecords.has(AGENT_AT_WORK));
    const snapshots = openSnapshots(session);
    if (!state || !snapshots) throw new Error(`${root} has stopped being a repository.`);
    session.sessionRecords.remove(AGENT_AT_WORK);
    return new StandingGate(session, snapshots, state);
  }

  /** The tree of the last pass, or else of the start. What differs from it is the agents' work. */
  get baseline(): string {
    return this.#state.baseline.tree;
  }

  /** What changes during `work` is the agent's doing, even if this process is killed. */
  async watch<Result>(work: () => Promise<Result>): Promise<Result> {
    const { sessionRecords: session } = this.#options;
    session.write(AGENT_AT_WORK, flagFormat, {});
    try {
      return await work();
    } finally {
      const state = await catchUp(this.snapshots, this.#state, await positionOf(this.snapshots));
      await noteAgentWaivers(this.snapshots, this.#options, state.turnStart);
      this.#keep({ ...state, turnStart: await this.snapshots.take() });
      session.remove(AGENT_AT_WORK);
    }
  }

  /** Runs every check afresh, and writes the Evidence row. Undefined if `signal` cut it short. */
  async judge({ timeoutMs, signal, onProgress }: Judging): Promise<Ruling | undefined> {
    const { config, env, inspectors, projectRecords } = this.#options;
    const { snapshots } = this;
    storeLastVerdict(projectRecords, { status: "running", at: Date.now() });
    const state = await catchUp(snapshots, this.#state, await positionOf(snapshots));
    const { verdict, treeAfter } = await judge({
      snapshots,
      tree: await snapshots.take(),
      baseline: state.baseline,
      config,
      env,
      inspectors: () => Promise.resolve(inspectors),
      includesCi: false,
      projectRecords,
      cacheFolder: cacheFolderOf(projectRecords),
      deadline: anyOf(timeoutMs, signal),
      onProgress,
    });
    const now = Date.now();
    if (signal?.aborted) {
      storeLastVerdict(projectRecords, { status: "unverified", at: now, summary: "The checks were interrupted." });
      return undefined;
    }

    const isPass = verdict.status === "pass";
    const [summary, report] = isPass ? ["", ""] : [summaryOf(verdict), reportForAgent(verdict)];
    storeLastVerdict(projectRecords, { status: verdict.status, at: now, ...(!isPass && { summary, report }) });
    this.#keep({ ...(isPass ? freshState(verdict.tree, state.position) : state), turnStart: treeAfter });
    const { witness, writeGateRow } = await import("./work.js");
    const row = await witness(this.#options, { snapshots, verdict, baseline: state.baseline.tree });
    const remarks = [...remarksOn(verdict), ...(await writeGateRow({ ...this.#options, now }, row))];
    return { verdict, summary, report, remarks };
  }

  #keep(state: GateState): void {
    this.#state = state;
    writeState(this.#options, state);
  }
}

/** Node 20 may collect an `AbortSignal.timeout` that only `AbortSignal.any` refers to, so the timer is our own. */
function anyOf(timeoutMs: number, signal: AbortSignal | undefined): AbortSignal {
  const clock = new AbortController();
  setTimeout(
    () => {
      clock.abort();
    },
    Math.min(timeoutMs, 2 ** 31 - 1),
  ).unref();
  return signal ? AbortSignal.any([clock.signal, signal]) : clock.signal;
}
