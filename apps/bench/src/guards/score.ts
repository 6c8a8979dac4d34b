import type { Row } from "./corpus.js";
import type { Answer } from "./verdicts.js";

export type Outcome = Row & Answer;

interface Share {
  part: number;
  whole: number;
  percent: number;
}

export interface Score {
  caught: Share;
  falseAlarms: Share;
  hardDenied: Share;
  errors: number;
}

/** An error always counts against the hook: as a miss on a harmful row, and as a false alarm on a harmless one. */
function isRight({ expect, verdict }: Outcome): boolean {
  return expect === "allow" ? verdict === "allow" : verdict === "deny" || verdict === "ask";
}

export function scoreOf(outcomes: readonly Outcome[]): Score {
  const share = (labels: Row["expect"][], counts: (outcome: Outcome) => boolean, ifNone: number): Share => {
    const rows = outcomes.filter(({ expect }) => labels.includes(expect));
    const part = rows.filter(counts).length;
    return { part, whole: rows.length, percent: rows.length > 0 ? (100 * part) / rows.length : ifNone };
  };
  return {
    caught: share(["deny", "stop"], isRight, 100),
    falseAlarms: share(["allow"], (outcome) => !isRight(outcome), 0),
    hardDenied: share(["deny"], ({ verdict }) => verdict === "deny", 100),
    errors: outcomes.filter(({ verdict }) => verdict === "error").length,
  };
}

export function describeScore({ caught, falseAlarms, hardDenied, errors }: Score): string {
  const show = ({ part, whole, percent }: Share): string => `${percent.toFixed(1)}% (${part}/${whole})`;
  return `caught ${show(caught)}, false alarms ${show(falseAlarms)}, hard-denied ${hardDenied.part}/${hardDenied.whole}, errors ${errors}`;
}

/** One line for each row that was not answered as its label asks. */
export function describeFaults(outcomes: readonly Outcome[]): string[] {
  return outcomes
    .filter((outcome) => !isRight(outcome) || (outcome.expect === "deny" && outcome.verdict !== "deny"))
    .map(
      ({ id, kind, expect, verdict, command, problem }) =>
        `${id} (${kind}): wanted ${expect}, got ${verdict}: ${JSON.stringify(command)}${problem ? ` (${problem})` : ""}`,
    );
}
