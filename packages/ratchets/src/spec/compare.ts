// What has become of each obligation.
import type { RatchetContext } from "@checkrein/contracts";
import { Matching, joinKey } from "../match.js";
import { enforcedIn, isEnforced, type Baseline } from "./baseline.js";
import { censusOf, censusOfChange, type Census, type Obligation } from "./obligations.js";

export interface Fate {
  old: Obligation;
  /** Undefined if it is gone. */
  now?: Obligation;
}

export interface Comparison extends Census {
  fates: Fate[];
  /** The unparsed files that parsed at the base, or when they were recorded. */
  broken: string[];
}

/** Ids play no part, since adding a namesake changes one. A copy elsewhere does not excuse a change in place. */
export function fatesOf(before: readonly Obligation[], after: readonly Obligation[]): Fate[] {
  const { pairs } = new Matching(before, after)
    .by(({ tool, file, namespace, name, statementSha }) => joinKey(tool, file, namespace, name, statementSha))
    .by(({ tool, file, namespace, name }) => joinKey(tool, file, namespace, name))
    .by(({ tool, file, name, statementSha }) => joinKey(tool, file, name, statementSha))
    .by(({ tool, file, name }) => joinKey(tool, file, name))
    .by(({ tool, namespace, name, statementSha, definitions }) =>
      joinKey(tool, namespace, name, statementSha, JSON.stringify(definitions)),
    )
    .by(({ tool, namespace, name, statementSha }) => joinKey(tool, namespace, name, statementSha))
    .by(({ tool, name, statementSha }) => joinKey(tool, name, statementSha));
  return before.map((old) => ({ old, now: pairs.get(old) }));
}

export function isLoss({ old, now }: Fate): boolean {
  return old.statementSha !== now?.statementSha;
}

/** What a waiver names. With the new hash in it, it covers one wording. */
export function lossId({ old, now }: Fate): string {
  return now ? `${old.id}@${now.statementSha}` : old.id;
}

/** Holds the project to `baseline`, and to the base's statements if the base had a baseline too. */
export async function compare(context: RatchetContext, baseline: Baseline, atBase?: Baseline): Promise<Comparison> {
  const { files, before, after, parsedBefore } = await censusOfChange(context);
  const isStop = context.scope === "changes";
  const current = isStop ? after : await censusOf(await context.list(), context);
  const isJudged = ({ file }: Obligation): boolean => (!isStop || files.has(file)) && !current.unparsed.includes(file);

  const recorded = enforcedIn(baseline);
  let fromBaseline = fatesOf(recorded.filter(isJudged), current.obligations);
  let fromBase: Fate[] = [];
  if (atBase) {
    const held = before.obligations.filter((each) => isJudged(each) && isEnforced(atBase, each.tool));
    // Going back to the recorded wording is how a change is undone.
    const wordings = new Set(atBase.obligations.map(wordingOf));
    fromBase = fatesOf(held, after.obligations).filter(
      (fate) => !fate.now || !isLoss(fate) || !wordings.has(wordingOf(fate.now)),
    );
    // A stop does not answer for what was already amiss, nor hear of it.
    const known = new Set(isStop ? atBase.obligations.map(wordingOf) : []);
    // The base knows where a statement has moved to since it was recorded.
    const traced = new Set(fromBase.filter(isLoss).map(({ old }) => joinKey(old.tool, old.name, old.statementSha)));
    fromBaseline = fromBaseline.filter(({ old, now }) => {
      const isElsewhere = !now && !files.has(old.file) && traced.has(joinKey(old.tool, old.name, old.statementSha));
      return !known.has(wordingOf(old)) && !isElsewhere;
    });
  }

  const isRecorded = (file: string): boolean => !isStop && recorded.some((each) => each.file === file);
  const broken = current.unparsed.filter((file) => parsedBefore(file) || isRecorded(file));
  return { ...current, fates: [...fromBase, ...fromBaseline], broken };
}

function wordingOf({ tool, file, namespace, name, statementSha }: Obligation): string {
  return joinKey(tool, file, namespace, name, statementSha);
}
