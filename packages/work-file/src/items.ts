// The checkbox lines of the Definition of Done and the Plan.
import { withoutComments, type Block, type Problem } from "./outline.js";
import type { Section } from "./sections.js";

/** One line of the Definition of Done. */
export interface Criterion {
  text: string;
  isMet: boolean;
  /** A command, an artifact or an obligation's id. */
  proof?: string;
  /** From 1. */
  line: number;
}

/** One line of the Plan. */
export interface Slice {
  text: string;
  state: "open" | "done" | "blocked";
  blockedOn?: string;
  /** From 1. */
  line: number;
}

interface Item {
  mark: string;
  text: string;
  line: number;
}

// Some formatters escape the brackets. `[1](url)` is a link.
const BOX = /^\\?\[\s?(?:\\?(\S)\uFE0F?\s?)?\\?\](?![([])(.*)$/su;
/** What a person takes for a checkbox and Markdown does not. */
const STRAY_BOX = /^\s*(?:[-*+•–—]\s*)?\[[ xX~]?\](?![([])/;
const DASH = String.raw`(?:[—–]|-{1,3}) ?`;
const PROOF = new RegExp(`${DASH}proof ?:`, "i");
const BLOCKED_ON = new RegExp(`(?:${DASH})?\\bblocked[ -]?on ?:`, "i");

export function readCriteria(section: Section | undefined, problems: Problem[]): Criterion[] {
  const before = problems.length;
  const items = itemsOf(section, " x", problems);
  const prose = section?.blocks.find(({ kind }) => kind === "paragraph");
  if (prose && items.length === 0 && problems.length === before) {
    problems.push({
      line: prose.start + 1,
      message: 'Only checkbox lines count here, and there is none. Write each as "- [ ]".',
    });
  }
  return items.map(({ mark, text, line }) => {
    const [head, proof] = splitAt(text, PROOF);
    return { text: head, isMet: mark === "x", ...(proof && { proof }), line };
  });
}

export function readSlices(section: Section | undefined, problems: Problem[]): Slice[] {
  return itemsOf(section, " x~", problems).map(({ mark, text, line }) => {
    if (mark !== "~") return { text, state: mark === "x" ? "done" : "open", line };
    const [head, blockedOn] = splitAt(text, BLOCKED_ON);
    return { text: head, state: "blocked", ...(blockedOn && { blockedOn }), line };
  });
}

function splitAt(text: string, separator: RegExp): [head: string, tail?: string] {
  const match = separator.exec(text);
  return match ? [text.slice(0, match.index).trim(), text.slice(match.index + match[0].length).trim()] : [text];
}

/** An item with an unknown mark is reported, and counts as open. */
function itemsOf(section: Section | undefined, marks: string, problems: Problem[]): Item[] {
  const items: Item[] = [];
  const blocks = section?.blocks ?? [];
  /** The depth of the blocked item that this one is a part of. */
  let blockedAt = Infinity;
  for (const [index, block] of blocks.entries()) {
    problems.push(...strayBoxes(block));
    if (block.kind !== "item") continue;
    const line = block.start + 1;
    const [, typed = " ", text] = BOX.exec(withoutComments(block.text).replace(/\s+/g, " ").trim()) ?? [];
    if (block.depth <= blockedAt) blockedAt = typed === "~" ? block.depth : Infinity;
    const mark = typed === " " && block.depth > blockedAt && marks.includes("~") ? "~" : typed.toLowerCase();
    if (text === undefined) {
      // A nested bullet is a detail of the item above it, and a bullet over checkboxes is their title.
      const next = blocks[index + 1];
      if (block.depth === 1 && !(next && next.depth > 1 && BOX.test(next.text)))
        problems.push({ line, message: 'This item has no checkbox. Start it with "- [ ]".' });
    } else if (text.trim() !== "") {
      const choices = Array.from(marks, (one) => `[${one}]`).join(", ");
      if (!marks.includes(mark))
        problems.push({ line, message: `[${typed}] means nothing here. Use one of ${choices}.` });
      items.push({ mark: marks.includes(mark) ? mark : " ", text: text.trim(), line });
    }
  }
  return items;
}

function strayBoxes({ kind, text, start }: Block): Problem[] {
  if (kind === "fence" || kind === "comment") return [];
  const message = 'Markdown does not read this line as a list item. Start it with "- [ ]", in line with the others.';
  return text
    .split("\n")
    .flatMap((line, offset) =>
      STRAY_BOX.test(line) && (kind !== "item" || offset > 0) ? { line: start + offset + 1, message } : [],
    );
}
