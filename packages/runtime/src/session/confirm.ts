// CONFIRM codes: where the host cannot ask, a person lifts a held call by typing its code as their whole next prompt.
import path from "node:path";
import { formatDuration } from "@checkrein/contracts";
import type { Answer, Feature, HookContext, HookEvent, Records } from "@checkrein/contracts";
import { recordFormat } from "@checkrein/contracts/schema";
import { Journal } from "@checkrein/workspace";
import * as z from "zod/mini";
import { grantOnce, spendOnce } from "./approvals.js";
import type { Sighting } from "./sightings.js";

const OFFERS = "confirm/offers";
const TOKENS = "confirm/tokens";
const TOKEN_LIFE_MS = 5 * 60_000;
const CODE_LENGTH = 4;

const timeFormat = recordFormat(1, () => z.object({ at: z.number() }));

const ONLY_A_CODE = /^`?(confirm\s+)?([\da-f]{4})`?\.?$/;
const A_NO = /^(no|nope|don['’]?t|do not|never|stop|cancel|abort|deny|denied)\b(?! (problem|worries))/;

/** Returns the words for the person to type. */
export function offerCode(hash: string, { sessionRecords, now }: HookContext): string {
  sessionRecords.write(`${OFFERS}/${hash}`, timeFormat, { at: now });
  return `CONFIRM ${hash.slice(0, CODE_LENGTH)}`;
}

export function spendToken(hash: string, use: Sighting, session: Records): boolean {
  return spendOnce(session, `${TOKENS}/${hash}`, use, TOKEN_LIFE_MS);
}

export function dropToken(hash: string, session: Records): void {
  session.remove(`${TOKENS}/${hash}`);
}

export const confirmCodes: Feature = {
  name: "CONFIRM codes",
  observers: {
    prompt: readReply,
    "agent-start": noteSubagent,
    "agent-stop": noteSubagent,
    "session-end"(_, { sessionRecords }) {
      // Offers stay: in a headless run, the next prompt resumes a session that has ended.
      takeAll(sessionRecords, TOKENS);
      return undefined;
    },
  },
};

function readReply({ text, isAutomatic }: HookEvent<"prompt">, context: HookContext): Answer | undefined {
  const { sessionRecords, now, config, can } = context;
  if (isAutomatic || can.ask || !can.confirm) return undefined;
  const reply = text.trim().toLowerCase();
  if (A_NO.test(reply)) takeAll(sessionRecords, TOKENS);

  const code = ONLY_A_CODE.exec(reply)?.[2];
  const offered = sessionRecords.list(OFFERS).map((name) => path.posix.basename(name));
  const taken = takeAll(sessionRecords, OFFERS);
  const [hash, twin] = offered.filter((one) => code !== undefined && one.startsWith(code));
  // Of sibling hooks, the one that took the offer answers it.
  if (hash === undefined || !taken.includes(`${OFFERS}/${hash}`)) return undefined;

  const { subagentWindowMs } = config.session;
  if (twin) return notCounted("two held calls share it");
  if (
    subagentTimes(sessionRecords)
      .read()
      .some(({ at }) => now - at <= subagentWindowMs)
  ) {
    return notCounted(`a sub-agent was active in the last ${formatDuration(subagentWindowMs)}, and could use it`);
  }
  grantOnce(sessionRecords, `${TOKENS}/${hash}`, now);
  return {
    context: "The user confirmed the held call. Repeat it unchanged: it is allowed once.",
    notice: `checkrein: confirmed. That call may run once, within ${formatDuration(TOKEN_LIFE_MS)}.`,
  };
}

function notCounted(why: string): Answer {
  const text = `checkrein: the code does not count, because ${why}. \`checkrein approve\`, in the user's own terminal, still works.`;
  // Some hosts show no notices, so the model is asked to pass it on.
  return { notice: text, context: `${text} Tell the user that.` };
}

/** Returns the records that this process removed. */
function takeAll(records: Records, folder: string): string[] {
  return records.list(folder).filter((name) => records.remove(name));
}

function noteSubagent(_: HookEvent, { sessionRecords, now }: HookContext): undefined {
  subagentTimes(sessionRecords).append({ at: now });
}

/** A journal, so that a late hook with an earlier time cannot move the latest one back. */
function subagentTimes(session: Records): Journal<{ at: number }> {
  return new Journal(path.join(session.folder, "confirm", "subagents"), timeFormat, 4096);
}
