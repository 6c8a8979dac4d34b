// Text for the model: how much of it there may be, and where it waits when the host cannot carry it at this event.
import { count, formatPrompt } from "@checkrein/contracts";
import type { Answer, EventKind, HookContext, HookEvent, RecordFormat } from "@checkrein/contracts";
import { fingerprint } from "@checkrein/workspace";

/** Hosts put a file's path, or a cut of their own, in place of text that is much longer. */
export const INJECTION_BUDGET = 8000;

const WAITING = "waiting-context";
/** Not before a tool, where looking for it would slow every call. */
const CARRIERS: readonly EventKind[] = ["session-start", "prompt", "after-tool"];

interface Waiting {
  text: string;
  isWhole?: boolean;
}

const waitingFormat: RecordFormat<Waiting> = {
  version: 1,
  parse(data) {
    const { text, isWhole } = data as Partial<Record<keyof Waiting, unknown>>;
    return typeof text === "string" ? { text, isWhole: isWhole === true } : undefined;
  },
};

/** Cuts at a line break, and says how much is missing. The mark counts towards the budget, and names the `source`. */
export function fitToBudget(text: string, budget: number = INJECTION_BUDGET, source?: string): string {
  if (text.length <= budget) return text;
  const markFor = (cut: number, kept: number): string =>
    `[${count(cut, "more character")} cut${source ? `, ${kept} kept. ${source} is untouched.` : ""}]`;
  const room = Math.max(0, budget - markFor(text.length, budget).length - 1);
  const end = Math.max(0, text.lastIndexOf("\n", room));
  return `${text.slice(0, end)}${end > 0 ? "\n" : ""}${markFor(text.length - end, end)}`;
}

/**
 * Holds back what the host would drop, and adds what has been waiting. A sub-agent gets none of its lead's text.
 * `whole` follows the rest, and is never cut.
 */
export function routeContext(
  answer: Answer,
  event: HookEvent,
  { can, sessionRecords }: HookContext,
  whole?: string,
): Answer {
  const isLeads = event.agentId === undefined || event.kind === "teammate-idle";
  const hold = (waiting: Waiting): void => {
    sessionRecords.write(`${WAITING}/${fingerprint(waiting.text)}`, waitingFormat, waiting);
  };
  if (!can.context.includes(event.kind)) {
    if (!isLeads || !CARRIERS.some((kind) => can.context.includes(kind))) return answer;
    const note = answer.verdict?.kind === "inform" ? formatPrompt(answer.verdict) : undefined;
    const text = joined([note, answer.context]);
    if (whole) hold({ text: whole, isWhole: true });
    if (!text) return answer;
    hold({ text });
    return { ...answer, context: undefined, ...(note && { verdict: undefined }) };
  }

  const names = isLeads && CARRIERS.includes(event.kind) ? sessionRecords.list(WAITING) : [];
  const waiting = names.flatMap((name) => {
    const record = sessionRecords.read(name, waitingFormat);
    return sessionRecords.remove(name) && record ? record : [];
  });
  const ours = fitToBudget(joined([answer.context, ...waiting.map(({ text, isWhole }) => (isWhole ? "" : text))]));
  const theirs = joined([...new Set([...waiting.map(({ text, isWhole }) => (isWhole ? text : "")), whole])]);
  // A host would cut the briefing along with it.
  const isCrowded = event.kind === "session-start" && ours && theirs && ours.length + theirs.length > INJECTION_BUDGET;
  if (isCrowded) hold({ text: theirs, isWhole: true });
  const text = isCrowded ? ours : joined([ours, theirs]);
  return text ? { ...answer, context: text } : answer;
}

function joined(texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join("\n");
}
