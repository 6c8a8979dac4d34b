import { InvalidArgumentError, type Command } from "commander";
import { wholeNumber } from "./values.js";
import { JSON_FLAG, action } from "./verb.js";

const load = (): Promise<typeof import("../commands/cex.js")> => import("../commands/cex.js");

const ID = ["<id>", "as `checkrein cex list` shows it"] as const;

function exitCode(text: string): number {
  if (/^-?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be the tool's exit code, a whole number.");
}

export function addCexVerbs(program: Command): void {
  const cex = program.command("cex").description("keep the inputs that made a prover or a property test fail");
  cex
    .command("list")
    .description("show the counterexamples")
    .option("--status <status>", "only the open, pinned, fixed or retired ones")
    .option(...JSON_FLAG)
    .action(action(load, "list"));
  cex
    .command("ingest")
    .description("record those in a tool's output. The gate does this for its own checks")
    .requiredOption("--tool <tool>", "aiken, dafny, kani, apalache, fastcheck or proptest")
    .requiredOption("--from <file>", "what the tool printed, or - for standard input")
    .requiredOption("--exit <code>", "the tool's exit code", exitCode)
    .option(...JSON_FLAG)
    .action(action(load, "ingest"));
  cex
    .command("pin")
    .description("draft a test for one, record the test that you wrote, or prove it")
    .argument(...ID)
    .option("--file <file>", "where the test is")
    .option("--test-name <name>", "the test's name, which must hold the id")
    .option("--prove", "show that the test passes now, and fails on the code that had the bug")
    .option("--run <command>", "how to run the test. It takes {file} and {test}")
    .option("--sabotage <file>", "where to put the bug back, if it was never committed")
    .option("--find <text>", "the fixed code in that file")
    .option("--replace <text>", "the code with the bug")
    .option(...JSON_FLAG)
    .action(action(load, "pin"));
  cex
    .command("check")
    .description("check that every pin still holds, and that the ledger has lost nothing")
    .option("--against <ref>", "compare with where this branch left <ref> (default: HEAD)")
    .option(...JSON_FLAG)
    .action(action(load, "check"));
  cex
    .command("retire")
    .description("give one up. A Decisions row of WORK.md must name it")
    .argument(...ID)
    .requiredOption("--reason <text>", "why, in 20 characters or more")
    .option(...JSON_FLAG)
    .action(action(load, "retire"));
  cex
    .command("sweep")
    .description("run the property tests on the next seeds, and record what they find")
    .option("--seeds <count>", "how many (default: as in .checkrein/fuzz.json)", wholeNumber)
    .option(...JSON_FLAG)
    .action(action(load, "sweep"));
}
