import { claudeCode } from "@checkrein/adapters-claude";
import { badUsage, clip } from "@checkrein/contracts";
import { campaignMetrics, readTreeState, recordRun, type CampaignMetrics } from "@checkrein/graph-runner";
import { configInForce } from "@checkrein/runtime";
import { requireRepository, sha256 } from "@checkrein/workspace";
import { projectRoot, recordsOf } from "../project.js";
import { oneLine, paint, printJson } from "../terminal.js";
import { fileFromRoot, openCampaign, planOrComplain } from "./campaign.js";
import { describeRun, showProblems } from "./outcome.js";
import { readForeignRun } from "./workflow-runs.js";

interface RecordFlags {
  file?: string;
  runId?: string;
  executor: string;
  harnessExit?: string;
  redTeam?: string;
  proofAudit?: string;
  json?: boolean;
}

export async function record(source: string | undefined, flags: RecordFlags): Promise<number> {
  const { root } = requireRepository(".");
  const { file, executor, harnessExit, redTeam, proofAudit, json } = flags;
  if (harnessExit !== undefined && !/^\d+$/.test(harnessExit))
    throw badUsage("--harness-exit must be an exit code, such as 0.");
  const { summary, since, ...foreign } = readForeignRun(source);
  const recording = await recordRun(root, summary, {
    runId: flags.runId ?? foreign.runId ?? `run_${sha256(JSON.stringify(summary)).slice(0, 12)}`,
    executor,
    file: file && fileFromRoot(file, root),
    config: await configInForce(root, recordsOf(root)),
    since,
    verdicts: { harnessExit: harnessExit === undefined ? undefined : Number(harnessExit), redTeam, proofAudit },
  });
  const { record: run, isNew, problems } = recording;
  showProblems(problems);
  if (json) printJson({ ...run, isNew, problems });
  else console.log(`${isNew ? "Recorded" : "Already on record:"} ${run.runId}\n\n${describeRun(root, run)}`);
  return Number(run.outcome !== "COMPLETE");
}

export function metrics(file: string | undefined, { json }: { json?: boolean }): number {
  const root = projectRoot();
  const plan = file === undefined ? undefined : planOrComplain(openCampaign(root, file), json);
  if (file !== undefined && !plan) return 1;
  const { campaigns: all, unreadable } = campaignMetrics(root);
  const campaigns = all.filter(({ campaign }) => campaign === (plan?.campaign ?? campaign));
  for (const name of unreadable) console.error(`checkrein: ${oneLine(name)} cannot be read, and is left out.`);
  if (json) printJson({ campaigns, unreadable });
  else console.log(campaigns.map(describeMetrics).join("\n\n") || "No run has been recorded.");
  return 0;
}

function describeMetrics(of: CampaignMetrics): string {
  const share = (ratio: number | null): string => (ratio === null ? "" : ratio.toFixed(2));
  const counts = (tally: Readonly<Record<string, number>>): string =>
    Object.entries(tally)
      .map(([name, amount]) => `${clip(name, 40)} ${amount}`)
      .join(", ");
  const rows = {
    Runs: counts(of.outcomes),
    Nodes: counts(of.nodes),
    "Death rate": share(of.deathRate),
    "Spawned ÷ planned": share(of.spawnedOverPlanned),
    "Spent ÷ estimated": share(of.spentOverEstimated),
    "Runs with no spend": of.runsWithoutSpend > 0 ? String(of.runsWithoutSpend) : "",
    "Fitted scale": of.fittedScale === null ? "" : `multiply graph.estimate.scale by ${share(of.fittedScale)}`,
    "Calls by effort": counts(of.callsByEffort),
    Rounds: of.rounds.rounds > 0 ? counts(of.rounds) : "",
    "Sweeps ended": counts(of.sweepEndings),
    "Reducers kept": share(of.compression),
    "Kill rate": share(of.killRate),
    Attestations: counts(of.attestations),
    Inbox: counts(of.inbox),
  };
  return [
    paint("bold", clip(of.campaign, 200)),
    ...Object.entries(rows).flatMap(([label, text]) => (text ? `  ${label.padEnd(20)}${text}` : [])),
  ].join("\n");
}

export async function tree(): Promise<number> {
  console.log(
    JSON.stringify(await readTreeState(requireRepository(".").root, { leftOut: [`${claudeCode.folder}/worktrees/`] })),
  );
  return 0;
}
