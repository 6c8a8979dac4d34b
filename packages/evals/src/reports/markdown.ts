// A suite, a comparison or a campaign as a pull request's comment.
import { clip, stripTerminalCodes } from "@checkrein/contracts";
import type { Table } from "@checkrein/page";
import type { Comparison } from "../compare/types.js";
import type { StoredExperiment } from "../types/experiment-records.js";
import type { StoredSuite } from "../types/records.js";
import type { ReportOptions } from "./attempts.js";
import { outlineComparison } from "./comparison-outline.js";
import { commandsFor, outlineExperiment } from "./experiment-outline.js";
import { outlineSuite } from "./outline.js";

// A comment holds 65,536 characters on GitHub, and a report has at most five tables and a diff.
const MOST_TABLE_CHARACTERS = 10_000;
const MOST_CELL = 200;
const MOST_LINE = 600;

/** It fits a pull request's comment, with the worst cases first. */
export function markdownReport(
  subject: StoredSuite | Comparison | StoredExperiment,
  options: ReportOptions = {},
): string {
  const isExperiment = subject.kind === "experiment";
  const { headline, lines, tables } = isExperiment
    ? outlineExperiment(subject)
    : subject.kind === "suite"
      ? outlineSuite(subject, options)
      : outlineComparison(subject);
  const blocks = [
    `## ${headline}`,
    lines.map((line) => `- ${asText(line, MOST_LINE)}`).join("\n"),
    ...tables.filter(({ rows }) => rows.length > 0).map(tableOf),
    ...(isExperiment
      ? [
          codeSection("The leader's changes", "diff", subject.diff),
          codeSection("Next", "sh", commandsFor(subject).join("\n")),
        ].flat()
      : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** Its fence is longer than any run of backticks inside, so the text cannot end it. */
function codeSection(title: string, language: string, text: string): string[] {
  const shown = stripTerminalCodes(text).trimEnd().slice(0, MOST_TABLE_CHARACTERS);
  const fence = "`".repeat(Math.max(2, ...(shown.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  const cut = text.trimEnd().length > MOST_TABLE_CHARACTERS ? "\n\nThe rest is left out." : "";
  return shown ? [`### ${title}\n\n${fence}${language}\n${shown}\n${fence}${cut}`] : [];
}

function tableOf({ title, header, figures, rows }: Table): string {
  const lineOf = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const lines = [lineOf(header), lineOf(header.map((_, column) => (figures.includes(column) ? "---:" : "---")))];
  let room = MOST_TABLE_CHARACTERS;
  for (const [index, row] of rows.entries()) {
    const line = lineOf(row.map((cell) => asText(cell, MOST_CELL)));
    room -= line.length + 1;
    if (room < 0) {
      lines.push("", `${rows.length - index} more are left out.`);
      break;
    }
    lines.push(line);
  }
  return `### ${title}\n\n${lines.join("\n")}`;
}

function asText(text: string, most: number): string {
  return (
    clip(text, most)
      .replace(/[\\|`*_[\]<>&~$]/g, "\\$&")
      // A backslash does not stop a mention, an issue's number or a bare address from becoming a link.
      .replace(/@|#(?=\d)|:(?=\/\/)|www(?=\.)/gi, "$&\u200b")
  );
}
