import path from "node:path";
import type { HookContext } from "@checkrein/contracts";
import { Journal } from "@checkrein/workspace";

interface Entry {
  at: number;
  nonce: number;
}

const entryFormat = {
  version: 1,
  parse: (data: unknown): Entry | undefined =>
    typeof (data as Partial<Entry>).at === "number" ? (data as Entry) : undefined,
};

/** True at most once in each pause for a session, however many processes ask at the same time. */
export function isDue({ sessionRecords, now }: HookContext, topic: string, pauseMs: number): boolean {
  const journal = new Journal(path.join(sessionRecords.folder, "throttles", topic), entryFormat, 4096);
  const own = { at: now, nonce: Math.random() };
  journal.append(own);
  let granted: Entry | undefined;
  for (const entry of journal.read()) {
    if (!granted || entry.at - granted.at > pauseMs) granted = entry;
    if (entry.nonce === own.nonce) break;
  }
  return granted?.nonce === own.nonce;
}
