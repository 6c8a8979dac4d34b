import type { Command } from "commander";
import { JSON_FLAG, action } from "./verb.js";

export function addDoneVerbs(program: Command): void {
  program
    .command("done")
    .description("run the checks and say whether the work is done")
    .option("--against <ref>", "judge the whole branch since it left <ref>, by the config it had there")
    .option("--github", "add annotations and a job summary (the default in GitHub Actions)")
    .option("--all", 'also run the checks marked "when": "ci" (the default in CI)')
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/done.js"), "done"));
  program
    .command("waive")
    .description("accept a finding, such as a test removed on purpose")
    .argument("<id...>", "a finding's id, or <kind>:<file> for all in a file")
    .requiredOption("--reason <text>", "why the change is right")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/waive.js"), "waive"));
}
