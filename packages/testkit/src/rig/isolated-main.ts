// Runs inside the namespaces, where the model and the host share a loopback. Its plan comes on stdin.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { networkInterfaces } from "node:os";
import { json } from "node:stream/consumers";
import type { CommandLine } from "./isolation.js";
import { appendRecord } from "./json-lines.js";
import { startScriptedModel } from "./model/server.js";
import type { Reply, Script } from "./script.js";

export interface Plan {
  setUp?: CommandLine;
  command: CommandLine;
  script: Script<Reply>;
  modelPort: number;
  requestLog: string;
}

if (Object.values(networkInterfaces()).some((addresses) => addresses?.some(({ internal }) => !internal))) {
  throw new Error("This process can reach a network, so it will not start an agent. Use runHost.");
}

const plan = (await json(process.stdin)) as Plan;
const model = await startScriptedModel(plan.script, plan.modelPort);
if (plan.setUp) execFileSync(plan.setUp[0], plan.setUp.slice(1), { stdio: ["ignore", "ignore", "inherit"] });
const host = spawn(plan.command[0], plan.command.slice(1), { stdio: ["ignore", "inherit", "inherit"] });
const [exit] = (await once(host, "exit")) as [number | null];

for (const request of model.requests) appendRecord(plan.requestLog, request);
await model.close();
process.exitCode = exit ?? 1;
