// The two commands that change PRD files. No hook loads this.
import { CheckreinError, badUsage, listSome } from "@checkrein/contracts";
import { parseJsoncTree } from "@checkrein/contracts/schema";
import { readEditableFile, replaceUnchangedFile } from "@checkrein/workspace";
import { applyEdits, modify } from "jsonc-parser";
import { gapsIn, gapsOf, whyNotDone } from "./cross-check.js";
import { SUB_TASKS, VALIDATED, VALIDATED_AT, type Prd, type PrdFile, type Task } from "./files.js";
import { openPrd } from "./status.js";

export interface PrdValidation {
  /** One line each, as `<task>/<agent>/<sub>: <why>`. */
  gaps: string[];
  /** Every sub-task of every agent is validated, and the router says so. */
  isTaskValidated: boolean;
}

/** An undefined value removes the key. */
type Change = [path: string[], value: string | undefined];

const ATTEMPTS = 10;

/** Marks each sub-task that has a `done` report as validated, and then the task if none is left. */
export function validatePrdTask(folder: string, taskName: string, agent?: string): PrdValidation {
  return untilSaved(folder, taskName, (prd, task) => {
    const chosen = task.assignments.filter((assignment) => agent === undefined || assignment.agent === agent);
    if (agent !== undefined && chosen.length === 0) {
      throw unknown(
        agent,
        `an agent of ${task.name}`,
        task.assignments.map((assignment) => assignment.agent),
      );
    }
    const marks = chosen.flatMap((assignment) =>
      assignment.subTasks
        .filter(({ name, isValidated }) => !isValidated && whyNotDone(prd, assignment, name) === undefined)
        .map(({ name }): Change => [[assignment.agent, SUB_TASKS, name, "status"], VALIDATED]),
    );
    // The task file goes first, so that a kill never leaves the router ahead of it.
    if (!save(prd, task.file, marks)) return undefined;

    const gaps = gapsIn(prd, task);
    const others = task.assignments.filter((assignment) => !chosen.includes(assignment));
    const isTaskValidated =
      gaps.length === 0 && others.every(({ subTasks }) => subTasks.every((one) => one.isValidated));
    const isNews = isTaskValidated && task.status !== VALIDATED;
    if (isNews && !save(prd, prd.router, [[[task.name, "status"], VALIDATED]])) return undefined;
    const shown = agent === undefined ? gaps : chosen.flatMap((assignment) => gapsOf(prd, assignment));
    return { gaps: shown.map(({ line }) => line), isTaskValidated };
  });
}

/** Drops the sub-tasks of a fully validated task. Otherwise it changes nothing, and returns what is in the way. */
export function compactPrdTask(folder: string, taskName: string, now: number = Date.now()): PrdValidation {
  return untilSaved(folder, taskName, (prd, task) => {
    const gaps = gapsIn(prd, task).map(({ line }) => line);
    if (gaps.length === 0) gaps.push(...unmarkedIn(task).map((place) => `${place}: it has not been validated`));
    if (gaps.length > 0) return { gaps, isTaskValidated: false };

    const changes = task.assignments
      .filter(({ isCompacted }) => !isCompacted)
      .flatMap(({ agent }): Change[] => [
        [[agent, "status"], VALIDATED],
        [[agent, VALIDATED_AT], new Date(now).toISOString()],
        [[agent, SUB_TASKS], undefined],
      ]);
    return save(prd, task.file, changes) ? { gaps, isTaskValidated: true } : undefined;
  });
}

function unmarkedIn({ name: task, status, assignments }: Task): string[] {
  const places = assignments.flatMap(({ agent, subTasks }) =>
    subTasks.filter(({ isValidated }) => !isValidated).map(({ name }) => `${task}/${agent}/${name}`),
  );
  return places.length > 0 || status === VALIDATED ? places : [task];
}

/** Starts afresh whenever `attempt` finds that someone has changed a file under it. */
function untilSaved(
  folder: string,
  taskName: string,
  attempt: (prd: Prd, task: Task) => PrdValidation | undefined,
): PrdValidation {
  for (let tries = 0; tries < ATTEMPTS; tries++) {
    const prd = openPrd(folder);
    const task = prd.tasks.find(({ name }) => name === taskName);
    if (!task)
      throw unknown(
        taskName,
        "a task in the router",
        prd.tasks.map(({ name }) => name),
      );
    if (task.file.problem) throw new CheckreinError("CHECKREIN_BAD_FILE", `In ${folder}: ${task.file.problem}`);
    const result = attempt(prd, task);
    if (result) return result;
  }
  throw new CheckreinError("CHECKREIN_BUSY", `The files in ${folder} keep changing. Run this again when they rest.`);
}

/** Edits the text, so that unknown keys, their order and long numbers stay. False if the file has changed since. */
function save(prd: Prd, { name, text = "" }: PrdFile, changes: readonly Change[]): boolean {
  if (changes.length === 0) return true;
  const file = prd.pathOf(name);
  // This throws at a repeated key, of which the first would be edited and the last read.
  parseJsoncTree({ name: file, text: readEditableFile(file) ?? "" });
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0];
  const formattingOptions =
    indent === undefined ? undefined : { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  const edited = changes.reduce(
    (json, [path, value]) => applyEdits(json, modify(json, path, value, { formattingOptions })),
    text.slice(mark.length),
  );
  return replaceUnchangedFile(file, text, mark + edited);
}

function unknown(name: string, what: string, known: readonly string[]): CheckreinError {
  const choices = known.length > 0 ? `Use one of: ${listSome(known, 20)}.` : "There is none yet.";
  return badUsage(`${JSON.stringify(name)} is not ${what}. ${choices}`);
}
