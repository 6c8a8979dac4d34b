// Every tool call looks for triggers, so they are kept in a form of which it need parse little: a first line with all
// their clues, then a line for each trigger, which is read only if one of its clues is there.
import fs from "node:fs";
import path from "node:path";
import { replacePrivateFile, tolerateFileErrors } from "@checkrein/workspace";
import { writtenState } from "../written/files.js";
import { compileTriggers, type Moment, type Trigger } from "./compile.js";

/** Returns the triggers that have a clue in the text, newest first. */
export type TriggerTable = (text: string) => Trigger[];

interface Heading {
  /** That of the lessons files which it was made from. */
  state: string;
  clues: string[];
  /** For each clue, where its trigger's line starts, in bytes after the first line. */
  starts: number[];
  /** Of all those lines. */
  bytes: number;
}

/** It is in the file's name, so that two releases can share a project. */
const VERSION = 1;

/** Undefined if the project has no written lessons. `folder` is where the table is kept. */
export function openTable(root: string, moment: Moment, folder: string): TriggerTable | undefined {
  const state = writtenState(root);
  if (state === "") return undefined;
  const file = `${folder}${path.sep}lesson-triggers-${VERSION}-${moment}.jsonl`;
  return (text) => {
    const found = lookUp(
      tolerateFileErrors(() => fs.readFileSync(file)),
      state,
      text,
    );
    if (found) return found;
    const table = encode(root, moment, state);
    tolerateFileErrors(() => {
      replacePrivateFile(file, table);
    });
    return lookUp(table, state, text) ?? [];
  };
}

/** Undefined if the table is missing, out of date or damaged. */
function lookUp(table: Buffer | undefined, state: string, text: string): Trigger[] | undefined {
  if (!table) return undefined;
  const lineAt = (start: number): unknown => JSON.parse(table.toString("utf8", start, table.indexOf(10, start)));
  const body = table.indexOf(10) + 1;
  try {
    const heading = lineAt(0) as Heading | null;
    if (heading?.state !== state || heading.bytes !== table.length - body) return undefined;
    const found = new Set(heading.starts.filter((_, clue) => text.includes(heading.clues[clue] ?? "")));
    return [...found].map((start) => lineAt(body + start) as Trigger);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function encode(root: string, moment: Moment, state: string): Buffer {
  const heading: Heading = { state, clues: [], starts: [], bytes: 0 };
  const lines = compileTriggers(root, moment).map(({ trigger, clues }) => {
    const line = `${JSON.stringify(trigger)}\n`;
    heading.clues.push(...clues);
    heading.starts.push(...clues.map(() => heading.bytes));
    heading.bytes += Buffer.byteLength(line);
    return line;
  });
  return Buffer.from(`${JSON.stringify(heading)}\n${lines.join("")}`);
}
