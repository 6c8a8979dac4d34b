import type { Command } from "commander";
import { approveCommand } from "./commands/approve.js";
import { check } from "./commands/check.js";
import { explain } from "./commands/explain.js";
import { log } from "./commands/log.js";
import { checkSecrets, listSecrets } from "./commands/secrets.js";
import { undoCommand } from "./commands/undo.js";
import { JSON_FLAG, exitWith } from "./verbs.js";

const A_COMMAND = ["<command>", "a shell line, in quotes. It is not run"] as const;

export function addGuardVerbs(program: Command): void {
  program
    .command("undo")
    .description("bring back work that an agent's call discarded")
    .argument("[id]", "a snapshot (default: the latest that would bring something back)")
    .option("--list", "show the snapshots")
    .option("-y, --yes", "restore without asking")
    .option(...JSON_FLAG)
    .action(exitWith(undoCommand));
  program
    .command("approve")
    .description("let a held call through once, or accept an agent's change to the rules")
    .argument("[id]", 'the id in the refusal, "config" or "extensions" (default: show what is waiting)')
    .option("-y, --yes", "approve without asking, if only one call is held")
    .option(...JSON_FLAG)
    .action(exitWith(approveCommand));
  program
    .command("explain")
    .description("show what a command would do, and which rules object")
    .argument(...A_COMMAND)
    .option(...JSON_FLAG)
    .action(exitWith(explain));
  program
    .command("log")
    .description("list recent refusals, asks, notes, approvals and stop verdicts")
    .option("-n, --limit <count>", "how many to show", "20")
    .option(...JSON_FLAG)
    .action(exitWith(log));
  program
    .command("check")
    .description("judge the staged files by the project's rules, as a pre-commit step")
    .option(...JSON_FLAG)
    .action(exitWith(check));

  const secrets = program.command("secrets").description("look at the declared credentials");
  secrets
    .command("list")
    .description("show the entries, and warn of weak ones")
    .option(...JSON_FLAG)
    .action(exitWith(listSecrets));
  secrets
    .command("check")
    .description("exit 1 if the credential gate would refuse a command")
    .argument(...A_COMMAND)
    .option(...JSON_FLAG)
    .action(exitWith(checkSecrets));
}
