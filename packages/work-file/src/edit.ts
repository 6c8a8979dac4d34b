// Adding a row to a work file's text, and changing no other byte.
import { CheckreinError, WORK_FILE } from "@checkrein/contracts";
import { escapeCell } from "./cells.js";
import { LINE_END, outlineOf, type Problem } from "./outline.js";
import { describeProblems } from "./parse.js";
import { decisionCells, evidenceCells, type DecisionRow, type EvidenceRow } from "./rows.js";
import { findSections, headingOf } from "./sections.js";
import { emptyTable, findTable, type TableName } from "./tables.js";

/** Throws `CHECKREIN_NO_TABLE` if the text has no such table, or more than one. */
export function addEvidenceRow(text: string, row: EvidenceRow, name: string = WORK_FILE): string {
  return addRow(text, "evidence", evidenceCells(row), name);
}

/** Throws `CHECKREIN_NO_TABLE` if the text has no such table, or more than one. */
export function addDecisionRow(text: string, row: DecisionRow, name: string = WORK_FILE): string {
  return addRow(text, "decisions", decisionCells(row), name);
}

function addRow(text: string, tableName: TableName, cells: string[], name: string): string {
  const outline = outlineOf(text);
  const problems: Problem[] = [];
  const section = findSections(outline, problems)[tableName];
  const table = section?.isRepeated ? undefined : findTable(tableName, section, outline, problems);
  if (!table) {
    const heading = headingOf(tableName);
    const how =
      problems.length > 0
        ? describeProblems({ name, problems })
        : [`Add this:\n\n## ${heading}\n\n${emptyTable(tableName)}`];
    throw new CheckreinError("CHECKREIN_NO_TABLE", [`${name} has no ${heading} table to write to.`, ...how].join("\n"));
  }

  const indentation = /^[ \t]*/.exec(outline.lines[table.separator] ?? "")?.[0] ?? "";
  const { index, lineEnd } = endOfLine(text, table.separator);
  return `${text.slice(0, index)}${lineEnd}${indentation}| ${cells.map(escapeCell).join(" | ")} |${text.slice(index)}`;
}

/** A last line with no end of its own takes that of the line above. */
function endOfLine(text: string, line: number): { index: number; lineEnd: string } {
  const ends = new RegExp(LINE_END, "g");
  let lineEnd = "\n";
  for (let at = 0; ; at++) {
    const match = ends.exec(text);
    lineEnd = match?.[0] ?? lineEnd;
    if (!match || at === line) return { index: match?.index ?? text.length, lineEnd };
  }
}
