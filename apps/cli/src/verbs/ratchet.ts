import type { Command } from "commander";
import { addSlowRatchetVerbs } from "./slow-ratchets.js";
import { collect } from "./values.js";
import { JSON_FLAG, action } from "./verb.js";

const load = (): Promise<typeof import("../commands/ratchet.js")> => import("../commands/ratchet.js");

const NAME = ["[name]", "one ratchet, such as proof or spec (default: all)"] as const;
const AGAINST = ["--against <ref>", "compare with where this branch left <ref> (default: HEAD)"] as const;
const PARAMS = ["--params <file>", "Cardano protocol parameters, for the budget"] as const;

export function addRatchetVerbs(program: Command): void {
  const ratchet = program.command("ratchet").description("keep types, proofs and tests from getting weaker");
  ratchet
    .command("scan")
    .alias("report")
    .description("list what the ratchets find, with file and line")
    .argument(...NAME)
    .option(...PARAMS)
    .option(...JSON_FLAG)
    .action(action(load, "scan"));
  ratchet
    .command("baseline")
    .description("record how strong things are today, which arms the ratchets")
    .argument(...NAME)
    .option("--accept", "record it even though it is weaker. Needs --reason")
    .option("--reason <text>", "why, in 20 characters or more")
    .option("--axioms", "record the prover's assumptions for each --headline")
    .option("--headline <id>", "a theorem's id, or dafny:* for every Dafny file. Can be repeated", collect)
    .option(...AGAINST)
    .option(...JSON_FLAG)
    .action(action(load, "baseline"));
  ratchet
    .command("check")
    .description("compare with the baselines, and the baselines with the base commit's")
    .argument(...NAME)
    .option(...AGAINST)
    .option(...PARAMS)
    .option(...JSON_FLAG)
    .action(action(load, "check"));
  ratchet
    .command("tighten")
    .description("lock the gains in. Needs a clean tree and a green gate")
    .argument(...NAME)
    .option(...JSON_FLAG)
    .action(action(load, "tighten"));
  addSlowRatchetVerbs(ratchet);
}
