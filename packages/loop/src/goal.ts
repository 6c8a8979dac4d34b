// What the work file has to say before the loop may end.
import { clip } from "@checkrein/contracts";
import { describeProblems, type Slice, type WorkFile } from "@checkrein/work-file";

/**
 * Sentences, and none when the file says that all is done. It is held to the `agreed` lines too, since
 * deleting one would otherwise meet it.
 */
export function whatLacks(work: WorkFile | undefined, name: string, agreed: readonly string[]): string[] {
  if (!work) return [`${name} is gone, or no longer a work file. Restore it from git.`];
  const present = new Set(work.definitionOfDone.map(({ text }) => wordsOf(text)));
  return [
    ...describeProblems(work),
    ...agreed
      .filter((text) => !present.has(wordsOf(text)))
      .map(
        (text) =>
          `This line of the Definition of Done was removed or reworded, which takes a person's \`checkrein loop --fresh\`. Put it back: ${text}`,
      ),
    // With no Definition of Done, the Plan is all that there is to go by.
    ...(present.size > 0
      ? []
      : work.plan.filter(({ state }) => state !== "done").map(({ text }) => `Not done: ${clip(text, 200)}`)),
    ...work.definitionOfDone.filter(({ isMet }) => !isMet).map(({ text }) => `Unmet: ${clip(text, 200)}`),
    ...(work.status === "DONE" ? [] : [`STATUS is ${work.status ?? `not set in ${name}`}, and not DONE.`]),
  ];
}

/** A formatter may change the marks of emphasis. */
function wordsOf(text: string): string {
  return text.replace(/[\s*_\\]/g, "").toLowerCase();
}

export function nextSlice(work: WorkFile | undefined): Slice | undefined {
  return work?.plan.find(({ state }) => state === "open");
}

/** The slices that wait on someone, if they are all that is left. */
export function blockingSlices(work: WorkFile | undefined): Slice[] {
  return nextSlice(work) ? [] : (work?.plan.filter(({ state }) => state === "blocked") ?? []);
}

/** Differs when something was ticked or parked. New notes and new rows are no progress. */
export function standingOf(work: WorkFile | undefined): string {
  const closed = work?.plan.filter(({ state }) => state !== "open") ?? [];
  const met = work?.definitionOfDone.filter(({ isMet }) => isMet) ?? [];
  return `${closed.length} ${met.length}`;
}
