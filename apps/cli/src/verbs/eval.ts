import { InvalidArgumentError, Option, type Command } from "commander";
import { withEngineFlags } from "./engine.js";
import { addEvalCampaignVerbs } from "./eval-campaigns.js";
import { RETRIES, RUNS_ROOT } from "./eval-flags.js";
import { addEvalReportVerbs } from "./eval-reports.js";
import { dollars, share, wholeNumber } from "./values.js";
import { JSON_FLAG, action } from "./verb.js";

const FILTERS = ["[filter...]", "parts of an id or a path, or a case's file (default: every case)"] as const;
const TAG = ["-t, --tag <tags>", "only cases with one of these. Use commas, or repeat it", tags] as const;
const A_RECORD = "a path, an id, latest or latest~1";

const EXITS = `
Exit codes: 0 fine, 1 a failed case or a regression, 2 a bad definition or record, 3 too little evidence, 130 Ctrl-C.`;

export function addEvalVerbs(program: Command): void {
  const evals = program.command("eval").description("measure an agent on cases, and whether a change helped");
  evals.addHelpText("after", EXITS);

  evals
    .command("init")
    .description("write a project that runs at once, on a stand-in agent")
    .option("--experiment", "with a prompt, cases in three splits and a campaign")
    .option("--force", "replace files that are there, but for the README")
    .option(...JSON_FLAG)
    .action(action(() => import("../eval/set-up.js"), "init"));
  evals
    .command("doctor")
    .description("find what is wrong before anything is spent")
    .argument("[campaign...]", "the campaigns to plan (default: all under experiments/)")
    .option(...JSON_FLAG)
    .action(action(() => import("../eval/set-up.js"), "doctor"));
  const run = withThresholds(
    evals
      .command("run", { isDefault: true })
      .description("run the agent on each case, and grade what it did")
      .argument(...FILTERS)
      .option(...TAG)
      .option("--loop <count>", "attempts at each case (default: 1)", wholeNumber)
      .option("-j, --concurrency <count>", "attempts at once (default: the config's)", wholeNumber)
      .option("--profile <id>", "one of the config's profiles")
      .option("--subject-root <dir>", "what subjectPath() stands for")
      .option("--list", "show the cases, and run none")
      .option("--list-tags", "show the tags, and run none")
      .addOption(new Option("-i, --interactive", "answer the agent's questions yourself").conflicts("claudeAnswerer"))
      .option("--claude-answerer", "let another session answer, over the answer channel")
      .option("--allow-broken", "run the other cases if one cannot be loaded")
      .option(...RETRIES)
      .option("--max-cost-usd <usd>", "start no attempt once this much is spent", dollars)
      .option("--shard <i/n>", "run one of n parts, to merge later", shard)
      .option("--resume <suite>", "run what that suite has left")
      .option("--failed <suite>", "run that suite's failed cases, as a new suite")
      .option("-v, --verbose", "show each attempt's phases, turns and folder")
      .option(...RUNS_ROOT),
  );
  withEngineFlags(run).action(action(() => import("../eval/run.js"), "run"));
  evals
    .command("view")
    .description("list the records, or show one")
    .argument("[record]", A_RECORD)
    .option("--case <id>", "list only this case's")
    .option("--suites", "list only suites")
    .option("--experiments", "list only campaigns")
    .addOption(
      new Option("--grading <which>", "latest takes each run's newest regrade").choices(["original", "latest"]),
    )
    .option(...RUNS_ROOT)
    .option(...JSON_FLAG)
    .action(action(() => import("../eval/view.js"), "view"));
  addEvalReportVerbs(evals);
  addEvalCampaignVerbs(evals);
  evals
    .command("grade")
    .description("grade a run or a suite again, without the agent")
    .argument("<record>", A_RECORD)
    .option("--case <file>", "by this file's assertions, and not the stored ones")
    .option(...RUNS_ROOT)
    .option(...JSON_FLAG)
    .action(action(() => import("../eval/grade.js"), "grade"));
  evals
    .command("verify")
    .description("show that each case fails untouched, and passes with its solution")
    .argument(...FILTERS)
    .option(...TAG)
    .option(...JSON_FLAG)
    .action(action(() => import("../eval/grade.js"), "verify"));
  withThresholds(
    evals
      .command("merge")
      .description("join the shards of one run")
      .argument("<suite...>", "every shard")
      .requiredOption("--out <dir>", "a new folder for the whole suite")
      .option(...RUNS_ROOT),
  ).action(action(() => import("../eval/run.js"), "merge"));

  const skills = evals
    .command("skills")
    .description("the skills that teach an agent to write evals and to play the user");
  skills
    .command("list")
    .description("show them")
    .option(...JSON_FLAG)
    .action(action(() => import("../eval/set-up.js"), "showSkills"));
  skills
    .command("install")
    .description("copy them to where a host finds them")
    .argument("<host>", "claude, claude-code, codex or all")
    .option("--project", "into this project, and not your home")
    .option("--dir <dir>", "into this folder")
    .option("--name <skill>", "only this one")
    .option(...JSON_FLAG)
    .action(action(() => import("../eval/set-up.js"), "placeSkills"));
}

function withThresholds(command: Command): Command {
  return command
    .option("--min-pass-rate <share>", "of all attempts, in place of every one", share)
    .option("--min-case-pass-rate <share>", "of each case's attempts, in place of every one", share)
    .option("--max-infra-rate <share>", "of attempts that infrastructure errors may take (default: 0.1)", share)
    .option("--junit <file>", "also write the results as JUnit XML")
    .option(...JSON_FLAG);
}

function tags(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((tag) => tag.trim())].filter(Boolean);
}

function shard(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split("/").map(Number) : [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("It must be a part and the number of parts, such as 1/4.");
}
