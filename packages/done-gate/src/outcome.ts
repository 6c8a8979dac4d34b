import type { Answer, HookContext, Prompt } from "@checkrein/contracts";
import type { GateRow } from "./evidence/gate-row.js";
import { readLastVerdict, storeLastVerdict } from "./last-verdict.js";
import { NOTICES, blockPrompt, letGoNotice, passNotice, remarksOn, reportOf, type LetGoCause } from "./report.js";
import { freshState, writeState, type GateState, type Red } from "./session.js";
import type { Verdict } from "./verdict.js";

interface Passing {
  treeAfter: string;
  hasCodeMoved: boolean;
  row: GateRow | undefined;
  /** A reason to send the agent back all the same. */
  objection: Prompt | undefined;
}

/** The ways in which a stop can end: what each says, and what it leaves on record. Only a pass moves the baseline. */
export class Outcome {
  readonly #context: HookContext;
  readonly #state: GateState;
  readonly #maxBlocks: number;

  constructor(context: HookContext, state: GateState) {
    this.#context = context;
    this.#state = state;
    this.#maxBlocks = Math.min(context.config.stop.maxBlocks, context.can.stopBlocks);
  }

  begin(): void {
    storeLastVerdict(this.#context.projectRecords, { status: "running", at: this.#context.now });
  }

  async pass(verdict: Verdict, { treeAfter, hasCodeMoved, row, objection }: Passing): Promise<Answer> {
    const { blocks, position } = this.#state;
    storeLastVerdict(this.#context.projectRecords, { status: "pass", at: this.#context.now });
    if (objection && blocks < this.#maxBlocks) {
      writeState(this.#context, { ...this.#state, blocks: blocks + 1, blockedOn: undefined });
      return { verdict: objection };
    }
    writeState(this.#context, { ...freshState(verdict.tree, position), turnStart: treeAfter });
    const caveats = [...(hasCodeMoved ? [NOTICES.codeMoved] : []), ...(objection ? [NOTICES.notWrittenDown] : [])];
    return { notice: [passNotice(verdict), ...caveats, ...remarksOn(verdict), ...(await this.#file(row))].join("\n") };
  }

  /** With no verdict, the stored one stands. A block is a correction and not an outcome, so it leaves no row. */
  async block(red: Red, verdict?: Verdict): Promise<Answer> {
    const { strict, stop } = this.#context.config;
    const { blocks, blockedOn } = this.#state;
    const { stopBlocks } = this.#context.can;
    if (blocks >= this.#maxBlocks) return this.letGo(red, stopBlocks === 0 ? "no-gate" : "cap", verdict);
    writeState(this.#context, { ...this.#state, blocks: blocks + 1, blockedOn: red });
    this.#storeRed(red, verdict, blocks + 1);
    const isNews = blockedOn?.reportHash !== red.reportHash;
    return {
      verdict: blockPrompt(red, {
        verdict: isNews ? verdict : undefined,
        attempt: blocks + 1,
        maxBlocks: this.#maxBlocks,
        insists: strict || stop.insist,
      }),
      // Such a host does not call the hook again, so this is the last word.
      ...(stopBlocks === 1 && { notice: NOTICES.onlyBlock }),
    };
  }

  async letGo(red: Red, cause: LetGoCause, verdict?: Verdict): Promise<Answer> {
    const { blocks, baseline, position, told } = this.#state;
    const against = baseline.commit === position.head ? undefined : baseline.commit;
    this.endTurn(red.tree, { told: red.status === "fail" ? red.marks : told });
    this.#storeRed(red, verdict, blocks);
    const remarks = [...(verdict ? remarksOn(verdict) : []), ...(await this.#file(red.row))];
    return { notice: [letGoNotice(red, { cause, blocks, against }), ...remarks].join("\n") };
  }

  noChecks(verdict: Verdict, tree: string): Answer {
    const { projectRecords, now } = this.#context;
    this.endTurn(tree, { hasSaidNoChecks: true });
    storeLastVerdict(projectRecords, { status: "unverified", at: now, summary: "There was no check to run." });
    const unsaid = this.#state.hasSaidNoChecks ? [] : [NOTICES.noChecks];
    const lines = [...(verdict.checks.length > 0 ? [NOTICES.allLeftToCi] : unsaid), ...remarksOn(verdict)];
    return lines.length > 0 ? { notice: lines.join("\n") } : {};
  }

  endTurn(tree: string, changes: Partial<GateState> = {}): Answer {
    writeState(this.#context, {
      ...this.#state,
      turnStart: tree,
      unjudgedSince: undefined,
      blocks: 0,
      blockedOn: undefined,
      ...changes,
    });
    return {};
  }

  #storeRed({ status, summary }: Red, verdict: Verdict | undefined, used: number): void {
    const { projectRecords, now } = this.#context;
    const last = verdict ? undefined : readLastVerdict(projectRecords);
    const report = verdict ? reportOf(verdict) : last?.summary === summary ? last.report : undefined;
    storeLastVerdict(projectRecords, { status, at: now, summary, report, blocks: { used, most: this.#maxBlocks } });
  }

  /** Returns what the human should be told of it. */
  async #file(row: GateRow | undefined): Promise<string[]> {
    return row ? (await import("./work.js")).writeGateRow(this.#context, row) : [];
  }
}
