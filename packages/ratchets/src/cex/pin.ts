// Drafting a test for a counterexample, and recording the one that somebody wrote.
import { clip, type RatchetContext } from "@checkrein/contracts";
import { inboxId, resolveInboxItem } from "@checkrein/inbox";
import { isPinned, keepLocally, readLedger, rowNamed, updateRow, type CexRow, type Pin } from "./ledger.js";
import { judgePin, showLiterals, soughtFor, toolForPinning, type PinFault } from "./pins/judge.js";

/** A request that was turned down. Nothing was written. */
export interface CexRefusal extends PinFault {
  outcome: "refused";
  /** What a test printed. */
  output?: string;
}

export interface CexDraft {
  outcome: "drafted";
  /** From the root. Git ignores it, and no tool takes it for source. */
  file: string;
  text: string;
}

export interface CexUpdate {
  outcome: "pinned" | "fixed" | "retired" | "unchanged";
  row: CexRow;
}

export const refused = (fault: PinFault & Pick<CexRefusal, "output">): CexRefusal => ({ outcome: "refused", ...fault });

export function draftPin(root: string, id: string): CexDraft | CexRefusal {
  const row = rowNamed(readLedger(root), id);
  const tool = toolForPinning(row);
  if ("problem" in tool) return refused(tool);
  const [sought, name] = [soughtFor(row).map(showLiterals), `${id}_${(row.title ?? "").replace(/[^a-z\d]+/gi, "_")}`];
  const testName = name.toLowerCase().slice(0, 60).replace(/_+$/, "").replace("__", "_");
  const comment = (line: string): string => `${tool.pins.comment} ${clip(line, Infinity)}`;
  const heading = [
    `${id}: ${row.selector ?? row.title ?? ""}, in ${row.module ?? ""}`,
    ...(row.assertion ? [`Failure: ${row.assertion}`] : []),
    `Replay: ${tool.replay(row)}`,
    "Copy this test into the project, and finish it. Then `git add` its file, and run:",
    `checkrein cex pin ${id} --file <file> --test-name ${testName}`,
  ].map(comment);
  // Spaces inside a string are part of the value, so these lines are not tidied.
  const values = [`Input: ${row.input ?? ""}`, `Required literals, in order: ${sought.join(", or else: ")}`];
  const body = comment("Give the input to the code that failed on it, and check the result.");
  const lines = [
    ...heading,
    ...values.map((line) => `${tool.pins.comment} ${line}`),
    tool.pins.skeleton(testName, body),
  ];
  const text = `${lines.join("\n")}\n`;
  return { outcome: "drafted", file: keepLocally(root, `${id}.draft`, text), text };
}

/** `file` is from the root, with `/`. A pin that moves is no longer `fixed`, until it is proved again. */
export async function recordPin(context: RatchetContext, id: string, pin: Pin): Promise<CexUpdate | CexRefusal> {
  const { root } = context;
  const row = rowNamed(readLedger(root), id);
  const judged = await judgePin(row, pin, context);
  if ("problem" in judged) return refused(judged);
  if (isPinned(row) && row.pin.file === pin.file && row.pin.testName === pin.testName)
    return { outcome: "unchanged", row };
  const pinned = { ...pin, pinnedWhen: new Date().toISOString() };
  return {
    outcome: "pinned",
    row: await updateRow(root, id, (latest) => ({ ...latest, status: "pinned", pin: pinned, retire: undefined })),
  };
}

/** For a counterexample that has been proved or retired. */
export function closeInboxItem(root: string, id: string): void {
  resolveInboxItem(root, inboxId({ kind: "pin-inert", node: id }));
}
