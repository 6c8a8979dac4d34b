// The ratchets' work that is too slow for a stop.
import { Argument, type Command } from "commander";
import { JSON_FLAG, action } from "./verb.js";

const load = (): Promise<typeof import("../commands/slow-ratchets.js")> => import("../commands/slow-ratchets.js");

export function addSlowRatchetVerbs(ratchet: Command): void {
  ratchet
    .command("measure")
    .description("run the mutation tool, and record the score. Needs a clean tree")
    .addArgument(new Argument("[name]", "the ratchet").choices(["mutation"]))
    .option("--from <report>", "read a report that was made elsewhere. Needs --from-head")
    .option("--from-head <sha>", "the full hash of the commit that it was made from, which must be HEAD")
    .option("--accept", "record it even though it is weaker. Needs --reason")
    .option("--reason <text>", "why, in 20 characters or more")
    .option(...JSON_FLAG)
    .action(action(load, "measure"));
  ratchet
    .command("verify")
    .description("switch each named guard off, and see its test fail. First undoes a killed sabotage run")
    .addArgument(new Argument("[name]", "the ratchet").choices(["guards"]))
    .option(...JSON_FLAG)
    .action(action(load, "verify"));
}
