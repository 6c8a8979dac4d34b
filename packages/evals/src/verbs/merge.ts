// Joining the shards of one run into the suite that it would have been.
import fs from "node:fs";
import path from "node:path";
import { CheckreinError, badUsage } from "@checkrein/contracts";
import { findSuite } from "../records/find.js";
import { poolingConflict } from "../records/identity.js";
import { summariseFolder, writeSuite } from "../records/suite.js";
import { groupsOf } from "../records/summary.js";
import type { RunResult } from "../run/suite.js";
import { judgeSuite, statusOf, thresholdsFor } from "../run/verdict.js";
import type { StoredSuite, SuiteItem, SuiteRecord, Thresholds } from "../types/records.js";

export interface MergeOptions extends Thresholds {
  runsRoot: string;
  /** A new folder. It gets a copy of every run, so the shards are not needed afterwards. */
  out: string;
}

const refuse = (message: string): CheckreinError => new CheckreinError("CHECKREIN_IDENTITY_MISMATCH", message);

export function mergeShards(names: readonly string[], options: MergeOptions): RunResult {
  const shards = inOrder(names.map((name) => findSuite(name, options.runsRoot)));
  requireSameConditions(shards);
  const out = path.resolve(options.out);
  if (fs.existsSync(out) && fs.readdirSync(out).length > 0) {
    throw badUsage(`${out} is not empty. Name a new folder with --out.`);
  }

  fs.mkdirSync(out, { recursive: true, mode: 0o700 });
  const copied = shards.map(({ dir, record }, shard) =>
    record.items.map((item, position): SuiteItem => {
      const copy = (runDir: string): string => {
        const to = `runs/${position * shards.length + shard + 1}/${path.basename(runDir)}`;
        fs.cpSync(path.resolve(dir, runDir), path.join(out, to), { recursive: true, verbatimSymlinks: true });
        return to;
      };
      return { ...item, runDir: item.runDir && copy(item.runDir), retriedRunDirs: item.retriedRunDirs?.map(copy) };
    }),
  );
  // The shards were dealt like cards, and the first has the most.
  const items = (copied[0] ?? []).flatMap((_, position) => copied.flatMap((hand) => hand[position] ?? []));
  const times = shards.flatMap(({ record }) => [record.startedAt, record.endedAt ?? record.startedAt]).sort();
  const [{ record: first }] = shards;
  const thresholds = thresholdsFor(options, first);
  const record: SuiteRecord = {
    ...first,
    settings: { ...first.settings, thresholds },
    suiteId: path.basename(out),
    startedAt: times[0] ?? first.startedAt,
    endedAt: times.at(-1),
    shard: undefined,
    items,
  };
  const summary = summariseFolder(out, record);
  const verdict = judgeSuite(summary, thresholds);
  const status = statusOf(verdict, summary);
  writeSuite(out, { ...record, status }, summary);
  return { suiteDir: out, status, ...verdict, summary };
}

function inOrder(suites: readonly StoredSuite[]): [StoredSuite, ...StoredSuite[]] {
  const plan = suites[0]?.record.shard;
  for (const { dir, record } of suites) {
    if (!record.shard) throw refuse(`${dir} is not a shard. Only suites that were run with --shard can be merged.`);
    if (record.shard.planHash !== plan?.planHash || record.shard.count !== plan.count) {
      throw refuse(
        `${dir} is a shard of another run. All need the same cases, config, subject, --loop and number of shards.`,
      );
    }
  }
  const [first, ...rest] = Array.from({ length: plan?.count ?? 0 }, (_, position) => {
    const [shard, again] = suites.filter(({ record }) => record.shard?.index === position + 1);
    const label = `Shard ${position + 1}/${plan?.count ?? 0}`;
    if (!shard || again)
      throw refuse(shard ? `${label} is named twice. Leave one out.` : `${label} is missing. Name it too.`);
    return shard;
  });
  if (!first) throw refuse("Name the shards to merge.");
  return [first, ...rest];
}

function requireSameConditions(shards: readonly StoredSuite[]): void {
  const seen = shards.flatMap(({ dir, record, summary }) =>
    summary.cases.flatMap(({ canonicalCaseId: id, samples }) =>
      samples.flatMap(({ identityHash = "" }) => {
        const identity = summary.identities[identityHash];
        return identity ? { id, dir, identity, profile: record.profileId } : [];
      }),
    ),
  );
  const stray = seen.find(({ profile }) => profile !== seen[0]?.profile);
  if (stray) throw refuse(`${stray.dir} ran under another profile. Run that shard again.`);
  for (const [first, ...rest] of groupsOf(seen, ({ id }) => id)) {
    for (const { dir, identity } of rest) {
      const conflict = poolingConflict(first.identity, identity);
      if (conflict)
        throw refuse(
          `"${first.id}" differs between ${first.dir} and ${dir} in its ${conflict}. Run them again from one commit.`,
        );
    }
  }
}
