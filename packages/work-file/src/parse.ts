import { WORK_FILE } from "@checkrein/contracts";
import { readHeader, type WorkMode, type WorkStatus } from "./header.js";
import { readCriteria, readSlices, type Criterion, type Slice } from "./items.js";
import { outlineOf, type Outline, type Problem } from "./outline.js";
import { toDecisionRow, toEvidenceRow, type DecisionRow, type EvidenceRow } from "./rows.js";
import { findSections, textOf } from "./sections.js";
import { findTable, readRows } from "./tables.js";

/** What a work file says. A missing section is empty. Lines count from 1. */
export interface WorkFile {
  /** The file's name, for messages. */
  name: string;
  goal?: string;
  status?: WorkStatus;
  /** Inferred from the sections if the file does not say. */
  mode: WorkMode;
  /** Every `KEY: value` line at the top, by its key in capitals. */
  fields: Record<string, string>;
  definitionOfDone: Criterion[];
  plan: Slice[];
  /** The `graph-ir` block, and the line that its text starts on. */
  campaign?: { text: string; line: number };
  constraints: string;
  mergePolicy: string;
  /** In the file's order, which is newest first. */
  decisions: (DecisionRow & { line: number })[];
  evidence: (EvidenceRow & { line: number })[];
  notes: string;
  /** What could be read in more than one way. The rest of the file is still read. */
  problems: Problem[];
}

const CONFLICT = "<<<<<<< ";

/** Never throws. Undefined for a text with nothing of a work file in it, as a file of that name may be anyone's. */
export function parseWorkFile(text: string, name: string = WORK_FILE): WorkFile | undefined {
  const outline = outlineOf(text);
  const problems = damageIn(outline, text.includes(CONFLICT));
  const sections = findSections(outline, problems);
  const bodyStart = Math.min(...Object.values(sections).map(({ heading }) => heading.start));
  const { mode, ...header } = readHeader(outline, bodyStart, problems);
  const campaign = campaignOf(outline, problems);
  const [decisions, evidence] = (["decisions", "evidence"] as const).map((table) =>
    findTable(table, sections[table], outline, problems),
  );
  if ((header.goal ?? header.status ?? sections.definitionOfDone ?? campaign ?? decisions ?? evidence) === undefined) {
    return undefined;
  }
  return {
    name,
    ...header,
    mode: mode ?? (campaign ? (sections.plan ? "both" : "graph") : "loop"),
    definitionOfDone: readCriteria(sections.definitionOfDone, problems),
    plan: readSlices(sections.plan, problems),
    campaign,
    constraints: textOf(sections.constraints, outline),
    mergePolicy: textOf(sections.mergePolicy, outline),
    decisions: readRows(decisions, outline, toDecisionRow),
    evidence: readRows(evidence, outline, toEvidenceRow),
    notes: textOf(sections.notes, outline),
    problems: problems.sort((a, b) => a.line - b.line),
  };
}

/** Each as `file:line: message`. */
export function describeProblems({ name, problems }: Pick<WorkFile, "name" | "problems">): string[] {
  return problems.map(({ line, message }) => `${name}:${line}: ${message}`);
}

function campaignOf({ blocks }: Outline, problems: Problem[]): WorkFile["campaign"] {
  const [first, second] = blocks.filter(({ kind, info }) => kind === "fence" && /(^|\s)graph-ir(\s|$)/i.test(info));
  if (first && second) {
    problems.push({
      line: second.start + 1,
      message: `A graph-ir block is also on line ${first.start + 1}. Keep one.`,
      code: "second-campaign",
    });
  }
  return first && { text: first.text, line: first.start + 2 };
}

/** What makes the rest of a file read wrongly. */
export function damageIn({ blocks, lines }: Outline, mayConflict: boolean): Problem[] {
  const problems: Problem[] = [];
  const last = blocks.at(-1);
  const isOpenFence =
    last?.kind === "fence" && (last.end - last.start < 2 || !/^\s*(```|~~~)/.test(lines[last.end - 1] ?? ""));
  if (last && (isOpenFence || (last.kind === "comment" && !last.text.includes("-->")))) {
    problems.push({ line: last.start + 1, message: `This ${last.kind} hides the rest of the file. Close it.` });
  }
  for (const { kind, start, end } of mayConflict ? blocks : []) {
    const offset = kind === "fence" ? -1 : lines.slice(start, end).findIndex((line) => line.startsWith(CONFLICT));
    if (offset >= 0) problems.push({ line: start + offset + 1, message: "This is a merge conflict. Resolve it." });
  }
  return problems;
}
