import { clip, count, isExpectedError, listSome, stripTerminalCodes } from "@checkrein/contracts";
import {
  applyExperiment,
  experimentCommands,
  formatPercent,
  planExperiment,
  readExperiment,
  runExperiment,
  textReport,
} from "@checkrein/evals";
import type { ApplyOptions, ExperimentOptions, ExperimentPlan } from "@checkrein/evals";
import { engineArguments, withEngine, type EngineFlags } from "../engine/temporal.js";
import { interruptedExit, interruptibly } from "../interruption.js";
import { oneLine, paint, printJson } from "../terminal.js";
import { campaignProgress } from "./campaign-progress.js";
import { governor, shown, warn } from "./project.js";

interface Flags extends ExperimentOptions, EngineFlags {
  plan?: boolean;
  json?: boolean;
}

const EXITS = { promote: 0, retain: 0, reject: 1, error: 2, incomplete: 3 };

export const experiment = (file: string, flags: Flags): Promise<number> =>
  conduct(file, { ...flags, mode: "experiment" });
export const optimize = (file: string, flags: Flags): Promise<number> => conduct(file, { ...flags, mode: "optimize" });

async function conduct(file: string, { plan: wantsPlan, json = false, ...options }: Flags): Promise<number> {
  if (wantsPlan) {
    const plan = await planExperiment(file, { ...options, governor });
    plan.warnings.forEach(warn);
    if (json) printJson(plan);
    else console.log(describePlan(plan));
    return 0;
  }
  const stream = json ? process.stderr : process.stdout;
  const progress = campaignProgress(stream);
  return interruptibly(async (signal) => {
    const result = await withEngine(options, signal, (executor) =>
      runExperiment(file, {
        ...options,
        executor,
        governor,
        signal,
        onProgress: progress.show,
        onWarning: warn,
      }),
    ).finally(progress.finish);
    const { dir, record } = result;
    const commands = experimentCommands(result, file).map((command) =>
      command.includes(" --resume ") ? command + engineArguments(options) : command,
    );
    if (record.outcome === "error") console.error(`checkrein: ${stripTerminalCodes(record.errorMessage ?? "")}`);
    stream.write(
      `\n${textReport(await readExperiment(dir))}\nNext:\n${commands.map((command) => `  ${command}\n`).join("")}`,
    );
    if (json) printJson({ dir, ...record, commands });
    return signal.aborted && !record.selection ? interruptedExit(signal) : EXITS[record.outcome];
  });
}

function describePlan({
  id,
  mode,
  profiles,
  splits,
  subjectRoot,
  mutableFiles,
  projected,
  budget,
  promotion,
  detectable,
}: ExperimentPlan): string {
  const { gain, units, split, repetitions, alpha } = detectable;
  const rows = {
    Campaign: `${id} (${mode}), under ${profiles.join(", ")}`,
    Splits: Object.entries(splits)
      .map(([name, size]) => `${name} ${size}`)
      .join(", "),
    Files: `${listSome(mutableFiles, 20)}, in ${shown(subjectRoot) || "."}`,
    Candidates: `${projected.candidates} at most, of ${budget.maxCandidates} allowed`,
    Attempts: `${projected.metricCalls} at most, of ${budget.maxMetricCalls}`,
    "Judge calls": `${projected.judgeCalls} at most, of ${budget.maxJudgeCalls}`,
    Proposals: `${projected.proposalCalls} at most, of ${budget.maxProposalCalls}`,
    Promotion: promotion.rule === "gates" ? "gates, which asks for no proof of a gain" : promotion.rule,
    Detectable:
      gain === null
        ? "no gain would be shown four times in five"
        : `a gain of ${formatPercent(gain).replace("%", " points")} or more would be shown four times in five`,
    "": `assuming ${count(units, "independent case")} in ${split} by ${repetitions}, pass rates around 50%, and a one-sided alpha of ${Number(alpha.toPrecision(3))}`,
  };
  return Object.entries(rows)
    .map(([label, text]) => `${paint("bold", label.padEnd(13))}${oneLine(text)}`)
    .join("\n");
}

export async function apply(
  name: string,
  candidateId: string | undefined,
  { json, ...options }: ApplyOptions & { json?: boolean },
): Promise<number> {
  try {
    const application = await applyExperiment(name, { ...options, candidateId });
    const { files, diff, verdict, recovered, subjectRoot } = application;
    if (recovered.length > 0) warn(`An earlier apply was cut short, and ${listSome(recovered)} was put back first.`);
    const done = `${options.dryRun ? "Would change" : "Changed"} ${clip(listSome(files, 20), 1000)} in ${shown(subjectRoot) || "."}.`;
    const why =
      application.candidateId === "baseline"
        ? "applying the baseline writes no file"
        : `the subject is ${application.candidateId} already`;
    const lines =
      files.length === 0 ? [`Nothing changed: ${why}.`] : [...(options.dryRun ? [diff] : []), done, verdict];
    if (json) printJson(application);
    else console.log(stripTerminalCodes(lines.join("\n")));
    return 0;
  } catch (error) {
    if (!isExpectedError(error) || error.code !== "CHECKREIN_NO_CHAMPION") throw error;
    console.error(`checkrein: ${oneLine(error.message)}`);
    if (json) printJson({ error: { code: error.code, message: error.message } });
    return 1;
  }
}
