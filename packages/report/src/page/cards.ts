import { ABSENT, amount, card, markup, notice, percent, type Content, type Markup } from "@checkrein/page";
import type { LogTotals, Report } from "../types.js";
import { counted } from "./words.js";

export function cardsOf({ log, oneShot }: Report): Content {
  const { blocked, asked } = log.events;
  const refusals = card(
    "Refusals",
    amount(blocked + asked),
    `${amount(blocked)} blocked, ${amount(asked)} put to a person`,
    `${amount(log.overridden)} overridden`,
  );
  const isFull = "The decision log is full, so it drops its oldest entries. The figures cover those that it still has.";
  return [
    markup`<div class="cards">${oneShotCard(oneShot)}${refusals}${stopsCard(log)}</div>`,
    notice("plain", log.isFull ? [isFull] : []),
  ];
}

function oneShotCard(summary: Report["oneShot"]): Markup {
  const label = "One-shot rate, last 7 days";
  if (!summary) return card(label, ABSENT, "Its records could not be read.");
  const { rate, firstTry, corrected } = summary;
  if (rate === null) return card(label, ABSENT, "No call that can write has gone ahead.");
  return card(
    label,
    percent(rate),
    `${amount(firstTry)} of ${counted(firstTry + corrected, "writing call")} passed at the first try`,
    `${amount(corrected)} corrected after a denial`,
  );
}

function stopsCard({ events }: LogTotals): Markup {
  const { done, "not-done": notDone, "not-verified": notVerified, "sent-back": sentBack } = events;
  const ended = done + notDone + notVerified;
  if (ended + sentBack === 0) return card("Turns that ended DONE", ABSENT, "No stop has been judged.");
  return card(
    "Turns that ended DONE",
    `${amount(done)} of ${amount(ended)}`,
    `${amount(notDone)} NOT DONE, ${amount(notVerified)} NOT VERIFIED`,
    `Agents were sent back ${counted(sentBack, "time")}`,
  );
}
