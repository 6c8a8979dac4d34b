// The date that a lesson starts with, as people spell it. One with no offset is read as UTC.
import { DAY_MS, MINUTE_MS } from "@checkrein/contracts";

export interface Stamp {
  /** Epoch milliseconds. */
  at: number;
  /** `YYYY-MM-DD`, and ` HH:MM` if a time was given. */
  text: string;
}

interface Opening {
  stamp?: Stamp;
  /** Why what looks like a date was not taken as one. */
  problem?: string;
  rest: string;
}

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const USUAL = /^\[(\d{4}-\d\d-\d\d(?: \d\d:\d\d)?)\] /;
const BRACKETED = /^[*_]{0,2}\\?[[(［【（]([^\])］】）]{4,48}?)\\?[\])］】）](?!\()[*_]{0,2}\s*(?:[:：–—-]\s)?\s*/;
const BARE = /^[*_]{0,2}(\d{4}[-/.]\d\d?[-/.]\d\d?(?:[ T]\d\d?:\d\d(?::\d\d)?Z?)?):?[*_]{0,2}(?:\s*[:–—-])?\s+/;
/** Two numbers alone are mostly a ratio or a range, as in `24/7`, so those need a year, a leading zero or a time. */
const DATE_SHAPES = [
  /^(?:\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/]\d\d?[-/]\d{2,4}|20\d\d[-/]\d\d?|0\d[-/]\d\d?|\d\d?[-/]0\d)(?: |$)/,
  /^\d\d?[-/]\d\d? \d\d?:\d\d/,
  /^\d\d?\.\d\d?\.\d{4}|^\d{4}\.\d\d?\.\d/,
  /^\d\d?\.? (?:de )?[^\s\d]+ (?:de )?20\d\d\b/,
  /^Y{4}/i,
  /\b(?:jan(?:uary?)?|feb(?:ruary?)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?|(?:sept|nov|dec)ember|oct(?:ober)?|nov|dec)\W+(?:\d\d?\W+)?(?:19|20)\d\d\b/i,
];
const TIME =
  /(?:T|,? (?:at )?|_)(\d\d?)[:h](\d\d)(?::\d\d(?:\.\d+)?)? ?(?:([ap])\.?m\.?)? ?(?:Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?)?$/i;

export function formatStamp(at: number): string {
  return new Date(at).toISOString().slice(0, 16).replace("T", " ");
}

/** Takes the stamp off the start of a lesson's text. */
export function readStamp(text: string): Opening {
  const [opening, written] = USUAL.exec(text) ?? BRACKETED.exec(text) ?? BARE.exec(text) ?? [];
  if (opening === undefined || written === undefined) return { rest: text };
  const stamp = parseStamp(written);
  if (stamp) return { stamp, rest: text.slice(opening.length) };
  if (!DATE_SHAPES.some((shape) => shape.test(written))) return { rest: text };
  return { rest: text, problem: `"${written}" is not a date, or could be two. Write it as [YYYY-MM-DD].` };
}

/** A time for `asOf`: a day or a minute is taken to its end. Undefined if the text is no time. */
export function parseAsOf(text: string): number | undefined {
  const stamp = parseStamp(text);
  if (!stamp) return undefined;
  if (/^\d{4}-\d\d-\d\dT\d\d:\d\d:[\d.]+(?:Z|[+-]\d\d:\d\d)$/.test(text)) return Date.parse(text);
  return stamp.at + (stamp.text.includes(":") ? MINUTE_MS : DAY_MS) - 1;
}

/** Undefined for a day that does not exist, and for one such as 03/04/2026, which is two. */
function parseStamp(written: string): Stamp | undefined {
  const spelling = written
    .normalize("NFKC")
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
  const time = TIME.exec(spelling);
  const [year, month, day] = dayIn(time ? spelling.slice(0, time.index) : spelling) ?? [];
  if (year === undefined || month === undefined || day === undefined || year < 1970) return undefined;
  const midnight = new Date(Date.UTC(year, month - 1, day));
  if (midnight.getUTCMonth() !== month - 1 || midnight.getUTCDate() !== day) return undefined;
  if (!time) return { at: midnight.getTime(), text: `${year}-${pad(month)}-${pad(day)}` };

  const [, hours, minutes, half, sign = "+", offsetHours = "0", offsetMinutes = "0"] = time;
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59) return undefined;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hours);
  const offset = Number(`${sign}1`) * (Number(offsetHours) * 60 + Number(offsetMinutes));
  const at = midnight.getTime() + (hour * 60 + Number(minutes) - offset) * MINUTE_MS;
  return { at, text: offset ? formatStamp(at) : `${year}-${pad(month)}-${pad(day)} ${pad(hour)}:${minutes ?? ""}` };
}

/** The year, the month and the day. */
function dayIn(date: string): number[] | undefined {
  const yearFirst =
    /^(\d{4})[-/.年년 ] ?(\d\d?)[-/.月월 ] ?(\d\d?)[日일.]?$/.exec(date) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(date);
  if (yearFirst) return yearFirst.slice(1).map(Number);

  const [, first, separator, second, year] = /^(\d\d?)([-/.]) ?(\d\d?)[-/.] ?(\d{4})$/.exec(date) ?? [];
  if (year !== undefined) {
    const [a, b] = [Number(first), Number(second)];
    // Nobody who writes dots puts the month first.
    if (separator === "." || a > 12 || a === b) return [Number(year), b, a];
    return b > 12 ? [Number(year), a, b] : undefined;
  }

  const words = date
    .toLowerCase()
    .replace(/^(?:mon|tue|wed|thu|fri|sat|sun)\w*,? |(?<=\d)(?:st|nd|rd|th)\b|\bof\b/g, "");
  const parts = words.split(/[ ,./-]+/).filter(Boolean);
  const month = MONTHS.findIndex((name) => parts.some((part) => part.startsWith(name))) + 1;
  const [long, short] = [/^\d{4}$/, /^\d\d?$/].map((shape) => parts.find((part) => shape.test(part)));
  return parts.length === 3 && month > 0 && long && short ? [Number(long), month, Number(short)] : undefined;
}

function pad(number: number): string {
  return String(number).padStart(2, "0");
}
