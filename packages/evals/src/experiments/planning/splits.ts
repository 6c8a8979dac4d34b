// Dividing cases or annotations, so that nothing which is held out is also learned from.
import { listSome } from "@checkrein/contracts";
import { definitionError } from "../../definitions/parse.js";
import { holdsAny } from "../../project/discovery.js";
import type { ExperimentDesign, SplitItem } from "../../types/experiment-records.js";
import { SPLITS, type Campaign } from "../schema.js";

export interface Selectable {
  id: string;
  /** What a pattern may be a part of. */
  names: string[];
  tags: readonly string[];
}

/** `describe` is asked only about what is selected. Throws for an empty split, and for anything that is in two. */
export function divide<Entry extends Selectable>(
  entries: readonly Entry[],
  { campaign, file, onWarning }: { campaign: Campaign; file: string; onWarning: (warning: string) => void },
  describe: (entry: Entry) => SplitItem,
): ExperimentDesign["splits"] {
  const splits: ExperimentDesign["splits"] = {};
  const placed = new Map<string, { split: string; id: string }>();
  for (const split of SPLITS) {
    const { patterns, tags } = campaign.splits[split] ?? {};
    if (!patterns || !tags) continue;
    const fault = (problem: string): Error => definitionError({ file, path: ["splits", split] }, problem);
    const chosen = entries.filter(
      (one) =>
        (patterns.length === 0 || holdsAny(one.names, patterns)) && (tags.length === 0 || holdsAny(one.tags, tags)),
    );
    if (chosen.length === 0)
      throw fault(`it selects nothing. There are: ${listSome(entries.map(({ id }) => id)) || "none"}.`);
    const items = (splits[split] = chosen.map(describe));
    const repeats: string[] = [];
    for (const { id, unit, contentHash } of items) {
      const [same, kin] = [placed.get(contentHash), placed.get(unit)];
      if (same && same.split !== split)
        throw fault(
          `"${id}" ${same.id === id ? "is also" : `is a copy of "${same.id}"`} in ${same.split}. Splits must not overlap, so keep it in one.`,
        );
      if (kin && kin.split !== split)
        onWarning(`The ${unit} has cases in both ${kin.split} and ${split}, so ${split} is not wholly unseen.`);
      if (same) repeats.push(id);
      for (const key of [contentHash, unit]) placed.set(key, { split, id });
    }
    if (repeats.length > 0)
      onWarning(
        `In ${split}, ${listSome(repeats)} only repeat another's content, which makes the intervals too narrow.`,
      );
  }
  return splits;
}
