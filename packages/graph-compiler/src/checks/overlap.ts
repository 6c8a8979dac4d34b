import { quote } from "../diagnostics.js";
import type { DraftNode } from "./draft.js";

/** Nodes that run side by side must not depend on one another, nor on the order of events. */
export function checkOverlap(node: DraftNode): void {
  if (!node.ir.overlap) return;
  const earlier = node.earlierNodes;
  const beside = earlier.slice(
    Math.max(
      0,
      earlier.findLastIndex(({ ir }) => !ir.overlap),
    ),
  );
  const report = (message: string): void => {
    node.report("E22", "overlap", message, 'Take "overlap" out.');
  };
  const needed = node.needs.find((other) => beside.includes(other));
  const ordered = [...beside, node].find(
    ({ kind, ir, tier }) =>
      kind !== "agent" || ir.independent === true || ir.irreversible === true || tier?.kind === "prove",
  );
  if (beside.length === 0) report("There is no node before it to run beside.");
  else if (needed) report(`It needs the result of ${quote(needed.id)}, so it cannot run beside that.`);
  else if (ordered) report(`${quote(ordered.id)} must run alone, as it reduces, parks, verifies or is irreversible.`);
}
