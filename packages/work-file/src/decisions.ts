// A decision is a row in the work file, and a committed record that holds all of it.
import path from "node:path";
import { CheckreinError, PROJECT_FOLDER, clip } from "@checkrein/contracts";
import { DecisionV1, contractFaults } from "@checkrein/contracts/results";
import { fields, parseJsonc } from "@checkrein/contracts/schema";
import { fingerprint, readTextFile, replaceFile } from "@checkrein/workspace";
import * as z from "zod/mini";
import { addDecisionRow } from "./edit.js";
import { editWorkFile } from "./file.js";
import { parseWorkFile } from "./parse.js";
import { rowTime } from "./rows.js";

export interface RecordedDecision {
  /** ISO 8601. */
  when: string;
  decision: DecisionV1;
}

const LONGEST_ID = 40;

/** Where a decision's record is, relative to the root. */
export function decisionFile(id: string): string {
  const slug = kebabCase(id);
  return `${PROJECT_FOLDER}/decisions/${slug === id ? id : `${slug}-${fingerprint(id).slice(-8)}`}.json`;
}

/** All that was recorded under an id, newest first. */
export function readDecisionHistory(root: string, id: string): RecordedDecision[] {
  const name = decisionFile(id);
  const text = readTextFile(path.join(root, name));
  const schema = fields({
    version: z.literal(1, "1 (a higher one needs a newer checkrein)"),
    id: z.string("text"),
    history: z.array(fields({ when: z.string("a time"), decision: DecisionV1 }), "a list"),
  });
  return text === undefined ? [] : parseJsonc({ name, text }, schema).history;
}

/**
 * Writes the row and the record. The same decision a second time adds nothing. Throws `CHECKREIN_BAD_DECISION` with
 * every fault, or `CHECKREIN_NO_TABLE`, and then writes nothing.
 */
export async function recordDecision(
  root: string,
  value: unknown,
  { id: given, now = Date.now() }: { id?: string; now?: number } = {},
): Promise<{ id: string; isNew: boolean }> {
  const faults = contractFaults("DecisionV1", value);
  if (faults.length > 0) {
    throw new CheckreinError("CHECKREIN_BAD_DECISION", ["The decision was not recorded.", ...faults].join("\n  "));
  }
  const decision = DecisionV1.parse(value);
  const id = clip(given ?? "", Infinity) || kebabCase(decision.question) || "decision";
  const { chosen, overturned_prior: hasOverturnedPrior, frozen_by: frozenBy, rationale } = decision;
  const row = { when: rowTime(now), decision: id, chosen, hasOverturnedPrior, frozenBy, rationale };

  let isNew = true;
  await editWorkFile(root, (text, name) => {
    const edited = addDecisionRow(text, row, name);
    const earlier = readDecisionHistory(root, id);
    if (JSON.stringify(earlier[0]?.decision) === JSON.stringify(decision)) {
      isNew = !parseWorkFile(text)?.decisions.some((other) => other.decision === id);
      return isNew ? edited : text;
    }
    // The record comes first, so that a kill leaves no row without one.
    const history = [{ when: new Date(now).toISOString(), decision }, ...earlier];
    replaceFile(path.join(root, decisionFile(id)), `${JSON.stringify({ version: 1, id, history }, null, 2)}\n`);
    return edited;
  });
  return { id, isNew };
}

function kebabCase(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return Array.from(words.join("-")).slice(0, LONGEST_ID).join("").replace(/-$/, "");
}
