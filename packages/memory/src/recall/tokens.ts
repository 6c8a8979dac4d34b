// Text as terms. A compound is kept whole and also split: `src/feeCalc.ts` gives itself, src, feecalc, fee, calc and ts.
import { stemmer } from "stemmer";

const STOPWORDS = new Set(
  `about again all also am an and are as at be because been being both but by can could did didn do does doesn doing don
  for from had has have having he her here him his how if in into is isn it its just ll may me might more most must my no
  nor not of on or other our own please re shall she should so some such than that the their them then there these they
  this those to too us ve very was wasn we were what when where which while who whom why will with would you your`.split(
    /\s+/,
  ),
);

const ASCII_WORD = /[a-z\d]+(?:(?:[-_./\\]|__|::)[a-z\d]+)*/gi;
const NOT_ASCII = /[^\0-\x7f\u2010-\u2027\u2190-\u21ff]/;
const ANY_WORD = /[\p{L}\p{M}\p{N}]+(?:(?:[-_./\\]|__|::)[\p{L}\p{M}\p{N}]+)*/gu;
/** Scripts with no space between words, or with endings that no stemmer here knows. Pairs of letters stand for words. */
const UNSPACED =
  /([\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+)/u;
const LONGEST_TERM = 120;

/** The words of a text, as they are written. A compound is one. */
export function wordsOf(text: string): string[] {
  // Classes of Unicode letters take milliseconds to compile, and most text needs none.
  return (NOT_ASCII.test(text) ? text.normalize("NFKC").match(ANY_WORD) : text.match(ASCII_WORD)) ?? [];
}

export function termsOf(text: string): string[] {
  return wordsOf(text).flatMap(termsOfWord);
}

export function termsOfWord(word: string): string[] {
  if (/^[A-Za-z][a-z]*$/.test(word)) return toTerm(word);
  if (!NOT_ASCII.test(word)) return termsOfCompound(word, /(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/);
  return word.split(UNSPACED).flatMap((run, index) => {
    if (index % 2 === 1) return pairsOf(run);
    return (withoutAccents(run).match(ANY_WORD) ?? []).flatMap((part) =>
      termsOfCompound(part, /(?<=\p{Ll})(?=\p{Lu})/u),
    );
  });
}

function termsOfCompound(word: string, humps: RegExp): string[] {
  const segments = word.split(/[-_./\\:]+/);
  const terms = segments.flatMap((segment) => {
    const pieces = segment.split(humps);
    return [...(pieces.length > 1 ? toTerm(segment) : []), ...pieces.flatMap(toTerm)];
  });
  return segments.length > 1 ? [word.toLowerCase().replaceAll("\\", "/").slice(-LONGEST_TERM), ...terms] : terms;
}

function toTerm(piece: string): string[] {
  const lower = piece.toLowerCase().replaceAll("ß", "ss").replaceAll("ς", "σ").slice(0, LONGEST_TERM);
  if (lower.length < 2 || STOPWORDS.has(lower)) return [];
  return [/^[a-z]+$/.test(lower) ? stemmer(lower) : lower];
}

/** Only where a mark is an accent or an optional vowel. In other scripts it makes another letter. */
function withoutAccents(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, "")
    .normalize("NFC");
}

/** A Han character can be a word by itself too. */
function pairsOf(run: string): string[] {
  const letters = Array.from(run);
  const pairs = letters.slice(1).map((letter, index) => `${letters[index] ?? ""}${letter}`);
  return [...pairs, ...letters.filter((letter) => letters.length === 1 || /\p{sc=Han}/u.test(letter))];
}

/** Folders and file names that say nothing of what a file is about. */
const COMMON_NAMES = /^(?:src|lib|apps?|packages|pkg|internal|index|main|mod|tests?|spec)$/i;

/** The terms that tell one file from another. */
export function termsOfPath(file: string): string[] {
  const telling = file
    .replace(/(?<=[^/])\.\w+$/, "")
    .split(/[/.]/)
    .filter((name) => !COMMON_NAMES.test(name));
  const wholes = [file, file.slice(file.lastIndexOf("/") + 1)].flatMap((name) => termsOf(name).slice(0, 1));
  return [...new Set([...wholes.filter((term) => /[./]/.test(term)), ...telling.flatMap(termsOf)])];
}
