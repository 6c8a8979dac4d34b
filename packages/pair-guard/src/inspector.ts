import {
  isExpectedError,
  unreadable,
  type Change,
  type Finding,
  type Inspector,
  type ProjectContext,
} from "@checkrein/contracts";
import { checkPairs } from "./check.js";
import { red } from "./findings.js";
import { sideMatcher } from "./globs.js";
import { PAIRS_FILE, SIDES, parsePairs, readPairs, type Pair } from "./manifest.js";
import { comparisonsOf } from "./tiers.js";

/** `checkPairs` as a part of the gate. There, dropping a pair or one of its comparisons is red too. */
export const pairGuard: Inspector<ProjectContext> = {
  name: "pairs",
  async inspect(change, context) {
    try {
      const { findings } = await checkPairs(change, context, { against: context.baseCommit?.slice(0, 12) });
      // Running out of the stop's own time says nothing about the pair.
      const judged = findings.map((finding): Finding =>
        context.signal?.aborted && finding.category.endsWith("_not_run")
          ? {
              ...finding,
              status: "unchecked",
              gap: "NOT RUN",
              message: `${finding.message} The stop's deadline had passed.`,
            }
          : finding,
      );
      return [...judged, ...(await dropped(change, context.root))];
    } catch (error) {
      if (!isExpectedError(error)) throw error;
      return [unreadable(`pair:${PAIRS_FILE}`, error)];
    }
  },
};

async function dropped(change: Change, root: string): Promise<Finding[]> {
  const before = change.files.find(({ path }) => path === PAIRS_FILE)?.before;
  if (before === undefined) return [];
  const [current, paths] = [readPairs(root) ?? [], await change.current.list()];
  return earlierPairs(before, root).flatMap((old) => {
    const now =
      current.find(({ id }) => id === old.id) ??
      current.find((pair) => SIDES.every((side) => pair[side].join() === old[side].join()));
    // A pair may go with its code.
    if (!now && !SIDES.every((side) => paths.some(sideMatcher(old[side])))) return [];
    const lost = now ? comparisonsOf(old).filter((tier) => !comparisonsOf(now).includes(tier)) : [];
    // A parity may give way to a new differential, which proves more.
    if (now && (lost.length === 0 || (now.differential && !old.differential))) return [];
    const message = now ? `its ${lost.join(" and ")} was taken out of the manifest.` : "it is no longer declared.";
    return red(old, "dropped", { message, file: PAIRS_FILE, fix: "Put it back.", isFinal: false });
  });
}

function earlierPairs(text: string, root: string): Pair[] {
  try {
    return parsePairs(text, root);
  } catch (error) {
    // A manifest that was wrong held nothing, and mending it must stay possible.
    if (isExpectedError(error)) return [];
    throw error;
  }
}
