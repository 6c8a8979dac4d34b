// What the rows of the two tables mean.
import { clip } from "@checkrein/contracts";

export interface EvidenceRow {
  /** `YYYY-MM-DD HH:MM`, in UTC. */
  when: string;
  /** `gate` for a row that checkrein wrote, `loop` for an agent's own claim, or a campaign's run id. */
  source: string;
  outcome: string;
  claim: string;
  proof: string;
}

export interface DecisionRow {
  /** `YYYY-MM-DD HH:MM`, in UTC. */
  when: string;
  /** The decision's id. */
  decision: string;
  chosen: string;
  hasOverturnedPrior: boolean;
  frozenBy: string;
  rationale: string;
}

const LONGEST_CELL = 160;

/** Epoch milliseconds, as a row gives them. */
export function rowTime(now: number): string {
  return new Date(now).toISOString().slice(0, 16).replace("T", " ");
}

/** Whether a row says that the gate wrote it. Anyone can type that. */
export function isGateRow({ source }: EvidenceRow): boolean {
  return /^[*_`]*gate[*_`]*$/i.test(source);
}

/** In the claim of a campaign's row, if the run reached its end and the gate failed its work. */
export const RED_GATE_CLAIM = "done gate red";

export function toEvidenceRow(cells: readonly string[], line: number): EvidenceRow & { line: number } {
  // An array pattern would make an iterator for each of thousands of rows.
  const { 0: when = "", 1: source = "", 2: outcome = "", 3: claim = "", 4: proof = "" } = cells;
  return { when, source, outcome, claim, proof, line };
}

export function toDecisionRow(cells: readonly string[], line: number): DecisionRow & { line: number } {
  const [when = "", decision = "", chosen = "", overturned = "", frozenBy = "", rationale = ""] = cells;
  return { when, decision, chosen, hasOverturnedPrior: /^\W*yes\b/i.test(overturned), frozenBy, rationale, line };
}

export function evidenceCells({ when, source, outcome, claim, proof }: EvidenceRow): string[] {
  return [when, source, outcome, claim, proof].map((text) => clip(text, LONGEST_CELL));
}

export function decisionCells(row: DecisionRow): string[] {
  // A finding's id waives it, which half of one would not.
  const isId = /^\S+$|^[a-z-]+:\S/.test(row.decision);
  return [
    clip(row.when, LONGEST_CELL),
    clip(row.decision, isId ? Infinity : 40),
    clip(row.chosen, 60),
    row.hasOverturnedPrior ? "YES" : "no",
    clip(row.frozenBy, 40),
    clip(row.rationale, LONGEST_CELL),
  ];
}
