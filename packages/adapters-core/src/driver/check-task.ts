import { CheckreinError } from "@checkrein/contracts";
import { statIfPresent } from "@checkrein/workspace";
import type { AgentDriver, AgentTask } from "./agent-driver.js";

const ACCESS: readonly unknown[] = [undefined, "read", "edit", "full"];

/** Throws for a task that this driver cannot honour, before anything is started. */
export function checkTask(task: AgentTask, { name, can }: Omit<AgentDriver, "run">): void {
  const expect = (key: keyof AgentTask, holds: boolean, expected: string): void => {
    if (holds) return;
    const value = task[key];
    const got = typeof value === "number" ? String(value) : JSON.stringify(value);
    throw new CheckreinError("CHECKREIN_BAD_TASK", `The task's "${key}" must be ${expected}, but is ${got}.`);
  };
  expect("prompt", typeof task.prompt === "string", "text");
  expect("cwd", typeof task.cwd === "string" && statIfPresent(task.cwd)?.isDirectory() === true, "a folder");
  expect("access", ACCESS.includes(task.access), '"read", "edit" or "full"');
  expect("resume", task.resume === undefined || can.resume, `left out, since ${name} cannot resume`);
  for (const key of ["resume", "model", "effort"] as const) {
    expect(key, task[key] === undefined || /^[^-\s]/.test(task[key]), "a name that does not start with a dash");
  }
  for (const key of ["timeoutMs", "idleTimeoutMs", "maxCostUsd"] as const) {
    expect(key, task[key] === undefined || task[key] > 0, "a number above 0");
  }
  const { maxTurns = 1, maxRepairs = 0, allowedCommands = [] } = task;
  expect("maxTurns", Number.isInteger(maxTurns) && maxTurns > 0, "a whole number above 0");
  expect("maxRepairs", Number.isInteger(maxRepairs) && maxRepairs >= 0, "a whole number, 0 or more");
  // An empty prefix would match every command.
  expect(
    "allowedCommands",
    allowedCommands.every((command) => command.trim() !== ""),
    "commands, none of them empty",
  );
}
