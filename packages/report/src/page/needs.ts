import { mark, markup, notice, section, type Content, type Markup, type Sign } from "@checkrein/page";
import type { Need, Report } from "../types.js";
import { leftOut, minuteOf, prose, quoted, toCopy } from "./words.js";

const MOST_SHOWN = 30;

const RED: Sign = { tone: "bad", symbol: "✕", label: "not green" };
const QUESTION: Sign = { tone: "warn", symbol: "?", label: "waits for your yes" };
const WAITING: Sign = { tone: "warn", symbol: "!", label: "waits for you" };
const SIGNS: Partial<Record<Need["kind"], Sign>> = {
  verdict: RED,
  config: QUESTION,
  extensions: QUESTION,
  waiver: QUESTION,
  "held-call": QUESTION,
};

/** With nothing waiting, the headline has said so. */
export function needsSection({ needs }: Report): Content {
  const items = needs.slice(0, MOST_SHOWN).map(itemOf);
  return (
    items.length > 0 && [
      markup`<ol class="panel needs" aria-label="What needs you">${items}</ol>`,
      leftOut(needs.length, MOST_SHOWN, "thing"),
    ]
  );
}

function itemOf({ kind, title, detail, call, advice, command, clearWith, since }: Need): Markup {
  const what = [
    markup`<h2>${quoted(title, 300)} <small>${since !== undefined && minuteOf(since)}</small></h2>`,
    call !== undefined && markup`<pre>${quoted(call)}</pre>`,
    detail && markup`<p>${prose(detail)}</p>`,
  ];
  const how = [
    advice && markup`<p>${prose(advice)}</p>`,
    command !== undefined && toCopy(command),
    clearWith && markup`<p class="aside">To only clear it: <code>${quoted(clearWith, Infinity)}</code></p>`,
  ];
  return markup`<li>${mark(SIGNS[kind] ?? WAITING)}<div>${what}</div><div>${how}</div></li>`;
}

export function problemsSection({ problems }: Report): Content {
  const lines = problems.slice(0, MOST_SHOWN).map(prose);
  const body = [notice("warn", lines), leftOut(problems.length, MOST_SHOWN, "problem")];
  return (
    lines.length > 0 &&
    section("Could not be read", body, markup`<small>What they hold is in none of the figures.</small>`)
  );
}
