import { demandsIn, phrases, type Rule } from "./rule.js";

const STEPWISE = "step(?:-| )by(?:-| )step";
const OBJECT = "(?:(?:it|this|that|things|the (?:problem|task|question)) )";
const SCRATCHPAD = "(?:scratch(?:-| )?pad(?! (?:at|directory|folder|files?)\\b)|<(?:thinking|scratchpad|reasoning)>)";

const SCAFFOLD = phrases(
  `(?:think|reason) (?:carefully )?(?:about |through )?${OBJECT}?(?:through )?${STEPWISE}`,
  `work ${OBJECT}out ${STEPWISE}`,
  `(?:show|explain|write out) your (?:reasoning|thinking|thought process) ${STEPWISE}`,
  `use (?:a )?(?:chain(?:-| )of(?:-| )thought|${STEPWISE} (?:reasoning|thinking))`,
  `use (?:a |the |your )?${SCRATCHPAD}`,
  `(?:think|reason|(?:write|put|do) your (?:thoughts|thinking|reasoning)) (?:first )?(?:in|inside|on) (?:a |the |your )?${SCRATCHPAD}`,
  "think (?:out loud|aloud)",
  "take a deep breath",
);

export const scaffold: Rule = {
  advice: "State the goal and the constraints, and leave the way of thinking to the model.",
  find: (sentences) => sentences.flatMap((sentence) => demandsIn(sentence, SCAFFOLD)),
};
