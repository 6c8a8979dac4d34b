import { inert } from "../wording.js";
import type { LessonMap } from "./lessons.js";

const MOST_PRIORS = 5;
const LONGEST_PRIOR = 400;

/** Earlier kills, a line each, for a node's refuters. They are opinions, which a refuter may overturn. */
export function priorsFor(map: LessonMap, tag: string): string[] {
  const killed = Object.hasOwn(map, tag) ? (map[tag]?.killed ?? []) : [];
  return killed
    .slice(0, MOST_PRIORS)
    .map(({ claim, objection }) =>
      inert(objection ? `${inert(claim, LONGEST_PRIOR / 2)} Objection: ${objection}` : claim, LONGEST_PRIOR),
    );
}
