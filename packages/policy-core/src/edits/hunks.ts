// Applies one file's part of an `apply_patch` text, whose hunks have no line numbers.

interface Hunk {
  /** A line that stands somewhere above the hunk. */
  anchor: string;
  before: string[];
  after: string[];
  isAtEnd: boolean;
}

/** The patch tool tries these in turn. */
const LIKENESSES = [
  (line: string): string => line,
  (line: string): string => line.trimEnd(),
  (line: string): string => line.trim(),
];

/** Undefined if a hunk does not fit the text. */
export function applyHunks(text: string, hunks: string): string | undefined {
  const lines = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  const parts: string[][] = [];
  const appended: string[][] = [];
  let copied = 0;
  let start = 0;
  for (const { anchor, before, after, isAtEnd } of parseHunks(hunks)) {
    const anchorAt = anchor === "" ? undefined : find(lines, [anchor], start);
    if (anchorAt !== undefined) start = anchorAt + 1;
    if (before.length === 0) {
      appended.push(after);
      continue;
    }
    const at = find(lines, before, isAtEnd ? Math.max(start, lines.length - before.length) : start);
    if (at === undefined) return undefined;
    parts.push(lines.slice(copied, at), after);
    copied = start = at + before.length;
  }
  return [...parts, lines.slice(copied), ...appended]
    .flat()
    .map((line) => `${line}\n`)
    .join("");
}

function parseHunks(text: string): Hunk[] {
  const open = (anchor = ""): Hunk => ({ anchor, before: [], after: [], isAtEnd: false });
  let hunk = open();
  const hunks = [hunk];
  // An empty line inside a hunk is context whose space was lost. Around one, it is only spacing.
  for (const line of text.replace(/^\n+|\n+(?=\n@@|$)/g, "").split("\n")) {
    if (line.startsWith("@@")) hunks.push((hunk = open(line.replace(/^@@ ?| ?@@$/g, ""))));
    else if (line.trim() === "*** End of File") hunk.isAtEnd = true;
    else {
      if (!line.startsWith("+")) hunk.before.push(line.slice(1));
      if (!line.startsWith("-")) hunk.after.push(line.slice(1));
    }
  }
  return text.trim() === "" ? [] : hunks;
}

function find(lines: readonly string[], wanted: readonly string[], start: number): number | undefined {
  for (const plain of LIKENESSES) {
    for (let at = start; at + wanted.length <= lines.length; at++) {
      if (wanted.every((line, offset) => plain(line) === plain(lines[at + offset] ?? ""))) return at;
    }
  }
  return undefined;
}
