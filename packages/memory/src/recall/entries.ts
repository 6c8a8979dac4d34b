// Lessons, decisions and counterexamples in one shape, with what each is linked to.
import { groupBy } from "@checkrein/contracts";
import { pathsIn, toRelative } from "../cited-paths.js";
import { toClassKey } from "../class-key.js";
import { toLessons, type FiledLesson } from "../filed/lessons.js";
import { rowsIn, timeOf } from "../filed/store.js";
import { inert } from "../wording.js";
import { lessonsIn, writtenId } from "../written/files.js";
import { newestFirst, type WrittenLesson } from "../written/parse.js";
import type { Sources } from "./sources.js";

/** One thing that recall can return. */
export interface MemoryItem {
  /** `written:<hash>`, `filed:<tag>|<dedupeKey>`, `decision:<id>` or `counterexample:<id>`. */
  id: string;
  kind: "written" | "filed" | "decision" | "counterexample";
  /** On one line. */
  text: string;
  /** ISO 8601. */
  when?: string;
  /** Where it is kept, as `file` or `file:line`. */
  source?: string;
  /** A filed lesson's or a counterexample's. */
  status?: string;
  tag?: string;
  dedupeKey?: string;
  objection?: string;
  /** How many times it was filed or written. */
  runs: number;
  /** The files that it speaks of. */
  files: string[];
}

/** A node of the graph that is no result, such as `file:src/fee.ts` or `tag:security`, and the link's weight. */
export type Link = [node: string, weight: number];

export interface Entry {
  item: MemoryItem;
  /** What the lexical legs search. */
  words: string;
  links: Link[];
}

export const WEIGHTS = { touches: 1, producedIn: 0.7, pinnedTo: 0.7, belongsTo: 0.5 };

/** With `asOf`, lessons as they stood then. */
export function lessonEntries({ written, filed }: Sources, asOf = Infinity): Entry[] {
  const lessons = written
    .flatMap(({ name, text }) => lessonsIn(name, text))
    .filter(({ stamp }) => (stamp?.at ?? 0) <= asOf);
  const rows = rowsIn(filed).filter((row) => (timeOf(row) ?? 0) <= asOf);
  return [
    ...[...groupBy(newestFirst(lessons), ({ text }) => text).values()].flatMap(writtenEntry),
    ...toLessons(rows).map(filedEntry),
  ];
}

/** Lessons with one text are one result. */
function writtenEntry(copies: readonly WrittenLesson[]): Entry | [] {
  const [lesson] = copies;
  if (!lesson) return [];
  const { text, stamp, file, line } = lesson;
  const globs = [...new Set(copies.flatMap(({ triggers }) => triggers.path ?? []))];
  const files = [
    ...new Set([...pathsIn(text), ...globs.flatMap((glob) => (/[*?{]/.test(glob) ? [] : (toRelative(glob) ?? [])))]),
  ];
  const name = lesson.triggers.class && toClassKey(lesson.triggers.class);
  return {
    item: {
      id: writtenId(lesson),
      kind: "written",
      text,
      when: stamp && new Date(stamp.at).toISOString(),
      source: `${file}:${line}`,
      runs: new Set(copies.map((copy) => copy.stamp?.at)).size,
      files,
    },
    words: [text, ...globs, ...(lesson.triggers.keyword ?? []), name ?? ""].join(" "),
    links: [
      ...touching(files),
      ...linked("glob", globs, WEIGHTS.touches),
      ...linked("class", [name && `written|${name}`], WEIGHTS.belongsTo),
    ],
  };
}

function filedEntry({ identity, latest, history }: FiledLesson): Entry {
  const { tag, dedupeKey, claim, status, node, objection, classKey } = latest;
  const [files, at] = [pathsIn(`${dedupeKey} ${claim}`), timeOf(latest)];
  return {
    item: {
      id: `filed:${identity}`,
      kind: "filed",
      text: inert(claim),
      when: at === undefined ? undefined : new Date(at).toISOString(),
      status,
      tag,
      dedupeKey,
      objection: objection ? inert(objection) : undefined,
      runs: history.length,
      files,
    },
    words: [claim, objection ?? "", dedupeKey, tag, node].join(" "),
    links: [
      ...touching(files),
      ...linked(
        "run",
        history.map(({ provenance }) => provenance.runId),
        WEIGHTS.producedIn,
      ),
      ...linked("tag", [tag], WEIGHTS.belongsTo),
      ...linked("class", [classKey && `${tag}|${classKey}`], WEIGHTS.belongsTo),
      ...linked("node", [node], WEIGHTS.belongsTo),
      ...linked(
        "campaign",
        history.map(({ campaign }) => campaign),
        WEIGHTS.belongsTo,
      ),
    ],
  };
}

export function touching(files: readonly string[]): Link[] {
  return linked("file", files, WEIGHTS.touches);
}

export function linked(kind: string, names: readonly (string | undefined)[], weight: number): Link[] {
  return [...new Set(names)].flatMap((name): Link[] => (name ? [[`${kind}:${name}`, weight]] : []));
}
