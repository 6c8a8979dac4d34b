// "Nothing was decided". An agent's shell does not know its session, so a statement counts by its time.
import path from "node:path";
import { LOCAL_FOLDER, badUsage } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { RecordFolder, makeIgnoredFolder } from "@checkrein/workspace";
import * as z from "zod/mini";

const NAME = "nothing-decided";
const SHORTEST_REASON = 20;
const format = recordFormat(1, () => z.object({ reason: z.string(), at: z.number() }));

/** Satisfies the write-it-down check and the compaction gate, until the next compaction. */
export function stateNothingDecided(root: string, reason: string, now: number = Date.now()): void {
  if (Array.from(reason.trim()).length < SHORTEST_REASON || /^<.*>$/.test(reason)) {
    const message = `Say why there was nothing to decide, in ${SHORTEST_REASON} characters or more.`;
    throw badUsage(message);
  }
  new RecordFolder(makeIgnoredFolder(path.join(root, LOCAL_FOLDER))).write(NAME, format, {
    reason: reason.trim(),
    at: now,
  });
}

export function isStatedSince(root: string, since: number): boolean {
  return (new RecordFolder(path.join(root, LOCAL_FOLDER)).read(NAME, format)?.at ?? -1) >= since;
}
