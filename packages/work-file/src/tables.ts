// Finding the Decisions and Evidence tables, and reading their rows.
import { cellsOf } from "./cells.js";
import { plainWords, type Outline, type Problem } from "./outline.js";
import { headingOf, type Section } from "./sections.js";

export const COLUMNS = {
  decisions: ["When (UTC)", "Decision", "Chosen", "Overturned prior", "Frozen by", "Rationale"],
  evidence: ["When (UTC)", "Source", "Outcome", "Claim", "Proof"],
} as const;

export type TableName = keyof typeof COLUMNS;

export interface Table {
  /** The index of the line that new rows go under. */
  separator: number;
  /** The index of the first line after it. */
  end: number;
  width: number;
}

export function emptyTable(name: TableName): string {
  return `| ${COLUMNS[name].join(" | ")} |\n|${"---|".repeat(COLUMNS[name].length)}`;
}

/** Undefined if the section holds none, or if it is unclear which is meant. */
export function findTable(
  name: TableName,
  section: Section | undefined,
  { lines }: Outline,
  problems: Problem[],
): Table | undefined {
  const columns = COLUMNS[name];
  const wanted = columns.map(plainWords).join();
  const report = (index: number, message: string): number => problems.push({ line: index + 1, message });
  const isSeparator = (index: number): boolean => {
    const cells = cellsOf(lines[index] ?? "");
    return cells.length > 1 && cells.every((cell) => /^:?[-–—]+:?$/.test(cell));
  };

  const tables: Table[] = [];
  const otherTables: number[] = [];
  for (const { start, end } of runsOfText(section)) {
    // Prose may come straight before the table.
    const offset = lines
      .slice(start, end)
      .findIndex((line, at) => line.trimStart().startsWith("|") || isSeparator(start + at + 1));
    if (offset < 0) continue;
    const header = start + offset;
    const isOurs =
      cellsOf(lines[header] ?? "")
        .map(plainWords)
        .join() === wanted;
    if (isOurs && isSeparator(header + 1)) tables.push({ separator: header + 1, end, width: columns.length });
    else if (isOurs) report(header, `The header needs a line of dashes under it: |${"---|".repeat(columns.length)}`);
    else if (isSeparator(header + 1)) otherTables.push(header);
    else report(header, "This row is cut off from its table. Remove the blank line or the comment above it.");
  }

  const [table, second] = tables;
  if (table && second) report(second.separator - 1, `This table is also on line ${table.separator}. Join the two.`);
  if (!table && otherTables[0] !== undefined) {
    report(otherTables[0], `The ${headingOf(name)} table must have these columns: | ${columns.join(" | ")} |`);
  }
  return second ? undefined : table;
}

/** A row without a leading pipe starts a block of its own, and still belongs to the table above it. */
function runsOfText(section: Section | undefined): { start: number; end: number }[] {
  const runs: { start: number; end: number }[] = [];
  for (const { kind, start, end } of section?.blocks ?? []) {
    const last = runs.at(-1);
    if (kind === "paragraph" && last?.end === start) last.end = end;
    else if (kind === "paragraph" || kind === "item") runs.push({ start, end });
  }
  return runs;
}

/** Blank rows, and prose with no pipe, are left out. */
export function readRows<Row>(
  table: Table | undefined,
  { lines }: Outline,
  toRow: (cells: readonly string[], line: number) => Row,
): Row[] {
  const rows: Row[] = [];
  if (!table) return rows;
  for (let index = table.separator + 1; index < table.end; index++) {
    const cells = cellsOf(lines[index] ?? "");
    // A pipe that nobody escaped is most often part of a command in the last cell.
    if (cells.length > table.width) cells.push(cells.splice(table.width - 1).join(" | "));
    if (cells.length > 1 && cells.some(Boolean)) rows.push(toRow(cells, index + 1));
  }
  return rows;
}
