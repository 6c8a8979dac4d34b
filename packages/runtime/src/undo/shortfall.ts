import { count, listSome } from "@checkrein/contracts";
import type { Backup } from "@checkrein/workspace";

/** A sentence about what is not in a snapshot. Undefined if it is whole. */
export function shortfallOf({ leftOut }: Pick<Backup, "leftOut">): string | undefined {
  if (leftOut.length === 0) return undefined;
  const omissions = leftOut.map(({ what, why }) => `${what} (${why})`);
  return `${count(leftOut.length, "item")} could not be saved for undo: ${listSome(omissions, 3)}.`;
}
