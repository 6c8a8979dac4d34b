// A running campaign: a line for each step and each attempt, which a terminal redraws in place.
import { clip, count } from "@checkrein/contracts";
import { formatDollars, type ExperimentProgress } from "@checkrein/evals";
import { paint } from "../terminal.js";
import { shown } from "./project.js";
import { markOf } from "./wording.js";

const PHASES = { search: "Searching", promotion: "Ranking", test: "Testing" };

export function campaignProgress(stream: NodeJS.WriteStream): {
  show: (progress: ExperimentProgress) => void;
  finish: () => void;
} {
  let batch = { done: 0, all: 0 };
  const finish = (): void => {
    if (stream.isTTY) stream.write("\r\x1b[K");
  };
  const print = (text: string): void => {
    finish();
    stream.write(`${text}\n`);
  };
  const show = (progress: ExperimentProgress): void => {
    if (progress.kind === "started")
      print(`${progress.isResumed ? "Resuming" : "Recording in"} ${shown(progress.dir)}`);
    if (progress.kind === "proposing") print(paint("bold", "Asking for a proposal"));
    if (progress.kind === "retry")
      print(paint("dim", clip(`↻ ${progress.what} is tried again: ${progress.reason}`, 300)));
    if (progress.kind === "candidate" && (progress.problem ?? progress.rationale) !== undefined)
      print(
        clip(
          `${progress.id}${progress.problem === undefined ? "" : " is invalid"}: ${progress.problem ?? progress.rationale ?? ""}`,
          400,
        ),
      );
    if (progress.kind === "batch") {
      batch = { done: 0, all: progress.attempts };
      print(
        `${paint("bold", PHASES[progress.phase])} ${clip(progress.candidateIds.join(", "), 200)}: ${count(progress.attempts, "attempt")}`,
      );
    }
    if (progress.kind !== "attempt") return;
    const { outcome, itemId, candidateId, profileId, costUsd, isSaved } = progress;
    const spent = costUsd > 0 ? `, ${formatDollars(costUsd)} so far` : "";
    const text = clip(
      `${++batch.done}/${batch.all} ${itemId} (${candidateId}, ${profileId})${spent}`,
      stream.isTTY ? (stream.columns || 80) - 5 : 300,
    );
    if (stream.isTTY) stream.write(`\r\x1b[K  ${markOf(outcome)} ${paint("dim", text)}`);
    else if (!isSaved) print(`  ${markOf(outcome)} ${text}`);
  };
  return { show, finish };
}
