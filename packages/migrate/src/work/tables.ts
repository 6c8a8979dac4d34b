// The Decisions and Evidence tables, in today's columns and in those before fluxpoint 1.0.
import { COLUMNS, cellsOf, escapeCell, plainWords, type Outline, type TableName } from "@checkrein/work-file/markdown";

export interface Table {
  name: TableName;
  /** It has other columns than today's. */
  isOld: boolean;
  /** Indexes into the lines: its header, and the first line after it. */
  start: number;
  end: number;
  /** In today's columns. */
  rows: { cells: string[]; at: number }[];
}

interface Form {
  name: TableName;
  columns: readonly string[];
  convert?: (cells: string[]) => string[];
}

const FORMS: readonly Form[] = [
  { name: "decisions", columns: COLUMNS.decisions },
  { name: "evidence", columns: COLUMNS.evidence },
  {
    name: "evidence",
    columns: ["When", "Claim", "Proof"],
    convert: ([when = "", claim = "", proof = ""]) => [when, "loop", "—", claim, proof],
  },
  {
    name: "evidence",
    columns: ["When", "runId", "Outcome", "Nodes OK/dead", "Findings", "Harness", "Red-team"],
    convert: ([when = "", runId = "", outcome = "", nodes = "", findings = "", harness = "", redTeam = ""]) => [
      when,
      runId,
      outcome,
      `nodes OK/dead ${nodes}; findings ${findings}`,
      `harness ${harness}; red-team ${redTeam}`,
    ],
  },
];

export function tablesIn({ lines, blocks }: Outline): Table[] {
  const hidden = blocks.filter(({ kind }) => kind === "fence" || kind === "comment");
  const namesOf = (columns: readonly string[]): string => columns.map(plainWords).join().replace("when utc", "when");
  return lines.flatMap((line, start) => {
    if (!/^[\s|:]*[-–—][-–—\s|:]*$/.test(lines[start + 1] ?? "")) return [];
    const form = FORMS.find(({ columns }) => namesOf(columns) === namesOf(cellsOf(line)));
    if (!form || hidden.some((block) => block.start <= start && start < block.end)) return [];
    const rows: Table["rows"] = [];
    let end = start + 2;
    for (; lines[end]?.includes("|"); end++) {
      const cells = cellsOf(lines[end] ?? "");
      // A pipe that nobody escaped is most often part of a command in the last cell.
      if (cells.length > form.columns.length) cells.push(cells.splice(form.columns.length - 1).join(" | "));
      if (cells.some(Boolean)) rows.push({ cells: form.convert?.(cells) ?? cells, at: end });
    }
    return { name: form.name, isOld: form.convert !== undefined, start, end, rows };
  });
}

/** Whole, however long its cells are. */
export function formatRow(cells: readonly string[]): string {
  return `| ${cells.map(escapeCell).join(" | ")} |`;
}
