import { Option, type Command } from "commander";
import { addProseVerb } from "./parsing.js";
import { collect, wholeNumber } from "./values.js";
import { JSON_FLAG, action } from "./verb.js";

const load = (): Promise<typeof import("../commands/memory.js")> => import("../commands/memory.js");
const loadRecall = (): Promise<typeof import("../commands/recall.js")> => import("../commands/recall.js");
const loadRecurrence = (): Promise<typeof import("../commands/recurrence.js")> => import("../commands/recurrence.js");

const TAG = "--tag <tag>";

export function addMemoryVerbs(program: Command): void {
  addLessonVerbs(program.command("memory").description("write, check and tidy the project's lessons"));

  addProseVerb(program, "recall")
    .description("search lessons, decisions and counterexamples")
    .argument("[query...]", "words to look for")
    .option("--files <paths>", "the files in hand, as a comma list. Can be repeated", collect)
    .option(TAG, "favour the lessons filed under a tag. Can be repeated", collect)
    .option("--center <name>", "favour what is near a file, a tag, a run, a campaign, a node or a result's id")
    .option("--k <count>", "how many results (default: 12)", wholeNumber)
    .option("--as-of <time>", "lessons and decisions as they stood then")
    .option("--include-superseded", "also return what has been superseded")
    .option("--offline", "make no call to the embedder")
    .addOption(
      new Option("--format <format>", "map is that of `memory load`, most relevant first").choices([
        "lines",
        "json",
        "map",
      ]),
    )
    .option(...JSON_FLAG)
    .action(action(loadRecall, "recall"));

  const recurrence = program
    .command("recurrence")
    .description("require a check for each lesson that was learned twice");
  recurrence
    .command("check")
    .description("run the registered checks, and name each recurrence that has none")
    .option(...JSON_FLAG)
    .action(action(loadRecurrence, "check"));
  recurrence
    .command("scan")
    .description("list recurrences, and the lessons that could recur unnoticed")
    .option(...JSON_FLAG)
    .action(action(loadRecurrence, "scan"));
}

function addLessonVerbs(memory: Command): void {
  const verb = (name: keyof Awaited<ReturnType<typeof load>>, description: string): Command =>
    (name === "add" ? addProseVerb(memory, name) : memory.command(name))
      .description(description)
      .option(...JSON_FLAG)
      .action(action(load, name));

  verb("add", "put a lesson at the top of .checkrein/LESSON.md")
    .argument("<text>", '"what happened → what to do"')
    .option("--tool <names>", "give it before a call to one of these tools", collect)
    .option("--path <globs>", "…on one of these files", collect)
    .option("--keyword <texts>", "…whose input holds one of these texts", collect)
    .addOption(
      new Option("--match <mode>", "how many of those three must match (default: all)").choices(["all", "any"]),
    )
    .option("--error <regex>", "give it after a failure whose message matches", collect)
    .option("--class <name>", "the kind of mistake; two lessons of one class need a check");
  verb("list", "show the lessons, newest first")
    .option(TAG, "only those filed under a tag. Can be repeated", collect)
    .option("--all", "also the archived and the superseded");
  verb("lint", "name what in the lessons file does not work as it was meant to");
  verb("curate", "move duplicates, and all but the newest fifty, to the archive").option(
    "--dry-run",
    "only say what would move",
  );
  verb("load", "print the filed lessons as JSON, for a finder's prompt").option(
    TAG,
    "only those filed under a tag. Can be repeated (default: every tag)",
    collect,
  );
  verb("build", "bring the search index up to date")
    .addOption(new Option("--verify", "change nothing, and exit 1 if the index lags its sources").conflicts("embed"))
    .addOption(new Option("--embed", "also send what has no vector to the config's embedder").conflicts("offline"))
    .option("--offline", "make no call to the embedder, as is the default");
  verb("stats", "show what is indexed, and what awaits embedding");
}
