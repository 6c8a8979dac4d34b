// The counterexample ledger, for a terminal.
import { count, stripTerminalCodes } from "@checkrein/contracts";
import { excerpt } from "@checkrein/done-gate";
import { describeInert } from "@checkrein/ratchets";
import type { CexDraft, CexRefusal, CexRow, CexUpdate, IngestReport, SweepReport } from "@checkrein/ratchets";
import { indent, oneLine, paint } from "../terminal.js";

const OUTPUT_LINES = 20;
const LINE_LENGTH = 200;
const COLOURS = { open: "yellow", pinned: "cyan", fixed: "green", retired: "dim", superseded: "dim" } as const;

/** Unlike `clip`, it keeps the spaces, which may be part of a value. */
const shortened = (line: string): string => (line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line);

function describe({ cexId, status, tool, module, selector, title, input, assertion, pin, retire }: CexRow): string {
  const head = `${paint("bold", cexId)}  ${paint(COLOURS[status], status.padEnd(7))}  ${oneLine(`${tool}  ${module ?? ""}  ${selector ?? title ?? ""}`)}`;
  const standing = retire ? `retired: ${retire.reason}` : pin && `pinned by "${pin.testName}" in ${pin.file}`;
  const details = [input ?? assertion, standing].flatMap((line) => (line ? shortened(oneLine(line)) : []));
  return [head, ...details.map((line) => indent(line, 4))].join("\n");
}

export function showRows(rows: CexRow[]): void {
  console.log(rows.map(describe).join("\n") || "There is no counterexample.");
}

export function showIngest({ recorded, known, inert, unread }: IngestReport): void {
  const lines = [
    ...recorded.map((row) => `Recorded ${describe(row)}`),
    ...known.filter((row) => !inert.includes(row)).map(({ cexId, status }) => `${cexId} is known, and is ${status}.`),
    ...inert.map(describeInert).map(({ detail, fix }) => `${paint("red", "PIN INERT")}: ${oneLine(detail)} ${fix}`),
    ...(unread
      ? [`${paint("yellow", "INGEST-FAILED")}: the output is kept in ${unread.kept}, as ${oneLine(unread.problem)}.`]
      : []),
  ];
  console.log(lines.join("\n") || "There is no counterexample to record.");
}

export function showOutcome(result: CexDraft | CexRefusal | CexUpdate): void {
  if (result.outcome === "drafted") {
    console.log(`${stripTerminalCodes(result.text)}\nThis draft is in ${result.file}.`);
  } else if (result.outcome === "refused") {
    const output = result.output?.trim() ? [indent(excerpt(result.output, OUTPUT_LINES), 4)] : [];
    console.log([`${paint("red", "Refused")}: ${oneLine(result.problem)}`, ...output, oneLine(result.fix)].join("\n"));
  } else {
    const { cexId, status } = result.row;
    const next =
      status === "pinned"
        ? `Once the code is fixed, run \`checkrein cex pin ${cexId} --prove\`.`
        : "Commit the ledger.";
    console.log(`${describe(result.row)}\n${result.outcome === "unchanged" ? "Nothing changed." : next}`);
  }
}

export function showSweep({ last, ingested, stopped }: SweepReport): void {
  for (const report of ingested.filter(({ result }) => result !== "KNOWN")) showIngest(report);
  if (stopped) {
    console.log(`${paint("red", "Stopped")} at seed ${stopped.seed}: ${oneLine(stopped.problem)}`);
    if (stopped.output.trim()) console.log(indent(excerpt(stopped.output, OUTPUT_LINES), 4));
  }
  if (!last) {
    console.log("Nothing was recorded.");
    return;
  }
  const { from, to, failingSeeds, found } = last;
  const failing = failingSeeds.length > 0 ? ` (${failingSeeds.join(", ")})` : "";
  console.log(
    `Swept seeds ${from} to ${to}: ${failingSeeds.length} failed${failing}, with ${count(found, "new counterexample")}. Commit what was recorded.`,
  );
}
