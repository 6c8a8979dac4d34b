import type { Command } from "commander";
import { JSON_FLAG, action } from "./verb.js";

const load = (): Promise<typeof import("../commands/prd.js")> => import("../commands/prd.js");

export function addPrdVerbs(program: Command): void {
  const prd = program.command("prd").description("follow a task that a lead has split among sub-agents");
  const verb = (name: string, description: string): Command =>
    prd
      .command(name)
      .description(description)
      .option("--root <dir>", "the project (default: the repository around the current folder)")
      .option("--id <host>", "the host whose router to use, if the project has several")
      .option(...JSON_FLAG);
  verb("status", "show each task's agents, progress and violations").action(action(load, "status"));
  verb("validate", "mark the sub-tasks that are reported as done, and list those that are not")
    .argument("<task>", "its name in the router")
    .argument("[agent]", "only this agent's sub-tasks")
    .action(action(load, "validate"));
  verb("compact", "drop the sub-tasks of a fully validated task")
    .argument("<task>", "its name in the router")
    .action(action(load, "compact"));
}
