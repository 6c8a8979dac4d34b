// Whether a pair's globs still cover what they were written for.
import { listSome, type Finding } from "@checkrein/contracts";
import { note } from "./findings.js";
import { sideMatcher } from "./globs.js";
import { SIDES, type Pair } from "./manifest.js";

/** Where co-change is blind though both sides match files. `paths` are all the files that there are. */
export function blindSpots(pair: Pair, paths: readonly string[]): Finding[] {
  const notes = SIDES.flatMap((side) => {
    const dead = pair[side].filter((glob) => !paths.some(sideMatcher([glob])));
    // A side with no file at all is red.
    if (dead.length === 0 || dead.length === pair[side].length) return [];
    return note(pair, "unmatched_glob", { message: `no file matches ${listSome(dead)} in its ${side}.` });
  });
  const shared = paths.filter(sideMatcher(pair.source)).filter(sideMatcher(pair.mirror));
  if (shared.length === 0) return notes;
  const message = `both sides match ${listSome(shared)}, so a change there raises no alarm. Narrow the globs.`;
  return [...notes, note(pair, "overlap", { message })];
}
