import { demandsIn, phrases, type Rule } from "./rule.js";

const CHECK = "(?:(?:double|triple)(?:-| )check|re-?(?:check|read|verify|examine)|check|verify|review)";
export const OWN_ANSWER = "your (?:own |final )?(?:answers?|responses?|reasoning|work|output)";
/** "Verify your work with the tests" names something outside the model to check against. */
const NO_MEANS = "(?! (?:by|with|against|using|in|into|via|directory|folder|files?|tree)\\b|:| \\uFFFC)";

const RITUAL = phrases(
  `${CHECK} ${OWN_ANSWER}${NO_MEANS}`,
  `${CHECK} (?:it |everything )?(?:again|twice|once more) before (?:you )?(?:answer|respond|reply)(?:ing)?`,
);

export const ritual: Rule = {
  advice: "Name a check that can fail, such as a command to run, or drop the order.",
  find: (sentences) => sentences.flatMap((sentence) => demandsIn(sentence, RITUAL)),
};
