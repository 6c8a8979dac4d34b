// What waits for a person, each with the command that deals with it.
import path from "node:path";
import { CONFIG_FILE, HARNESS_FILE, listSome, showControls } from "@checkrein/contracts";
import { WAIVERS_FILE, declaredChecks, readLastVerdict } from "@checkrein/done-gate";
import { INBOX_FILE } from "@checkrein/inbox";
import { readLoopRecord } from "@checkrein/loop";
import { unapprovedConfig, unapprovedExtensions, type Decision } from "@checkrein/runtime";
import { RecordFolder, maskPlainSecrets, maskSecrets, quoteForShell } from "@checkrein/workspace";
import type { Need, WaiverOnFile } from "../types.js";
import { heldCalls } from "./held-calls.js";
import type { Sources } from "./sources.js";
import { unfinishedRuns } from "./unfinished-runs.js";

const LONGEST_TEXT = 1000;

const VERDICTS = {
  fail: "The last verdict was NOT DONE",
  unverified: "The last verdict was NOT VERIFIED",
  running: "The gate is still running, or was killed before its verdict",
};

export function needsOf(sources: Sources, waivers: readonly WaiverOnFile[], decisions: readonly Decision[]): Need[] {
  const readers: [what: string, read: (sources: Sources) => Need[]][] = [
    [CONFIG_FILE, changedConfig],
    ["An extension", changedExtensions],
    [HARNESS_FILE, missingChecks],
    ["The last verdict", redVerdict],
    [INBOX_FILE, inboxItems],
    ["The loop's record", deadLoop],
    ["The campaigns' journals", unfinishedRuns],
    [WAIVERS_FILE, () => unapprovedWaivers(waivers)],
    ["The held calls", () => heldCalls(sources, decisions)],
  ];
  const needs = readers.flatMap(([what, read]) => sources.problems.attempt(what, () => read(sources)) ?? []);
  // Hiding all that might be a secret would also hide ids and paths, so names are masked where they are put in.
  return needs.map(({ title, detail, advice, command, ...rest }) => ({
    ...rest,
    title: showControls(maskPlainSecrets(title)),
    detail: detail && maskSecrets(detail, LONGEST_TEXT),
    advice: advice && maskPlainSecrets(advice),
    command: command !== undefined && isShownAsItIs(command, maskPlainSecrets) ? command : undefined,
  }));
}

/** A command that the page would change is another command. */
function isShownAsItIs(text: string, mask: (text: string) => string = maskSecrets): boolean {
  return showControls(mask(text)) === text;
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
  const advice = `Add "checks" to ${CONFIG_FILE}, such as \`"checks": { "test": "npm test" }\`.`;
  return [{ kind: "no-checks", title: "The gate has no check to run", detail, advice }];
}

function redVerdict({ project }: Sources): Need[] {
  const { status = "pass", summary, at } = readLastVerdict(project) ?? {};
  if (status === "pass") return [];
  const advice = "It stands until the gate next judges a stop. To see how the files are now:";
  return [{ kind: "verdict", title: VERDICTS[status], detail: summary, advice, command: "checkrein done", since: at }];
}

function inboxItems({ inbox }: Sources): Need[] {
  return inbox.map(({ id, kind, campaign, node, detail, fix, command, when }) => {
    const what = kind.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
    const clearWith = isShownAsItIs(id) ? `checkrein inbox resolve ${quoteForShell(id)}` : undefined;
    return {
      kind: "inbox",
      title: [what, node && `at ${maskSecrets(node)}`, campaign && `in “${maskSecrets(campaign)}”`]
        .filter(Boolean)
        .join(" "),
      detail,
      advice: fix && maskSecrets(fix),
      command: command === undefined && clearWith !== undefined ? undefined : offered(command),
      clearWith,
      since: Date.parse(when) || undefined,
    };
  });
}

/** An agent can write to the inbox, so only our own commands are offered. `checkrein inbox` prints any other whole. */
function offered(command: string | undefined): string {
  return command?.startsWith("checkrein ") && isShownAsItIs(command) ? command : "checkrein inbox";
}

/** Each other ending that needs a person is in the inbox. */
function deadLoop({ root, problems }: Sources): Need[] {
  const loop = readLoopRecord(root, (folder) => problems.watch(new RecordFolder(folder)));
  if (loop?.state !== "died") return [];
  const advice = "Run `checkrein loop` again as before, with the same agent and budgets.";
  return [{ kind: "loop", title: `The loop died in iteration ${loop.iterations}`, advice, since: loop.at }];
}

function unapprovedWaivers(waivers: readonly WaiverOnFile[]): Need[] {
  return waivers
    .filter(({ isUnapproved }) => isUnapproved)
    .map(({ id, reason }) => ({
      kind: "waiver",
      title: `An agent waived ${id} without approval`,
      advice: `It is in ${WAIVERS_FILE}, and does not count until you make it your own.`,
      command: `checkrein waive ${quoteForShell(id)} --reason ${isShownAsItIs(reason) ? quoteForShell(reason) : '"<why>"'}`,
    }));
}
