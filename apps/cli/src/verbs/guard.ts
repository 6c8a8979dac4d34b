import { hostsWithHooks } from "@checkrein/adapters-core";
import { SCENARIOS_FOLDER } from "@checkrein/contracts";
import type { Command } from "commander";
import { withHint } from "./parsing.js";
import { JSON_FLAG, action } from "./verb.js";

const A_COMMAND = ["<command>", "a shell line, in quotes. It is not run"] as const;
const IN_QUOTES = "Put the whole command in quotes.";

export function addGuardVerbs(program: Command): void {
  program
    .command("undo")
    .description("bring back work that an agent's call discarded")
    .argument("[id]", "a snapshot (default: the latest that would bring something back)")
    .option("--list", "show the snapshots")
    .option("-y, --yes", "restore without asking")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/undo.js"), "undoCommand"));
  program
    .command("approve")
    .description("let a held call through once, or accept a change to the rules")
    .argument("[id]", 'the id in the refusal, "config" or "extensions" (default: show what is waiting)')
    .option("-y, --yes", "approve without asking, if only one call is held")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/approve.js"), "approveCommand"));
  withHint(program.command("explain"), IN_QUOTES)
    .description("show what a command would do, and which rules object")
    .argument(...A_COMMAND)
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/explain.js"), "explain"));
  program
    .command("check")
    .description("judge the staged files by the rules, as a pre-commit step")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/check.js"), "check"));

  const secrets = program
    .command("secrets")
    .description("list the declared credentials, and try a command against them");
  secrets
    .command("list")
    .description("show the entries, and warn of weak ones")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/secrets.js"), "listSecrets"));
  withHint(secrets.command("check"), IN_QUOTES)
    .description("exit 1 if the credential gate would refuse a command")
    .argument(...A_COMMAND)
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/secrets.js"), "checkSecrets"));

  program
    .command("simulate")
    .description("replay scenarios of hook calls, and check each reply")
    .argument("[path...]", `scenario files, or folders of them (default: ${SCENARIOS_FOLDER})`)
    .option("--fixtures <dir>", 'what $FIXTURES stands for (default: "fixtures", beside each scenario)')
    .option("--resident", "send tool events to `checkrein serve`, as resident wiring does")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/simulate.js"), "simulate"));
  program
    .command("hook")
    .description("for hosts: answer one hook call from standard input")
    .argument("<host>", hostsWithHooks().join(", "))
    .argument("[event]", "the host's name for the event, for when the payload cannot be read")
    .action(action(() => import("../commands/hook.js"), "hook"));
  program
    .command("serve")
    .description("for hosts: answer tool events as an MCP server")
    .action(action(() => import("../commands/serve.js"), "serve"));
}
