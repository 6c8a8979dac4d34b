import { wordsOf } from "../prose.js";
import type { Hit, Rule } from "./rule.js";

const FEWEST_WORDS = 6;

const ORDER_WORDS = new Set(["must", "should"]);
/** Without one of those, an instruction starts with one of these. */
const OPENERS = new Set(
  `always never don't don’t please add answer apply ask avoid build call change check choose cite commit confirm copy create delete describe do document
  edit ensure explain find fix follow format give include install keep leave list load look make mark merge move name open
  pass prefer print push put quote read record remember remove reply report respond return review run save say search
  send set show skip start state stay stop summarise summarize take tell test treat update use validate verify wait
  write`.split(/\s+/),
);

export const repeat: Rule = {
  advice: "Say it once, where it applies.",
  find(sentences) {
    const seen = new Set<string>();
    const hits: Hit[] = [];
    for (const sentence of sentences.filter(({ isRunningText }) => isRunningText)) {
      const text = sentence.text.trimEnd();
      const words = wordsOf(sentence);
      // One that ends in a colon is finished by the example or list below it.
      if (words.length < FEWEST_WORDS || /:\*{0,2}$/.test(text) || !isInstruction(words)) continue;
      const start = text.search(/[^\s>*+-]/);
      const instruction = words.join(" ");
      if (seen.has(instruction)) hits.push({ offset: sentence.offset + start, length: text.length - start });
      seen.add(instruction);
    }
    return hits;
  },
};

function isInstruction(words: readonly string[]): boolean {
  return OPENERS.has(words[0] ?? "") || words.some((word) => ORDER_WORDS.has(word));
}
