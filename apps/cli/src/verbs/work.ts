import { Option, type Command } from "commander";
import { collect, dollars, duration, wholeNumber } from "./values.js";
import { JSON_FLAG, action } from "./verb.js";

const DECISION_HELP = `
A decision is JSON. The winner needs an objection too.
  {
    "question": "Where do pending retries live?",
    "options": [
      { "option": "sqlite", "argued_by": "me", "strongest_objection": "One more file to back up and migrate." },
      { "option": "memory", "argued_by": "the old code", "strongest_objection": "A restart loses every pending retry." }
    ],
    "chosen": "sqlite",
    "rationale": "Retries must survive a deploy, and we deploy several times a day.",
    "overturned_prior": true, "frozen_by": "none", "reversible": true, "evidence": ["test/restart.test.ts"]
  }
Exit codes: 0 written, 1 invalid, 2 bad usage, 3 no table to write to.`;

const LOOP_HELP = `
Exit codes: 0 done, 1 out of budget, 2 bad usage or input, 3 blocked, 4 no progress, 5 stopped, 130 Ctrl-C.`;

export function addWorkVerbs(program: Command): void {
  program
    .command("loop")
    .description("start fresh agents on WORK.md until the work is done")
    .argument("[args...]", "after --, passed on to the agent")
    .addOption(new Option("--agent <host>", "claude-code (the default), codex or gemini-cli").conflicts("command"))
    .option("--command <line>", "any other agent: a shell line that reads the prompt on standard input")
    .addOption(new Option("--model <name>", "the agent's model").conflicts("command"))
    .addOption(new Option("--effort <level>", "the agent's reasoning effort").conflicts("command"))
    .addOption(
      new Option("--access <level>", "full needs no approvals, and is for a container without keys (default: edit)")
        .choices(["edit", "full"])
        .conflicts("command"),
    )
    .option("--allow <command>", "let the agent run this too, besides the checks. Can be repeated", collect)
    .option("--max-iterations <count>", "how many agents to start at most (default: 25)", wholeNumber)
    .option("--max-time <duration>", 'for the whole loop, such as "2h"', duration)
    .option("--max-cost <usd>", "for an agent that reports cost", dollars)
    .option("--max-tokens <count>", "input and output, less cache reads", wholeNumber)
    .option("--max-stalls <count>", "iterations in a row that get no further (default: 3)", wholeNumber)
    .option("--max-turns <count>", "for each agent, where the host has such a limit (default: 40)", wholeNumber)
    .option("--iteration-timeout <duration>", "for each agent, and each verdict (default: 1h)", duration)
    .option("--no-commit", "leave each agent's work uncommitted")
    .option("--fresh", "take the files as they are, whatever an earlier loop left red or loosened")
    .option("--stop", "ask the running loop to end after this iteration")
    .option(...JSON_FLAG)
    .addHelpText("after", LOOP_HELP)
    .action(action(() => import("../commands/loop.js"), "loop"));
  program
    .command("run")
    .description("run one check, and record its output and exit code")
    .argument("[check]", "its name in the config")
    .option("--list", "show each check, its attested runs and its latest exit")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/run.js"), "run"));
  program
    .command("decide")
    .description("record a decision in WORK.md, or that there was none")
    .argument("[file]", "the decision (default: standard input)")
    .addOption(new Option("--id <id>", "its name (default: the start of the question)").conflicts("none"))
    .option("--none <reason>", "state that there was nothing to decide, and why")
    .option(...JSON_FLAG)
    .addHelpText("after", DECISION_HELP)
    .action(action(() => import("../commands/decide.js"), "decide"));

  const inbox = program.command("inbox").description("list what waits for a person, and clear it");
  inbox
    .command("list", { isDefault: true })
    .description("show the open items")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/inbox.js"), "listInbox"));
  inbox
    .command("resolve")
    .description("close an item")
    .argument("<id>", "as the list shows it")
    .option(...JSON_FLAG)
    .action(action(() => import("../commands/inbox.js"), "resolveInbox"));
}
