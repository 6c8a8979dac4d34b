import path from "node:path";
import type { HookContext } from "@checkrein/contracts";
import { queueUp } from "./queue.js";

/** True at most once in each pause for a session, however many processes ask at the same time. */
export function isDue({ sessionRecords, now }: HookContext, topic: string, pauseMs: number): boolean {
  const { entries, own } = queueUp(path.join(sessionRecords.folder, "throttles", topic), { at: now });
  let granted: { at: number } | undefined;
  for (const entry of entries) if (!granted || entry.at - granted.at > pauseMs) granted = entry;
  return own !== undefined && granted === own;
}
