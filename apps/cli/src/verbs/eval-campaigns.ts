import { InvalidArgumentError, Option, type Command } from "commander";
import { withEngineFlags } from "./engine.js";
import { RETRIES, RUNS_ROOT } from "./eval-flags.js";
import { collect, share, wholeNumber } from "./values.js";
import { JSON_FLAG, action } from "./verb.js";

const EXITS = `
Exit codes: 0 there is a champion, 1 there is none, 2 a bad definition or a changed condition, 3 too little evidence or budget, 130 Ctrl-C.`;

export function addEvalCampaignVerbs(evals: Command): void {
  for (const [verb, description] of [
    ["experiment", "compare written variants of a prompt, a skill or a policy with what you have"],
    ["optimize", "have a model search for a better one, and test it on cases that it never saw"],
  ] as const) {
    const command = evals
      .command(verb)
      .description(description)
      .argument("<campaign>", `a *.${verb}.ts file`)
      .addOption(new Option("--plan", "check it and show what it would take, with no model call").conflicts("resume"))
      .option("--resume <record>", "go on with it: a path, an id or latest")
      .option("-j, --concurrency <count>", "attempts at once (default: the config's)", wholeNumber)
      .option(...RETRIES)
      .option("--max-infra-rate <share>", "of attempts that infrastructure errors may take (default: 0.1)", share)
      .option(...RUNS_ROOT)
      .option(...JSON_FLAG);
    withEngineFlags(command)
      .addHelpText("after", EXITS)
      .action(action(() => import("../eval/campaign.js"), verb));
  }
  evals
    .command("apply")
    .description("put a campaign's champion in the real files")
    .argument("<record>", "a path, an id or latest")
    .argument("[candidate]", "refuse unless this is the champion")
    .option("--dry-run", "print the diff, and change nothing")
    .option(...RUNS_ROOT)
    .option(...JSON_FLAG)
    .action(action(() => import("../eval/campaign.js"), "apply"));
  evals
    .command("annotate")
    .description("label a run, so that a campaign can align the judge")
    .argument("<run>", "a path or an id")
    .requiredOption("--out <file>", "the dataset of labels, as JSON")
    .requiredOption("--rubric <file>", "the rubric that the labels are for")
    .option("--id <id>", "the annotation to add or change (default: made from the run)")
    .addOption(new Option("--label <verdict>", "for the case as a whole").choices(["pass", "fail"]))
    .option("--score <score>", "likewise, from 0 to 1", share)
    .option("--assertion <id=verdict>", "such as tone=pass or tone=fail:0.2. Can be repeated", label)
    .addOption(new Option("--split <split>", "stored as a tag").choices(["train", "validation", "test"]))
    .option("--tag <tag>", "a tag to store with it. Can be repeated", collect)
    .option("--feedback <text>", "why the label is right")
    .option("--annotator <name>", "who made the label")
    .option("--reviewer <name>", "who checked it")
    .addOption(
      new Option("--source <kind>", "synthetic if a model made the label (default: human)").choices([
        "human",
        "synthetic",
      ]),
    )
    .option("--subject-root <dir>", "what the rubric's path is stored from (default: the config's)")
    .option(...RUNS_ROOT)
    .option(...JSON_FLAG)
    .action(action(() => import("../eval/grade.js"), "label"));
}

type Labels = Record<string, { passed: boolean; score?: number }>;

function label(text: string, earlier: Labels = {}): Labels {
  const [, id, verdict, score] = /^([^=]+)=(pass|fail)(?::(.+))?$/.exec(text) ?? [];
  if (id === undefined)
    throw new InvalidArgumentError("It must be an assertion's id and a verdict, such as tone=pass or tone=fail:0.2.");
  return { ...earlier, [id]: { passed: verdict === "pass", score: score === undefined ? undefined : share(score) } };
}
