import type { Sentence } from "../prose.js";

export interface Hit {
  offset: number;
  length: number;
}

export interface Rule {
  /** What to write instead. */
  advice: string;
  find(sentences: readonly Sentence[]): Hit[];
}

/** "Do not", "no need to" and the like, a few words earlier in the same clause. */
const NEGATION =
  /\b(?:not|never|no|don['’]t|avoid|without|instead of|rather than)\b(?! (?:forget|fail))[^,;:—]{0,40}$/i;
/** "CI will verify your output" says what someone else does. */
const FORECAST = /(?<!\byou\s+)\b(?:can|may|might|will|would)\s+(?:also\s+|then\s+)?$/i;

/** A pattern in which each space stands for any gap between words, a line break included. */
export function phrases(...patterns: string[]): RegExp {
  return new RegExp(`(?<![\\w-])(?:${patterns.join("|").replaceAll(" ", "\\s+")})(?![\\w-])`, "gi");
}

export function matchesIn(sentence: Sentence, pattern: RegExp, view: "text" | "unquoted" = "unquoted"): Hit[] {
  return [...sentence[view].matchAll(pattern)].map(({ 0: { length }, index }) => ({
    offset: sentence.offset + index,
    length,
  }));
}

/** The matches that ask for something, rather than rule it out or describe it. */
export function demandsIn(sentence: Sentence, pattern: RegExp): Hit[] {
  return matchesIn(sentence, pattern).filter(({ offset }) => {
    const index = offset - sentence.offset;
    const before = sentence.unquoted.slice(Math.max(0, index - 60), index);
    return !NEGATION.test(before) && !FORECAST.test(before);
  });
}
