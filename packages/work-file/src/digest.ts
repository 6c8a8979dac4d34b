// A work file in a few dozen lines, for an agent that starts with no memory. It states facts and gives no orders.
import { clip, count } from "@checkrein/contracts";
import { describeProblems, type WorkFile } from "./parse.js";
import { isGateRow, type EvidenceRow } from "./rows.js";

/** Its rows need not be from the file. */
type Digested = Omit<WorkFile, "evidence"> & { evidence: readonly EvidenceRow[] };

const LINE_LENGTH = 140;
const ROW_LENGTH = 220;

/** Each kind of line has a quota of its own, so that an agent's claims cannot push out what the gate saw. */
export function digestOf(work: Digested, isConfirmed: (row: EvidenceRow) => boolean): string {
  const { name, goal, status, mode, plan, definitionOfDone, decisions, evidence, notes } = work;
  const slices = plan.filter(({ state }) => state !== "done");
  const unmet = definitionOfDone.filter(({ isMet }) => !isMet);
  const describeRow = ({ when, outcome, claim, proof }: EvidenceRow): string =>
    `${when} ${outcome}: ${claim} (${proof})`;
  return [
    clip(`${name}: ${goal ?? "no goal is stated"}`, ROW_LENGTH),
    `STATUS: ${status ?? "not set"}. MODE: ${mode}.`,
    ...part("Unclear in the file", describeProblems(work), 3, (problem) => clip(problem, ROW_LENGTH)),
    ...part(`Plan, ${plan.length - slices.length} of ${plan.length} done`, slices, 12, ({ state, text, blockedOn }) =>
      state === "open"
        ? `[ ] ${clip(text, LINE_LENGTH)}`
        : `[~] ${clip(text, LINE_LENGTH - 40)} (blocked on ${clip(blockedOn ?? "someone else", 40)})`,
    ),
    ...part(
      `Definition of Done, ${unmet.length} of ${definitionOfDone.length} unmet`,
      unmet,
      8,
      ({ text }) => `[ ] ${clip(text, LINE_LENGTH)}`,
    ),
    ...part("Newest decisions", decisions, 3, ({ when, decision, chosen, rationale }) =>
      clip(`${when} ${decision}: ${chosen}. ${rationale}`, ROW_LENGTH),
    ),
    ...part("Newest gate rows", evidence.filter(isGateRow), 3, (row) =>
      clip(`${isConfirmed(row) ? "witnessed" : "unconfirmed"}: ${describeRow(row)}`, ROW_LENGTH),
    ),
    ...part(
      "Newest other rows, asserted and not witnessed",
      evidence.filter((row) => !isGateRow(row)),
      3,
      (row) => clip(`${row.source}: ${describeRow(row)}`, ROW_LENGTH),
    ),
    ...part("Notes", notes.split("\n").filter(Boolean), 10, (line) => clip(line, LINE_LENGTH)),
  ].join("\n");
}

function part<Item>(
  heading: string,
  items: readonly Item[],
  quota: number,
  describe: (item: Item) => string,
): string[] {
  if (items.length === 0) return [];
  const leftOut = items.length > quota ? [`(${count(items.length - quota, "more line")} left out)`] : [];
  return [`${heading}:`, ...[...items.slice(0, quota).map(describe), ...leftOut].map((line) => `  ${line}`)];
}
