import { wordsOf } from "../prose.js";
import { matchesIn, phrases, type Hit, type Rule } from "./rule.js";

const ABSOLUTE = phrases("(?<!\\b(?:not|almost|nearly|is|are|was|were|n['’]t) )(?:always|never)");
const CLAUSE_END = /[,;:(|—!?]|\.(?!\w)|$/;
const LONGEST_CLAUSE = 200;

/** These cannot tell one order from another. */
const SMALL_WORDS = new Set(
  "a an the your its their this that it them any all be to of for in on at by with from into as and or before after when if".split(
    " ",
  ),
);

export const contradiction: Rule = {
  advice: "Keep one of the two, or say when each applies.",
  find(sentences) {
    const seen = new Set<string>();
    const hits: Hit[] = [];
    for (const sentence of sentences) {
      for (const { offset, length } of matchesIn(sentence, ABSOLUTE)) {
        const start = offset - sentence.offset;
        const end = start + sentence.text.slice(start, start + LONGEST_CLAUSE).search(CLAUSE_END);
        const text = sentence.text.slice(start, end);
        const [absolute, ...words] = wordsOf({ source: sentence.source.slice(start, end), text });
        const topic = topicOf(words);
        // "Never merge a branch without review" agrees with "always merge a branch after review".
        if (topic === undefined || words.includes("without")) continue;
        if (seen.has(`${absolute === "never" ? "always" : "never"} ${topic}`)) {
          hits.push({ offset, length: Math.max(length, text.trimEnd().length) });
        }
        seen.add(`${absolute ?? ""} ${topic}`);
      }
    }
    return hits;
  },
};

/** Two words if they are a whole phrase, as in "use tabs for", and otherwise three or up to the first that tells. */
function topicOf(words: readonly string[]): string | undefined {
  const tells = (word: string | undefined): boolean => word !== undefined && !SMALL_WORDS.has(word);
  const last = tells(words[1]) && !tells(words[2]) ? 1 : words.findIndex((word, index) => index > 1 && tells(word));
  return last < 0 ? undefined : words.slice(0, last + 1).join(" ");
}
