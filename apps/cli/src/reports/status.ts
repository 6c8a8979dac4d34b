// Where the work stands, for a terminal.
import { ago, clip, count, stripTerminalCodes } from "@checkrein/contracts";
import type { InboxItem } from "@checkrein/inbox";
import type { CheckRuns, LoopRecord, Status, WorkSummary } from "@checkrein/loop/status";
import { quoteForShell } from "@checkrein/workspace";
import { indent, paint } from "../terminal.js";

const LABEL_WIDTH = 10;
const REPORT_LINES = 8;

export function describeStatus({
  inbox,
  problems,
  verdict,
  loop,
  work,
  checks,
  mismatches,
  trend,
  next,
}: Status): string {
  const parts: [label: string, text: string | false | null][] = [
    ["Inbox", inbox.map(describeInboxItem).join("\n")],
    ["Problems", stripTerminalCodes(problems.join("\n"))],
    ["Gate", describeVerdict(verdict)],
    ["Trend", trend.length > 1 && `${trend.join(" ")} (oldest first)`],
    ["Loop", loop && describeLoop(loop)],
    ["Work", work && describeWork(work)],
    ["Evidence", work && describeEvidence(work)],
    ["Checks", checks.map(describeCheck).join("\n") || "none"],
    ["Claims", mismatches > 0 && `${paint("red", "MISMATCH")}: ${mismatches}, in the inbox`],
    ["Next", stripTerminalCodes(next)],
  ];
  return parts
    .flatMap(([label, text]) =>
      text ? paint("bold", label.padEnd(LABEL_WIDTH)) + indent(text, LABEL_WIDTH).trimStart() : [],
    )
    .join("\n");
}

export function describeInboxItem({ id, when, detail, fix }: InboxItem): string {
  const lines = [detail, ...(fix ? [fix] : []), `To clear it: checkrein inbox resolve ${quoteForShell(id)}`];
  return `${paint("yellow", clip(id, 200))}, ${ago(Date.parse(when))}\n${indent(stripTerminalCodes(lines.join("\n")))}`;
}

export function describeRuns({ name, command, runs, latest }: CheckRuns): string {
  const last =
    latest &&
    `, last exit ${latest.exit} ${ago(Date.parse(latest.when))}${latest.source === "hook" ? " (a hint)" : ""}`;
  return `${name}: ${clip(command, 100)} ${paint("dim", `(${count(runs, "attested run")}${last ?? ""})`)}`;
}

/** A stop's runs are not attested ones, so "0 runs" would be untrue to most readers. */
function describeCheck(check: CheckRuns): string {
  return check.latest ? describeRuns(check) : `${check.name}: ${clip(check.command, 100)}`;
}

function describeVerdict(verdict: Status["verdict"]): string {
  if (!verdict) return "no verdict yet";
  const { status, at, blocks, report, summary } = verdict;
  if (status === "running") return `${paint("yellow", "RUNNING")} since ${ago(at)}, or killed before its verdict`;
  const word = {
    pass: paint("green", "PASS"),
    fail: paint("red", "FAIL"),
    unverified: paint("yellow", "NOT VERIFIED"),
  }[status];
  const heading = `${word} ${ago(at)}${blocks ? `, with ${blocks.used} of ${count(blocks.most, "block")} used` : ""}`;
  const lines = stripTerminalCodes(report ?? summary ?? "").split("\n");
  const cut = lines.length > REPORT_LINES + 1 ? lines.splice(REPORT_LINES) : [];
  if (cut.length > 0) lines.push(paint("dim", count(cut.length, "more line")));
  return `${heading}\n${indent(lines.join("\n"))}`.trimEnd();
}

function describeLoop({ state, reason, agent, iterations, at }: LoopRecord): string {
  if (state === "running") return `running: ${agent} began iteration ${iterations} ${ago(at)}`;
  const heading = `${state.replaceAll("-", " ")} ${ago(at)}, after ${count(iterations, "iteration")} of ${agent}`;
  return reason ? `${heading}. ${clip(reason, 400)}` : heading;
}

function describeWork({ name, goal, status, mode, definitionOfDone, plan }: WorkSummary): string {
  const { met, unmet } = definitionOfDone;
  return [
    `${name}: ${clip(goal ?? "", 120) || "no goal is stated"}`,
    `STATUS: ${status ?? "not set"}, MODE: ${mode}`,
    `Definition of Done: ${met} of ${met + unmet} met`,
    `Plan: ${plan.done} done, ${plan.open} open, ${plan.blocked} blocked`,
  ].join("\n");
}

function describeEvidence({ evidence, evidenceRows }: WorkSummary): string {
  const colours = { witnessed: "green", unconfirmed: "yellow", asserted: "dim" } as const;
  const lines = evidence.map(
    ({ when, source, outcome, claim, standing }) =>
      `${clip(`${when} ${source} ${outcome}: ${claim}`, 200)} ${paint(colours[standing], `(${standing})`)}`,
  );
  const leftOut = evidenceRows - evidence.length;
  return [...lines, ...(leftOut > 0 ? [paint("dim", count(leftOut, "more row"))] : [])].join("\n");
}
