// What a sub-agent is told of its part.
import type { HookContext } from "@checkrein/contracts";
import { statIfPresent } from "@checkrein/workspace";
import { Bindings } from "./bindings.js";
import { namesOpenTo, type SubAgent } from "./claims.js";
import { whyNotDone } from "./cross-check.js";
import type { Assignment, Prd } from "./files.js";
import { TASKS, reportFile } from "./layout.js";

export const HOW_TO_REPORT =
  'A report is { "<task>": { "<sub-task>": { "status": "done", "modified": [<files>], "unchanged": [<files>] } } }. ' +
  "Write it with your file tools, not from the shell, and keep the entries that it already has.";

const BINDING_RULE =
  "Several names fit you. Take the one that your instructions give. The first report that you write binds you to its " +
  "name, and a name that another agent has taken is refused.";

/** Undefined for an agent that has no part in any task. */
export function sliceFor(agent: SubAgent, prd: Prd, { sessionRecords }: HookContext): string | undefined {
  const slices = namesOpenTo(agent, prd, new Bindings(sessionRecords)).flatMap((name) => {
    const open = prd.assignments.filter(
      (assignment) => assignment.agent === name && assignment.subTasks.some(({ isValidated }) => !isValidated),
    );
    const heading = `As ${name}, your report is ${prd.pathOf(reportFile(name))}`;
    return open.length === 0 ? [] : [heading, ...open.flatMap((assignment) => describe(assignment, prd))].join("\n");
  });
  if (slices.length === 0) return undefined;
  // The rules come first, since a long text is cut at its end.
  const rules = ["PRD coordination: you may write your own report, and no other PRD file.", HOW_TO_REPORT];
  return [...rules, ...(slices.length > 1 ? [BINDING_RULE] : []), ...slices].join("\n");
}

function describe(assignment: Assignment, prd: Prd): string[] {
  const { task, files, subTasks } = assignment;
  const names = subTasks.map(({ name }) => (whyNotDone(prd, assignment, name) === undefined ? `${name} (done)` : name));
  const notes = prd.pathOf(`${TASKS}/docs/${task}.md`);
  return [
    `  Task: ${task}`,
    `    Sub-tasks: ${names.join(", ")}`,
    `    Files: ${files.join(", ") || "none named"}`,
    ...(statIfPresent(notes) ? [`    Notes: ${notes}`] : []),
  ];
}
