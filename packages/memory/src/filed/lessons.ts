// What the rows of the store add up to.
import { groupBy } from "../collections.js";
import { identityOf, readStores, rowsIn, type FiledRow } from "./store.js";

export interface FiledLesson {
  /** `tag|dedupeKey`. */
  identity: string;
  /** It gives the lesson's content. */
  latest: FiledRow;
  /** One row for each run that filed it, oldest first. */
  history: FiledRow[];
}

/** What a finder is told of earlier runs, by tag. */
export type LessonMap = Record<string, { keys: string[]; killed: { claim: string; objection: string }[] }>;

/** Newest first. Throws for a line of the store that cannot be read. */
export function readFiledLessons(root: string): FiledLesson[] {
  return toLessons(rowsIn(readStores(root)));
}

export function toLessons(rows: readonly FiledRow[]): FiledLesson[] {
  return [...groupBy(rows.toReversed(), identityOf)].flatMap(([identity, newestFirst]) =>
    newestFirst[0] ? { identity, latest: newestFirst[0], history: newestFirst.toReversed() } : [],
  );
}

type Listed = Pick<FiledRow, "tag" | "dedupeKey" | "claim" | "objection"> & { status: string };

/** In the order given. With no `tags`, it has each tag that the rows have. */
export function toLessonMap(
  rows: readonly Listed[],
  tags: readonly string[],
  most = { keys: Infinity, kills: Infinity },
): LessonMap {
  const byTag = groupBy(rows, ({ tag }) => tag);
  return Object.fromEntries(
    (tags.length > 0 ? tags : [...byTag.keys()].sort()).map((tag) => {
      const own = byTag.get(tag) ?? [];
      const killed = own.filter(({ status }) => status === "killed").slice(0, most.kills);
      return [
        tag,
        {
          keys: own.slice(0, most.keys).map(({ dedupeKey }) => dedupeKey),
          killed: killed.map(({ claim, objection = "" }) => ({ claim, objection })),
        },
      ];
    }),
  );
}

/** All that stands under these tags, newest first. */
export function loadLessons(root: string, tags: readonly string[] = []): LessonMap {
  const rows = readFiledLessons(root).map(({ latest }) => latest);
  return toLessonMap(
    rows.filter(({ status }) => status !== "superseded"),
    tags,
  );
}
