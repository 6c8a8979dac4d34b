// The weakest tier: did somebody touch both sides?
import { listSome, type Change, type Finding } from "@checkrein/contracts";
import { quoteForShell } from "@checkrein/workspace";
import { clears, type Ack } from "./acks.js";
import { note, red } from "./findings.js";
import { sideMatcher } from "./globs.js";
import { hashFiles } from "./hash.js";
import { PAIRS_FILE, SIDES, otherSide, type Pair, type Side } from "./manifest.js";

/** One side changed alone. */
export interface Alarm {
  pair: string;
  side: Side;
  files: string[];
  /** What an ack's `source_sha` must be. */
  sha: string;
}

export async function alarmsOf(pairs: readonly Pair[], { files }: Change, root: string): Promise<Alarm[]> {
  const paths = files.map(({ path }) => path);
  const alarms: Alarm[] = [];
  for (const pair of pairs) {
    const changed = { source: paths.filter(sideMatcher(pair.source)), mirror: paths.filter(sideMatcher(pair.mirror)) };
    const sides = pair.symmetric ? SIDES : (["source"] as const);
    const side = sides.find((each) => changed[each].length > 0 && changed[otherSide(each)].length === 0);
    if (side) alarms.push({ pair: pair.id, side, files: changed[side], sha: await hashFiles(root, changed[side]) });
  }
  return alarms;
}

/** `paths` are all the files that there are now. */
export function coChange(
  pair: Pair,
  alarm: Alarm | undefined,
  acks: readonly Ack[],
  paths: readonly string[],
): Finding[] {
  const ack = alarm && acks.find((each) => clears(each, alarm));
  const empty = SIDES.filter((side) => !paths.some(sideMatcher(pair[side]))).map((side) => {
    const message = `its ${side} (${pair[side].join(", ")}) matches no file, so the pair guards nothing.`;
    const fix = `Point the globs in ${PAIRS_FILE} at the files, or remove the pair. A folder is written "name/**" and a submodule "name", braces are not special, and files that git ignores do not count.`;
    // An acknowledged deletion passes once. From the next base on it is red too.
    return ack && alarm.side === side ? note(pair, "unmatched", { message }) : red(pair, "unmatched", { message, fix });
  });
  if (!alarm) return empty;

  const what = `${listSome(alarm.files)} changed, and the ${otherSide(alarm.side)} (${pair[otherSide(alarm.side)].join(", ")}) did not`;
  if (ack) return [...empty, note(pair, "acknowledged", { message: `acknowledged: ${ack.why} (${what}.)` })];
  const isReopened = acks.some((each) => each.pair === pair.id);
  const command = `checkrein pairs ack ${quoteForShell(pair.id)} --sha ${alarm.sha} --why "<what you read, and why it is unaffected>"`;
  const words = {
    message: `${what}.${isReopened ? " An ack exists, for older bytes." : ""}`,
    fix: `Change it to match. If it is unaffected, record that: ${command}`,
  };
  return [
    ...empty,
    red(pair, "co_change", { ...words, id: `pair:${PAIRS_FILE}:${pair.id}:co_change@${alarm.sha.slice(0, 12)}` }),
  ];
}
