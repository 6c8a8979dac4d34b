import { subprocessDriver, type AgentDriver, type AgentTask } from "@checkrein/adapters-core/driver";
import { badUsage } from "@checkrein/contracts";
import { requestLoopStop, runLoop, type LoopEnding } from "@checkrein/loop";
import { configInForce, loadSecrets, saveUncommitted, shortfallOf } from "@checkrein/runtime";
import { quoteForShell, requireRepository } from "@checkrein/workspace";
import { driverFor } from "../drivers.js";
import { DEFAULT_AGENT } from "../host-ids.js";
import { INSPECTORS } from "../inspectors.js";
import { interruptedExit, interruptibly } from "../interruption.js";
import { recordsOf, shortPath } from "../project.js";
import { describeLoopEnding, describeLoopProgress } from "../reports/loop.js";
import { oneLine, printJson } from "../terminal.js";

const EXITS: Record<Exclude<LoopEnding, "interrupted">, number> = {
  done: 0,
  "out-of-budget": 1,
  blocked: 3,
  "no-progress": 4,
  stopped: 5,
};

interface LoopFlags extends Pick<AgentTask, "model" | "effort" | "access" | "maxTurns"> {
  agent?: string;
  command?: string;
  allow?: string[];
  maxIterations?: number;
  maxTime?: number;
  maxCost?: number;
  maxTokens?: number;
  maxStalls?: number;
  iterationTimeout?: number;
  commit: boolean;
  fresh?: boolean;
  stop?: boolean;
  json?: boolean;
}

export async function loop(agentArgs: string[], flags: LoopFlags): Promise<number> {
  const { root } = requireRepository(".");
  if (flags.stop) return stop(root, flags);
  const { model, effort, access, maxTurns, allow: allowedCommands, json = false } = flags;
  const driver = driverOf(flags, agentArgs);
  const projectRecords = recordsOf(root);
  const config = await configInForce(root, projectRecords);
  const secrets = loadSecrets(root);

  // The host may run no hook, and then nothing guards the work that was here before.
  const shortfall = shortfallOf(await saveUncommitted(root, projectRecords, "checkrein loop"));
  if (shortfall) console.error(`checkrein: ${oneLine(shortfall)}`);

  return interruptibly(async (signal) => {
    const result = await runLoop({
      cwd: root,
      driver,
      task: { model, effort, access, maxTurns, allowedCommands },
      config,
      inspectors: INSPECTORS,
      projectRecords,
      commits: flags.commit,
      secrets,
      isFresh: flags.fresh,
      maxIterations: flags.maxIterations,
      maxTimeMs: flags.maxTime,
      maxCostUsd: flags.maxCost,
      maxTokens: flags.maxTokens,
      maxStalls: flags.maxStalls,
      iterationTimeoutMs: flags.iterationTimeout,
      signal,
      onProgress(progress) {
        const text = describeLoopProgress(progress);
        if (text) console[json ? "error" : "log"](text);
      },
    });
    if (json) printJson(result);
    else console.log(describeLoopEnding(result, shortPath(result.logFolder, root)));
    return result.ending === "interrupted" ? interruptedExit(signal) : EXITS[result.ending];
  });
}

function driverOf({ agent = DEFAULT_AGENT, command }: LoopFlags, extraArgs: string[]): AgentDriver {
  if (extraArgs.length > 0 && !process.argv.includes("--")) {
    const fix = "Name the host with --agent, and put arguments that are for it after --.";
    throw badUsage(`\`checkrein loop\` does not know "${extraArgs.join(" ")}". ${fix}`);
  }
  if (command === undefined) return driverFor(agent, { extraArgs });
  const line = [command, ...extraArgs.map((word) => quoteForShell(word))].join(" ");
  return subprocessDriver({ command: line, shell: true, protocol: "plain" });
}

function stop(root: string, { json = false }: LoopFlags): number {
  const isRunning = requestLoopStop(root);
  if (json) printJson({ isRunning });
  else console.log(isRunning ? "The loop will end after this iteration." : "No loop is running here.");
  return 0;
}
