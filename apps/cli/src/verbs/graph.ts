import { Argument, Option, type Command } from "commander";
import { withEngineFlags } from "./engine.js";
import { collect, dollars, duration, wholeNumber } from "./values.js";
import { JSON_FLAG, action } from "./verb.js";

const design = (): Promise<typeof import("../graph/design.js")> => import("../graph/design.js");
const running = (): Promise<typeof import("../graph/run.js")> => import("../graph/run.js");
const records = (): Promise<typeof import("../graph/records.js")> => import("../graph/records.js");
const people = (): Promise<typeof import("../graph/people.js")> => import("../graph/people.js");

const FILE = ["[file]", "the campaign's file (default: WORK.md)"] as const;
const ARG = ["--arg <name=value>", "an argument of the campaign. Can be repeated"] as const;
const ARGS = ["--args <text>", "all of them as a JSON object, or bare text as the target"] as const;
const CAMPAIGN = ["--campaign <text>", "which one, if several have such a node"] as const;

export function addGraphVerbs(program: Command): void {
  const graph = program.command("graph").description("check, run and record a campaign of several agents");
  addDesignVerbs(graph);
  addRunVerb(graph);
  addRecordVerbs(graph);

  program
    .command("release")
    .description("give the proof that a parked node waits for")
    .argument("[node]", "its id")
    .argument("[file]", "the proof, as JSON (default: standard input)")
    .option("--list", "show what each parked node waits for")
    .option(...CAMPAIGN)
    .option("--by <name>", "who vouches for it (default: git's user.name)")
    .option(...JSON_FLAG)
    .addHelpText("after", "\nExit codes: 0 released, 1 the proof falls short, 2 bad usage.")
    .action(action(people, "release"));
  program
    .command("wake")
    .description("poll for what parked nodes wait for, and tell the inbox")
    .option("--force", "run each check, due or not")
    .option("--timeout <duration>", "for each check (default: 1m)", duration)
    .option(...JSON_FLAG)
    .addHelpText("after", "\nIt resumes nothing.")
    .action(action(people, "wake"));
}

function addDesignVerbs(graph: Command): void {
  graph
    .command("new")
    .description("write a campaign to start from")
    .addArgument(
      new Argument("[template]", "the kind of campaign")
        .choices(["review", "feature", "discovery", "consolidate", "verified"])
        .default("review"),
    )
    .argument("[file]", "where to write it (default: WORK.<template>.md, or for a review WORK.md if there is none)")
    .option(...JSON_FLAG)
    .action(action(design, "create"));
  graph
    .command("check")
    .description("name every error and warning, and estimate the cost. It writes nothing")
    .argument(...FILE)
    .option(...JSON_FLAG)
    .action(action(design, "check"));
  graph
    .command("diagram")
    .description("print the campaign as a Mermaid flowchart")
    .argument(...FILE)
    .option(...JSON_FLAG)
    .action(action(design, "diagram"));
  graph
    .command("compile")
    .description("write the campaign as a script for Claude Code's Workflow tool")
    .argument(...FILE)
    .option("-o, --out <file>", "or - for standard output (default: .checkrein/local/graph/<name>.graph.js)")
    .option("--launch", "build in the arguments, the launch commit, the ledger, releases and lessons")
    .option(...ARG, collect)
    .option(...ARGS)
    .option(...JSON_FLAG)
    .action(action(design, "compile"));
}

/** "none" lifts a limit that a resumed run would inherit. */
function orNone(parse: (text: string) => number): (text: string) => number | "none" {
  return (text) => (text === "none" ? text : parse(text));
}

function addRunVerb(graph: Command): void {
  const run = graph
    .command("run")
    .description("run the campaign on any agent, and record it")
    .argument(...FILE)
    .option(...ARG, collect)
    .option(...ARGS)
    .option("--dry-run", "walk it on placeholder answers, spending and recording nothing")
    .option("--resume [run]", "go on with a run and its flags, paying for no answer twice (default: the file's last)")
    .option("--confirm <nodes>", "let these irreversible nodes fire, as a comma list. For a person only", collect)
    .addOption(new Option("--agent <host>", "claude-code (the default), codex or gemini-cli").conflicts("command"))
    .option("--command <line>", "any other agent: a shell line that reads a prompt and prints JSON")
    .option("--model <name>", "for the calls that name no model and no other host")
    .addOption(new Option("--access <level>", "for the nodes that may write (default: edit)").choices(["edit", "full"]))
    .option("--allow <command>", "let those run this too, besides the checks. Can be repeated", collect)
    .option("--concurrency <count>", "how many agents at once (default: 4)", wholeNumber)
    .option("--max-tokens <count>", "for each launch, or none. A cache read counts a tenth", orNone(wholeNumber))
    .option("--max-cost <usd>", "for each launch, or none. The agents must report cost", orNone(dollars))
    .option("--call-timeout <duration>", "for each agent (default: 1h)", duration)
    .option("--no-gate", "leave out the done gate after a complete run")
    .option(...JSON_FLAG);
  withEngineFlags(run)
    .addHelpText(
      "after",
      "\nExit codes: 0 COMPLETE, 1 any other outcome or a red done gate, 2 bad usage or input, 130 Ctrl-C.",
    )
    .action(action(running, "run"));
}

function addRecordVerbs(graph: Command): void {
  graph
    .command("record")
    .description("record a run that the Workflow tool made")
    .argument("[run]", "its Run ID, or a file with the host's record of it or its summary (default: standard input)")
    .option("--file <file>", "the campaign's file, which gets the rows (default: WORK.md)")
    .option("--run-id <id>", "for a bare summary (default: made from its content)")
    .addOption(
      new Option("--executor <name>", "what ran it").choices(["workflow", "degraded-subagents"]).default("workflow"),
    )
    .option("--harness-exit <code>", "if no result says")
    .addOption(new Option("--red-team <verdict>", "if no result says").choices(["SHIP", "BLOCK"]))
    .addOption(
      new Option("--proof-audit <verdict>", "if no result says").choices([
        "SOUND",
        "WEAKENED",
        "UNPROVEN",
        "NOT-APPLICABLE",
      ]),
    )
    .option(...JSON_FLAG)
    .action(action(records, "record"));
  graph
    .command("metrics")
    .description("show how each campaign's runs have gone")
    .argument("[file]", "only the campaign in this file")
    .option(...JSON_FLAG)
    .action(action(records, "metrics"));
  graph
    .command("ledger")
    .description("show the irreversible nodes that have fired, or may have")
    .option(...JSON_FLAG)
    .action(action(people, "ledger"));
  graph
    .command("rearm")
    .description("let an irreversible node fire again. For a person only")
    .argument("<node>", "its id")
    .requiredOption("--reason <text>", "why that is safe")
    .option(...CAMPAIGN)
    .option(...JSON_FLAG)
    .action(action(people, "rearm"));
  graph
    .command("settle")
    .description("record that an effect which may have happened did. For a person only")
    .argument("<node>", "its id")
    .argument("[file]", "its result, as JSON (default: standard input)")
    .option(...CAMPAIGN)
    .option(...JSON_FLAG)
    .action(action(people, "settle"));
  graph
    .command("tree", { hidden: true })
    .description("print the checkout's state, for a Workflow script's tree guard")
    .action(action(records, "tree"));
}
