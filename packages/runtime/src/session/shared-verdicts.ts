// Judging the work runs the checks and counts a block. Of the hooks that see one stop, the first judges it, and the
// others wait and repeat its verdict. Time alone cannot tell them from a new stop, which may follow at once.
import path from "node:path";
import { BURST_MS, type Answer, type Prompt, type RecordFormat, type Records } from "@checkrein/contracts";
import { Journal, hasErrorCode, tolerateFileErrors } from "@checkrein/workspace";
import { withoutNews } from "./repeats.js";

interface Entry {
  nonce: number;
  pid: number;
  /** The host that the hook was wired for. Some hosts run another's hooks after their own. */
  wiring: string;
  /** By the real clock. */
  startedAt: number;
  endedAt?: number;
  verdict?: Prompt;
}

/** No host waits longer, so whatever has this process id by then is something else. */
const LONGEST_MS = 10 * 60_000;
const POLL_MS = 50;
const JOURNAL_BYTES = 32 * 1024;

const entryFormat: RecordFormat<Entry> = {
  version: 1,
  parse(data) {
    const { pid, startedAt } = data as Partial<Entry>;
    return typeof pid === "number" && pid > 0 && typeof startedAt === "number" ? (data as Entry) : undefined;
  },
};

export async function judgeOnce(
  session: Records,
  { topic, wiring, startedAt }: { topic: string } & Pick<Entry, "wiring" | "startedAt">,
  judge: () => Promise<Answer>,
): Promise<Answer> {
  const journal = new Journal(path.join(session.folder, "verdicts", topic), entryFormat, JOURNAL_BYTES);
  const own: Entry = { nonce: Math.random(), pid: process.pid, wiring, startedAt };
  const note = (entry: Entry): void => {
    tolerateFileErrors(() => {
      journal.append(entry);
    });
  };

  let answer: Answer = {};
  note(own);
  try {
    const sibling = await awaitSibling(journal, own);
    answer = sibling ? withoutNews(sibling) : await judge();
    return answer;
  } finally {
    note({ ...own, endedAt: Date.now(), verdict: answer.verdict });
  }
}

async function awaitSibling(journal: Journal<Entry>, own: Entry): Promise<Entry | undefined> {
  for (;;) {
    const all = tolerateFileErrors(() => journal.read()) ?? [];
    const latest = [...new Map(all.map((entry) => [entry.nonce, entry])).values()];
    const earlier = latest.slice(
      0,
      Math.max(
        0,
        latest.findIndex(({ nonce }) => nonce === own.nonce),
      ),
    );
    const ended = earlier.findLast(({ endedAt }) => endedAt !== undefined);
    if (ended && isSibling(ended, own, earlier)) return ended;
    if (!earlier.some(isAtWork)) return undefined;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

/** It overlapped with this hook, or it came just before through other wiring and is not yet paired with one of ours. */
function isSibling(ended: Entry, own: Entry, earlier: readonly Entry[]): boolean {
  const gap = own.startedAt - (ended.endedAt ?? 0);
  if (gap < 0) return true;
  const countOf = (wiring: string): number => earlier.filter((entry) => entry.wiring === wiring).length;
  return gap <= BURST_MS && countOf(ended.wiring) > countOf(own.wiring);
}

function isAtWork({ pid, startedAt, endedAt }: Entry): boolean {
  if (endedAt !== undefined || Date.now() - startedAt > LONGEST_MS) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    if (hasErrorCode(error, "ESRCH", "EPERM")) return false;
    throw error;
  }
}
