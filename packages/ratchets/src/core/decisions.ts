// A dated Decisions row of the work file that names a finding's id waives it, until the baseline is next recorded.
import { DAY_MS, type RatchetContext } from "@checkrein/contracts";
import type { DecisionRow } from "@checkrein/work-file";
import { git } from "@checkrein/workspace";

/** The rows that count against the baseline in `file`. */
export async function decisionsSince(context: RatchetContext, file: string): Promise<DecisionRow[]> {
  const { root, change, scope, config } = context;
  const { parseWorkFile, readWorkFile } = await import("@checkrein/work-file");
  const work = readWorkFile(root);
  if (!work?.decisions.length) return [];

  const keyOf = ({ when, decision, chosen, rationale }: DecisionRow): string =>
    JSON.stringify([when, decision, chosen, rationale]);
  const keysIn = (text = ""): Set<string> => new Set(parseWorkFile(text)?.decisions.map(keyOf));
  const atBase = await change.base.read(work.name, Infinity);
  const recorded = await lastChangeTo(file, work.name, context);
  const older = keysIn(recorded ? recorded.work : atBase);
  // Where waivers need a person's approval, an agent cannot write its own way past a stop.
  const trusted = scope === "changes" && config.waivers === "approved" ? keysIn(atBase) : undefined;

  return work.decisions.filter((row) => {
    // The whole of that day counts, and the next, since people write their own zone's date.
    const latest = Date.parse(/\d{4}-\d\d-\d\d/.exec(row.when)?.[0] ?? "") + 2 * DAY_MS;
    return latest > (recorded?.at ?? 0) && !older.has(keyOf(row)) && (trusted?.has(keyOf(row)) ?? true);
  });
}

async function lastChangeTo(
  file: string,
  workFile: string,
  { root: cwd, env, baseCommit }: RatchetContext,
): Promise<{ at: number; work: string } | undefined> {
  if (baseCommit === undefined) return undefined;
  const [commit, seconds] = (await git(["log", "-1", "--format=%H %at", baseCommit, "--", file], { cwd, env })).split(
    " ",
  );
  if (!commit) return undefined;
  const work = await git(["cat-file", "blob", `${commit}:${workFile}`], { cwd, env, okExits: [128] });
  return { at: Number(seconds) * 1000, work };
}

/** As a whole token: a row about `fee_capped_v2` does not name `fee_capped`, nor one wording another. */
export function namesId({ decision, chosen, rationale }: DecisionRow, id: string): boolean {
  const text = ` ${decision} ${chosen} ${rationale} `;
  return [id, id.replace(/@[\da-f]+$/, "")].some((token) => {
    const escaped = token.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
    return new RegExp(`[\\s,;(\`"“*]${escaped}(?=[.:]?[\\s,;)\`"”*])`).test(text);
  });
}
