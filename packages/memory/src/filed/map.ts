// Filed lessons as a campaign's prompts take them.
import { groupBy } from "@checkrein/contracts";
import { inert } from "../wording.js";
import type { FiledRow } from "./store.js";

/** What a finder is told of earlier runs, by tag. */
export type LessonMap = Record<string, { keys: string[]; killed: { claim: string; objection: string }[] }>;

const MOST_PRIORS = 5;
const LONGEST_PRIOR = 400;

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

/** Earlier kills, a line each, for a node's refuters. They are opinions, which a refuter may overturn. */
export function priorsFor(map: LessonMap, tag: string): string[] {
  const killed = Object.hasOwn(map, tag) ? (map[tag]?.killed ?? []) : [];
  return killed
    .slice(0, MOST_PRIORS)
    .map(({ claim, objection }) =>
      inert(objection ? `${inert(claim, LONGEST_PRIOR / 2)} Objection: ${objection}` : claim, LONGEST_PRIOR),
    );
}
