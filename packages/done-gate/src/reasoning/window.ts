// What the work file held of the agent's reasons at some moment, to tell later whether it has written any down.
import type { HookContext } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { fingerprint } from "@checkrein/workspace";
import { readWorkFile, type WorkFile } from "@checkrein/work-file";
import * as z from "zod/mini";

export interface Mark {
  /** Epoch milliseconds. */
  at: number;
  /** Undefined outside git. */
  tree?: string;
  notes: string;
  decisions: number;
  newestDecision: string;
}

/** A changed date or a stray character is no note. */
const FEWEST_NEW_WORDS = 5;

/** `session` stays as it was at the start, so that a resume forgives nothing. `window` moves with each compaction. */
type MarkName = "session" | "window";

const format = recordFormat<Mark>(1, () =>
  z.object({
    at: z.number(),
    tree: z.optional(z.string()),
    notes: z.string(),
    decisions: z.number(),
    newestDecision: z.string(),
  }),
);

export async function rememberReasons(context: HookContext, tree: Promise<string | undefined>): Promise<void> {
  if (context.sessionRecords.has("reasons/session") || !readWorkFile(context.root)) return;
  for (const name of ["window", "session"] as const) setMark(context, name, await tree);
}

export function readMark({ sessionRecords }: HookContext, name: MarkName): Mark | undefined {
  return sessionRecords.read(`reasons/${name}`, format);
}

export function setMark({ root, sessionRecords, now }: HookContext, name: MarkName, tree: string | undefined): void {
  const work = readWorkFile(root);
  if (work) sessionRecords.write(`reasons/${name}`, format, { at: now, tree, notes: work.notes, ...decisionsOf(work) });
}

export function hasWrittenSince(mark: Mark, work: WorkFile): boolean {
  const { decisions, newestDecision } = decisionsOf(work);
  const hasDecided =
    decisions > mark.decisions || (decisions === mark.decisions && newestDecision !== mark.newestDecision);
  return hasDecided || countNewWords(mark.notes, work.notes) >= FEWEST_NEW_WORDS;
}

function decisionsOf({ decisions }: WorkFile): Pick<Mark, "decisions" | "newestDecision"> {
  const [newest] = decisions;
  return {
    decisions: decisions.length,
    newestDecision: newest ? fingerprint(`${newest.when} ${newest.decision}`) : "",
  };
}

function countNewWords(before: string, after: string): number {
  // Chinese and Japanese have no spaces, so two of their characters stand for a word.
  const wordsOf = (text: string): string[] =>
    text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]{1,2}|\p{L}[\p{L}\p{M}]+/gu) ?? [];
  const left = new Map<string, number>();
  for (const word of wordsOf(before)) left.set(word, (left.get(word) ?? 0) + 1);
  const added = new Set<string>();
  for (const word of wordsOf(after)) {
    const times = left.get(word) ?? 0;
    if (times > 0) left.set(word, times - 1);
    else added.add(word);
  }
  return added.size;
}

/** The ways to satisfy both gates. */
export function howToWriteItDown({ name }: WorkFile): string[] {
  return [
    `Add to "Notes for the next iteration" in ${name}: what you changed and why, what you ruled out, and where to resume.`,
    "Or record a choice between real options with `checkrein decide`. Its --help shows the format.",
    'Or, if there was nothing to decide: checkrein decide --none "<why, in 20 characters or more>"',
  ];
}
