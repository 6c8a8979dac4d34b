// Ratchets' results, for a terminal.
import { count, stripTerminalCodes, type Finding, type Sighting, type Survey } from "@checkrein/contracts";
import { waiveCommand } from "@checkrein/done-gate";
import type { RatchetReport, RecordReport } from "@checkrein/ratchets";
import { indent, oneLine, paint } from "../terminal.js";

const COLOURS = {
  GREEN: "green",
  RED: "red",
  ERROR: "red",
  DORMANT: "dim",
  "NOT ARMED": "yellow",
  "NOT RUN": "yellow",
} as const;

export function countsOf({ found, counts }: Pick<Survey, "found" | "counts">): Record<string, number> {
  if (counts) return counts;
  const tally: Record<string, number> = {};
  for (const { category } of found) tally[category] = (tally[category] ?? 0) + 1;
  return tally;
}

export function showSurveys(surveys: (Required<Survey> & { name: string })[]): void {
  const sections = surveys.flatMap(({ name, found, counts, findings, remarks }) => {
    const width = found.reduce((most, { category }) => Math.max(most, category.length), 0);
    const sightings = found.map(
      (sighting) =>
        `${placeOf(sighting)}  ${paint("yellow", sighting.category.padEnd(width))}  ${paint("dim", oneLine(sighting.text))}`,
    );
    const totals = Object.entries(counts).flatMap(([category, amount]) => (amount > 0 ? `${category} ${amount}` : []));
    const lines = [
      ...sightings,
      ...findings.map(describe),
      ...(totals.length > 0 ? [totals.join(", ")] : []),
      ...remarks.map(oneLine),
    ];
    return lines.length > 0 ? `${paint("bold", name)}\n${indent(lines.join("\n"))}` : [];
  });
  console.log(sections.join("\n\n") || "Nothing was found.");
}

export function showChecks(reports: RatchetReport[]): void {
  console.log([describeChecks(reports), ...wayOut(reports.flatMap(({ findings }) => findings))].join("\n\n"));
}

export function describeChecks(reports: RatchetReport[]): string {
  // A ratchet that was run by itself is heard out, as `verify` may have restored a file.
  const isIdle = ({ result, findings, remarks }: RatchetReport): boolean =>
    result === "DORMANT" && findings.length === 0 && (reports.length > 1 || remarks.length === 0);
  const sections = reports
    .filter((report) => !isIdle(report))
    .map(({ name, result, findings, remarks }) =>
      section(name, paint(["bold", COLOURS[result]], result), findings, remarks),
    );
  const idle = reports.filter(isIdle).map(({ name }) => name);
  if (idle.length > 0) sections.push(paint("dim", `${idle.join(", ")}: DORMANT`));
  return sections.join("\n");
}

export function showRecords(reports: RecordReport[]): void {
  const due = reports.filter(({ outcome }) => outcome !== "nothing-to-record");
  const sections = due.map(({ name, outcome, files, weakenings, remarks }) => {
    if (outcome === "refused") {
      const headline = `${paint(["bold", "red"], "not recorded")}, as it would be weaker in ${count(weakenings.length, "place")}`;
      return section(name, headline, weakenings, []);
    }
    const accepted = weakenings.length > 0 ? [`Accepted as weaker in ${count(weakenings.length, "place")}.`] : [];
    return section(
      name,
      outcome === "recorded" ? `wrote ${files.join(" and ")}` : "unchanged",
      [],
      [...remarks, ...accepted],
    );
  });
  const refused = due.flatMap(({ outcome, weakenings }) => (outcome === "refused" ? weakenings : []));
  const closing = due.some(({ outcome }) => outcome === "recorded") ? ["Commit what was written."] : [];
  const nothing = [...reports.flatMap(({ remarks }) => remarks), "There is nothing to record."].join("\n");
  console.log([sections.join("\n") || nothing, ...closing, ...wayOut(refused)].join("\n\n"));
}

function section(name: string, headline: string, findings: Finding[], remarks: string[]): string {
  const order = ["note", "unchecked", "red"];
  const sorted = findings.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
  return `${paint("bold", name)}: ${headline}\n${indent([...remarks.map(oneLine), ...sorted.map(describe)].join("\n"))}`.trimEnd();
}

function wayOut(findings: Finding[]): string[] {
  const command = waiveCommand({ findings });
  return command ? [`If these changes are intended, record why:\n  ${command}`] : [];
}

function describe(finding: Finding): string {
  const { status, gap = "UNCHECKED", file, category, message, detail, fix } = finding;
  const place = file === "" || message.startsWith(file) ? "" : `${placeOf(finding)}: `;
  if (status !== "red") return `${paint("yellow", status === "note" ? "note" : gap)}: ${place}${oneLine(message)}`;
  const more = [detail && stripTerminalCodes(detail), fix && oneLine(fix)].filter(Boolean).join("\n");
  return `${paint("red", "✗")} ${place}${oneLine(message)} ${paint("dim", `[${category}]`)}\n${indent(more, 4)}`.trimEnd();
}

/** In the form that terminals and editors make a link of. */
function placeOf({ file, line, column }: Pick<Sighting, "file" | "line" | "column">): string {
  return [oneLine(file), line, line && column].filter(Boolean).join(":");
}
