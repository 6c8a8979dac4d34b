// A decision is a row in the work file, and a committed record that holds all of it.
import path from "node:path";
import { CheckreinError, DECISIONS_FOLDER, clip } from "@checkrein/contracts";
import { DecisionV1, contractFaults } from "@checkrein/contracts/results";
import { recordFormat } from "@checkrein/contracts/schema";
import { fingerprint, readLines, readTextFile, replaceFile } from "@checkrein/workspace";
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

const format = recordFormat<RecordedDecision>(1, () => z.object({ when: z.string(), decision: DecisionV1 }));

/** Where a decision's record is, relative to the root. It has one JSON line for each time that it was decided. */
export function decisionFile(id: string): string {
  const slug = kebabCase(id);
  return `${DECISIONS_FOLDER}/${slug === id ? id : `${slug}-${fingerprint(id).slice(-8)}`}.jsonl`;
}

/** All that was recorded under an id, newest first. Throws if any of it is damaged. */
export function readDecisionHistory(root: string, id: string): RecordedDecision[] {
  const { entries, damaged } = readLines(path.join(root, decisionFile(id)), format);
  if (damaged[0] === undefined) return entries.reverse();
  const message = `${decisionFile(id)}:${damaged[0]}: this is not a recorded decision. Restore the line from git, or delete it.`;
  throw new CheckreinError("CHECKREIN_BAD_FILE", message);
}

/**
 * Writes the row and the record. The same decision a second time adds nothing. Throws `CHECKREIN_BAD_DECISION` with
 * every fault, or `CHECKREIN_NO_TABLE`, and then writes nothing.
 */
export async function recordDecision(
  root: string,
  value: unknown,
  { id: given, now = Date.now(), workFile }: { id?: string; now?: number; workFile?: string } = {},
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
  await editWorkFile(
    root,
    (text, name) => {
      const edited = addDecisionRow(text, row, name);
      const [latest] = readDecisionHistory(root, id);
      if (JSON.stringify(latest?.decision) === JSON.stringify(decision)) {
        isNew = !parseWorkFile(text)?.decisions.some((other) => other.decision === id);
        return isNew ? edited : text;
      }
      // The record comes first, so that a kill leaves no row without one.
      const file = path.join(root, decisionFile(id));
      const line = JSON.stringify({ version: format.version, id, when: new Date(now).toISOString(), decision });
      replaceFile(file, `${`${readTextFile(file)?.trimEnd() ?? ""}\n${line}`.trimStart()}\n`);
      return edited;
    },
    workFile,
  );
  return { id, isNew };
}

function kebabCase(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return Array.from(words.join("-")).slice(0, LONGEST_ID).join("").replace(/-$/, "");
}
