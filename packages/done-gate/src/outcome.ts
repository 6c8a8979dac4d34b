import type { Answer, HookContext } from "@checkrein/contracts";
import { NOTICES, blockPrompt, letGoNotice, passNotice, remarksOn, type LetGoCause } from "./report.js";
import { freshState, writeState, type GateState, type Red } from "./session.js";
import type { Verdict } from "./verdict.js";

/** The ways in which a stop can end: what each says, and what it leaves in the session. Only a pass moves the baseline. */
export class Outcome {
  readonly #context: HookContext;
  readonly #state: GateState;

  constructor(context: HookContext, state: GateState) {
    this.#context = context;
    this.#state = state;
  }

  pass(verdict: Verdict, treeAfter: string, hasCodeMoved: boolean): Answer {
    writeState(this.#context, { ...freshState(verdict.tree, this.#state.position), turnStart: treeAfter });
    return {
      notice: [passNotice(verdict), ...(hasCodeMoved ? [NOTICES.codeMoved] : []), ...remarksOn(verdict)].join("\n"),
    };
  }

  /** With no verdict, the stored one stands. */
  block(red: Red, verdict?: Verdict): Answer {
    const { strict, stop } = this.#context.config;
    const { blocks, blockedOn } = this.#state;
    const { stopBlocks } = this.#context.can;
    const maxBlocks = Math.min(stop.maxBlocks, stopBlocks);
    if (blocks >= maxBlocks) return this.letGo(red, stopBlocks === 0 ? "no-gate" : "cap", verdict);
    writeState(this.#context, { ...this.#state, blocks: blocks + 1, blockedOn: red });
    const isNews = blockedOn?.reportHash !== red.reportHash;
    return {
      verdict: blockPrompt(red, {
        verdict: isNews ? verdict : undefined,
        attempt: blocks + 1,
        maxBlocks,
        strict,
      }),
      // Such a host does not call the hook again, so this is the last word.
      ...(stopBlocks === 1 && { notice: NOTICES.onlyBlock }),
    };
  }

  letGo(red: Red, cause: LetGoCause, verdict?: Verdict): Answer {
    const { blocks, baseline, position, told } = this.#state;
    const against = baseline.commit === position.head ? undefined : baseline.commit;
    this.endTurn(red.tree, { told: red.status === "fail" ? red.marks : told });
    return {
      notice: [letGoNotice(red, { cause, blocks, against }), ...(verdict ? remarksOn(verdict) : [])].join("\n"),
    };
  }

  noChecks(verdict: Verdict, tree: string): Answer {
    this.endTurn(tree, { hasSaidNoChecks: true });
    if (verdict.checks.length > 0) return { notice: NOTICES.allLeftToCi };
    return this.#state.hasSaidNoChecks ? {} : { notice: NOTICES.noChecks };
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
}
