// Campaigns whose last run did not end well.
import path from "node:path";
import { RUNS_FOLDER } from "@checkrein/contracts";
import { caveatsOf, readLaunches, resumeCommand, type RunRecord } from "@checkrein/graph-runner";
import { RecordFolder, isProcessAlive, maskSecrets, statIfPresent } from "@checkrein/workspace";
import type { Need } from "../types.js";
import type { Sources } from "./sources.js";

export function unfinishedRuns({ root, runs, inbox, problems }: Sources): Need[] {
  const launches = readLaunches(root, (folder) => problems.watch(new RecordFolder(folder)));
  const exists = (file: string): boolean => statIfPresent(path.resolve(root, file)) !== undefined;

  // A record that cannot be read is among the problems, and is still a result.
  const cutShort = [...new Map(launches.map((launch) => [launch.file, launch])).values()]
    .filter(({ runId, runner }) => (runner ? !isProcessAlive(runner.pid) : !exists(`${RUNS_FOLDER}/${runId}.json`)))
    .map(({ campaign, file, startedAt }): Need => ({
      kind: "campaign",
      title: `A run of “${maskSecrets(campaign)}” ended without a result on record`,
      advice: "The answers that were paid for are kept.",
      command: resumeCommand(file),
      since: startedAt,
    }));

  const inInbox = new Set(inbox.map(({ campaign }) => campaign));
  const lastRuns = new Map(runs.map((run) => [run.summary.campaign, run]));
  const endedBadly = [...lastRuns].flatMap(([campaign, run]) => {
    const own = launches.find(({ runId }) => runId === run.runId);
    // A later launch speaks for the campaign, and one whose file is gone has been given up.
    const isOvertaken = launches.some(
      (later) =>
        later.startedAt > (own?.startedAt ?? Date.parse(run.when)) &&
        (later.campaign === campaign || later.file === own?.file),
    );
    if (isOvertaken || (own && !exists(own.file))) return [];
    const isGateRed = Object.values(run.doneGate ?? {}).includes("fail");
    return isGateRed || (run.outcome !== "COMPLETE" && !inInbox.has(campaign)) ? needAfter(run, own?.file) : [];
  });
  return [...cutShort, ...endedBadly];
}

function needAfter(run: RunRecord, file: string | undefined): Need {
  const { runId, when, outcome, summary } = run;
  const ending = outcome === "COMPLETE" ? "failed the done gate" : `ended ${outcome}`;
  return {
    kind: "campaign",
    title: `The last run of “${maskSecrets(summary.campaign)}” ${ending}`,
    detail: caveatsOf(run).join("; ") || undefined,
    advice: `Its result is in ${RUNS_FOLDER}/${runId}.json. Deal with the cause, then run it again.`,
    command: file !== undefined && outcome !== "COMPLETE" ? resumeCommand(file) : undefined,
    since: Date.parse(when) || undefined,
  };
}
