import { Option, type Command } from "commander";
import { JSON_FLAG, action } from "./verb.js";

const load = (): Promise<typeof import("../commands/blueprint.js")> => import("../commands/blueprint.js");

export function addBlueprintVerbs(program: Command): void {
  const blueprint = program.command("blueprint").description("hold Cardano off-chain code to plutus.json");
  blueprint
    .command("scan")
    .description("list each datum and redeemer as typed, opaque, absent or broken")
    .option(...JSON_FLAG)
    .action(action(load, "scan"));
  blueprint
    .command("conform")
    .description("check hex CBOR values, one a line, against a validator's schema")
    .requiredOption("--validator <title>", "as in plutus.json")
    .addOption(
      new Option("--purpose <purpose>", "what the values are").choices(["datum", "redeemer"]).makeOptionMandatory(),
    )
    .option("--from <file>", "read the values from a file (default: standard input)")
    .option("--blueprint <file>", "use only this blueprint (default: all that have the validator)")
    .option("--script-purpose <name>", "spend, mint, withdraw or publish, where the schema depends on it")
    .option(...JSON_FLAG)
    .action(action(load, "conformValues"));
  blueprint
    .command("check")
    .description("run the builders of .checkrein/blueprint.json, and check what they print")
    .option("--against <ref>", "compare the manifest with where this branch left <ref> (default: HEAD)")
    .option(...JSON_FLAG)
    .action(action(load, "check"));
}
