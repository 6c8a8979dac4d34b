import leven from "leven";
import { plainWords, withoutComments, type Block, type Outline, type Problem } from "./outline.js";

/** Each section's heading, and then the other names that it goes by. */
const HEADINGS = {
  definitionOfDone: ["Definition of Done", "DoD", "Definition of Done (DoD)"],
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

function nameOf({ text }: Block): SectionName | undefined {
  const words = plainWords(text.replace(/\([^()]*\)/, ""));
  return NAMES.find((name) => HEADINGS[name].some((heading) => plainWords(heading) === words));
}

export function findSections({ blocks }: Outline, problems: Problem[]): Sections {
  const sections: Sections = {};
  const unknown: Block[] = [];
  let open: Section | undefined;
  for (const block of blocks) {
    // A `## Plan` is a section even under a `# Definition of Done`.
    const isInside =
      open && (block.kind !== "heading" || block.depth > Math.max(open.heading.depth, nameOf(block) ? 2 : 0));
    if (isInside) open?.blocks.push(block);
    if (isInside || block.kind !== "heading") continue;

    const name = nameOf(block);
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
