// A work file as sections of text and rows of tables, which is what merging and proving go by.
import { findSections, outlineOf, plainWords, type Outline } from "@checkrein/work-file/markdown";
import { tablesIn, type Table } from "./tables.js";

/** The key of what comes before the first section. */
export const HEADER = "";
export const CAMPAIGN = "campaign";

/** A paragraph, a list item or a whole fence. */
export interface Passage {
  /** Indexes into the lines. `end` is the first line after it. */
  start: number;
  end: number;
}

export interface Section extends Passage {
  /** Equal for two headings that mean the same. */
  key: string;
  /** Without the heading, and without the tables that checkrein reads. */
  passages: Passage[];
}

export interface WorkDocument {
  lines: string[];
  sections: Section[];
  tables: Table[];
}

export function readDocument(text: string): WorkDocument {
  const outline = outlineOf(text);
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/);
  const known = new Map(Object.entries(findSections(outline, [])).map(([key, { heading }]) => [heading, key]));
  const headings = outline.blocks.filter(
    (block) => block.kind === "heading" && (block.depth === 2 || known.has(block)),
  );
  const tables = tablesIn(outline);
  const sections = [undefined, ...headings].map((heading, index) => {
    const [start, end] = [heading?.start ?? 0, headings[index]?.start ?? lines.length];
    const key = heading ? (known.get(heading) ?? keyOfHeading(heading.text)) : HEADER;
    return { key, start, end, passages: passagesIn(outline, tables, heading?.end ?? 0, end) };
  });
  return { lines, sections, tables };
}

function keyOfHeading(text: string): string {
  return ["campaign", "work graph"].includes(plainWords(text)) ? CAMPAIGN : `## ${text.toLowerCase()}`;
}

function passagesIn({ lines, blocks }: Outline, tables: readonly Table[], from: number, to: number): Passage[] {
  const wholes = blocks.filter(({ kind }) => kind === "fence" || kind === "comment");
  const passages: Passage[] = [];
  let open: Passage | undefined;
  for (let at = from; at < to; at++) {
    const line = lines[at] ?? "";
    const [table, whole] = [tables, wholes].map((spans) => spans.find(({ start }) => start === at));
    if (table ?? line.trim() === "") {
      open = undefined;
      at = (table?.end ?? at + 1) - 1;
      continue;
    }
    if (!open || whole || /^(?:[-*+] |\d+[.)] |#|[A-Z-]+:)/.test(line)) passages.push((open = { start: at, end: at }));
    open.end = whole?.end ?? at + 1;
    at = open.end - 1;
    if (whole) open = undefined;
  }
  return passages;
}

/** What stays the same when a box is ticked or a formatter has been over the text. */
export function gistOf(lines: readonly string[]): string {
  const bare = lines.map((line) =>
    line
      .replace(/^\s*[-*+] (?:\[[ xX~]\] )?/, "- ")
      .replace(/\s+/g, " ")
      .trim(),
  );
  return `\n${bare.filter(Boolean).join("\n")}\n`;
}
