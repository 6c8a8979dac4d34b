import type { Check, GuardContext, HookContext } from "@checkrein/contracts";
import type { Effects } from "@checkrein/policy-core";

/** What the runtime lends. The hook's bundle already holds this code, and loading it twice would slow every call. */
export interface Services {
  effectsOf: (action: GuardContext, context: HookContext) => Effects;
  /** The runs of tests and type checks in one finished command. */
  receiptsFor: (
    outcome: { exit?: number; output?: string },
    call: { command: string; effects: Effects },
    options: { checks: readonly Check[]; at: number },
  ) => { kind: string; status: "pass" | "fail" | "unknown" }[];
  /** True at most once in each pause for a session, however many hooks ask at the same time. */
  isDue: (context: HookContext, topic: string, pauseMs: number) => boolean;
  /** Cuts text for the model at a line break, and says how much is missing. */
  fitToBudget: (text: string, budget?: number, source?: string) => string;
}
