import { InvalidArgumentError, Option, type Command } from "commander";
import { share, wholeNumber } from "./values.js";
import { JSON_FLAG, action } from "./verb.js";

const load = (): Promise<typeof import("../commands/pairs.js")> => import("../commands/pairs.js");

const AGAINST = ["--against <ref>", "count what changed since this branch left <ref> (default: HEAD)"] as const;

export function addPairsVerbs(program: Command): void {
  const pairs = program.command("pairs").description("check that files which must agree still do");
  const comparing = (name: string, description: string): Command =>
    pairs
      .command(name)
      .description(description)
      .argument("[pair...]", "their ids (default: all)")
      .option("--seed <number>", "for the differentials' generators", seed)
      .option("--cases <count>", "how many cases each differential tries", wholeNumber)
      .option(...JSON_FLAG);
  for (const [name, description] of [
    ["check", "look for one-sided changes, and run each parity and differential"],
    ["report", "print what check would, and exit 0"],
  ] as const) {
    comparing(name, description)
      .option("--no-parity", "only look for one-sided changes, as before a commit")
      .option(...AGAINST)
      .action(action(load, name));
  }
  comparing("verify", "break each reader on purpose, to show that its comparison can fail").action(
    action(load, "verify"),
  );
  pairs
    .command("list")
    .description("show each pair, and how much it proves")
    .option(...JSON_FLAG)
    .action(action(load, "list"));
  pairs
    .command("scan")
    .description("propose pairs that nobody has declared, as JSON")
    .option("--overlap <share>", "how alike two sets of error messages must be (default: 0.3)", share)
    .option(...JSON_FLAG)
    .action(action(load, "scan"));
  pairs
    .command("ack")
    .description("record that you read the other side, and it is unaffected")
    .argument("[pair]", "its id")
    .option("--why <text>", "what you read and why it is unaffected, in 60 characters or more")
    .option("--sha <hash>", "the hash that an alarm printed (default: that of the alarm against the base)", hash)
    .addOption(new Option("--prune", "remove the acks that clear nothing").conflicts(["why", "sha"]))
    .option(...AGAINST)
    .option(...JSON_FLAG)
    .action(action(load, "ack"));
}

function seed(text: string): number {
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

function hash(text: string): string {
  if (/^[\da-f]{64}$/.test(text)) return text;
  throw new InvalidArgumentError("It must be the 64 hex digits that the alarm printed.");
}
