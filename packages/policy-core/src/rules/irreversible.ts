import type { Prompt } from "@checkrein/contracts";

/** The rules, by the start of their ids, that are about destroying or giving away something, or that cannot tell. */
const IRREVERSIBLE = [
  "filesystem/",
  "disk/",
  "git/",
  "hooks/remove",
  "database/",
  "cloud/",
  "credentials/send",
  "shell/",
];

/** Whether an ask is too grave for a CONFIRM code to lift. */
export function isIrreversible(prompt: Prompt): boolean {
  return prompt.isIrreversible === true || IRREVERSIBLE.some((start) => prompt.ruleId?.startsWith(start));
}
