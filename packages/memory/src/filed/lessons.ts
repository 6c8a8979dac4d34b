// What the rows of the store add up to.
import { groupBy } from "@checkrein/contracts";
import { toLessonMap, type LessonMap } from "./map.js";
import { readStores } from "./places.js";
import { identityOf, rowsIn, type FiledRow } from "./store.js";

export interface FiledLesson {
  /** `tag|dedupeKey`. */
  identity: string;
  /** It gives the lesson's content. */
  latest: FiledRow;
  /** One row for each run that filed it, oldest first. */
  history: FiledRow[];
}

/** Newest first. Throws for a line of the store that cannot be read. */
export function readFiledLessons(root: string): FiledLesson[] {
  return toLessons(rowsIn(readStores(root)));
}

export function toLessons(rows: readonly FiledRow[]): FiledLesson[] {
  return [...groupBy(rows.toReversed(), identityOf)].flatMap(([identity, newestFirst]) =>
    newestFirst[0] ? { identity, latest: newestFirst[0], history: newestFirst.toReversed() } : [],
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
