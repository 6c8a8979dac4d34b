import { ABSENT, amount, card, markup, notice, percent, type Content, type Markup } from "@checkrein/page";
import type { LogTotals, Report } from "../types.js";
import { NONE_READABLE, counted } from "./words.js";

export function cardsOf({ log, oneShot, problems }: Report): Content {
  const { blocked, asked } = log.events;
  const none = problems.length > 0 ? NONE_READABLE : undefined;
  const refusals = card(
    "Refusals",
    amount(blocked + asked),
    `${amount(blocked)} blocked, ${amount(asked)} put to a person`,
    `${amount(log.overridden)} overridden`,
  );
  const isFull = "The decision log is full, so it drops its oldest entries. The figures cover those that it still has.";
  return [
    markup`<div class="cards">${oneShotCard(oneShot, none)}${refusals}${stopsCard(log, none)}</div>`,
    notice("plain", log.isFull ? [isFull] : []),
  ];
}

function oneShotCard(summary: Report["oneShot"], none = "No call that can write has gone ahead."): Markup {
  const label = "One-shot rate, last 7 days";
  if (!summary) return card(label, ABSENT, "Its records could not be read.");
  const { rate, firstTry, corrected } = summary;
  if (rate === null) return card(label, ABSENT, none);
  return card(
    label,
    percent(rate),
    `${amount(firstTry)} of ${counted(firstTry + corrected, "writing call")} passed at the first try`,
    `${amount(corrected)} corrected after a denial`,
  );
}

function stopsCard({ events }: LogTotals, none = "No stop has been judged."): Markup {
  const { done, "not-done": notDone, "not-verified": notVerified, "sent-back": sentBack } = events;
  const ended = done + notDone + notVerified;
  if (ended + sentBack === 0) return card("Turns that ended DONE", ABSENT, none);
  return card(
    "Turns that ended DONE",
    `${amount(done)} of ${amount(ended)}`,
    `${amount(notDone)} NOT DONE, ${amount(notVerified)} NOT VERIFIED`,
    `Agents were sent back ${counted(sentBack, "time")}`,
  );
}
