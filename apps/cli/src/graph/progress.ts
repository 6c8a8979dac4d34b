// A run as it goes: a line when a node ends, and in a terminal a live line for each node that is under way.
import { clip, formatDuration } from "@checkrein/contracts";
import { isSoundStatus } from "@checkrein/graph-compiler/engine";
import type { ProvenanceRow, RunProgress } from "@checkrein/graph-runner";
import { paint } from "../terminal.js";

interface Tally {
  asked: number;
  running: number;
  ended: number;
  saved: number;
}

export function progressPrinter(stream: NodeJS.WriteStream): (progress: RunProgress) => void {
  const active = new Map<string, Tally>();
  let liveLines = 0;
  const show = (line?: string): void => {
    const live = stream.isTTY
      ? [...active].map(
          ([node, tally]) => `${clip(`… ${node}  ${describeTally(tally)}`, (stream.columns || 80) - 1)}\n`,
        )
      : [];
    const text = `${liveLines > 0 ? `\x1b[${liveLines}F\x1b[J` : ""}${line === undefined ? "" : `${line}\n`}${live.join("")}`;
    liveLines = live.length;
    if (text) stream.write(text);
  };

  return (progress) => {
    if (progress.kind === "launched") show(`${progress.isResumed ? "Resuming" : "Run"} ${progress.runId}`);
    else if (progress.kind === "phase") show(paint("bold", clip(progress.title, 100)));
    else if (progress.kind === "final-gate") show(`${paint("bold", "The done gate")}, on ${progress.on}`);
    else if (progress.kind === "log") show(paint("dim", `  ${progress.text}`));
    else if (progress.kind === "node-started") {
      active.set(progress.node, { asked: 0, running: 0, ended: 0, saved: 0 });
      show(stream.isTTY ? undefined : `… ${progress.node}`);
    } else if (progress.kind === "node-ended") {
      const { saved = 0 } = active.get(progress.node) ?? {};
      active.delete(progress.node);
      const notes = [
        progress.durationMs !== undefined && formatDuration(progress.durationMs),
        saved > 0 && `${saved} saved from before`,
      ].filter(Boolean);
      show(
        `${describeNode(progress.node, progress.rows)}${notes.length > 0 ? paint("dim", ` (${notes.join(", ")})`) : ""}`,
      );
    } else {
      count(active.get(progress.node), progress.state);
      show();
    }
  };
}

function count(tally: Tally | undefined, state: Extract<RunProgress, { kind: "call" }>["state"]): void {
  if (!tally) return;
  if (state === "queued" || state === "saved") tally.asked++;
  if (state === "saved") tally.saved++;
  if (state === "started") tally.running++;
  if (state === "answered" || state === "dead") tally.running--;
  if (state !== "queued" && state !== "started") tally.ended++;
}

function describeTally({ asked, running, ended }: Tally): string {
  return `${ended} of ${asked} calls done, ${running} running`;
}

/** The log has given the detail of each row that is not sound. */
function describeNode(node: string, rows: readonly ProvenanceRow[]): string {
  const troubles = [...new Set(rows.map(({ status }) => status))].filter((status) => !isSoundStatus(status));
  if (troubles.length > 0) return `${paint("yellow", "✗")} ${node}  ${troubles.join(", ")}`;
  const { status = "", detail = "" } = rows.at(-1) ?? {};
  return `${paint("green", "✓")} ${node}  ${status === "OK" ? "" : `${status}. `}${detail}`;
}
