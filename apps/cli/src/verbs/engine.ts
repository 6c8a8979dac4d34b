import { Option, type Command } from "commander";
import { wholeNumber } from "./values.js";
import { action } from "./verb.js";

const MORE = "\nTLS and the API key come from Temporal's own variables and config file, such as TEMPORAL_API_KEY.";

export function addWorkerVerb(program: Command): void {
  const worker = program
    .command("worker")
    .description("do the work that --engine temporal sends, until Ctrl-C")
    .option("-j, --concurrency <count>", "agents at once (default: 1)", wholeNumber);
  withTemporalFlags(worker)
    .addHelpText("after", MORE)
    .action(action(() => import("../engine/worker.js"), "worker"));
}

export function withEngineFlags(command: Command): Command {
  const engine = new Option("--engine <name>", "where the agents run (default: local)").choices(["local", "temporal"]);
  return withTemporalFlags(command.optionsGroup("Other machines:").addOption(engine)).optionsGroup("Options:");
}

function withTemporalFlags(command: Command): Command {
  return command
    .option("--store <place>", "a shared folder or s3://<bucket>, for the files (default: CHECKREIN_STORE)")
    .option("--address <host:port>", "of Temporal (default: TEMPORAL_ADDRESS, or localhost:7233)")
    .option("--namespace <name>", "in Temporal (default: TEMPORAL_NAMESPACE, or default)")
    .option("--task-queue <name>", "in Temporal (default: TEMPORAL_TASK_QUEUE, or checkrein)");
}
