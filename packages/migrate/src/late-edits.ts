// Some edits to an old file cannot be told from later work on the result, except by knowing what `apply` saw.
import { LOCAL_FOLDER } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { parseVersioned } from "@checkrein/workspace";
import * as z from "zod/mini";
import type { Draft } from "./draft.js";
import type { Move, Task } from "./step.js";

export const SEEN_FILE = `${LOCAL_FOLDER}/migrated.json`;

const format = recordFormat(1, () => z.object({ seen: z.record(z.string(), z.array(z.string())) }));
const keyOf = ({ from, to }: Move | Task): string => `${from} > ${to}`;

function readSeen(disk: Draft): Record<string, string[]> {
  return parseVersioned(disk.read(SEEN_FILE) ?? "", format, SEEN_FILE)?.seen ?? {};
}

/** Deleting the result starts its move afresh. */
function lateEdits(move: Move | Task, disk: Draft, result: Draft): string[] {
  const earlier = move.watch && disk.read(move.to) !== undefined ? readSeen(disk)[keyOf(move)] : undefined;
  return (earlier && move.watch?.lostSince(earlier, result)) ?? [];
}

/** The same move, which also lacks the edits that its source has had since `apply`. */
export function withLateEdits<Step extends Move | Task>(move: Step, disk: Draft): Step {
  return { ...move, lacking: (draft: Draft) => [...move.lacking(draft), ...lateEdits(move, disk, draft)] };
}

export function noteSeen(moves: readonly (Move | Task)[], disk: Draft, result: Draft): void {
  const now = moves.flatMap((move) =>
    move.watch && lateEdits(move, disk, result).length === 0 ? [[keyOf(move), move.watch.marks] as const] : [],
  );
  if (now.length === 0) return;
  const seen = { ...readSeen(disk), ...Object.fromEntries(now) };
  result.write(SEEN_FILE, `${JSON.stringify({ version: format.version, seen })}\n`);
}
