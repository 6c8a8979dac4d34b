import { Option, type Command } from "commander";
import { share } from "./values.js";
import { JSON_FLAG, action } from "./verb.js";

const RECORD = "a path, an id, latest or latest~1";

const COMPARE_HELP = `
Exit codes: 0 no regression shown, 1 a regression, 2 bad usage or different conditions, 3 too little evidence.`;

export function addEvalReportVerbs(evalCommand: Command): void {
  const compare = evalCommand
    .command("compare")
    .description("say whether B is worse than A, for two suites or two runs")
    .argument("<a>", `the baseline: ${RECORD}`)
    .argument("<b>", "what is judged against it")
    .addOption(
      new Option(
        "--gate <name>",
        "how a regression is decided (default: paired if any case has mixed outcomes)",
      ).choices(["strict", "paired"]),
    )
    .option("--alpha <chance>", "of a false alarm under the paired gate (default: 0.05)", share)
    .option("--pass-rate-tolerance <share>", "how far a case may fall under the strict gate (default: 0)", share)
    .option("--vary <conditions>", "what is under test: driver, profile, answerer or harness, with commas", list)
    .option("--max-infra-rate <share>", "of attempts that may be lost to infrastructure (default: 0.1)", share)
    .addOption(
      new Option("--format <format>", "what to write (default: as --out ends, else text)").choices([
        "text",
        "md",
        "html",
      ]),
    )
    .addHelpText("after", COMPARE_HELP)
    .action(action(() => import("../eval/compare.js"), "compare"));
  const report = evalCommand
    .command("report")
    .description("write a suite or a campaign as Markdown or one HTML file, or a suite as JUnit XML")
    .argument("[record]", RECORD, "latest")
    .addOption(
      new Option("--format <format>", "what to write (default: as --out ends, else md)").choices([
        "md",
        "html",
        "junit",
      ]),
    )
    .action(action(() => import("../eval/report.js"), "report"));

  for (const verb of [compare, report]) {
    verb
      .option("--out <file>", "write the report there")
      .option("--force", "let --out replace a file")
      .addOption(new Option("--grading <which>", "latest takes the newest regrade").choices(["original", "latest"]))
      .option("--runs-root <dir>", "where the records are")
      .option(...JSON_FLAG);
  }
}

function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((word) => word.trim())];
}
