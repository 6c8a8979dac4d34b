// Adding to a work file what another holds, and finding what it still lacks.
import { clip } from "@checkrein/contracts";
import { parseWorkFile, withStatus, type WorkMode, type WorkStatus } from "@checkrein/work-file";
import { emptyTable, headingOf, type TableName } from "@checkrein/work-file/markdown";
import { CAMPAIGN, HEADER, gistOf, readDocument, type Passage, type Section, type WorkDocument } from "./document.js";
import { formatRow, type Table } from "./tables.js";

export interface OldWork {
  name: string;
  mode: WorkMode;
  goal: string | undefined;
  status: WorkStatus | undefined;
  document: WorkDocument;
}

const TABLES: readonly TableName[] = ["decisions", "evidence"];
/** Of two files, the one with more left to do gives the status. */
const BY_PROGRESS: readonly WorkStatus[] = ["DESIGN", "ACTIVE", "RUNNING", "READY", "DONE"];
const OWN_HEADER_LINE = /^\W*(?:(?:WORK|GRAPH|LOOP)\W*:|(?:STATUS|MODE)\W*:\W*\w+\W*$)/i;
const CAMPAIGN_FENCE = /^\s*(?:```|~~~).*\bgraph-ir\b/;
const PROSE_CAMPAIGN =
  "<!-- MIGRATION: this campaign was written as prose, and is kept as it was. It runs once it has a graph-ir block. -->";

/** Names each section, passage and row of the old file that the text lacks. */
export function lackingIn(text: string, old: OldWork): string[] {
  const result = readDocument(text);
  return [
    ...(old.goal && !gistOf(result.lines).includes(gistOf([old.goal]).trim()) ? ["the goal"] : []),
    ...old.document.sections.flatMap((section) => {
      const nameOf = ({ start }: Passage): string =>
        `line ${start + 1} ("${clip(old.document.lines[start] ?? "", 50)}")`;
      const isThere = result.sections.some(({ key }) => key === section.key);
      if (!isThere) return nameOf(section);
      return [
        ...missingPassages(result, old, section).map(nameOf),
        ...untickedIn(result, old, section).map((passage) => `the tick on ${nameOf(passage)}`),
      ];
    }),
    ...TABLES.flatMap((name) => missingRows(result, old, name).map(({ at }) => `the row on line ${at + 1}`)),
  ];
}

/** `text` is undefined where there is no work file yet. It has `\n` line ends. */
export function mergeInto(text: string | undefined, old: OldWork): string {
  const { name, goal = "", mode, status = mode === "graph" ? "DESIGN" : "ACTIVE" } = old;
  const blank = `${`# WORK: ${goal}`.trimEnd()}\n\nSTATUS: ${status}\nMODE: ${mode}\n`;
  let merged = text === undefined ? blank : withHeaderOfBoth(withTodaysTables(text), { ...old, status });
  for (const section of old.document.sections) merged = withSection(merged, old, section);
  if (lackingIn(merged, old).includes("the goal")) merged = addTo(merged, HEADER, [`The goal of ${name}: ${goal}`]);
  if (mode === "graph" && !parseWorkFile(merged)?.campaign && !merged.includes(PROSE_CAMPAIGN))
    merged = withProseMark(merged);
  for (const table of TABLES) merged = withRows(merged, table, missingRows(readDocument(merged), old, table));
  return merged;
}

/** Moves the rows of every table in old columns into one in today's. */
export function withTodaysTables(text: string): string {
  const { lines, tables } = readDocument(text);
  const old = tables.filter(({ isOld }) => isOld);
  if (old.length === 0) return text;
  const rest = lines.filter((_, at) => !old.some(({ start, end }) => start <= at && at < end));
  return withRows(
    rest.join("\n"),
    "evidence",
    old.flatMap(({ rows }) => rows),
  );
}

function withHeaderOfBoth(text: string, old: OldWork & { status: WorkStatus }): string {
  const { status = "DONE", mode } = parseWorkFile(text) ?? {};
  const merged = BY_PROGRESS.indexOf(old.status) < BY_PROGRESS.indexOf(status) ? withStatus(text, old.status) : text;
  return mode === old.mode ? merged : merged.replace(/^(\W*MODE\W+)(?:loop|graph)\b/im, "$1both");
}

function missingPassages(result: WorkDocument, { document }: OldWork, section: Section): Passage[] {
  const own = result.sections.filter(({ key }) => key === section.key);
  const held = gistOf(own.flatMap(({ start, end }) => result.lines.slice(start, end)));
  return section.passages.filter(({ start, end }) => {
    const lines = document.lines.slice(start, end);
    if (section.key === HEADER && lines.every((line) => OWN_HEADER_LINE.test(line))) return false;
    // A campaign is found by its fence, whatever the heading.
    return !(CAMPAIGN_FENCE.test(lines[0] ?? "") ? gistOf(result.lines) : held).includes(gistOf(lines));
  });
}

/** Merging never ticks a box, since somebody may have opened it again on purpose. */
function untickedIn(result: WorkDocument, { document }: OldWork, section: Section): Passage[] {
  const held = result.sections.filter(({ key }) => key === section.key).flatMap(({ passages }) => passages);
  const gists = (ticked: boolean): Set<string> =>
    new Set(held.filter((one) => isTicked(result, one) === ticked).map((one) => gistIn(result, one)));
  const [met, open] = [gists(true), gists(false)];
  return section.passages.filter(
    (one) => isTicked(document, one) && open.has(gistIn(document, one)) && !met.has(gistIn(document, one)),
  );
}

/** The ticked boxes, by their sections and their words. */
export function ticksIn(document: WorkDocument): string[] {
  return boxesIn(document).flatMap(({ mark, passage }) => (isTicked(document, passage) ? mark : []));
}

/** Names each box that the old file had ticked and has opened again, and that the text has ticked still. */
export function reopenedSince(earlier: readonly string[], text: string, { document }: OldWork): string[] {
  const [before, now, held] = [new Set(earlier), new Set(ticksIn(document)), new Set(ticksIn(readDocument(text)))];
  return boxesIn(document)
    .filter(({ mark }) => before.has(mark) && !now.has(mark) && held.has(mark))
    .map(
      ({ passage: { start } }) => `the reopened box on line ${start + 1} ("${clip(document.lines[start] ?? "", 50)}")`,
    );
}

function boxesIn(document: WorkDocument): { mark: string; passage: Passage }[] {
  return document.sections.flatMap(({ key, passages }) =>
    passages.map((passage) => ({ mark: `${key}:${gistIn(document, passage)}`, passage })),
  );
}

function isTicked({ lines }: WorkDocument, { start }: Passage): boolean {
  return /^[-*+] \[[xX]\]/.test(lines[start] ?? "");
}

function gistIn({ lines }: WorkDocument, { start, end }: Passage): string {
  return gistOf(lines.slice(start, end));
}

function withSection(text: string, old: OldWork, section: Section): string {
  const [result, { lines }] = [readDocument(text), old.document];
  // A second campaign would stop the first from running.
  const isRival = ({ start }: Passage): boolean =>
    CAMPAIGN_FENCE.test(lines[start] ?? "") && parseWorkFile(text)?.campaign !== undefined;
  const passages = missingPassages(result, old, section).filter((passage) => !isRival(passage));
  const added = passages.flatMap(({ start, end }, index) => [
    ...(index > 0 && passages[index - 1]?.end !== start ? [""] : []),
    ...lines.slice(start, end).filter((line) => section.key !== HEADER || !OWN_HEADER_LINE.test(line)),
  ]);
  const isThere = result.sections.some(({ key }) => key === section.key);
  const headingEnd = section.start + (lines[section.start]?.trimStart().startsWith("#") ? 1 : 2);
  const heading = lines.slice(section.start, headingEnd).join("\n");
  return addTo(isThere ? text : `${text.trimEnd()}\n\n${heading}\n`, section.key, added);
}

/** At the end of the section's own text. A list goes on without a gap, and so do the fields under the title. */
function addTo(text: string, key: string, added: readonly string[]): string {
  const { lines, sections } = readDocument(text);
  const section = sections.find((one) => one.key === key);
  if (!section || added.length === 0) return text;
  const at = lines.findLastIndex((line, index) => index < section.end && line.trim() !== "") + 1;
  const goesOn = [/^[-*+] /, /^[A-Z-]+:/].some((kind) => kind.test(lines[at - 1] ?? "") && kind.test(added[0] ?? ""));
  return lines.toSpliced(at, 0, ...(goesOn ? [] : [""]), ...added, ...(lines[at] === "" ? [] : [""])).join("\n");
}

function withProseMark(text: string): string {
  const { lines, sections } = readDocument(text);
  const first = sections.find(({ key }) => key === CAMPAIGN)?.passages[0];
  return first
    ? lines.toSpliced(first.start, 0, PROSE_CAMPAIGN, "").join("\n")
    : `${text.trimEnd()}\n\n## Campaign\n\n${PROSE_CAMPAIGN}\n`;
}

/** Two rows that are alike count as two. */
function missingRows(result: WorkDocument, { document }: OldWork, name: TableName): Table["rows"] {
  const rowsIn = (tables: readonly Table[]): Table["rows"] =>
    tables.filter((table) => table.name === name).flatMap(({ rows }) => rows);
  const held = new Map<string, number>();
  for (const { cells } of rowsIn(result.tables.filter(({ isOld }) => !isOld)))
    held.set(formatRow(cells), (held.get(formatRow(cells)) ?? 0) + 1);
  return rowsIn(document.tables).filter(({ cells }) => {
    const left = held.get(formatRow(cells)) ?? 0;
    held.set(formatRow(cells), left - 1);
    return left <= 0;
  });
}

/** Newest first. It adds the table, and its section, where there is none, as the gate writes its rows there. */
function withRows(text: string, name: TableName, rows: Table["rows"]): string {
  const { lines, sections, tables } = readDocument(text);
  const section = sections.find(({ key }) => key === name);
  if (!section) return withRows(`${text.trimEnd()}\n\n## ${headingOf(name)}\n`, name, rows);
  const table = tables.find((one) => one.name === name && one.start > section.start && one.start < section.end);
  if (!table) return withRows(addTo(text, name, ["<!-- prettier-ignore -->", emptyTable(name)]), name, rows);

  const whenOf = (cells: readonly string[]): string => cells[0]?.replace("T", " ") ?? "";
  const added = rows.map(({ cells }) => ({ when: whenOf(cells), line: formatRow(cells) }));
  added.sort((a, b) => (a.when === b.when ? 0 : a.when < b.when ? 1 : -1));
  const above = new Map<number, string[]>();
  for (const { when, line } of added) {
    const at = table.rows.find(({ cells }) => whenOf(cells) < when)?.at ?? table.end;
    above.set(at, [...(above.get(at) ?? []), line]);
  }
  return [...lines.flatMap((line, at) => [...(above.get(at) ?? []), line]), ...(above.get(lines.length) ?? [])].join(
    "\n",
  );
}
