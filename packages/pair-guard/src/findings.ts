import type { Finding } from "@checkrein/contracts";
import { PAIRS_FILE, otherSide, type Pair } from "./manifest.js";

type Words = Pick<Finding, "message"> & Partial<Finding>;

const about = ({ id }: Pair, kind: string): Pick<Finding, "id" | "category" | "file"> => ({
  id: `pair:${PAIRS_FILE}:${id}:${kind}`,
  category: `pair.${kind}`,
  file: "",
});

/** No waiver lifts one. The way forward is in its `fix`. */
export function red(pair: Pair, kind: string, { message, detail, ...more }: Words & { fix: string }): Finding {
  const evidence = [pair.why && `Why it matters: ${pair.why}`, detail].filter(Boolean).join("\n");
  return {
    ...about(pair, kind),
    status: "red",
    message: `${pair.id}: ${message}`,
    ...(evidence && { detail: evidence }),
    isFinal: true,
    ...more,
  };
}

export function note(pair: Pair, kind: string, { message, ...more }: Words): Finding {
  return { ...about(pair, kind), status: "note", message: `${pair.id}: ${message}`, ...more };
}

/** What a comparison came to. `could-not-run` is neither agreement nor divergence. */
export interface Outcome {
  kind: "agreed" | "diverged" | "could-not-run";
  findings: Finding[];
  /** For an agreement: what agreed. */
  remark?: string;
}

export function couldNotRun(pair: Pair, tier: string, problem: string, detail?: string): Outcome {
  const words = {
    message: `the ${tier} could not run: ${problem}.`,
    detail,
    fix: `Mend the command, or its entry in ${PAIRS_FILE}.`,
  };
  return { kind: "could-not-run", findings: [red(pair, `${tier}_not_run`, words)] };
}

/** With an authority, the reader is the one at fault. */
export function blame(pair: Pair): { subject: string; fix: string } {
  const { authority } = pair;
  if (!authority) return { subject: "the two sides disagree", fix: "Find out which side is wrong, and correct it." };
  const [reader, decider] = [pair[otherSide(authority)].join(", "), pair[authority].join(", ")];
  return {
    subject: `reader ${reader} diverged from authority ${decider}`,
    fix: `Make ${reader} do as ${decider} does.`,
  };
}
