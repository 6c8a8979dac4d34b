import { OWN_ANSWER } from "./ritual.js";
import { demandsIn, matchesIn, phrases, type Rule } from "./rule.js";

const shouted = (words: string): RegExp => new RegExp(`(?<![\\w./$!-])(?:${words})(?![\\w/=-]|\\.\\w)`, "g");

/** With something to do after it, unlike the heading of a list of don'ts, "ALWAYS or NEVER" as words, or a setting's value. */
const ORDER = shouted(
  "(?<!(?:ALWAYS|NEVER) (?:or|and) )(?:NEVER|ALWAYS|DO NOT|DON['’]T|UNDER NO CIRCUMSTANCES)(?=\\*{0,2}\\s+(?!(?:or|and|as|AS|in|for|if|when) )[^\\s|])",
);
const MUST = shouted("MUST(?: NOT)?");
const alarm = (words: string): RegExp =>
  shouted(`(?:${words})(?=\\*{0,2}(?:[:!]| [-–—] ))|(?<=\\b(?:is|VERY|EXTREMELY) \\*{0,2})(?:${words})`);
const IMPORTANT = alarm("IMPORTANT|MANDATORY|CRUCIAL|URGENT");
const CRITICAL = alarm("CRITICAL");
/** After a word, unlike `!!value`, the shell's `!!` and a `!!! note`. */
const BANGS = /(?<=[\p{L}\p{N}*])!{2,}(?![\w.!])/gu;

const VERY = "(?:very|extremely|extra|really|super|incredibly|absolutely)";
const PLEA = phrases(
  `(?<!\\b(?<!you )(?:must|should|needs? to) )be (?:${VERY} |as )?(?:thorough|meticulous|diligent)`,
  `be ${VERY} careful`,
  `(?<!\\b(?:a|the|can|may) )(?:double|triple)(?:-| )check(?! ${OWN_ANSWER})`,
  "(?:do|try) your (?:very |absolute )?best",
  "leave no stone unturned",
);

export const booster: Rule = {
  advice: "Say it once in a plain voice, with the reason. Emphasis makes a model apply a rule too widely.",
  find(sentences) {
    const has = (pattern: RegExp): boolean => sentences.some(({ text }) => pattern.test(text));
    // Capitals are terms in a specification, and on a scale of severities.
    const patterns = [ORDER, IMPORTANT, BANGS];
    if (!has(/\bRFC ?2119\b|\bBCP ?14\b/)) patterns.push(MUST);
    if (!has(/\b(?:HIGH|MEDIUM|LOW|WARNING)\b(?!-)/)) patterns.push(CRITICAL);
    return sentences.flatMap((sentence) => [
      ...patterns.flatMap((pattern) => matchesIn(sentence, pattern)),
      ...demandsIn(sentence, PLEA),
    ]);
  },
};
