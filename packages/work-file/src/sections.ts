import leven from "leven";
import { plainWords, withoutComments, type Block, type Outline, type Problem } from "./outline.js";

/** Each section's heading, and then the other names that it goes by. */
const HEADINGS = {
  definitionOfDone: ["Definition of Done", "DoD"],
  plan: ["Plan"],
  constraints: ["Constraints"],
  mergePolicy: ["Merge policy"],
  decisions: ["Decisions"],
  evidence: ["Evidence"],
  notes: ["Notes for the next iteration", "Notes for the next run", "Notes for next iteration", "Notes for next run"],
} as const;

export type SectionName = keyof typeof HEADINGS;

export interface Section {
  heading: Block;
  /** With those of its subsections. */
  blocks: Block[];
  /** Another section has the same name, so there is no telling which is meant. */
  isRepeated: boolean;
}

export type Sections = Partial<Record<SectionName, Section>>;

const NAMES = Object.keys(HEADINGS) as SectionName[];

export function headingOf(name: SectionName): string {
  return HEADINGS[name][0];
}

/** The headings that open each section: the outermost that have its name or, failing that, those that start with it. */
function headingsOf(blocks: readonly Block[]): Map<Block, SectionName> {
  const headings = blocks
    .filter(({ kind }) => kind === "heading")
    .map((block) => ({ block, words: plainWords(block.text.replace(/\([^()]*\)/, "")) }));
  const named = new Map<Block, SectionName>();
  for (const name of NAMES) {
    const spellings = HEADINGS[name].map(plainWords);
    const stem = name === "notes" ? "notes" : plainWords(headingOf(name));
    const exact = headings.filter(({ words }) => spellings.includes(words));
    const found =
      exact.length > 0
        ? exact
        : headings.filter(({ block, words }) => block.depth === 2 && `${words} `.startsWith(`${stem} `));
    const outermost = Math.max(2, Math.min(...found.map(({ block }) => block.depth)));
    for (const { block } of found) if (block.depth <= outermost) named.set(block, name);
  }
  return named;
}

export function findSections({ blocks }: Outline, problems: Problem[]): Sections {
  const named = headingsOf(blocks);
  const sections: Sections = {};
  const unknown: Block[] = [];
  let open: Section | undefined;
  for (const block of blocks) {
    const name = named.get(block);
    const isInside = open && !name && (block.kind !== "heading" || block.depth > open.heading.depth);
    if (isInside) open?.blocks.push(block);
    if (isInside || block.kind !== "heading") continue;

    open = name && { heading: block, blocks: [], isRepeated: false };
    const first = name && sections[name];
    if (!name) unknown.push(block);
    else if (!first) sections[name] = open;
    else {
      first.isRepeated = true;
      const message = `"${headingOf(name)}" is also on line ${first.heading.start + 1}. Join the two sections.`;
      problems.push({ line: block.start + 1, message });
    }
  }
  for (const name of NAMES.filter((one) => !sections[one])) problems.push(...misspellings(headingOf(name), unknown));
  return sections;
}

function misspellings(heading: string, unknown: readonly Block[]): Problem[] {
  const meant = plainWords(heading);
  return unknown
    .filter(({ text }) => text.length < 60 && leven(plainWords(text), meant) <= (meant.length > 8 ? 2 : 1))
    .map(({ start, text }) => ({
      line: start + 1,
      message: `"${text}" is not a section that checkrein reads. Did you mean "${heading}"?`,
    }));
}

/** A section's own words, without comments and blank lines. */
export function textOf(section: Section | undefined, { lines }: Outline): string {
  const texts = (section?.blocks ?? []).map(({ kind, start, end }) => {
    const text = lines.slice(start, end).join("\n");
    return kind === "fence" ? text : withoutComments(text);
  });
  return texts
    .flatMap((text) => text.split("\n").map((line) => line.trimEnd()))
    .filter(Boolean)
    .join("\n");
}
