// A Markdown text's blocks, with their lines.
import MarkdownIt, { type StateBlock } from "markdown-it";

export interface Block {
  /** An `item` is the first paragraph of a list item. A `comment` or a `fence` holds nothing that counts. */
  kind: "heading" | "paragraph" | "item" | "fence" | "comment" | "raw";
  /** Indexes into the lines. `end` is the first line after it. */
  start: number;
  end: number;
  /** Without the marks that make it a heading, an item or a fence. */
  text: string;
  /** A heading's level, or how many lists an item is in. */
  depth: number;
  /** What follows a fence's opening marks. */
  info: string;
}

export interface Outline {
  /** Without their ends, and without a BOM. */
  lines: string[];
  /** Quotations are left out. */
  blocks: Block[];
}

export interface Problem {
  /** From 1. */
  line: number;
  /** What is unclear, and how to mend it. */
  message: string;
  /** For the problems that a program acts on. */
  code?: "second-campaign";
}

export const LINE_END = /\r\n?|\n/;

// Tables are left as paragraphs for `tables.ts`: three tokens for each cell would be most of the time on a long file.
const parser = new MarkdownIt({ html: true }).disable(["table", "reference"]);
parser.core.ruler.enableOnly(["normalize", "block"]);
parser.block.ruler.before("lheading", "rows", skipRows);

/** No other block starts with a pipe, so a run of such lines need not be tried against every rule. */
function skipRows(state: StateBlock, start: number, last: number): boolean {
  let end = start;
  while (end < last && state.src[(state.bMarks[end] ?? 0) + (state.tShift[end] ?? 0)] === "|") end++;
  if (end === start) return false;
  state.push("rows", "", 0).map = [start, end];
  state.line = end;
  return true;
}

export function outlineOf(source: string): Outline {
  // A no-break space after `##` or `-` looks right, and would make prose of the line.
  const text = source.replace(/^\uFEFF/, "").replaceAll("\u00a0", " ");
  const tokens = parser.parse(text, {});
  const blocks: Block[] = [];
  let [lists, quotes] = [0, 0];
  for (const [index, { type, tag, map, content, info, nesting }] of tokens.entries()) {
    if (tag === "li") lists += nesting;
    if (tag === "blockquote") quotes += nesting;
    if (!map || quotes > 0) continue;
    const [start, end] = map;
    const add = (kind: Block["kind"], inner: string, depth = lists): number =>
      blocks.push({ kind, start, end, text: inner, depth, info: info.trim() });
    const inline = tokens[index + 1]?.content ?? "";
    // A rule straight under a table would make a heading of it.
    if (type === "heading_open" && lists === 0 && !inline.includes("\n")) add("heading", inline, Number(tag.slice(1)));
    else if (type === "heading_open" || type === "paragraph_open")
      add(tokens[index - 1]?.type === "list_item_open" ? "item" : "paragraph", inline);
    else if (type === "rows") add("paragraph", "");
    else if (type === "fence") add("fence", content);
    else if (type === "html_block") add(content.trimStart().startsWith("<!--") ? "comment" : "raw", content);
    else if (type === "code_block") add("raw", content);
  }
  return { lines: text.split(LINE_END), blocks };
}

export function withoutComments(text: string): string {
  return text.replace(/<!--[^]*?(?:-->|$)/g, "");
}

/** How headings and column names are compared: without case, emphasis, emoji or punctuation. */
export function plainWords(text: string): string {
  return (
    withoutComments(text)
      .toLowerCase()
      .match(/[a-z]+/g) ?? []
  ).join(" ");
}
