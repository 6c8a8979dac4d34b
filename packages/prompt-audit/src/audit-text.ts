import { readProse } from "./prose.js";
import { RULES, RULE_IDS, type RuleId } from "./rules/index.js";

export interface PromptFinding {
  file: string;
  /** From 1. */
  line: number;
  rule: RuleId;
  /** The words that set the rule off. */
  match: string;
  /** The line, cut to the part around them. */
  excerpt: string;
}

interface Located {
  finding: PromptFinding;
  wholeLine: string;
  /** By a comment in the text. */
  isAllowed: boolean;
}

const ALLOW_COMMENT = /^<!--\s*prompt-audit:\s*allow\s+([a-z]+(?:[\s,]+[a-z]+)*)/;
const EXCERPT_LENGTH = 160;

/** The findings in one prompt, less those that its comments allow. `file` is only a label. */
export function auditText(text: string, file = ""): PromptFinding[] {
  return locateFindings(text, file).flatMap(({ finding, isAllowed }) => (isAllowed ? [] : finding));
}

/** One for each rule and line, in the order of the lines. */
export function locateFindings(source: string, file: string): Located[] {
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const lines = text.split("\n");
  const starts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const { sentences, comments } = readProse(text);

  const allowed = new Set(
    comments.flatMap(({ offset, text: comment }) => {
      const rules = ALLOW_COMMENT.exec(comment)?.[1]?.split(/[\s,]+/) ?? [];
      const [first, last] = [lineAt(starts, offset), lineAt(starts, offset + comment.length - 1)];
      return rules.flatMap((rule) => [`${rule}:${first}`, `${rule}:${last + 1}`]);
    }),
  );

  const found = new Map<string, Located>();
  for (const rule of RULE_IDS) {
    for (const { offset, length } of RULES[rule].find(sentences).sort((a, b) => a.offset - b.offset)) {
      const index = lineAt(starts, offset);
      const key = `${rule}:${index}`;
      if (found.has(key)) continue;
      const wholeLine = lines[index] ?? "";
      const match = excerptOf(text.slice(offset, offset + length).replace(/\s+/g, " "), 0);
      const excerpt = excerptOf(wholeLine, offset - (starts[index] ?? 0));
      found.set(key, {
        finding: { file, line: index + 1, rule, match, excerpt },
        wholeLine,
        isAllowed: allowed.has(key),
      });
    }
  }
  return [...found.values()].sort((a, b) => a.finding.line - b.finding.line);
}

/** From 0. */
function lineAt(starts: readonly number[], offset: number): number {
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

function excerptOf(line: string, column: number): string {
  const start = Math.max(0, Math.min(column - EXCERPT_LENGTH / 4, line.length - EXCERPT_LENGTH));
  const end = start + EXCERPT_LENGTH;
  return `${start > 0 ? "…" : ""}${line.slice(start, end).trim()}${end < line.length ? "…" : ""}`;
}
