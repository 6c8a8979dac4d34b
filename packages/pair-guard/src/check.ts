import path from "node:path";
import { SABOTAGE_FOLDER, sabotageRemains, type Change, type Finding, type ProjectContext } from "@checkrein/contracts";
import { pendingSabotage, quoteForShell } from "@checkrein/workspace";
import { ACKS_FILE, clears, readAcks, type Ack } from "./acks.js";
import { alarmsOf, coChange } from "./co-change.js";
import type { Overrides } from "./differential/index.js";
import { note } from "./findings.js";
import { choosePairs, readPairs, type Pair } from "./manifest.js";
import { mayHoldMutantBuild, mutantBuild } from "./mutant-build.js";
import { blindSpots } from "./sides.js";
import { comparisonsOf, runComparisons } from "./tiers.js";

export interface CheckOptions extends Overrides {
  /** The ids to check. The default is all. */
  only?: readonly string[];
  /** False leaves out parities and differentials, so that nothing is run. */
  compares?: boolean;
  /** The ref that the change is from, if not HEAD. It is for the commands that findings print. */
  against?: string;
}

export interface PairsReport {
  result: "GREEN" | "RED" | "DORMANT";
  findings: Finding[];
  /** What was shown to hold, a line each. */
  remarks: string[];
}

export function reportOf(findings: Finding[], remarks: string[], isDormant: boolean): PairsReport {
  const isRed = findings.some(({ status }) => status === "red");
  return { result: isRed ? "RED" : isDormant ? "DORMANT" : "GREEN", findings, remarks };
}

/** Co-change over the change, then every parity and differential. Throws for a manifest or acks that cannot be read. */
export async function checkPairs(
  change: Change,
  context: ProjectContext,
  options: CheckOptions = {},
): Promise<PairsReport> {
  const { root } = context;
  const pending = pendingSabotage(path.join(root, SABOTAGE_FOLDER));
  if (pending) return reportOf([sabotageRemains(pending.file, "`checkrein pairs verify`")], [], false);
  const declared = readPairs(root);
  const pairs = choosePairs(declared ?? [], options.only);
  if (!declared) return reportOf([], [], true);

  const acks = readAcks(root, declared);
  const alarms = await alarmsOf(pairs, change, root);
  const paths = await change.current.list();
  // Pairs can share a build, so one mutant in it would spoil the comparisons of all.
  const findings = declared.filter((pair) => mayHoldMutantBuild(pair, root)).map(mutantBuild);
  const compares = options.compares !== false && findings.length === 0;
  const remarks: string[] = [];
  for (const pair of pairs) {
    const alarm = alarms.find((each) => each.pair === pair.id);
    const spent = acks.filter((ack) => ack.pair === pair.id && !(alarm && clears(ack, alarm)));
    findings.push(
      ...coChange(pair, alarm, acks, paths),
      ...spentNotes(pair, spent, change, context, options),
      ...(await coverageNotes(pair, change, context)),
    );
    const tiers = comparisonsOf(pair);
    if (tiers.length === 0) remarks.push(`${pair.id}: co-change only, which does not show that the sides agree.`);
    else if (!compares) remarks.push(`${pair.id}: its ${tiers.join(" and ")} did not run.`);
    else {
      const outcomes = await runComparisons(pair, context, options);
      findings.push(...outcomes.flatMap((outcome) => outcome.findings));
      remarks.push(...outcomes.flatMap(({ remark }) => remark ?? []));
    }
  }
  return reportOf(findings, remarks, pairs.length === 0);
}

/** A stop hears only of those that are new, since a note at every stop would not be read. */
function spentNotes(
  pair: Pair,
  spent: readonly Ack[],
  { files }: Change,
  { scope }: ProjectContext,
  { against }: CheckOptions,
): Finding[] {
  const acksChange = files.find((file) => file.path === ACKS_FILE);
  const isNews = ({ source_sha: sha }: Ack): boolean => acksChange !== undefined && !acksChange.before?.includes(sha);
  // Pruning from another base would remove the acks that this one needs, and no ref names a stop's base.
  const prune = `checkrein pairs ack --prune${against === undefined ? "" : ` --against ${quoteForShell(against)}`}`;
  const caution = against === undefined ? " Unless this branch still needs it to merge," : "";
  const advice = scope === "project" ? `${caution} \`${prune}\` removes it.` : "";
  return spent
    .filter((ack) => scope === "project" || isNews(ack))
    .map(({ source_sha: sha, why }) =>
      note(pair, "spent_ack", { message: `the ack ${sha.slice(0, 12)} ("${why}") is spent.${advice}` }),
    );
}

/** What the pair leaves unguarded. A stop hears only of what its own change brought about. */
async function coverageNotes(pair: Pair, { base, current }: Change, { scope }: ProjectContext): Promise<Finding[]> {
  const spots = blindSpots(pair, await current.list());
  if (scope === "changes") {
    const known = spots.length > 0 ? blindSpots(pair, await base.list()) : [];
    return spots.filter(({ message }) => !known.some((old) => old.message === message));
  }
  const tiers = comparisonsOf(pair);
  if (tiers.length === 0 || pair.bites.length > 0) return spots;
  return [
    ...spots,
    note(pair, "unproven", { message: `its ${tiers.join(" and ")} is unproven: no bite shows that it can fail.` }),
  ];
}
