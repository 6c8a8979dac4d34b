import path from "node:path";
import { CONFIG_FILE, RUNS_FOLDER, type Environment } from "@checkrein/contracts";
import { WAIVERS_FILE, isWaiverUnapproved, readWaivers } from "@checkrein/done-gate";
import { readRuns } from "@checkrein/graph-runner";
import { INBOX_FILE, readInbox } from "@checkrein/inbox";
import { recordedCounts } from "@checkrein/ratchets";
import { approvalRecords, configInForce, oneShotSummary, readHistory, unreadableOutcomes } from "@checkrein/runtime";
import { findStateHome, maskPlainSecrets, maskSecrets, projectRecords } from "@checkrein/workspace";
import type { Report, WaiverOnFile } from "../types.js";
import { campaignsOf } from "./campaigns.js";
import { needsOf } from "./needs.js";
import { Problems } from "./problems.js";
import { tallyRules } from "./rules.js";
import type { Sources } from "./sources.js";
import { timelinesOf, totalsOf } from "./timelines.js";

export interface GatherOptions {
  /** Says where the state folder is. The default is `process.env`. */
  env?: Environment;
  /** Epoch milliseconds. */
  now?: number;
}

/** Reads the records of the worktree whose top is `folder`. It runs no check. What cannot be read is among the `problems`. */
export async function gatherReport(
  folder: string,
  { env = process.env, now = Date.now() }: GatherOptions = {},
): Promise<Report> {
  const [root, stateHome, problems] = [path.resolve(folder), findStateHome(env), new Problems()];
  const stored = projectRecords(stateHome, root);
  const project = problems.watch(stored);
  const approvals = problems.watch(approvalRecords(stateHome, root));
  const config = await configInForce(root, project).catch((error: unknown) => {
    problems.note(CONFIG_FILE, error);
    return undefined;
  });
  const { records: runs = [], unreadable = [] } = problems.attempt(RUNS_FOLDER, () => readRuns(root)) ?? {};
  for (const file of unreadable) problems.add(`The record of a campaign's run cannot be read: ${file}`);
  const { open: inbox = [], damagedLines = [] } = problems.attempt(INBOX_FILE, () => readInbox(root)) ?? {};
  for (const line of damagedLines) problems.add(`${INBOX_FILE}:${line}: this item is damaged. Delete the line.`);
  const sources = { root, now, project, approvals, config, runs, inbox, problems };

  const history = problems.attempt("The decision log", () => readHistory(project)) ?? {
    decisions: [],
    unreadable: [],
    isFull: false,
  };
  problems.addLines(history.unreadable);
  const sessions = timelinesOf(history.decisions, root);
  const waivers = waiversOf(sources);
  const figures = {
    log: totalsOf(sessions, history.isFull),
    sessions,
    rules: tallyRules(sessions, config?.rules ?? {}),
    // Not watched, as a damaged tally is only a cache, and is counted anew.
    oneShot: problems.attempt("The one-shot metric", () => oneShotSummary(stored, now)) ?? null,
    ratchets: ratchetsOf(sources),
    waivers: waivers.map(({ id, reason, isUnapproved }) => ({
      id: maskPlainSecrets(id),
      reason: maskSecrets(reason),
      isUnapproved,
    })),
    campaigns: campaignsOf(sources),
  };
  problems.addLines(problems.attempt("The one-shot metric", () => unreadableOutcomes(project)) ?? []);
  const needs = needsOf(sources, waivers, history.decisions);
  return { root, at: now, needs, problems: problems.all, ...figures };
}

/** Not masked yet. */
function waiversOf({ root, project, config, problems }: Sources): WaiverOnFile[] {
  return (problems.attempt(WAIVERS_FILE, () => readWaivers(root)) ?? []).map((waiver) => ({
    id: waiver.id,
    reason: waiver.reason,
    isUnapproved: config?.waivers !== "recorded" && isWaiverUnapproved(project, waiver),
  }));
}

function ratchetsOf({ root, problems }: Sources): Report["ratchets"] {
  return recordedCounts(root).flatMap(({ error, ...ratchet }) => {
    if (error === undefined) return ratchet;
    problems.add(maskSecrets(error));
    return [];
  });
}
