import { CheckreinError } from "@checkrein/contracts";
import { violationsIn, whyNotDone } from "./cross-check.js";
import { Prd } from "./files.js";

export interface PrdTaskStatus {
  name: string;
  /** As the router has it. */
  status: string | undefined;
  /** A compacted agent has no sub-tasks left to count. */
  agents: { name: string; done: number; total: number; isCompacted: boolean }[];
  /** What is marked `validated` with no `done` report, as `<task>/<agent>/<sub>: <why>`. */
  violations: string[];
}

export interface PrdStatus {
  router: object;
  /** By task. One that is missing or cannot be read is null. */
  taskFiles: Record<string, object | null>;
  /** By agent, likewise. */
  reports: Record<string, object | null>;
  tasks: PrdTaskStatus[];
  /** Why a file that is there cannot be read. */
  problems: string[];
}

/** Throws if the router cannot be read. */
export function openPrd(folder: string): Prd {
  const prd = new Prd(folder);
  const { name, data, problem = `there is no ${name}.` } = prd.router;
  if (!data) throw new CheckreinError("CHECKREIN_BAD_FILE", `In ${prd.folder}: ${problem}`);
  return prd;
}

/** The PRD files in a folder that `findPrdFolders` gave, and how far each task is. It writes nothing. */
export function readPrdStatus(folder: string): PrdStatus {
  const prd = openPrd(folder);
  const agents = [...new Set(prd.assignments.map(({ agent }) => agent))];
  const files = [...prd.tasks.map(({ file }) => file), ...agents.map((agent) => prd.reportOf(agent))];
  return {
    router: prd.router.data ?? {},
    taskFiles: Object.fromEntries(prd.tasks.map(({ name, file }) => [name, file.data ?? null])),
    reports: Object.fromEntries(agents.map((agent) => [agent, prd.reportOf(agent).data ?? null])),
    tasks: prd.tasks.map((task) => ({
      name: task.name,
      status: task.status,
      agents: task.assignments.map((assignment) => ({
        name: assignment.agent,
        done: assignment.subTasks.filter(({ name }) => whyNotDone(prd, assignment, name) === undefined).length,
        total: assignment.subTasks.length,
        isCompacted: assignment.isCompacted,
      })),
      violations: violationsIn(prd, task),
    })),
    problems: files.flatMap(({ problem }) => problem ?? []),
  };
}
