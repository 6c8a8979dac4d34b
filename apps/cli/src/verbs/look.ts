import { LOCAL_FOLDER } from "@checkrein/contracts";
import type { Command } from "commander";
import { JSON_FLAG, action } from "./verb.js";

export function addLookVerbs(program: Command): void {
  program
    .command("status")
    .description("show what waits for you, the last verdict and where the work stands")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/status.js"), "status"));
  program
    .command("log")
    .description("list recent refusals, asks, notes, approvals and stop verdicts")
    .option("-n, --limit <count>", "how many to show", "20")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/log.js"), "log"));
  program
    .command("report")
    .description("write one HTML page of what needs you, and of what the agents did")
    .option("--out <file>", `where to write the page (default: ${LOCAL_FOLDER}/report.html, which git ignores)`)
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/report.js"), "report"));
}
