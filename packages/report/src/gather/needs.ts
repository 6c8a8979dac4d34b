// What waits for a person, each with the command that deals with it.
import path from "node:path";
import { CONFIG_FILE, HARNESS_FILE, listSome } from "@checkrein/contracts";
import { WAIVERS_FILE, declaredChecks, readLastVerdict } from "@checkrein/done-gate";
import { readLaunches, resumeCommand } from "@checkrein/graph-runner";
import { INBOX_FILE, readInbox } from "@checkrein/inbox";
import { readLoopRecord } from "@checkrein/loop";
import { describeCall, pendingApprovals, unapprovedConfig, unapprovedExtensions } from "@checkrein/runtime";
import { RecordFolder, isProcessAlive, maskPlainSecrets, maskSecrets, quoteForShell } from "@checkrein/workspace";
import type { Need, WaiverOnFile } from "../types.js";
import type { Sources } from "./sources.js";

const LONGEST_TEXT = 1000;

const VERDICTS = {
  fail: "The last verdict was NOT DONE",
  unverified: "The last verdict was NOT VERIFIED",
  running: "The gate is still running, or was killed before its verdict",
};

export function needsOf(sources: Sources, waivers: readonly WaiverOnFile[]): Need[] {
  const readers: [what: string, read: (sources: Sources) => Need[]][] = [
    [CONFIG_FILE, changedConfig],
    ["An extension", changedExtensions],
    [HARNESS_FILE, missingChecks],
    ["The last verdict", redVerdict],
    [INBOX_FILE, inboxItems],
    ["The loop's record", deadLoop],
    ["The campaigns' journals", unfinishedRuns],
    [WAIVERS_FILE, () => unapprovedWaivers(waivers)],
    ["The held calls", heldCalls],
  ];
  const needs = readers.flatMap(([what, read]) => sources.problems.attempt(what, () => read(sources)) ?? []);
  // Hiding all that might be a secret would also hide the ids and paths that a command needs.
  return needs.map(({ title, detail, advice, command, clearWith, ...rest }) => ({
    ...rest,
    title: maskPlainSecrets(title),
    detail: detail && maskSecrets(detail, LONGEST_TEXT),
    advice: advice && maskPlainSecrets(advice),
    command: maskPlainSecrets(command),
    clearWith: clearWith && maskPlainSecrets(clearWith),
  }));
}

function changedConfig({ root, project }: Sources): Need[] {
  if (!unapprovedConfig(root, project)) return [];
  const advice = "What it loosens does not apply yet. Read the change with `checkrein approve`, then accept it:";
  return [{ kind: "config", title: `An agent changed ${CONFIG_FILE}`, advice, command: "checkrein approve config" }];
}

function changedExtensions({ root, project, config }: Sources): Need[] {
  const files = unapprovedExtensions(root, project, config?.extensions ?? []).map(({ file }) =>
    path.relative(root, file),
  );
  if (files.length === 0) return [];
  const advice = "The earlier version still applies. Read the change with `checkrein approve`, then accept it:";
  return [
    {
      kind: "extensions",
      title: `An agent changed ${listSome(files)}`,
      advice,
      command: "checkrein approve extensions",
    },
  ];
}

function missingChecks({ root, config }: Sources): Need[] {
  if (!config || declaredChecks(root, config).length > 0) return [];
  const detail = "Nothing can show that an agent's work is done.";
  const advice = `Add "checks" to ${CONFIG_FILE}, or have them found:`;
  return [{ kind: "no-checks", title: "The gate has no check to run", detail, advice, command: "checkrein init" }];
}

function redVerdict({ project }: Sources): Need[] {
  const { status = "pass", summary, at } = readLastVerdict(project) ?? {};
  if (status === "pass") return [];
  const advice = "It stands until the gate next judges a stop. To see how the files are now:";
  return [{ kind: "verdict", title: VERDICTS[status], detail: summary, advice, command: "checkrein done", since: at }];
}

function inboxItems({ root, problems }: Sources): Need[] {
  const { open, damagedLines } = readInbox(root);
  for (const line of damagedLines) problems.add(`${INBOX_FILE}:${line}: this item is damaged. Delete the line.`);
  return open.map(({ id, kind, campaign, node, detail, fix, when }) => {
    const what = kind.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
    const [firstStep, clearWith] = [
      /`(checkrein [^`]+)`/.exec(fix ?? "")?.[1],
      `checkrein inbox resolve ${quoteForShell(id)}`,
    ];
    return {
      kind: "inbox",
      title: [what, node && `at ${node}`, campaign && `in “${campaign}”`].filter(Boolean).join(" "),
      detail,
      advice: fix,
      ...(firstStep === undefined ? { command: clearWith } : { command: firstStep, clearWith }),
      since: Date.parse(when) || undefined,
    };
  });
}

/** Each other ending that needs a person is in the inbox. */
function deadLoop({ root, problems }: Sources): Need[] {
  const loop = readLoopRecord(root, (folder) => problems.watch(new RecordFolder(folder)));
  if (loop?.state !== "died") return [];
  return [
    { kind: "loop", title: `The loop died in iteration ${loop.iterations}`, command: "checkrein loop", since: loop.at },
  ];
}

/** A file's last launch, if it was killed or interrupted. */
function unfinishedRuns({ root, runs, problems }: Sources): Need[] {
  const launches = readLaunches(root, (folder) => problems.watch(new RecordFolder(folder)));
  const recorded = new Set(runs.map(({ runId }) => runId));
  return [...new Map(launches.map((launch) => [launch.file, launch])).values()]
    .filter(({ runId, runner }) => (runner ? !isProcessAlive(runner.pid) : !recorded.has(runId)))
    .map(({ campaign, file, startedAt }) => ({
      kind: "campaign",
      title: `A run of “${campaign}” ended without a result on record`,
      advice: "The answers that were paid for are kept.",
      command: resumeCommand(file),
      since: startedAt,
    }));
}

function unapprovedWaivers(waivers: readonly WaiverOnFile[]): Need[] {
  return waivers
    .filter(({ isUnapproved }) => isUnapproved)
    .map(({ id, reason }) => ({
      kind: "waiver",
      title: `An agent waived ${id} without approval`,
      advice: "It does not count until you make it your own:",
      command: `checkrein waive ${quoteForShell(id)} --reason ${quoteForShell(reason)}`,
    }));
}

function heldCalls({ approvals, now }: Sources): Need[] {
  return pendingApprovals(approvals, now).map(({ id, title, actions, askedAt }) => {
    const call = maskSecrets(describeCall({ actions }), LONGEST_TEXT);
    const isWhole = actions.every(({ command }) => command === call);
    return {
      kind: "held-call",
      title: `A call is held: ${title}`,
      call,
      advice: isWhole ? undefined : "Only part of it is shown. Read it with `checkrein approve`, then allow it once:",
      command: `checkrein approve ${quoteForShell(id)}`,
      since: askedAt,
    };
  });
}
