// Text for the model: how much of it there may be, and where it waits when the host cannot carry it at this event.
import { count, formatPrompt } from "@checkrein/contracts";
import type { Answer, EventKind, HookContext, HookEvent, RecordFormat } from "@checkrein/contracts";
import { fingerprint } from "@checkrein/workspace";

/** Hosts put a file's path, or a cut of their own, in place of text that is much longer. */
export const INJECTION_BUDGET = 8000;

const WAITING = "waiting-context";
/** Not before a tool, where looking for it would slow every call. */
const CARRIERS: readonly EventKind[] = ["session-start", "prompt", "after-tool"];

const textFormat: RecordFormat<{ text: string }> = {
  version: 1,
  parse(data) {
    const { text } = data as { text?: unknown };
    return typeof text === "string" ? { text } : undefined;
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

/** Holds back what the host would drop, and adds what has been waiting. A sub-agent gets none of its lead's text. */
export function routeContext(answer: Answer, event: HookEvent, { can, sessionRecords }: HookContext): Answer {
  const isLeads = event.agentId === undefined || event.kind === "teammate-idle";
  if (!can.context.includes(event.kind)) {
    const note = answer.verdict?.kind === "inform" ? formatPrompt(answer.verdict) : undefined;
    const text = joined([note, answer.context]);
    if (!text || !isLeads || !CARRIERS.some((kind) => can.context.includes(kind))) return answer;
    sessionRecords.write(`${WAITING}/${fingerprint(text)}`, textFormat, { text });
    return { ...answer, context: undefined, ...(note && { verdict: undefined }) };
  }

  const names = isLeads && CARRIERS.includes(event.kind) ? sessionRecords.list(WAITING) : [];
  const waiting = names.map((name) => {
    const record = sessionRecords.read(name, textFormat);
    return sessionRecords.remove(name) ? record?.text : undefined;
  });
  const text = joined([answer.context, ...waiting]);
  return text ? { ...answer, context: fitToBudget(text) } : answer;
}

function joined(texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join("\n");
}
