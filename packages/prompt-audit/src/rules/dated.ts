import { matchesIn, phrases, type Rule } from "./rule.js";

const SUFFIX = "(?:[-.@][a-z\\d]+){0,6}";

const RETIRED = phrases(
  `claude-(?:instant|v?[12]|3)${SUFFIX}`,
  `gpt-(?:3\\.5|35-turbo|4-32k|4-0314|4-(?:1106-)?vision-preview|4\\.5-preview)${SUFFIX}`,
  `o1-(?:preview|mini)${SUFFIX}`,
  "(?:text|code)-(?:davinci|curie|babbage|cushman|ada)-00\\d",
  `gemini-1\\.[05]${SUFFIX}`,
  "gemini-pro(?:-vision)?",
  `(?:text|chat|code)-bison${SUFFIX}`,
);

const SAYS_SO = /\b(?:retire[ds]|deprecated|legacy|migrat\w+|no longer|replace[ds]?|discontinued|shut down)\b/i;

const FILE_NAME = /\.(?:md|txt|json|ya?ml|toml|[jt]s|py)$/i;

export const dated: Rule = {
  advice: "Name a current model, or an alias that follows the latest.",
  find: (sentences) =>
    sentences.flatMap((sentence) => {
      if (SAYS_SO.test(sentence.text)) return [];
      return matchesIn(sentence, RETIRED, "text").filter(({ offset, length }) => {
        const start = offset - sentence.offset;
        return !FILE_NAME.test(sentence.text.slice(start, start + length));
      });
    }),
};
