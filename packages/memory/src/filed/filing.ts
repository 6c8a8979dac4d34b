// Filing the lessons of a recorded run.
import path from "node:path";
import { CheckreinError, RUNS_FOLDER, groupBy } from "@checkrein/contracts";
import { LessonV1, contractFaults } from "@checkrein/contracts/results";
import { makeIgnoredFolder, readEditableFile, replaceUnchangedFile, withLock } from "@checkrein/workspace";
import { toClassKey } from "../class-key.js";
import { COMMITTED_STORE, LARGEST_STORE_MIB } from "../layout.js";
import { endLine } from "../line-ends.js";
import { readRun, type RunRecord } from "./runs.js";
import { readStores, sharedStore } from "./places.js";
import { ROW_VERSION, identityOf, keyOfRow, rowsIn, type FiledRow } from "./store.js";

export interface Filing {
  /** The rows that were added. Filing a run again adds none. */
  filed: FiledRow[];
  /** A sentence for each item that was skipped, or was filed without the class that it declared. */
  problems: string[];
}

/**
 * Files the `memory` list of a recorded run's summary. With `commit`, the rows go to the committed store, and so do
 * all that were filed without it. Throws `CHECKREIN_NO_RUN` if the run is not recorded.
 */
export async function fileLessons(
  root: string,
  runId: string,
  { commit = false }: { commit?: boolean } = {},
): Promise<Filing> {
  const run = readRun(root, runId);
  if (!run) {
    const message = `No lesson was filed, as ${RUNS_FOLDER} has no readable record of the run "${runId}". Record it first.`;
    throw new CheckreinError("CHECKREIN_NO_RUN", message);
  }
  const { items, problems } = checkItems(run);
  if (items.length === 0 && !commit) return { filed: [], problems };

  const shared = sharedStore(root);
  const file = commit ? path.join(root, COMMITTED_STORE) : shared;
  return withLock(path.join(makeIgnoredFolder(path.dirname(shared)), "filed-lessons.lock"), () => {
    for (;;) {
      const before = readEditableFile(file, LARGEST_STORE_MIB);
      const known = rowsIn(readStores(root));
      const filed = withHistory(items, known);
      const here = new Set(rowsIn([{ name: file, text: before ?? "" }]).map(keyOfRow));
      const lines = [...(commit ? known.filter((row) => !here.has(keyOfRow(row))) : []), ...filed].map(
        (row) => `${JSON.stringify({ version: ROW_VERSION, ...row })}\n`,
      );
      // The whole file is replaced, since a kill in the middle of an append would leave a line that cannot be read.
      if (lines.length === 0 || replaceUnchangedFile(file, before, endLine(before ?? "", "\n") + lines.join("")))
        return Promise.resolve({ filed, problems });
    }
  });
}

function checkItems({ runId, when, summary: { campaign, memory = [] } }: RunRecord): {
  items: FiledRow[];
  problems: string[];
} {
  const [items, problems]: [Map<string, FiledRow>, string[]] = [new Map<string, FiledRow>(), []];
  for (const [index, item] of memory.entries()) {
    // Whatever the item says of its own history is ignored.
    const { tag, dedupeKey, claim, status, node, objection, kills, classKey } = (item ?? {}) as Record<string, unknown>;
    const given = {
      tag,
      dedupeKey,
      claim,
      status,
      node,
      objection: objection ?? undefined,
      kills: kills ?? undefined,
      classKey: classKey ?? undefined,
      provenance: { runId },
    };
    const [fault] = contractFaults("LessonV1", given);
    if (fault) {
      problems.push(`memory[${index}] was skipped: ${fault}`);
      continue;
    }
    const row = LessonV1.parse(given);
    const kind = row.classKey && toClassKey(row.classKey);
    if (row.classKey !== undefined && !kind)
      problems.push(`memory[${index}] was filed with no class, as its class is empty.`);
    items.set(identityOf(row), {
      ...row,
      classKey: kind || undefined,
      campaign,
      establishedWhen: new Date(when).toISOString(),
    });
  }
  return { items: [...items.values()], problems };
}

function withHistory(items: readonly FiledRow[], known: readonly FiledRow[]): FiledRow[] {
  const classOf = ({ tag, classKey }: FiledRow): string | undefined => classKey && `${tag}|${classKey}`;
  const [byIdentity, byClass] = [groupBy(known, identityOf), groupBy(known, classOf)];
  return items.flatMap((item) => {
    const { runId } = item.provenance;
    const earlier = byIdentity.get(identityOf(item)) ?? [];
    if (earlier.some(({ provenance }) => provenance.runId === runId)) return [];
    const kin = item.classKey === undefined ? undefined : (byClass.get(classOf(item) ?? "") ?? []);
    return {
      ...item,
      firstSeen: earlier[0]?.firstSeen ?? earlier[0]?.establishedWhen ?? item.establishedWhen,
      arrivals: earlier.length + 1,
      ...(kin && { classArrivals: new Set([...kin, item].map(({ provenance }) => provenance.runId)).size }),
      ...(earlier.length > 0 && { supersededBy: runId }),
    };
  });
}
