// A comparison or a campaign for a terminal.
import { clip } from "@checkrein/contracts";
import type { Table } from "@checkrein/page";
import type { Comparison } from "../compare/types.js";
import type { StoredExperiment } from "../types/experiment-records.js";
import { outlineComparison } from "./comparison-outline.js";
import { outlineExperiment } from "./experiment-outline.js";

const MOST_ROWS = 100;
const MOST_CELL = 100;
const MOST_LINE = 1000;

/** For a terminal, with no colour and no control character. */
export function textReport(subject: Comparison | StoredExperiment): string {
  const { headline, lines, tables } =
    subject.kind === "experiment" ? outlineExperiment(subject) : outlineComparison(subject);
  const opening = [headline, ...lines.map((line) => `  ${clip(line, MOST_LINE)}`)].join("\n");
  return `${[opening, ...tables.filter(({ rows }) => rows.length > 0).map(columnsOf)].join("\n\n")}\n`;
}

function columnsOf({ header, figures, rows }: Table): string {
  const shown = [header, ...rows.slice(0, MOST_ROWS)].map((row) => row.map((cell) => clip(cell, MOST_CELL)));
  const widths = header.map((_, column) => Math.max(...shown.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    figures.includes(column) ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0);
  const lines = shown.map((row) => `  ${row.map(pad).join("  ")}`.trimEnd());
  if (rows.length > MOST_ROWS) lines.push(`  and ${rows.length - MOST_ROWS} more, which --json lists`);
  return lines.join("\n");
}
