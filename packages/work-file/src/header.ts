// The title, and the `KEY: value` lines under it.
import { withoutComments, type Outline, type Problem } from "./outline.js";

const STATUSES = ["ACTIVE", "DONE", "DESIGN", "READY", "RUNNING"] as const;
const MODES = ["loop", "graph", "both"] as const;
const HEADER_LINES = 12;

export type WorkStatus = (typeof STATUSES)[number];
export type WorkMode = (typeof MODES)[number];

interface Header {
  goal?: string;
  status?: WorkStatus;
  mode?: WorkMode;
  /** Every `KEY: value` line, by its key in capitals. */
  fields: Record<string, string>;
}

interface Field {
  key: string;
  value: string;
  line: number;
}

const TITLE = /^[*_]*(?:WORK|GRAPH|LOOP)[*_]*\s*:(?:[*_]+(?=\s))?(.*)$/i;
const FIELD = /^(?:[-*+]\s+)?[*_`]*([A-Za-z][A-Za-z-]*)[*_]*\s*:(?!\/\/)(.*)$/;

/** `bodyStart` is the line of the first section. */
export function readHeader(outline: Outline, bodyStart: number, problems: Problem[]): Header {
  const title = outline.blocks.find(({ kind, text }) => kind === "heading" && TITLE.test(text));
  const fields = fieldsOf(outline, bodyStart, title?.start);
  return {
    goal: title && withoutComments(TITLE.exec(title.text)?.[1] ?? "").trim(),
    status: choose("STATUS", STATUSES, fields, problems),
    mode: choose("MODE", MODES, fields, problems),
    fields: Object.fromEntries(fields.filter(({ line }) => line <= HEADER_LINES).map(({ key, value }) => [key, value])),
  };
}

function fieldsOf({ blocks, lines }: Outline, bodyStart: number, titleLine: number | undefined): Field[] {
  const frontMatterEnd = lines[0] === "---" ? lines.indexOf("---", 1) : 0;
  return blocks
    .filter(({ kind, start }) => kind !== "fence" && kind !== "comment" && start !== titleLine)
    .flatMap(({ start, end }) => {
      const last = Math.min(end, Math.max(bodyStart, HEADER_LINES));
      return lines.slice(start, last).flatMap((text, offset) => {
        const [, key, value = ""] = FIELD.exec(withoutComments(text).trim()) ?? [];
        // Inside a section, "Status: waiting" is prose. In front matter it is some other tool's.
        if (!key || ((start >= bodyStart || start + offset < frontMatterEnd) && key !== key.toUpperCase())) return [];
        return {
          key: key.toUpperCase(),
          value: value
            .replace(/^[\s*_`]+/, "")
            .replace(/[*_`\\]{1,4}$/, "")
            .trim(),
          line: start + offset + 1,
        };
      });
    });
}

function choose<Word extends string>(
  key: string,
  words: readonly Word[],
  fields: readonly Field[],
  problems: Problem[],
): Word | undefined {
  const [first, ...others] = fields.filter((field) => field.key === key);
  if (!first) return undefined;
  const wordIn = ({ value }: Field): Word | undefined =>
    words.find((word) => word.toLowerCase() === value.toLowerCase());
  const rival = others.find((other) => other.line <= HEADER_LINES && wordIn(other) !== wordIn(first));
  if (first.line > HEADER_LINES) {
    problems.push({ line: first.line, message: `${key} counts only in the first ${HEADER_LINES} lines. Move it up.` });
  } else if (!wordIn(first)) {
    problems.push({ line: first.line, message: `${key} is "${first.value}". It must be one of ${words.join(", ")}.` });
  } else if (rival) {
    problems.push({ line: rival.line, message: `${key} is also set on line ${first.line}. Keep one of them.` });
  } else {
    return wordIn(first);
  }
  return undefined;
}

/** Changes the word on the STATUS line, and no other byte. A text with no such line stays as it is. */
export function withStatus(text: string, status: WorkStatus): string {
  return text.replace(new RegExp(`^(\\W*STATUS\\W+)(?:${STATUSES.join("|")})\\b`, "im"), `$1${status}`);
}
