// A prompt as sentences. What is not prose is masked rather than cut, so that an offset means the same in every view.

export interface Sentence {
  offset: number;
  /** As written. */
  source: string;
  /** With inline code, comments and addresses masked. */
  text: string;
  /** With short quotations masked too: they mention words without using them. */
  unquoted: string;
  /** False in a heading, a table or a description, where the same words recur by design. */
  isRunningText: boolean;
}

export interface Prose {
  sentences: Sentence[];
  comments: { offset: number; text: string }[];
}

const MASK = "\uFFFC";
const FENCE = /^[ \t>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}|~{3,})/;
const BLOCK_START = /^[ \t]*(?:[-*+] |\d+[.)] |[\w-]+: |<\/?[a-z])/i;
const LINE_OF_ITS_OWN = /^[ \t>]*(?:#{1,6} |\||---)/;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?][*_)"”]{0,3}(?=\s)/g;
const ADDRESS = /\bhttps?:\/\/[^\s)>]+/g;
const QUOTATION = /"[^"]{1,80}"|“[^“”]{1,80}”|‘[^‘’]{1,80}’|(?<!\w)'\w[^']{0,79}'(?!\w)/g;

/** `text` has LF line endings. */
export function readProse(text: string): Prose {
  const prose: Prose = { sentences: [], comments: [] };
  for (const [start, end] of blocksOf(text)) {
    const source = text.slice(start, end);
    const masked = maskInline(source, (offset, comment) =>
      prose.comments.push({ offset: start + offset, text: comment }),
    ).replace(ADDRESS, mask);
    // Around a value in front matter, quotes are syntax.
    const unquoted = /^description: ["']/.test(source) ? masked : masked.replace(QUOTATION, mask);
    const isRunningText = !LINE_OF_ITS_OWN.test(source) && !source.startsWith("description: ");
    const ends = [...masked.matchAll(SENTENCE_END)].map((match) => match.index + match[0].length);
    let from = 0;
    for (const to of [...ends, source.length]) {
      const part = (view: string): string => view.slice(from, to);
      const views = { source: part(source), text: part(masked), unquoted: part(unquoted) };
      if (/\S/.test(views.text)) prose.sentences.push({ offset: start + from, ...views, isRunningText });
      from = to;
    }
  }
  return prose;
}

/** Paragraphs, list items, headings, table rows and whole comments. Fenced code is left out. */
function blocksOf(text: string): [start: number, end: number][] {
  const blocks: [number, number][] = [];
  const lastCommentEnd = text.lastIndexOf("-->");
  let [end, fence, isOpen, isInComment] = [-1, "", false, false];
  for (const line of text.split("\n")) {
    const start = end + 1;
    end = start + line.length;
    const [opening = "", marks = ""] = isInComment ? [] : (FENCE.exec(line) ?? []);
    const rest = line.slice(opening.length);
    if (fence) {
      if (marks.startsWith(fence) && rest.trim() === "") fence = "";
    } else if (marks && !rest.includes("`")) {
      [fence, isOpen] = [marks, false];
    } else {
      const standsAlone = /^[\s>]*$/.test(line) || LINE_OF_ITS_OWN.test(line);
      const last = blocks.at(-1);
      if (last && (isInComment || (isOpen && !standsAlone && !BLOCK_START.test(line)))) last[1] = end;
      else blocks.push([start, end]);
      isOpen = !standsAlone;
      isInComment = (isInComment || /^\s*<!--/.test(line)) && !line.includes("-->") && end < lastCommentEnd;
    }
  }
  return blocks;
}

/** Whichever of a code span and a comment opens first hides the other. */
function maskInline(block: string, onComment: (offset: number, text: string) => void): string {
  // Knowing the last of each closer spares a search for one that never comes.
  const lastRun = new Map([...block.matchAll(/`+/g)].map(({ 0: run, index }) => [run, index]));
  const lastCommentEnd = block.lastIndexOf("-->");
  const marks = /`+|<!--/g;
  let masked = "";
  let done = 0;
  for (let open = marks.exec(block); open; open = marks.exec(block)) {
    const { 0: mark, index } = open;
    const isComment = mark === "<!--";
    if ((isComment ? lastCommentEnd : (lastRun.get(mark) ?? 0)) <= index || block[index - 1] === "\\") continue;
    if (isComment) marks.lastIndex = block.indexOf("-->", index) + "-->".length;
    else for (let close = marks.exec(block); close && close[0] !== mark;) close = marks.exec(block);
    const hidden = block.slice(index, marks.lastIndex);
    if (isComment) onComment(index, hidden);
    masked += block.slice(done, index) + (isComment ? " " : MASK).repeat(hidden.length);
    done = marks.lastIndex;
  }
  return masked + block.slice(done);
}

function mask(text: string): string {
  return MASK.repeat(text.length);
}

/** In lower case and without markup, with inline code as written. Comments are left out. */
export function wordsOf({ source, text }: Pick<Sentence, "source" | "text">): string[] {
  return [...text.matchAll(/\uFFFC+|[\p{L}\p{N}]+(?:['’./_-][\p{L}\p{N}]+)*/gu)].map(({ 0: word, index }) =>
    source.slice(index, index + word.length).toLowerCase(),
  );
}
