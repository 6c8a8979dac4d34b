// A loop that ends short of done, with nobody watching, leaves word.
import path from "node:path";
import { isWaiverLine } from "@checkrein/contracts";
import { inboxId, raiseInboxItem, resolveInboxItem } from "@checkrein/inbox";
import type { LoopResult } from "./options.js";

const ITEMS = {
  blocked: {
    kind: "blocked",
    fix: "Give what it waits for, change its [~] to [ ], and run `checkrein loop` again as before.",
  },
  "out-of-budget": {
    kind: "budget-exhausted",
    fix: "Read the notes in the work file, then run `checkrein loop` again as before.",
  },
  "no-progress": {
    kind: "no-progress",
    fix: "Make the next slice smaller or clearer, then run `checkrein loop` again as before.",
  },
};

/** Each ending takes the place of the one before. An interruption settles nothing. */
export function fileEnding(root: string, { ending, reason, remarks, logFolder }: LoopResult): void {
  const waived = remarks.filter(isWaiverLine);
  if (waived.length > 0) {
    const fix = "Read what was waived, and restore what should not have been.";
    raiseInboxItem(root, { kind: "waived", node: `loop-${path.basename(logFolder)}`, detail: waived.join("\n"), fix });
  }
  if (ending === "interrupted") return;
  for (const { kind } of Object.values(ITEMS)) resolveInboxItem(root, inboxId({ kind, node: "loop" }));
  if (ending === "done" || ending === "stopped") return;
  raiseInboxItem(root, { ...ITEMS[ending], node: "loop", detail: `The loop ended. ${reason}` });
}
