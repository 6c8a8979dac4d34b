// The small parts that several sections share.
import { amount, cutText, markup, type Content, type Markup } from "@checkrein/page";
import type { Report } from "../types.js";

export const NONE_READABLE = "None in the records that could be read.";
const LONGEST_TEXT = 1200;
/** They would show a command in another order than the one it runs in. */
const DIRECTION_MARKS = /[\u202a-\u202e\u2066-\u2069]/g;

/** "1,200 decisions". */
export function counted(total: number, noun: string): string {
  return `${amount(total)} ${noun}${total === 1 ? "" : "s"}`;
}

/** "2026-03-02 09:20:05", in this machine's time zone. */
export function timeOf(at: number): string {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return Number.isNaN(local.getTime()) ? "an unknown time" : local.toISOString().slice(0, -5).replace("T", " ");
}

export function minuteOf(at: number): string {
  return timeOf(at).replace(/:\d\d$/, "");
}

/** Text from a record, whose length nobody has checked. */
export function quoted(text: string, most = LONGEST_TEXT): Content {
  return cutText(text.replace(DIRECTION_MARKS, "\ufffd"), most);
}

/** Text whose commands are in backticks. */
export function prose(text: string): Content {
  if (text.length > LONGEST_TEXT) return quoted(text);
  return text
    .split(/`([^`\n]+)`/)
    .map((part, index) => (index % 2 === 1 ? markup`<code>${quoted(part)}</code>` : quoted(part)));
}

/** One click selects all of it. It is never cut, since part of a command is another command. */
export function toCopy(line: string): Markup {
  return markup`<code class="copy">${quoted(line, Infinity)}</code>`;
}

/** `text` says that there is none, which is not known while a record cannot be read. */
export function emptyState({ problems }: Report, text: string): Markup {
  return markup`<div class="panel"><p>${problems.length > 0 ? NONE_READABLE : prose(text)}</p></div>`;
}

/** Says what the page has no room for. */
export function leftOut(total: number, shown: number, noun: string): Content {
  const text = `${counted(total - shown, `more ${noun}`)} not shown. \`checkrein report --json\` has all ${amount(total)}.`;
  return total > shown && markup`<p class="cut">${prose(text)}</p>`;
}
