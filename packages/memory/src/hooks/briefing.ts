// What memory adds to a session's briefing.
import { LESSONS_FILE, PROJECT_FOLDER, describeError, listSome, type HookContext } from "@checkrein/contracts";
import { readWorkFile } from "@checkrein/work-file";
import { toLessons } from "../filed/lessons.js";
import { readStores } from "../filed/places.js";
import { parseStores } from "../filed/store.js";
import { RECURRENCE_FILE } from "../layout.js";
import { changedFiles } from "../project-files.js";
import { resultLines } from "../recall/lines.js";
import { search } from "../recall/search.js";
import { markStale } from "../recall/staleness.js";
import { scanRecurrences } from "../recurrence/scan.js";
import { ADVISORY, inert } from "../wording.js";
import { isCurationDue } from "../written/curate.js";
import { gistLines, splitForDigest, wholeLine } from "../written/digest.js";
import { lessonsIn, readLessonText, writtenId } from "../written/files.js";
import { indexForHook } from "./hook-index.js";

export type BriefingContext = Pick<HookContext, "root" | "config" | "now">;

const MOST_RECALLED = 5;
const RECALLED_BYTES = 1200;
const LONGEST_QUERY = 512;
const OPEN_ITEMS = 3;
const MOST_FILES = 20;
const NEWEST_WITHOUT_INDEX = 3;

/** Unanswered recurrences, then the results for the work in hand, then the digest. A part that fails costs one line. */
export async function describeMemory(context: BriefingContext, signal: AbortSignal): Promise<string | undefined> {
  const failures = new Set<string>();
  const attempt = async <Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> => {
    try {
      return await work();
    } catch (error) {
      failures.add(`Some memory is unavailable. ${inert(describeError(error), 300)}`);
      return undefined;
    }
  };
  const { root, config, now } = context;
  const lessons = (await attempt(() => lessonsIn(LESSONS_FILE, readLessonText(root, LESSONS_FILE)))) ?? [];
  const { newest, older } = splitForDigest(lessons);
  const recurring = await attempt(() => describeRecurrences(root));
  const recalled =
    config.memory?.sessionRecall === false
      ? undefined
      : await attempt(() => recallForWork(context, new Set(newest.map(writtenId)), signal));

  const lines = [
    ...failures,
    ...(recurring ? [recurring] : []),
    ...(isCurationDue(lessons, now)
      ? [`${LESSONS_FILE} is due for \`checkrein memory curate\`, which is for the user to run.`]
      : []),
    ...(recalled?.lines ?? []),
    ...(lessons.length > 0 ? [`Lessons from ${LESSONS_FILE}, newest first:`] : []),
    ...newest.map(wholeLine),
    ...gistLines(older.filter((lesson) => !recalled?.ids.has(writtenId(lesson)))),
  ];
  return lines.length > 0
    ? [`${ADVISORY}. \`checkrein recall <query>\` searches all of it.`, ...lines].join("\n")
    : undefined;
}

function describeRecurrences(root: string): string | undefined {
  const open = scanRecurrences(root).recurrences.filter(({ hasCheck }) => !hasCheck);
  if (open.length === 0) return undefined;
  const names = listSome(open.map(({ identity }) => inert(identity, 100)));
  return `Learned twice, with no check in ${RECURRENCE_FILE}, so the gate is red: ${names}. \`checkrein recurrence check\` says what to add.`;
}

/** `shown` are the ids that the digest has whole. */
async function recallForWork(
  { root, now }: BriefingContext,
  shown: ReadonlySet<string>,
  signal: AbortSignal,
): Promise<{ lines: string[]; ids: Set<string> }> {
  const { index, caveat } = await indexForHook(root);
  const caveats = caveat ? [caveat] : [];
  if (!index) return { lines: [...caveats, ...newestFiled(root)], ids: new Set() };
  if (index.lengths.length <= shown.size && !caveat) return { lines: [], ids: new Set() };

  const files = (await changedFiles(root, signal))
    .filter((file) => !file.startsWith(`${PROJECT_FOLDER}/`))
    .slice(0, MOST_FILES);
  const request = { query: workInHand(root).slice(0, LONGEST_QUERY), files, k: MOST_RECALLED };
  const results = await markStale(
    search(index, request, { root, now, isWanted: ({ id }) => !shown.has(id) }).results,
    root,
  );
  const heading = "For the work in hand:";
  const lines = resultLines(results, RECALLED_BYTES - heading.length);
  return {
    lines: [...caveats, ...(lines.length > 0 ? [heading, ...lines] : [])],
    ids: new Set(results.slice(0, lines.length).map(({ id }) => id)),
  };
}

function workInHand(root: string): string {
  const { goal = "", plan = [], definitionOfDone = [] } = readWorkFile(root) ?? {};
  const open = [...plan.filter(({ state }) => state === "open"), ...definitionOfDone.filter(({ isMet }) => !isMet)];
  return [goal, ...open.slice(0, OPEN_ITEMS).map(({ text }) => text)].join(" ");
}

/** The digest has the newest written ones. */
function newestFiled(root: string): string[] {
  const rows = toLessons(parseStores(readStores(root)).rows).map(({ latest }) => latest);
  return rows
    .filter(({ status }) => status === "surviving")
    .slice(0, NEWEST_WITHOUT_INDEX)
    .map(({ claim }) => `- ${inert(claim, 280)}`);
}
