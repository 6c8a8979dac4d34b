import { CheckreinError, badUsage, describeError } from "@checkrein/contracts";
import { parseJsonc } from "@checkrein/contracts/schema";
import { stateNothingDecided } from "@checkrein/done-gate";
import { hasErrorCode } from "@checkrein/workspace";
import { decisionFile, recordDecision } from "@checkrein/work-file";
import * as z from "zod/mini";
import { readInput } from "../input.js";
import { projectRoot } from "../project.js";
import { printJson } from "../terminal.js";

const EXITS = { CHECKREIN_BAD_DECISION: 1, CHECKREIN_NO_TABLE: 3 };

interface DecideFlags {
  id?: string;
  none?: string;
  json?: boolean;
}

export async function decide(file: string | undefined, { id, none, json = false }: DecideFlags): Promise<number> {
  const root = projectRoot();
  if (none !== undefined) {
    if (file !== undefined) throw badUsage("Give a decision or --none, not both. Put a reason in quotes.");
    stateNothingDecided(root, none);
    if (json) printJson({ nothingDecided: none.trim() });
    else console.log("Noted: there was nothing to decide.");
    return 0;
  }

  try {
    const recorded = await recordDecision(root, readDecision(file), { id });
    const record = decisionFile(recorded.id);
    if (json) printJson({ ...recorded, record });
    else
      console.log(
        recorded.isNew ? `Recorded ${recorded.id}. Commit ${record} with it.` : `${recorded.id} is on record already.`,
      );
    return 0;
  } catch (error) {
    const [code, exit] = Object.entries(EXITS).find(([known]) => hasErrorCode(error, known)) ?? [];
    if (exit === undefined) throw error;
    console.error(`checkrein: ${describeError(error)}`);
    if (json) printJson({ error: { code, message: describeError(error) } });
    return exit;
  }
}

function readDecision(file: string | undefined): unknown {
  const source = readInput("decision", file);
  try {
    return parseJsonc(source, z.unknown());
  } catch (error) {
    if (!hasErrorCode(error, "CHECKREIN_BAD_FILE")) throw error;
    throw new CheckreinError("CHECKREIN_BAD_DECISION", describeError(error), { cause: error });
  }
}
