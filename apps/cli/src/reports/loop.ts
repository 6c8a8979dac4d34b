// A loop's progress and its ending, for a terminal.
import type { AgentEvent, AgentResult } from "@checkrein/adapters-core/driver";
import { clip, count, formatDuration, listSome, stripTerminalCodes } from "@checkrein/contracts";
import { describeResult } from "@checkrein/done-gate";
import type { CommitReport, LoopProgress, LoopResult, Spending } from "@checkrein/loop";
import { indent, paint } from "../terminal.js";
import { HEADLINES } from "./verdict.js";

const WIDTH = 110;

/** Undefined for what is only for the log. */
export function describeLoopProgress(progress: LoopProgress): string | undefined {
  if (progress.kind === "iteration") {
    const { number, of, slice } = progress;
    return `${number > 1 ? "\n" : ""}${paint("bold", `Iteration ${number} of ${of}`)}${slice ? `: ${clip(slice, WIDTH)}` : ""}`;
  }
  const text = describeStep(progress);
  return text ? indent(text) : undefined;
}

function describeStep(progress: Exclude<LoopProgress, { kind: "iteration" }>): string | undefined {
  switch (progress.kind) {
    case "agent":
      return describeEvent(progress.event);
    case "agent-ended":
      return describeAgentEnd(progress.result);
    case "commit":
      return describeCommit(progress.report);
    case "gate": {
      const step = progress.progress;
      if (step.kind === "check-ended") return `${step.result.name} ${describeResult(step.result)}`;
      return paint("dim", step.kind === "step" ? step.step : `${step.name}: ${step.command}`);
    }
    case "judged": {
      const { ruling, lacks, saysDone } = progress;
      const { status } = ruling.verdict;
      const word = status === "pass" ? paint("green", "PASS") : paint("red", HEADLINES[status]);
      const doubt = saysDone && status !== "pass" ? ", though the work file says DONE" : "";
      const details = [ruling.summary, ...ruling.remarks, ...(saysDone ? lacks : [])].filter(Boolean);
      return [`Gate: ${word}${doubt}`, ...details.map((detail) => indent(stripTerminalCodes(detail)))].join("\n");
    }
  }
}

function describeEvent(event: AgentEvent): string | undefined {
  if (event.kind === "message") return clip(event.text, WIDTH);
  if (event.kind !== "tool-call") return undefined;
  // A command or a path says the most, and hosts put it first.
  const values: unknown[] = typeof event.input === "object" ? Object.values(event.input ?? {}) : [event.input];
  return paint("dim", clip(`${event.name} ${values.find((value) => typeof value === "string") ?? ""}`, WIDTH));
}

function describeAgentEnd({ ending, problem, durationMs, costUsd }: AgentResult): string {
  const spent = `${formatDuration(durationMs)}${costUsd === undefined ? "" : ` and $${costUsd.toFixed(2)}`}`;
  return ending === "done"
    ? `The agent exited after ${spent}.`
    : paint("yellow", `The agent was cut short after ${spent} (${ending}). ${clip(problem ?? "", 300)}`);
}

function describeCommit({ files, leftOut, problem }: CommitReport): string {
  const lines = [
    ...(files.length > 0 ? [`Committed ${listSome(files)}.`] : []),
    ...leftOut.map(({ file, why }) => `Not committed, as ${why}: ${file}`),
    ...(problem ? [`Not committed: ${problem}`] : []),
  ];
  return lines.map((line) => clip(line, 400)).join("\n");
}

export function describeLoopEnding(result: LoopResult, logFolder: string): string {
  const { ending, reason, lacks, remarks } = result;
  const word = paint(["bold", ending === "done" ? "green" : "yellow"], ending.replaceAll("-", " ").toUpperCase());
  const left = lacks.length > 6 ? [...lacks.slice(0, 5), `…and ${lacks.length - 5} more.`] : lacks;
  return [
    `\n${word}. ${reason}`,
    ...[...left, ...remarks].map((line) => `  ${clip(line, 300)}`),
    `${describeSpending(result)}. The agents' events are in ${logFolder}.`,
  ].join("\n");
}

function describeSpending({ iterations, durationMs, tokens, costUsd }: Spending): string {
  return [
    `${count(iterations, "iteration")} in ${formatDuration(durationMs)}`,
    ...(tokens === undefined ? [] : [count(tokens, "token")]),
    ...(costUsd === undefined ? [] : [`$${costUsd.toFixed(2)}`]),
  ].join(", ");
}
