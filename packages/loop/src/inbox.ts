// A loop that ends short of done, with nobody watching, leaves word.
import { inboxId, raiseInboxItem, resolveInboxItem } from "@checkrein/inbox";
import type { LoopResult } from "./options.js";

const ITEMS = {
  blocked: { kind: "blocked", fix: "Give what it waits for, change its [~] to [ ], and run `checkrein loop` again." },
  "out-of-budget": {
    kind: "budget-exhausted",
    fix: "Read the notes in the work file, then run `checkrein loop` again.",
  },
  "no-progress": {
    kind: "no-progress",
    fix: "Make the next slice smaller or clearer, then run `checkrein loop` again.",
  },
};

/** Each ending takes the place of the one before. */
export function fileEnding(root: string, { ending, reason }: Pick<LoopResult, "ending" | "reason">): void {
  for (const { kind } of Object.values(ITEMS)) resolveInboxItem(root, inboxId({ kind, node: "loop" }));
  if (ending === "done" || ending === "stopped") return;
  raiseInboxItem(root, { ...ITEMS[ending], node: "loop", detail: `The loop ended. ${reason}` });
}
