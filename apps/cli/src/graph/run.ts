import path from "node:path";
import { count, type Executor } from "@checkrein/contracts";
import type { Plan } from "@checkrein/graph-compiler";
import { asText } from "@checkrein/graph-compiler/engine";
import { dryRunCampaign, findLaunch, resumeCommand, runCampaign, type CampaignResult } from "@checkrein/graph-runner";
import { configInForce } from "@checkrein/runtime";
import { localPool, requireRepository } from "@checkrein/workspace";
import { driverFor } from "../drivers.js";
import { withEngine, type EngineFlags } from "../engine/temporal.js";
import { INSPECTORS } from "../inspectors.js";
import { interruptibly } from "../interruption.js";
import { projectRoot, recordsOf, requirePerson } from "../project.js";
import { showProgress, showVerdict } from "../reports/verdict.js";
import { paint, printJson } from "../terminal.js";
import { agentFinder } from "./agents.js";
import { argumentsIn, fileFromRoot, openCampaign, planOrComplain, type ArgumentFlags } from "./campaign.js";
import { requireMovedLedgers } from "./old-ledgers.js";
import { installedDriver, sessionDriver } from "./drivers.js";
import { describeRun, showProblems } from "./outcome.js";
import { progressPrinter } from "./progress.js";
import { redirectedFiles } from "./redirection.js";
import { describeAgent, settingsFor, type Settings } from "./settings.js";

interface RunFlags extends ArgumentFlags, Settings, EngineFlags {
  dryRun?: boolean;
  resume?: string | true;
  confirm?: string[];
  gate: boolean;
  json?: boolean;
}

export async function run(given: string | undefined, flags: RunFlags): Promise<number> {
  if (flags.dryRun) return dryRun(given, flags);
  const { root } = requireRepository(".");
  const projectRecords = recordsOf(root);
  const config = await configInForce(root, projectRecords);
  const { file, resume } = whatToRun(root, given, flags.resume);
  const campaign = openCampaign(root, file, config);
  const settings = settingsFor(flags, resume && findLaunch(root, resume, campaign.file)?.settings);
  const { model, access, allow, callTimeout, concurrency = 4, maxTokens, maxCost } = settings;
  const { json } = flags;
  const plan = planOrComplain(campaign, json);
  if (!plan) return 1;
  await requireMovedLedgers(root, plan);
  const { args, confirm } = withConfirmation(plan, flags);
  const findAgent = agentFinder(root);
  const show = progressPrinter(json ? process.stderr : process.stdout);
  const state = { isLaunched: false };

  // It is the workers that need the hosts installed.
  const ofHost = settings.engine === "temporal" ? driverFor : installedDriver;

  const launch = async (signal: AbortSignal, executor: Executor = localPool(concurrency)): Promise<number> => {
    try {
      const result = await runCampaign({
        root,
        plan,
        config,
        file: campaign.file,
        driver: sessionDriver(settings, ofHost),
        driverFor: ofHost,
        instructionsFor: (agentType) => findAgent(agentType)?.instructions,
        executor,
        args,
        confirm,
        resume,
        settings,
        task: { model, access, allowedCommands: allow, timeoutMs: callTimeout },
        maxTokens: maxTokens === "none" ? undefined : maxTokens,
        maxCostUsd: maxCost === "none" ? undefined : maxCost,
        finalGate: flags.gate ? { inspectors: INSPECTORS, projectRecords } : undefined,
        // With `> out.txt` or `nohup`, the run's own progress would move the tree.
        unguarded: await redirectedFiles(root, [1, 2]),
        signal,
        onProgress(progress) {
          state.isLaunched = true;
          show(progress);
          if (progress.kind === "launched" && progress.isResumed)
            show({ kind: "log", text: `Agent: ${describeAgent(settings)}` });
        },
      });
      return report(root, result, json);
    } catch (error) {
      if (state.isLaunched)
        console.error(
          `The run stopped, and its answers are kept. \`${resumeCommand(campaign.file)}\` goes on with it.`,
        );
      throw error;
    }
  };
  const engine = settings.engine === "temporal" ? settings : flags;
  return interruptibly((signal) => withEngine(engine, signal, (executor) => launch(signal, executor)));
}

function whatToRun(
  root: string,
  given: string | undefined,
  resume: RunFlags["resume"],
): { file?: string; resume?: string | true } {
  if (resume === undefined) return { file: given };
  if (given === undefined) {
    // In `--resume WORK.feature.md` the file is no run id.
    if (resume !== true && /\.md$/i.test(resume)) return whatToRun(root, resume, true);
    const launch = findLaunch(root, resume);
    return { file: launch && path.resolve(root, launch.file), resume };
  }
  // A printed command names the file from the root, and may be pasted in any folder.
  const file = [given, path.resolve(root, given)].find((one) => findLaunch(root, true, fileFromRoot(one, root)));
  return { file: file ?? given, resume };
}

function report(
  root: string,
  { record, branches, finalGate, costUsd, problems }: CampaignResult,
  json = false,
): number {
  showProblems(problems);
  if (json) {
    printJson({ ...record, finalGate, problems });
  } else {
    for (const { on, verdict } of finalGate) {
      console.log(`\n${paint("bold", `On ${on}:`)}`);
      for (const result of verdict.checks) showProgress({ kind: "check-ended", result });
      showVerdict(verdict);
    }
    const lines = Object.entries(branches).map(([node, names]) => `The work of ${node} is on ${names.join(", ")}.`);
    console.log(
      `\n${describeRun(root, record, [...(costUsd === null ? [] : [`It cost $${costUsd.toFixed(2)}.`]), ...lines])}`,
    );
  }
  return Number(record.outcome !== "COMPLETE" || finalGate.some(({ verdict }) => verdict.status === "fail"));
}

async function dryRun(given: string | undefined, flags: RunFlags): Promise<number> {
  const { json } = flags;
  const plan = planOrComplain(openCampaign(projectRoot(), given), json);
  if (!plan) return 1;
  const { summary, calls } = await dryRunCampaign(plan, {
    args: argumentsIn(flags),
    onProgress: json ? undefined : progressPrinter(process.stdout),
  });
  const waits = plan.nodes.flatMap((node) =>
    node.kind === "parked" || (node.kind === "agent" && node.guards) ? node.id : [],
  );
  if (json) printJson({ dryRun: true, outcome: summary.outcome, summary, calls });
  else {
    console.log(
      `\nDry run: ${summary.outcome} after ${count(calls.length, "call")} of ${plan.planned} planned. Nothing was spent or recorded. --json has each prompt.`,
    );
    if (waits.length > 0) console.log(`A real run would wait for a person at: ${waits.join(", ")}.`);
  }
  return Number(summary.outcome !== "COMPLETE");
}

/** The IR calls `confirm` an argument, so it may be given as one. */
function withConfirmation({ nodes }: Plan, flags: RunFlags): { args: Record<string, unknown>; confirm: string[] } {
  const args = argumentsIn(flags);
  const asArgument = nodes.some((node) => node.kind === "agent" && node.guards) ? asText(args.confirm ?? "") : "";
  const namesIn = (list: string): string[] =>
    list
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean);
  // As an argument it may hold any word, such as "none".
  const confirm = [
    ...(flags.confirm ?? []).flatMap(namesIn),
    ...namesIn(asArgument).filter((name) => nodes.some((node) => node.id === name && "guards" in node)),
  ];
  if (confirm.length > 0) requirePerson("confirm an irreversible node");
  return { args, confirm };
}
