// Editing the manifest must not be a way around an alarm.
import { isExpectedError, listSome, type Change, type Finding } from "@checkrein/contracts";
import { red } from "./findings.js";
import { sideMatcher } from "./globs.js";
import { PAIRS_FILE, SIDES, parsePairs, readPairs, type Pair } from "./manifest.js";
import { comparisonsOf } from "./tiers.js";

/** Where the manifest guards less than it did at the base. A waiver lifts these. */
export async function loosenings(change: Change, root: string): Promise<Finding[]> {
  const before = change.files.find(({ path }) => path === PAIRS_FILE)?.before;
  if (before === undefined) return [];
  const [current, paths] = [readPairs(root) ?? [], await change.current.list()];
  const isGuarded = sideMatcher(current.flatMap(({ source, mirror }) => [...source, ...mirror]));
  return earlierPairs(before, root).flatMap((old) => {
    const now =
      current.find(({ id }) => id === old.id) ??
      current.find((pair) => SIDES.every((side) => pair[side].join() === old[side].join()));
    const words = { file: PAIRS_FILE, fix: "Put it back.", isFinal: false };
    if (!now) {
      // A pair may go with its code.
      const hasCode = SIDES.every((side) => paths.some(sideMatcher(old[side])));
      return hasCode ? red(old, "dropped", { ...words, message: "it is no longer declared." }) : [];
    }
    const unguarded = paths.filter(sideMatcher([...old.source, ...old.mirror])).filter((file) => !isGuarded(file));
    const losses = [
      ...lossesOf(old, now),
      ...(unguarded.length > 0 ? [`no pair covers ${listSome(unguarded)} now`] : []),
    ];
    return losses.length > 0 ? red(old, "dropped", { ...words, message: `${losses.join("; ")}.` }) : [];
  });
}

function lossesOf(old: Pair, now: Pair): string[] {
  const losses: string[] = [];
  const lost = comparisonsOf(old).filter((tier) => !comparisonsOf(now).includes(tier));
  // A parity may give way to a new differential, which proves more.
  if (lost.length > 0 && !(now.differential && !old.differential))
    losses.push(`its ${lost.join(" and ")} was taken out of the manifest`);
  if (old.differential && now.differential && now.differential.cases < old.differential.cases)
    losses.push(`its cases went from ${old.differential.cases} to ${now.differential.cases}`);
  if (old.symmetric && !now.symmetric) losses.push("it is no longer symmetric");
  return losses;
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
