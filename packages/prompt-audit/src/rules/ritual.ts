import { demandsIn, phrases, type Rule } from "./rule.js";

const CHECK = "(?:(?:double|triple)(?:-| )check|re-?(?:check|read|verify|examine)|check|verify|review)";
export const OWN_ANSWER = "your (?:own |final )?(?:answers?|responses?|reasoning|work|output)";
/** "Run the tests to verify your work" names something outside the model to check against. */
const NO_MEANS_BEFORE = "(?<!\\b(?:run|use)\\b[^,;]{1,60} to )";
/** So does "verify your work with the tests", and "your response body" is no answer. Few words can follow a ritual. */
const NOTHING_MORE =
  "(?![*_]*(?::| (?!(?:again|after|and|at|before|first|for|is|once|one|then|to|twice|until|when|\\w+ly)\\b)[\\w\\uFFFC]))";

const RITUAL = phrases(
  `(?=${CHECK} your )${NO_MEANS_BEFORE}${CHECK} ${OWN_ANSWER}${NOTHING_MORE}`,
  `${CHECK} (?:it |everything )?(?:again|twice|once more) before (?:you )?(?:answer|respond|reply)(?:ing)?`,
);

export const ritual: Rule = {
  advice: "Name a check that can fail, such as a command to run, or drop the order.",
  find: (sentences) => sentences.flatMap((sentence) => demandsIn(sentence, RITUAL)),
};
