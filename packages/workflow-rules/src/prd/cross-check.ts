// Compares what was assigned with what was reported.
import { SUB_TASKS, VALIDATED, memberOf, statusOf, type Assignment, type Prd, type Task } from "./files.js";

/** Work with no `done` report. */
export interface Gap {
  /** As in `<task>/<agent>/<sub>: <why>`. */
  line: string;
  /** It is marked `validated` all the same. */
  isViolation: boolean;
}

/** Undefined if the agent has reported the sub-task as done. */
export function whyNotDone(prd: Prd, { task, agent }: Assignment, subTask: string): string | undefined {
  const { name, data, problem } = prd.reportOf(agent);
  if (!data) return problem ?? `there is no report at ${name}`;
  const status = statusOf(memberOf(memberOf(data, task), subTask));
  if (status === "done") return undefined;
  return status === undefined
    ? "the report has no status for it"
    : `it is reported as ${JSON.stringify(status)}, not "done"`;
}

export function gapsOf(prd: Prd, assignment: Assignment, isTaskValidated = false): Gap[] {
  const { task, agent, subTasks, isCompacted } = assignment;
  if (isCompacted) return [];
  const isMarked = isTaskValidated || assignment.isValidated;
  // Otherwise a misspelt key would pass for work that is all done.
  if (subTasks.length === 0) return [{ line: `${task}/${agent}: it has no "${SUB_TASKS}"`, isViolation: isMarked }];
  return subTasks.flatMap(({ name, isValidated }) => {
    const why = whyNotDone(prd, assignment, name);
    return why === undefined ? [] : { line: `${task}/${agent}/${name}: ${why}`, isViolation: isMarked || isValidated };
  });
}

export function gapsIn(prd: Prd, { name, status, file, assignments }: Task): Gap[] {
  const isValidated = status === VALIDATED;
  if (assignments.length > 0) return assignments.flatMap((assignment) => gapsOf(prd, assignment, isValidated));
  const why = file.problem ?? (file.data ? `${file.name} assigns nothing` : `there is no ${file.name}`);
  return [{ line: `${name}: ${why}`, isViolation: isValidated }];
}

export function violationsIn(prd: Prd, task: Task): string[] {
  return gapsIn(prd, task).flatMap(({ line, isViolation }) => (isViolation ? line : []));
}

/** What the reports still lack of one agent's work. */
export function unfinishedBy(prd: Prd, agent: string): string[] {
  const own = prd.assignments.filter((assignment) => assignment.agent === agent && assignment.subTasks.length > 0);
  return own.flatMap((assignment) => gapsOf(prd, assignment)).map(({ line }) => line);
}

/** The router and every sub-task say so, and the reports bear them out. */
export function isFullyValidated(prd: Prd, task: Task): boolean {
  const areMarked = task.assignments.every(({ subTasks }) => subTasks.every(({ isValidated }) => isValidated));
  return task.status === VALIDATED && areMarked && gapsIn(prd, task).length === 0;
}
