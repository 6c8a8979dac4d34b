import fs from "node:fs";
import { isatty } from "node:tty";
import { CheckreinError, describeError } from "@checkrein/contracts";
import { parseJsonc } from "@checkrein/contracts/schema";
import { stateNothingDecided } from "@checkrein/done-gate";
import { hasErrorCode, readTextFile } from "@checkrein/workspace";
import { decisionFile, recordDecision } from "@checkrein/work-file";
import * as z from "zod/mini";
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
    if (file !== undefined)
      throw new CheckreinError("CHECKREIN_BAD_USAGE", "Give a decision or --none, not both. Put a reason in quotes.");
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

function readDecision(file = "-"): unknown {
  const isPiped = file === "-";
  const text = isPiped ? (isatty(0) ? "" : fs.readFileSync(0, "utf8")) : readTextFile(file);
  if (!text?.trim()) {
    const what = isPiped ? "No decision was given" : `${file} is ${text === undefined ? "not there" : "empty"}`;
    throw new CheckreinError("CHECKREIN_BAD_USAGE", `${what}. Pipe one in, or name its file. --help shows the format.`);
  }
  try {
    return parseJsonc({ name: isPiped ? "stdin" : file, text }, z.unknown());
  } catch (error) {
    if (!hasErrorCode(error, "CHECKREIN_BAD_FILE")) throw error;
    throw new CheckreinError("CHECKREIN_BAD_DECISION", describeError(error), { cause: error });
  }
}
